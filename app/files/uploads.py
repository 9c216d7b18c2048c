"""A table that a user brought, kept so that it can be read again in another way."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from app.engine.errors import BadInput
from app.files import text_files, workbooks
from app.files.tables import Row, Table

PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|(?s:....)ftyp|RIFF(?s:....)WEBP")
OPEN_AND_SAVE = "Open it, and save it as xlsx or CSV. Or copy the list from it, and paste it here."


@dataclass(frozen=True)
class Upload:
    """It has one of three things: a workbook's sheets, text, or bytes in an unknown encoding."""

    sheets: Sequence[Table] = ()
    unicode_text: str = ""
    legacy_bytes: bytes = b""

    def text(self, encoding: str = text_files.DEFAULT_ENCODING) -> str:
        """Return the text, for `delimited.read_table`. The encoding is for bytes that need one."""
        return self.unicode_text or self.legacy_bytes.decode(encoding, "replace").rstrip("\x1a")

    def as_json(self) -> Any:
        return [self.sheets, self.unicode_text, self.legacy_bytes.decode("latin-1")]

    @classmethod
    def from_json(cls, data: Any) -> "Upload":
        sheets, text, legacy = data
        tables = [Table(title, [Row(*row) for row in rows], *rest) for title, rows, *rest in sheets]
        return cls(tables, text, legacy.encode("latin-1"))


def from_file(data: bytes, *, takes_xml: bool = False) -> Upload:
    """Take a text file or a workbook, or raise `BadInput` with what the file is instead."""
    if workbooks.is_workbook(data):
        return Upload(sheets=workbooks.read_workbook(data))
    if PICTURE.match(data):
        raise BadInput("That is a picture, and not text. Choose a spreadsheet, or paste the list.")
    try:
        text, is_unicode = text_files.detect(data)
        if text is not None and is_unicode:
            return Upload(unicode_text=table_text(text, takes_xml))
        # Only to refuse what is no text in any encoding.
        table_text(data.decode("latin-1"), takes_xml)
    except text_files.NotText as kind:
        raise BadInput(f"That file is {kind}. {OPEN_AND_SAVE}") from kind
    return Upload(legacy_bytes=data)


def from_paste(text: str, *, takes_xml: bool = False) -> Upload:
    """Take pasted text, or raise `BadInput` if it is the code of a web page or the like."""
    try:
        return Upload(unicode_text=table_text(text, takes_xml))
    except text_files.NotText as kind:
        raise BadInput(f"That is {kind}. Copy only the list itself, and paste that.") from kind


def table_text(text: str, takes_xml: bool) -> str:
    """Drop the stray control characters that databases export. Binary data has far more."""
    cleaned, strays = text_files.CONTROL_CHARACTER.subn("", text.rstrip("\0"))
    if takes_xml and cleaned.lstrip().startswith("<?xml"):
        return cleaned
    return text_files.plain_text(cleaned if strays <= 1 + len(text) // 100 else text)
