"""Finding room for labels, clear of lines and of each other. Lengths are a drawing's units."""

import re
from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from app.engine.messages import Text
from app.engine.quiz.figures.vectors import Edge, block, cross, do_cross, heading

CLEARANCE = 2.5
NARROW, WIDE = " \u00a0.,'iIjl", "mwMW%+−×÷="


def label_size(text: Text) -> tuple[float, float]:
    """Return the width and height to keep for a label. A translation may need a little more."""
    english = str(text)
    line, fractions = re.subn(r"(\w+)/(\w+)", lambda found: max(found.groups(), key=len), english)
    width = sum(5.6 if each in NARROW else 16.4 if each in WIDE else 11.3 for each in line)
    spare = 0 if isinstance(text, str) or english.endswith("m") else 12
    return width + spare + 4 * fractions + 1, 28 if fractions else 13


class CrowdedError(ValueError):
    """A figure has no room for its labels."""


class Berth(NamedTuple):
    """A place for a label: its near edge is `gap` away from `at`, in the direction `way`."""

    at: complex
    way: complex
    gap: float = 5


class Wish(NamedTuple):
    """A label that is yet to be placed, with its berths from best to worst."""

    text: Text
    berths: Sequence[Berth]
    about: complex
    """What a pointer leads to, if no berth is free."""


class Plate(NamedTuple):
    """The box that a label takes up."""

    middle: complex
    half: complex

    def corners(self) -> list[complex]:
        return block(self.middle - self.half, 2 * self.half.real, 2 * self.half.imag)

    def reach(self, way: complex) -> float:
        return abs(way.real) * self.half.real + abs(way.imag) * self.half.imag

    def touches(self, edge: Edge) -> bool:
        """Whether a line passes through it, or too near. If not, some axis separates them."""
        along, apart = (edge[1] - edge[0]) / 2, (edge[0] + edge[1]) / 2 - self.middle
        return (
            abs(apart.real) < self.half.real + abs(along.real) + CLEARANCE
            and abs(apart.imag) < self.half.imag + abs(along.imag) + CLEARANCE
            and abs(cross(along, apart)) <= self.reach(along * 1j) + CLEARANCE * abs(along)
        )

    def overlaps(self, other: "Plate") -> bool:
        apart, both = other.middle - self.middle, other.half + self.half
        return abs(apart.real) < both.real + 6 and abs(apart.imag) < both.imag + 2


class Placer:
    """Places labels one by one. None touches a wall or a mark, or is cut off by a wall."""

    def __init__(self, walls: Sequence[Edge], marks: Sequence[Edge]) -> None:
        self.walls, self.strokes = walls, [*walls, *marks]
        self.plates: list[Plate] = []
        self.pointers: list[Edge] = []

    def place(self, wish: Wish) -> None:
        width, height = label_size(wish.text)
        blank = Plate(0, complex(width, height) / 2)
        for at, way, gap in wish.berths:
            plate = blank._replace(middle=at + way * (gap + blank.reach(way)))
            if self.is_free(plate) and not self.crossings((at + way * 2, plate.middle)):
                self.plates.append(plate)
                return
        plate, pointer = self.with_pointer(blank, wish.about)
        self.plates.append(plate)
        self.pointers.append(pointer)
        self.strokes.append(pointer)

    def with_pointer(self, blank: Plate, about: complex) -> tuple[Plate, Edge]:
        """Find room nearby, by choice outside the figure and away from other labels."""
        best, least = None, inf
        for gap in range(18, 400, 10):
            if gap >= least:
                break
            for way in map(heading, range(0, 360, 20)):
                depth = min(
                    blank.half.real / max(abs(way.real), 0.01),
                    blank.half.imag / max(abs(way.imag), 0.01),
                )
                plate = blank._replace(middle=about + way * (gap + depth + CLEARANCE + 1))
                pointer = about, about + way * gap
                if not self.is_free(plate) or any(each.touches(pointer) for each in self.plates):
                    continue
                is_inside = self.crossings((plate.middle, plate.middle + 999 * way)) > 0
                is_crowded = any(
                    map(plate._replace(half=plate.half + 8 + 8j).overlaps, self.plates)
                )
                cost = gap + 6 * self.crossings(pointer) + 50 * is_inside + 30 * is_crowded
                if cost < least:
                    best, least = (plate, pointer), cost
        if best is None:
            raise CrowdedError("This figure has too many labels.")
        return best

    def is_free(self, plate: Plate) -> bool:
        return not any(map(plate.touches, self.strokes)) and not any(
            map(plate.overlaps, self.plates)
        )

    def crossings(self, path: Edge) -> int:
        return sum(do_cross(path, wall) for wall in self.walls)
