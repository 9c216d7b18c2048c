"""What a backup is: a zip of the database and the secret key.

A zip has checksums. SQLite's own check would pass a file in which a name or a mark had changed.
"""

import errno
import os
import zipfile
import zlib
from functools import lru_cache
from pathlib import Path

DATABASE_NAME = "recess.sqlite3"
KEY_NAME = "secret-key"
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


def pack(copy: Path, key: bytes, file: Path) -> None:
    """Zip a copy of the database, which is in a scratch folder beside `file`, with the key."""
    packed = copy.with_name("backup")
    packed.touch(mode=0o600)
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.write(copy, DATABASE_NAME)
        archive.writestr(KEY_NAME, key)
    with packed.open("r+b") as written:
        os.fsync(written.fileno())
    if not is_whole(packed):
        raise OSError(errno.EIO, "it did not read back as it was written")
    packed.replace(file)
