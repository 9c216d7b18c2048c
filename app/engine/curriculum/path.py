"""The former name of `Syllabus`."""

from app.engine.curriculum.syllabus import Syllabus as Path

__all__ = ["Path"]
