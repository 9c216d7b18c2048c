"""A file or a paste that a user brought, kept so that it can be read again in another way."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from app.engine.errors import BadInput
from app.engine.messages import _, joined
from app.files import text_files, workbooks
from app.files.number_formats import US, Region
from app.files.tables import Table
from app.files.text_files import Content

PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|(?s:....)ftyp|RIFF(?s:....)WEBP")
OPEN_AND_SAVE = _(
    "Open it, and save it as xlsx or CSV. Or copy the list from it, and paste it here."
)
ONLY_THE_LIST = _("Copy only the list itself, and paste that.")
PASTE_IS = {
    Content.BINARY: _("That is not text."),
    Content.XML: _("That is XML."),
    Content.WEB_PAGE: _("That is a web page."),
}


class Upload(NamedTuple):
    """A workbook's sheets, or else text."""

    sheets: Sequence[Table] = ()
    text: str = ""
    is_unicode: bool = True
    """If it is not, the text has a character for each byte, and `Choices.text` decodes it."""


def from_file(data: bytes, region: Region = US, *, takes_xml: bool = False) -> Upload:
    """Take a text file or a workbook, or raise `BadInput` with what the file is instead."""
    if workbooks.is_workbook(data):
        return Upload(sheets=workbooks.read_workbook(data, region))
    if PICTURE.match(data):
        raise BadInput(
            _("That is a picture, and not text. Choose a spreadsheet, or paste the list.")
        )
    try:
        text, is_unicode = text_files.detect(data)
        if text is not None and is_unicode:
            return Upload(text=table_text(text, takes_xml))
        # Only to refuse what is no text in any encoding.
        table_text(data.decode("latin-1"), takes_xml)
    except text_files.NotText as error:
        raise BadInput(joined([error.message, OPEN_AND_SAVE])) from error
    return Upload(text=data.decode("latin-1"), is_unicode=False)


def from_paste(text: str, *, takes_xml: bool = False) -> Upload:
    """Take pasted text, or raise `BadInput` if it is the code of a web page or the like."""
    try:
        return Upload(text=table_text(text, takes_xml))
    except text_files.NotText as error:
        raise BadInput(joined([PASTE_IS[error.content], ONLY_THE_LIST])) from error


def table_text(text: str, takes_xml: bool) -> str:
    """Drop the stray control characters that databases export. Binary data has far more."""
    cleaned, strays = text_files.CONTROL_CHARACTER.subn("", text.rstrip("\0"))
    if takes_xml and cleaned.lstrip().startswith("<?xml"):
        return cleaned
    return text_files.plain_text(cleaned if strays <= 1 + len(text) // 100 else text)
