"""A student's page in a live round, and answering on it."""

from app.classroom.rounds.student_views import blueprint

__all__ = ["blueprint"]
