"""Reading the sheets of an xlsx, xls or ods workbook, and naming what only looks like one."""

import io
import json
import os
import re
import subprocess
import sys
import tempfile
import zipfile
from itertools import starmap
from pathlib import Path

from app.engine.errors import BadInput
from app.engine.formatting import with_thousands
from app.engine.messages import _
from app.files.number_formats import Region
from app.files.rows import Row
from app.files.tables import Table, make_table

MAX_UNPACKED = 20 * 2**20
MAX_MEMORY = 256 * 2**20
MAX_SECONDS = 10
MAX_SHEETS = 50
MAX_TEXT = 4_000_000  # characters, in all the cells together

ZIP = b"PK\x03\x04"
OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # xls and doc, and any newer Office file that has a password
WORD = _("That is a Word document. Copy the list from it, and paste it here.")
# Zip files that are no workbooks, by the name of a member.
OTHER_ZIPS = {
    r"Index/Document\.iwa|.*Index\.zip": _(
        "That is a Numbers or Pages file. In that program, choose File, Export To, and "
        "then Excel or CSV. Or paste the list."
    ),
    r"word/document\.xml": WORD,
    r"xl/workbook\.bin": _("That is a binary workbook (xlsb). Save it as xlsx, or paste the list."),
}
FAULTS = {
    "empty": _("That workbook is empty, or its sheets are hidden."),
    "password": _("That workbook has a password. Save a copy without one, or paste the list."),
    "damaged": _("That workbook is damaged. Save it again as xlsx or CSV, or paste the list."),
    "too large": _(
        "That workbook is too large to read. It may have something in a cell far from "
        "the rest. Copy the list into a new workbook, or paste it here."
    ),
    "too much text": _(
        "A workbook can hold up to {most} characters. Copy the list into a new workbook, "
        "or paste it here.",
        most=with_thousands(MAX_TEXT),
    ),
}


def is_workbook(data: bytes) -> bool:
    """Whether a file starts as a workbook does. A file's name can't be trusted for this."""
    return data.startswith((ZIP, OLD_OFFICE))


def read_workbook(data: bytes, region: Region) -> list[Table]:
    """Return the visible sheets that have something in them, or raise `BadInput` with the cause."""
    extension = zip_format(data) if data.startswith(ZIP) else old_format(data)
    options = map(json.dumps, [region, MAX_MEMORY, MAX_TEXT, MAX_SHEETS])
    with tempfile.TemporaryDirectory() as folder:
        # calamine says why it can't read a workbook only if a file's name gives the format.
        path = Path(folder, f"workbook.{extension}")
        path.write_bytes(data)
        try:
            done = subprocess.run(
                [sys.executable, "-m", "app.files.workbook_process", path, *options],
                cwd=Path(__file__).parents[2],  # where `app` is
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=MAX_SECONDS,
                env={**os.environ, "RUST_BACKTRACE": "0"},
            )
        except subprocess.TimeoutExpired:
            raise BadInput(FAULTS["too large"]) from None
    if done.returncode:  # Rust aborts when memory runs out, and any damage ends in an exception
        raise BadInput(FAULTS["too large" if b"memory allocation" in done.stderr else "damaged"])
    answer = json.loads(done.stdout)
    if isinstance(answer, str):
        raise BadInput(FAULTS[answer])
    sheets, has_more = answer
    warnings = [_("Only the first {most} sheets were read.", most=MAX_SHEETS)] if has_more else []
    return [
        make_table(title, rows and list(starmap(Row, rows)), warnings)._replace(hidden=hidden)
        for title, rows, hidden in sheets
    ]


def old_format(data: bytes) -> str:
    """Return the extension for a file in Office's old container, or raise `BadInput`."""

    def has_stream(name: str) -> bool:
        return name.encode("utf-16-le").ljust(64, b"\0") in data  # as its directory writes a name

    if has_stream("WordDocument") and not has_stream("Workbook"):
        raise BadInput(WORD)
    return "xlsx" if has_stream("EncryptedPackage") else "xls"


def zip_format(data: bytes) -> str:
    """Return a zip file's extension, or raise `BadInput` if it is too large or no workbook."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = archive.infolist()
    except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
        raise BadInput(FAULTS["damaged"]) from error
    names = [member.filename for member in members]
    for pattern, refusal in OTHER_ZIPS.items():
        if any(re.fullmatch(pattern, name) for name in names):
            raise BadInput(refusal)
    if sum(member.file_size for member in members) > MAX_UNPACKED:
        raise BadInput(
            _("A workbook can be up to {most} MiB unpacked.", most=MAX_UNPACKED // 2**20)
        )
    if any(name.lower().startswith(("xl/", "xl\\")) for name in names):
        return "xlsx"
    # An OpenDocument file starts by saying, uncompressed, what kind it is.
    is_other_kind = re.search(rb"opendocument\.(?!spreadsheet)", data[:200])
    if "encrypted-package" in names:
        raise BadInput(FAULTS["password"])
    if "content.xml" in names and not is_other_kind:
        return "ods"
    raise BadInput(
        _(
            "That is a document or a zip file, and not a workbook. Choose the spreadsheet "
            "itself, or paste the list."
        )
    )
