"""Refusing a database on a network drive, where SQLite's write-ahead log is not safe."""

import re
from pathlib import Path

import psutil

from app.store.errors import StoreError

# \\server\share or \\?\UNC\server\share, but not \\?\C:, which is a local disk.
WINDOWS_SHARE = re.compile(r"\\\\(?![?.]\\(?!UNC))", re.IGNORECASE)
NETWORK_FILE_SYSTEMS = {
    *("nfs", "nfs4", "cifs", "smb3", "smbfs", "afpfs", "webdav", "afs"),
    *("fuse.sshfs", "fuse.rclone", "fuse.gvfsd-fuse"),
}


def is_on_network_drive(file: Path) -> bool:
    real = file.resolve()  # which on Windows turns a mapped drive's letter into its share
    if WINDOWS_SHARE.match(real.drive):
        return True
    mounts = {Path(each.mountpoint): each.fstype for each in psutil.disk_partitions(all=True)}
    return next((mounts[up] for up in real.parents if up in mounts), "") in NETWORK_FILE_SYSTEMS


def refuse_network_drive(database: Path) -> None:
    if is_on_network_drive(database):
        raise StoreError(
            f"{database} is on a network drive, where Recess can't save safely, "
            "so choose a folder on this computer with --data-dir."
        )
