"""The files of a database's snapshots: where they are, which is newest, and which have expired."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

KEPT_DAYS = 7
NAME = re.compile(r"snapshot-(\d+)-(\d{4}-\d\d-\d\d)\.zip")


class Snapshot(NamedTuple):
    number: int
    """It counts up, so the order is known even if the clock was wrong."""
    day: date
    file: Path


def folder_of(database: Path) -> Path:
    """Name the folder of a database's snapshots. Two databases never share one."""
    return database.with_name(f"snapshots-of-{database.name}")


def oldest_first(database: Path) -> list[Snapshot]:
    found = []
    with suppress(FileNotFoundError, NotADirectoryError):
        for file in folder_of(database).iterdir():
            if match := NAME.fullmatch(file.name):
                with suppress(ValueError):  # no such date, so not a file of ours
                    found.append(Snapshot(int(match[1]), date.fromisoformat(match[2]), file))
    return sorted(found)


def next_file(database: Path, earlier: Sequence[Snapshot], today: date) -> Path:
    number = earlier[-1].number + 1 if earlier else 1
    return folder_of(database) / f"snapshot-{number:04}-{today}.zip"


def expired(snapshots: Sequence[Snapshot], today: date) -> list[Snapshot]:
    """List all but the newest snapshot and the first of each of the last seven days.

    One that is dated in the future stays until seven days' snapshots have followed it.
    """
    daily = [next(same_day) for _, same_day in groupby(snapshots, lambda each: each.day)]
    recent = [each for each in daily[-KEPT_DAYS:] if (today - each.day).days < KEPT_DAYS]
    return [each for each in snapshots[:-1] if each not in recent]
