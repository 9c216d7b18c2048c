"""A pseudo-language with no Latin letters, in which any text that was not translated stands out.

It is one .po file, as any language is. It goes by the name of Hebrew, and so runs right to left.
"""

import csv
import re
from io import BytesIO, StringIO
from string import ascii_lowercase

from babel.messages.catalog import Catalog
from bs4 import BeautifulSoup
from openpyxl import load_workbook

from scripts import translations

CODE = "he"
LETTERS = str.maketrans(ascii_lowercase, "".join(map(chr, range(0x5D0, 0x5EA))))
KEPT = re.compile(r"(</?[a-z][^>]*>|\{\w+\}|&\w+;)")
NOT_PROSE = "script, style, code, pre, kbd, samp, textarea, math, [translate=no]"
OTHER_LANGUAGE = f".written, body [lang]:not([lang={CODE}])"
"""A teacher's own questions, and whatever says which language it is in."""
LABELS = {"aria-label", "title", "alt", "placeholder", "label"}
NOT_SHOWN = {"data-key", "data-checked", "data-csrf"}
TEACHERS_OWN = {"answers", "whys"}
"""The boxes in which a teacher edits a question's answers."""
SAID_IN_ENGLISH = "\u2066.*?\u2069"
NAMES = r"https?://\S+|\w*\.(py|csv|xlsx|zip|txt)\b|\b(Recess|Wordle|Python|CSV|xlsx|UTC|Aiken|GIFT|Moodle)\b"
MATH = r"\\\(.*?\\\)|(?<![A-Za-z])(ax|bx|ab|ac|log|II|III)(?![A-Za-z])"
SYMBOLS = r"(?<![A-Za-z])([mck]m|[mk]g|mL|min|[A-HJ-NP-Z]{2,4})(?![A-Za-z])"
"""Metric units, and shapes that are named for their points."""


def pseudo(english):
    pieces = enumerate(KEPT.split(english))
    return "".join(each if place % 2 else each.lower().translate(LETTERS) for place, each in pieces)


def write_catalog(folder):
    catalog = Catalog(CODE)
    for each in translations.read("es"):
        if each.pluralizable:
            forms = [pseudo(each.id[0]), *[pseudo(each.id[1])] * (catalog.num_plurals - 1)]
        else:
            # A date's pattern is code. Without its "a", it shows no AM or PM.
            is_date = each.context == "date pattern"
            forms = each.id.removesuffix(" a") if is_date else pseudo(each.id)
        if each.id:
            catalog.add(each.id, forms, each.locations, context=each.context)
    folder.mkdir(exist_ok=True)
    (folder / f"{CODE}.po").write_bytes(translations.written(catalog))
    return folder


def english_in(text, typed=()):
    """List the words in Latin letters, but for names, math and what these patterns match."""
    text = re.sub("[\u2066\u2069]", "", text)  # which keep a run of text left to right
    return re.findall("[A-Za-z]{2,}", re.sub("|".join([*typed, NAMES, MATH, SYMBOLS]), " ", text))


def is_for_people(tag, name, value):
    if name == "value":
        return tag.get("type") == "text" and tag.get("name") not in TEACHERS_OWN
    if name.startswith("data-"):  # which a script may show
        return name == "data-speech" or (name not in NOT_SHOWN and re.match("[A-Z][a-z]", value))
    return name in LABELS


def english_on(html, typed=()):
    """List the texts with English that a page shows or says, unless it marks them as meant."""
    soup = BeautifulSoup(html, "lxml")
    marked = [each.extract() for each in soup.select(OTHER_LANGUAGE)]
    quotable = {word.lower() for each in marked for word in english_in(each.get_text(" "))}
    found = []
    for tag in soup.find_all():
        for name, value in tag.attrs.items():
            if is_for_people(tag, name, value):
                said = re.sub(SAID_IN_ENGLISH, "", value) if name == "data-speech" else value
                words = {word.lower() for word in english_in(said, typed)}
                # No tag can go in what is said of a question or a figure, so that may quote.
                if words - (quotable if name == "data-speech" or tag.name == "svg" else set()):
                    found.append(value)
    for each in soup.select(NOT_PROSE):
        each.extract()
    return found + [text for text in soup.stripped_strings if english_in(text, typed)]


def english_in_file(name, data, typed=()):
    """List the English in a spreadsheet's name, its sheets' names and its cells."""
    if name.endswith(".csv"):
        texts = [cell for row in csv.reader(StringIO(data.decode("utf-8-sig"))) for cell in row]
    else:
        book = load_workbook(BytesIO(data))
        texts = [*book.sheetnames, *(cell for each in book for row in each.values for cell in row)]
    return [text for text in map(str, filter(None, [name, *texts])) if english_in(text, typed)]
