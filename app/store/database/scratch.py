"""Private folders for files that are not yet whole."""

import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def scratch_folder(parent: Path) -> Iterator[Path]:
    """Make a private folder in `parent`, and remove it afterward.

    On Windows, `tempfile` takes a refusal to write for a name that is in use, and in Python 3.11
    tries two billion more.
    """
    scratch = parent.absolute() / f"tmp-{secrets.token_hex(8)}"
    scratch.mkdir(mode=0o700)
    try:
        yield scratch
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
