"""What a backup is: a zip of the database and the secret key.

A zip has checksums. SQLite's own check would pass a file in which a name or a mark had changed.
"""

import errno
import os
import secrets
import time
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

from app.store.disk.paths import DATABASE_NAME, KEY_NAME, scratch_folder

NOT_A_ZIP_OF_OURS = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    KeyError,
    RuntimeError,  # a flag for encryption, or for a method that Python lacks
    ValueError,
)


def is_backup(file: Path) -> bool:
    try:
        with zipfile.ZipFile(file) as archive:
            return DATABASE_NAME in archive.namelist()
    except NOT_A_ZIP_OF_OURS:
        return False


def is_whole(file: Path) -> bool:
    """Whether a backup has both its parts, and they match their checksums."""
    try:
        found = file.stat()
        return _is_whole(file, (found.st_ino, found.st_size, found.st_mtime_ns))
    except (OSError, *NOT_A_ZIP_OF_OURS):
        return False


@lru_cache(16)  # every request that meets a damaged database asks about the same snapshot
def _is_whole(file: Path, version: object) -> bool:
    with zipfile.ZipFile(file) as archive:
        return {DATABASE_NAME, KEY_NAME} <= set(archive.namelist()) and not archive.testzip()


def key_in(folder: Path) -> bytes:
    """Read the key. It is empty if it is in the environment, so a missing entry means damage."""
    return (folder / KEY_NAME).read_bytes() if (folder / KEY_NAME).exists() else b""


def unique_time() -> str:
    """Return the time as part of a file's name that no other file has."""
    return f"{time.strftime('%Y-%m-%d-%H%M%S')}-{secrets.token_hex(2)}"


@contextmanager
def packing(file: Path, key: bytes) -> Iterator[Path]:
    """Yield a place for a copy of the database, and then save that with the key as a backup.

    An earlier `file` is replaced only once the new one is on disk and has been read back.
    """
    with scratch_folder(file.parent) as scratch:
        yield scratch / DATABASE_NAME
        (packed := scratch / "backup").touch(mode=0o600)
        with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.write(scratch / DATABASE_NAME, DATABASE_NAME)
            archive.writestr(KEY_NAME, key)
        with packed.open("r+b") as written:
            os.fsync(written.fileno())
        if not is_whole(packed):
            raise OSError(errno.EIO, "it did not read back as it was written")
        packed.replace(file)
