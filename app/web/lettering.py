"""Setting a drawing's labels in type: translated, fitted to their room, with fractions stacked.

SVG neither wraps nor measures text, so widths are estimated, for the widest of the usual fonts.
"""

import re
from collections.abc import Iterator
from itertools import combinations, pairwise
from math import floor, inf
from typing import NamedTuple

from app.engine.messages import as_math
from app.engine.quiz.figures.drawing import WIDTH, Label, Line, Pen, Spot
from app.web.languages.translator import Translator

SIZE, MINOR_SIZE = 16, 14
SMALL = 0.86  # the size of a fraction's numbers, and of a power
LEADING = 1.1
BASELINE = 0.36  # below the middle of a digit
BOLD = 1.11
GROUPS = {
    "\u202f": 0.2,
    " \u00a0.,:;'’iíîIjl|/": 0.31,
    "frt()[]-!": 0.39,
    "cçksvxyz?°²³": 0.55,
    "mwMW%": 0.92,
    "+−×÷=<>≤≥≈": 0.8,
}
WIDTHS = {letter: width for letters, width in GROUPS.items() for letter in letters}
"""As a share of the font's size. Any other letter is as wide as a digit."""
RAISED_OR_STACKED = re.compile(
    r"\^(?P<power>[-−]?\d+|[a-z?])"
    r"|(?:(?<=\d) )?(?<![\w./])(?<!\d,)(?P<top>\d+|[a-z?])/(?P<bottom>\d+|\?)(?![\d/]|[.,]\d)"
)
LEFT_OF_ANCHOR = {"start": 0, "middle": 0.5, "end": 1}


class Typeface(NamedTuple):
    size: int
    anchor: str
    is_minor: bool
    is_turned: bool
    has_halo: bool = True
    """Whether it hides the lines that pass behind it. A digit in a column may be crossed out."""


class Letters(NamedTuple):
    """One SVG text. A turned one is placed on axes that are turned with it."""

    text: str
    x: float
    y: float
    face: Typeface


class Bounds(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def overlaps(self, other: "Bounds", by: float = 0) -> bool:
        across = min(self.right, other.right) - max(self.left, other.left)
        return across > by and min(self.bottom, other.bottom) - max(self.top, other.top) > by


class Lettering(NamedTuple):
    """A label as it is set."""

    text: str
    size: int
    letters: list[Letters]
    bars: list[Line]
    """Those of its fractions."""
    bounds: Bounds


class Chunk(NamedTuple):
    """A part of a line: plain text, a power, or a fraction's two numbers."""

    text: str
    bottom: str = ""
    is_power: bool = False

    @property
    def width(self) -> float:
        if self.bottom:
            return SMALL * max(width_of(self.text), width_of(self.bottom)) + 0.25
        return width_of(self.text) * (SMALL if self.is_power else 1)


def width_of(text: str) -> float:
    return sum(WIDTHS.get(letter, 0.7 if letter.isupper() else 0.63) for letter in text)


def chunks(line: str) -> list[Chunk]:
    found, start = [], 0
    for each in RAISED_OR_STACKED.finditer(line):
        special = Chunk(each["power"] or each["top"], each["bottom"] or "", bool(each["power"]))
        found += [Chunk(line[start : each.start()]), special]
        start = each.end()
    return [each for each in [*found, Chunk(line[start:])] if each.text]


def widest(lines: list[str]) -> float:
    return max(sum(each.width for each in chunks(line)) for line in lines)


def wrapped(text: str, most_lines: int, room: float) -> list[str]:
    """Break a text into the fewest lines that fit a room, or else into the narrowest."""
    words, best = text.split(" "), [text]
    for breaks in range(1, min(most_lines, len(words))):
        if widest(best) > room:
            cuts = ((0, *some, len(words)) for some in combinations(range(1, len(words)), breaks))
            ways = ([" ".join(words[a:b]) for a, b in pairwise(each)] for each in cuts)
            best = min(best, *ways, key=widest)
    return best


def room_of(label: Label, height: float) -> float:
    if label.room or isinstance(label.text, str):
        return label.room or inf
    x, y = label.at
    before, after = (height - y, y) if label.is_turned else (x, WIDTH - x)
    return {"start": after, "middle": 2 * min(before, after), "end": before}[label.anchor]


def typeset(label: Label, height: float, translator: Translator) -> Lettering:
    """Set a label of a drawing that has this height."""
    text = translator.text(as_math(label.text))
    if label.pitch:
        return in_columns(text, label)
    full, weight = (MINOR_SIZE, 1) if label.is_minor else (SIZE, BOLD)
    room = room_of(label, height) / weight
    lines = wrapped(text, label.lines, room / full)
    size = max(1, floor(min(full, room / (widest(lines) or 1))))
    face = Typeface(size, label.anchor, label.is_minor, label.is_turned)
    x, y = (-label.at[1], label.at[0]) if label.is_turned else label.at
    rows = list(map(chunks, lines))
    tall = size * (1.9 if any(each.bottom for row in rows for each in row) else LEADING)
    middles = (y + tall * (place - (len(rows) - 1) / 2) for place in range(len(rows)))
    parts = [
        part
        for row, middle in zip(rows, middles, strict=True)
        for part in set_line(row, (x, middle), face, size * weight)
    ]
    wide, half = widest(lines) * size * weight, (tall * len(rows) - 0.3 * size) / 2
    left = x - wide * LEFT_OF_ANCHOR[label.anchor]
    upright = Bounds(left, y - half, left + wide, y + half)
    return Lettering(
        text,
        size,
        [each for each in parts if isinstance(each, Letters)],
        [each for each in parts if isinstance(each, Line)],
        Bounds(y - half, -left - wide, y + half, -left) if label.is_turned else upright,
    )


def in_columns(text: str, label: Label) -> Lettering:
    """Set each digit in a column of its own, and a decimal mark between two columns."""
    (x, y), face, letters = label.at, Typeface(SIZE + 2, "middle", False, False, has_halo=False), []
    for letter in reversed(text):
        is_mark = letter in ".,"
        letters.append(
            Letters(letter, x + is_mark * label.pitch / 2, y + BASELINE * face.size, face)
        )
        x -= 0 if is_mark else label.pitch
    bounds = Bounds(x + label.pitch - 6, y - 7, label.at[0] + 6, y + 7)
    return Lettering(text, face.size, letters[::-1], [], bounds)


def set_line(row: list[Chunk], at: Spot, face: Typeface, em: float) -> Iterator[Letters | Line]:
    """Place a line's chunks. The outer ones lean inward, so a narrower font leaves no gaps."""
    (x, middle), size = at, face.size
    if len(row) == 1 and not row[0].bottom:
        yield Letters(row[0].text, x, middle + BASELINE * size, face)
        return
    left = x - em * sum(each.width for each in row) * LEFT_OF_ANCHOR[face.anchor]
    small = face._replace(size=round(SMALL * size), anchor="middle")
    for place, chunk in enumerate(row):
        right = left + em * chunk.width
        center = (left + right) / 2
        if chunk.bottom:
            yield Letters(chunk.text, center, middle - 0.2 * size, small)
            yield Letters(chunk.bottom, center, middle + 0.83 * size, small)
            ends = [(left + 1.5, middle), (right - 1.5, middle)]
            yield Line([(b, -a) for a, b in ends] if face.is_turned else ends, Pen.THIN)
        elif chunk.is_power:
            raised = small._replace(size=round(0.75 * size), anchor="start")
            yield Letters(chunk.text, left, middle - 0.05 * size, raised)
        else:
            anchor = "end" if place == 0 else "start" if place == len(row) - 1 else "middle"
            x = {"start": left, "middle": center, "end": right}[anchor]
            yield Letters(chunk.text, x, middle + BASELINE * size, face._replace(anchor=anchor))
        left = right
