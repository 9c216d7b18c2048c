"""Where the data is kept. Every folder and file is readable by its owner alone."""

import os
import re
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

import platformdirs
import psutil

from app.store.errors import StoreError

DATABASE_NAME = "recess.sqlite3"
KEY_NAME = "secret-key"
SNAPSHOT_NAME = re.compile(r"snapshot-(\d+)-(\d{4}-\d\d-\d\d)\.zip")
# \\server\share or \\?\UNC\server\share, but not \\?\C:, which is a local disk.
WINDOWS_SHARE = re.compile(r"\\\\(?![?.]\\(?!UNC))", re.IGNORECASE)
NETWORK_FILE_SYSTEMS = {
    *("nfs", "nfs4", "cifs", "smb3", "smbfs", "afpfs", "webdav", "afs"),
    *("fuse.sshfs", "fuse.rclone", "fuse.gvfsd-fuse"),
}


class Snapshot(NamedTuple):
    number: int
    """It counts up, so the order is known even if the clock was wrong."""
    day: date
    file: Path


class DataFiles:
    """An SQLite database with the files beside it, and the data folder, which holds the key."""

    def __init__(self, folder: Path, database: Path) -> None:
        self.folder, self.database, self.log = folder, database, Path(f"{database}-wal")
        self.serving_lock = Path(f"{database}-lock")
        """The database's servers share it, and a restore needs it for itself."""
        self.snapshot_folder = database.parent / f"snapshots-of-{database.name}"

    def snapshots(self) -> list[Snapshot]:
        """List the snapshots, oldest first."""
        found = []
        with suppress(FileNotFoundError, NotADirectoryError):
            for file in self.snapshot_folder.iterdir():
                if match := SNAPSHOT_NAME.fullmatch(file.name):
                    with suppress(ValueError):  # no such date, so not a file of ours
                        found.append(Snapshot(int(match[1]), date.fromisoformat(match[2]), file))
        return sorted(found)


def data_folder(chosen: str | os.PathLike[str] | None) -> Path:
    if chosen:
        return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111 (never raises)
    return platformdirs.user_data_path("Recess", appauthor=False)


@contextmanager
def writing_in(folder: Path) -> Iterator[None]:
    """Turn the system's refusal into a sentence."""
    try:
        yield
    except OSError as error:
        cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise StoreError(
            f"Recess can't write in {folder} ({cause}), so choose another folder with --data-dir."
        ) from error


def make_folder(folder: Path) -> None:
    """Make a folder if it is missing, and check that it can be written in."""
    with writing_in(folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with scratch_folder(folder):
            pass


@contextmanager
def scratch_folder(parent: Path) -> Iterator[Path]:
    """Make a folder in `parent` for files that are not yet whole, and remove it afterward.

    On Windows, `tempfile` takes a refusal to write for a name that is in use, and in Python 3.11
    tries two billion more.
    """
    scratch = parent.absolute() / f"tmp-{secrets.token_hex(8)}"
    scratch.mkdir(mode=0o700)
    try:
        yield scratch
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def refuse_network_drive(database: Path) -> None:
    """Raise if a file is on a network drive, where SQLite's write-ahead log is not safe."""
    real = database.resolve()  # which on Windows turns a mapped drive's letter into its share
    mounts = {Path(each.mountpoint): each.fstype for each in psutil.disk_partitions(all=True)}
    file_system = next((mounts[up] for up in real.parents if up in mounts), "")
    if WINDOWS_SHARE.match(real.drive) or file_system in NETWORK_FILE_SYSTEMS:
        raise StoreError(
            f"{database} is on a network drive, where Recess can't save safely, "
            "so choose a folder on this computer with --data-dir."
        )
