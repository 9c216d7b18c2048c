"""Reading a text file, however an editor or a spreadsheet saved it."""

import re
from enum import Enum

from app.engine.messages import _

DEFAULT_ENCODING = "cp1252"
# Short lists of names are misread if the library may choose among all the encodings it knows.
ENCODINGS = ["utf_8", "utf_16", "utf_32", DEFAULT_ENCODING]
# Only for a file that has zero bytes, or "José" in Windows-1252 is read as two Chinese characters.
UNMARKED_UTF_16 = ["utf_16_le", "utf_16_be"]


class Content(Enum):
    """What a file holds in place of plain text, as the command line names it."""

    BINARY = "not text"
    PACKED = "a spreadsheet, a document or a zip file"
    PDF = "a PDF"
    RICH_TEXT = "rich text"
    XML = "XML"
    WEB_PAGE = "a web page"


FILE_IS = {
    Content.BINARY: _("That file is not text."),
    Content.PACKED: _("That file is a spreadsheet, a document or a zip file."),
    Content.PDF: _("That file is a PDF."),
    Content.RICH_TEXT: _("That file is rich text."),
    Content.XML: _("That file is XML."),
    Content.WEB_PAGE: _("That file is a web page."),
}
# Each of these holds readable letters, which would be taken for the file's contents.
NOT_PLAIN = {
    rb"PK\x03\x04|\xd0\xcf\x11": Content.PACKED,
    rb"%PDF-": Content.PDF,
    rb"\{\\rtf": Content.RICH_TEXT,
}
MARKUP = {
    r"<\?xml(?![\s\S]{0,500}<html)": Content.XML,
    r"<(?:!doctype|!--|\?xml|html|(?:head|body|meta|style|div|table)\b)": Content.WEB_PAGE,
    r"mime-version:": Content.WEB_PAGE,  # saved as a single file
}
CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x19]")


class NotText(ValueError):
    """The file is not plain text. Its `message` is the sentence that says what it is instead."""

    def __init__(self, content: Content) -> None:
        super().__init__(content.value)
        self.content, self.message = content, FILE_IS[content]


def decode(data: bytes) -> str:
    """Return the text of a file in Unicode or Windows-1252, or raise `NotText`."""
    text = detect(data)[0]
    if text is None:
        raise NotText(Content.BINARY)
    return plain_text(text)


def detect(data: bytes) -> tuple[str | None, bool]:
    """Return a file's text, or None if no encoding fits, and whether it was Unicode."""
    from charset_normalizer import from_bytes  # imported here, since it would slow every start

    for signature, kind in NOT_PLAIN.items():
        if re.match(signature, data):
            raise NotText(kind)
    has_zeros = data.count(0) > data.count(b"\n") // 2  # UTF-16 has one in every line end
    encodings = ENCODINGS + UNMARKED_UTF_16 if has_zeros else ENCODINGS
    matches = from_bytes(data, cp_isolation=encodings, threshold=1)
    # The library can rank Windows-1252 above valid UTF-8 that has a few Cyrillic words in it.
    as_utf_8 = (each for each in matches if each.encoding == "utf_8" and not has_zeros)
    match = next(as_utf_8, matches.best())
    if match is None:
        return None, False
    return str(match), match.encoding != DEFAULT_ENCODING or data.isascii()


def plain_text(text: str) -> str:
    """Return decoded text, or raise `NotText` if it is binary data or markup."""
    if CONTROL_CHARACTER.search(text):
        raise NotText(Content.BINARY)
    for start, kind in MARKUP.items():
        if re.match(start, text.lstrip(), re.IGNORECASE):
            raise NotText(kind)
    return text.removesuffix("\x1a")  # the end-of-file mark of old DOS programs
