"""The name of the database in a backup."""

from app.store.disk.paths import DATABASE_NAME

__all__ = ["DATABASE_NAME"]
