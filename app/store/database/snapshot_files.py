"""The snapshots, as the owner's page lists them."""

from pathlib import Path

from app.store.disk.paths import DataFiles, Snapshot

KEPT_DAYS = 7


def oldest_first(database: Path) -> list[Snapshot]:
    return DataFiles(database.parent, database).snapshots()
