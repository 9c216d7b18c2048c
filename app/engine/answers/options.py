"""Reading which options are meant, by their values or by their words in any language."""

import re
from collections.abc import Mapping
from itertools import product

from app.engine.answers.text import MAX_ANSWER, plain
from app.engine.answers.typed_words import AND, OR, pattern, unaccented, wordings
from app.engine.messages import Joined, Math, Message, Series, Text, fill
from app.engine.number_style import NumberStyle
from app.engine.spelling import Spelling

MAX_OPTIONS_TEXT = 6 * MAX_ANSWER


def named_options(typed: str, labels: Mapping[str, Text], spelling: Spelling) -> set[str]:
    """Find the values of the options that a text names, or none if any of it names no option.

    >>> sorted(named_options("0,5 and 2", {"0.5": Math("0.5"), "2": "2", "5": "5"}, Spelling()))
    ['0.5', '2']
    """
    if len(typed) > MAX_OPTIONS_TEXT:
        return set()
    lines = {line.strip() for line in typed.splitlines()} - {""}
    if lines <= labels.keys():
        return lines
    styles = sorted(NumberStyle, key=lambda style: style is not spelling.number_style)
    forms = [
        (form, value)
        for style in styles
        for value, label in labels.items()
        for form in dict.fromkeys(map(compact, renderings(label, style, spelling)))
    ]
    # Each is tried in turn, since an option can start as "and" does: "y" and "Yes".
    between = [re.compile(rf"[.,; ]*{pattern([AND], spelling)}"), re.compile("[.,; ]+|(?<=[?!])")]
    return set(in_a_row(compact(";".join(lines)), forms, between))


def in_a_row(text: str, forms: list[tuple[str, str]], between: list[re.Pattern[str]]) -> list[str]:
    """Read a text as one option, or else as several. Each can come only once."""
    if whole := [value for form, value in forms if form == text]:
        return whole[:1]
    for (form, value), joining in product(dict.fromkeys(forms), between):
        if text.startswith(form) and (joint := joining.match(text, len(form))):
            others = [each for each in forms if each[1] != value]
            if rest := in_a_row(text[joint.end() :], others, between):
                return [value, *rest]
    return []


def compact(text: str) -> str:
    """Drop case, accents, a last period, and each space but that of 1 3/4 or 1 500."""
    folded = " ".join(unaccented("".join(map(plain, text))).lower().split())
    folded = re.sub(r"(?<=\d), (?=\d{3})", ";", folded)  # or the list 1, 500 would be 1,500
    return re.sub(r"(?<!\d) | (?!\d)", "", folded).rstrip(".")


def renderings(text: object, style: NumberStyle, spelling: Spelling) -> list[str]:
    """List the ways in which a text can be shown, in one number style and any language."""

    def each_way(*parts: object) -> list[tuple[str, ...]]:
        return list(product(*(renderings(each, style, spelling) for each in parts)))

    match text:
        case Message():
            forms = dict.fromkeys([text.english_form, *spelling.translations(text)])
            ways = each_way(*text.arguments.values())
            filled = [dict(zip(text.arguments, way, strict=True)) for way in ways]
            return list(dict.fromkeys(fill(form, each, str) for form in forms for each in filled))
        case Joined():
            return [style.write(text.separator).join(way) for way in each_way(*text.parts)]
        case Series():
            words = wordings(AND if text.conjunction == "and" else OR, spelling)
            return [
                f" {word} ".join(filter(None, [mark.join(way[:-1]), *way[-1:]]))
                for word in words
                for mark in dict.fromkeys([", ", style.write(", ")])
                for way in each_way(*text.items)
            ]
    return [style.write(text) if isinstance(text, Math) else str(text)]
