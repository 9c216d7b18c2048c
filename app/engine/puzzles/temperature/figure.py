"""One temperature on two thermometers."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import ClassVar

from app.engine.formatting import Exact, brief, rounded
from app.engine.messages import Math, Text, _
from app.engine.puzzles.temperature.worksheet import C_to_F
from app.engine.quiz.figures.scale import Scale, Tick

# Translators: these stand between two thermometers, where there is room for 20 characters.
LANDMARKS = {0: _("0 · freezing · 32"), 100: _("100 · boiling · 212")}
TOP, BOTTOM = 40, 250


@dataclass(frozen=True)
class Tube:
    unit: str
    reading: Math
    ticks: tuple[Tick, ...]


@dataclass(frozen=True)
class Thermometers:
    kind: ClassVar[str] = "thermometers"
    alt: Text
    level: float
    tubes: tuple[Tube, Tube]
    landmarks: tuple[tuple[float, Text], ...]


def fahrenheit(celsius: Exact) -> Fraction:
    return Fraction(C_to_F(Fraction(celsius)))


@lru_cache(512)  # its ticks take a millisecond, and a class meets the same few temperatures
def thermometers(celsius: Exact) -> Thermometers:
    low, high = min(celsius, 0), max(celsius, 100)
    margin = Fraction(high - low) / 8
    left = Scale(low - margin, high + margin, BOTTOM, TOP)
    right = Scale(fahrenheit(left.low), fahrenheit(left.high), BOTTOM, TOP)
    c, f = brief(rounded(celsius, 2)), brief(rounded(fahrenheit(celsius), 2))
    apart = left(0) - left(100) > 20
    return Thermometers(
        alt=_(
            "Two thermometers at one height. "
            "One reads {celsius} °C, and the other {fahrenheit} °F.",
            celsius=c,
            fahrenheit=f,
        ),
        level=left(celsius),
        tubes=(Tube("°C", c, left.ticks(8)), Tube("°F", f, right.ticks(8))),
        landmarks=tuple((left(at), name) for at, name in LANDMARKS.items() if apart),
    )
