"""What a teacher is told when the database is damaged or gone: the command that brings it back."""

import re
import shlex
import shutil
import sys
import sysconfig
from contextlib import suppress
from dataclasses import dataclass
from glob import escape
from pathlib import Path

from sqlalchemy import URL

from app.store.database import snapshot_files
from app.store.database.backup_format import DATABASE_NAME, is_whole
from app.store.database.snapshot_files import Snapshot

CHECKOUT = Path(__file__).resolve().parents[3]


@dataclass(frozen=True)
class Recovery:
    folder: Path
    database: Path

    def advice(self) -> str:
        """Name the newest snapshot and the command that restores it, or "" if there is none."""
        if not (snapshot := self._newest_snapshot()):
            return ""
        return (
            f"\n\nThe newest snapshot is {snapshot.file.name}, taken on {snapshot.day}. "
            f"To restore it, run this while Recess is stopped:{self.command(snapshot.file)}"
        )

    def advice_on_rescue(self) -> str:
        """Name a backup that was rescued after the newest snapshot, or "" if there is none."""
        with suppress(OSError):
            rescued = self.folder.parent.glob(f"{escape(self.folder.name)}-rescued-*.zip")
            newest = max(rescued, key=lambda file: file.stat().st_mtime, default=None)
            snapshot = self._newest_snapshot()
            if newest and snapshot and newest.stat().st_mtime >= snapshot.file.stat().st_mtime:
                return (
                    "\n\nRecess rescued a backup that is newer than any snapshot, "
                    f"so try this first:{self.command(newest)}"
                )
        return ""

    def command(self, backup: Path) -> str:
        """Write the command that restores a backup, on a line of its own."""
        return f"\n\n    {self.restore_command(backup)}"

    def restore_command(self, backup: Path | str) -> str:
        """Write the command that restores a backup to this database, from any folder."""
        words = [program(), "restore", quoted(backup), "--data-dir", quoted(self.folder)]
        if self.database != self.folder / DATABASE_NAME:
            words += ["--database-url", quoted(URL.create("sqlite", database=str(self.database)))]
        return " ".join(words)

    def _newest_snapshot(self) -> Snapshot | None:
        """Find the newest one that can still be read, since what hit the database may hit it."""
        with suppress(OSError):
            for snapshot in reversed(snapshot_files.oldest_first(self.database)):
                if is_whole(snapshot.file):
                    return snapshot
        return None


def program() -> str:
    """Return what to type for `recess` in this installation."""
    if Path(sys.prefix).resolve() == (CHECKOUT / ".venv").resolve():
        return f"{executable(sys.executable)} {quoted(CHECKOUT / 'scripts' / 'start.py')}"
    if installed := shutil.which("recess", path=sysconfig.get_path("scripts")):
        return "recess" if shutil.which("recess") == installed else executable(installed)
    return f"{executable(sys.executable)} -m app"


def executable(path: str) -> str:
    """Quote a program's path only if it needs it, since PowerShell takes a quoted one for text."""
    plain = r"[\w.:\\-]+" if sys.platform == "win32" else r"[\w./-]+"
    return path if re.fullmatch(plain, path) else quoted(path)


def quoted(argument: object) -> str:
    """Quote an argument for this system's shell."""
    text = str(argument)
    is_plain = sys.platform == "win32" or not re.search(r'["$`\\!]', text)
    return f'"{text}"' if is_plain else shlex.quote(text)
