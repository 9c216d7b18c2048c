"""Reading a text file however an editor or a spreadsheet saved it."""

import codecs
import re

MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",  # before UTF-16's, with which it starts
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
# Each of these holds readable letters, which would be taken for the file's contents.
NOT_PLAIN = {
    r"PK\x03\x04|ÐÏ\x11": "a spreadsheet, a document or a zip file",
    r"%PDF-": "a PDF",
    r"\{\\rtf": "rich text",
    r"(?i)\s*<(?:!doctype|html|\?xml)": "a web page",
    r"(?s).*[\x00-\x08\x0e-\x19]": "not text",
}


class NotText(ValueError):
    """Its text completes the sentence "This file is …"."""


def decode(data: bytes) -> str:
    text = data.decode(encoding_of(data), errors="replace").removesuffix("\x1a")
    for pattern, kind in NOT_PLAIN.items():
        if re.match(pattern, text):
            raise NotText(kind)
    return text


def encoding_of(data: bytes) -> str:
    for mark, encoding in MARKS.items():
        if data.startswith(mark):
            return encoding
    # In UTF-16 with no mark, every other byte of Latin text is zero.
    for encoding, high_bytes in (("utf-16-le", data[1::2]), ("utf-16-be", data[::2])):
        if high_bytes.count(0) > 0.8 * len(high_bytes):
            return encoding
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"
