"""What becomes of rooms when a student is merged, released or deleted."""

from app.classroom.rounds.leaving import hand_over, withdraw

__all__ = ["hand_over", "withdraw"]
