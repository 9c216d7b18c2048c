"""Reading a text file, however an editor or a spreadsheet saved it."""

import re

# Short lists of names are misread if the library may choose among all the encodings it knows.
ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
# Only for a file that has zero bytes, or "José" in Windows-1252 is read as two Chinese characters.
UNMARKED_UTF_16 = ["utf_16_le", "utf_16_be"]
# Each of these holds readable letters, which would be taken for the file's contents.
NOT_PLAIN = {
    rb"PK\x03\x04|\xd0\xcf\x11": "a spreadsheet, a document or a zip file",
    rb"%PDF-": "a PDF",
    rb"\{\\rtf": "rich text",
}
WEB_PAGE = re.compile(r"(?i)\s*<(?:!doctype|html|\?xml)")
CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x19]")


class NotText(ValueError):
    """The file is not plain text. The message completes the sentence "This file is …"."""


def decode(data: bytes) -> str:
    """Return a file's text, or raise `NotText`."""
    from charset_normalizer import from_bytes  # imported here, since it would slow every start

    for signature, kind in NOT_PLAIN.items():
        if re.match(signature, data):
            raise NotText(kind)
    encodings = ENCODINGS + UNMARKED_UTF_16 if 0 in data else ENCODINGS
    match = from_bytes(data, cp_isolation=encodings, threshold=1).best()
    if match is None or CONTROL_CHARACTER.search(text := str(match)):
        raise NotText("not text")
    if WEB_PAGE.match(text):
        raise NotText("a web page")
    return text.removesuffix("\x1a")  # the end-of-file mark of old DOS programs
