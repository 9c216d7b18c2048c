"""A conversion in two steps, and the two thermometers."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import ClassVar

from app.engine import answers
from app.engine.formatting import Exact, brief, equals, fixed, plain, rounded, term
from app.engine.puzzles.shared.rounding import PLACES
from app.engine.puzzles.shared.scale import Scale, Tick
from app.engine.puzzles.temperature.worksheet import C_to_F, F_to_C
from app.engine.workbench import Solution

NAMES = {"c": "Celsius", "f": "Fahrenheit"}
OTHER = {"c": "f", "f": "c"}
CONVERT = {"c": C_to_F, "f": F_to_C}
ABSOLUTE_ZERO = Fraction(-27315, 100)
LANDMARKS = {0: "0 · freezing · 32", 100: "100 · boiling · 212"}
TOP, BOTTOM = 40, 250


@dataclass(frozen=True)
class Tube:
    unit: str
    reading: str
    ticks: tuple[Tick, ...]


@dataclass(frozen=True)
class Thermometers:
    kind: ClassVar[str] = "thermometers"
    alt: str
    level: float
    tubes: tuple[Tube, Tube]
    landmarks: tuple[Tick, ...]


def unit(scale: str) -> str:
    return f"°{scale.upper()}"


def read_degrees(typed: str, *scales: str) -> Fraction:
    units = [name for scale in scales for name in (unit(scale), f"°{NAMES[scale]}")]
    return answers.number(typed, units=units)


def converted(degrees: Exact, scale: str) -> Fraction:
    return Fraction(CONVERT[scale](Fraction(degrees)))


def is_about(given: Exact, exact: Exact) -> bool:
    """Whether an answer is exact, or right to the nearest tenth."""
    return given in {exact, rounded(exact, 1)}


@lru_cache(512)  # its ticks take a millisecond, and a class meets the same few temperatures
def thermometers(celsius: Exact) -> Thermometers:
    low, high = min(celsius, 0), max(celsius, 100)
    margin = Fraction(high - low) / 8
    left = Scale(low - margin, high + margin, BOTTOM, TOP)
    right = Scale(converted(left.low, "c"), converted(left.high, "c"), BOTTOM, TOP)
    c, f = brief(rounded(celsius, 2)), brief(rounded(converted(celsius, "c"), 2))
    apart = left(0) - left(100) > 20
    return Thermometers(
        alt=f"Two thermometers at one height. One reads {c} °C, and the other {f} °F.",
        level=left(celsius),
        tubes=(Tube("°C", c, left.ticks(8)), Tube("°F", f, right.ticks(8))),
        landmarks=tuple(Tick(left(at), name) for at, name in LANDMARKS.items() if apart),
    )


def solve(degrees: Exact, scale: str, places: int = 2) -> Solution:
    """Work out a conversion. `scale` is the one that `degrees` is in."""
    exact = converted(degrees, scale)
    is_rounded = exact != rounded(exact, places)
    answer = f"{fixed(exact, places) if is_rounded else plain(exact)} {unit(OTHER[scale])}"
    result = equals(exact, 4, then=places)
    if scale == "c":
        scaled = plain(exact - 32)
        steps = (
            f"5 °C is as big a change as 9 °F, so scale it: {term(degrees)} × 9 ÷ 5 = {scaled}",
            f"Water freezes at 32 °F, so add that: {scaled} + 32 {result}",
        )
    else:
        above = degrees - 32
        steps = (
            f"Water freezes at 32 °F, so take that away: {plain(degrees)} - 32 = {plain(above)}",
            f"9 °F is as big a change as 5 °C, so scale it: {term(above)} × 5 ÷ 9 {result}",
        )
    so = f"To the nearest {PLACES[places]}," if is_rounded else "So"
    celsius = degrees if scale == "c" else exact
    return Solution(
        answer,
        (*steps, f"{so} {plain(degrees)} {unit(scale)} is {answer}."),
        (thermometers(celsius),),
        note="Nothing is that cold: it is below absolute zero." if celsius < ABSOLUTE_ZERO else "",
    )
