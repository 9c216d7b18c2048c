"""A pseudo-language with no Latin letters, in which any text that was not translated stands out.

It is one .po file, as any language is. It goes by the name of Hebrew, and so runs right to left.
"""

import re
from string import ascii_lowercase

from babel.messages.catalog import Catalog

from scripts import translations

CODE = "he"
LETTERS = str.maketrans(ascii_lowercase, "".join(map(chr, range(0x5D0, 0x5EA))))
KEPT = re.compile(r"(<[^>]*>|\{\w+\}|&\w+;)")
NOT_PROSE = "script, style, code, pre, kbd, samp, textarea, math, .written, [translate=no]"
ATTRIBUTES = ["aria-label", "title", "alt", "placeholder", "data-speech", "data-then"]


def pseudo(english):
    pieces = enumerate(KEPT.split(english))
    return "".join(each if place % 2 else each.lower().translate(LETTERS) for place, each in pieces)


def write_catalog(folder):
    catalog = Catalog(CODE)
    for each in translations.read("es"):
        if each.pluralizable:
            forms = [pseudo(each.id[0]), *[pseudo(each.id[1])] * (catalog.num_plurals - 1)]
        else:
            forms = each.id if each.context == "date pattern" else pseudo(each.id)
        if each.id:
            catalog.add(each.id, forms, each.locations, context=each.context)
    folder.mkdir(exist_ok=True)
    (folder / f"{CODE}.po").write_bytes(translations.written(catalog))
    return folder


def english_in(text):
    """List the words in Latin letters, but for names, addresses, codes and the letters of math."""
    text = re.sub(r"https?://\S+|\w+\.(py|csv|xlsx|zip|txt)\b|\b(Recess|UTC|[abcxy]+)\b", "", text)
    return re.findall(r"[A-Za-z]{2,}", text)


def texts_on(html):
    """List all that a page shows or says, less what it marks as code or as another language."""
    for each in html.select(f"{NOT_PROSE}, body [lang]:not([lang={CODE}])"):
        each.extract()
    labels = [tag[name] for name in ATTRIBUTES for tag in html.select(f"[{name}]")]
    return [*html.stripped_strings, *labels]
