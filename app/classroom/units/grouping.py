from app.classroom.activities.classwork import in_order

__all__ = ["in_order"]
