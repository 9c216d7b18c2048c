"""To Fahrenheit, then to Celsius, then either way in the cold, where tenths appear."""

from fractions import Fraction
from functools import partial
from random import Random
from typing import Any

from app.engine.errors import BadInput
from app.engine.puzzles.shared.levels import AnswerForm, Level, Question
from app.engine.puzzles.temperature.mistakes import SLIPS
from app.engine.puzzles.temperature.solution import (
    NAMES,
    OTHER,
    converted,
    is_about,
    read_degrees,
    solve,
    unit,
)


def draw_round(scale: str, rng: Random) -> list[Any]:
    """Draw a multiple of 5 °C, which is whole on both scales, and mostly one from daily life."""
    celsius = 5 * rng.randint(0, rng.choice([20, 20, 50]))
    return [celsius if scale == "c" else int(converted(celsius, "c")), scale]


def draw_cold(rng: Random) -> list[Any]:
    while True:
        degrees, scale = rng.choice([(rng.randint(-45, -1), "c"), (rng.randint(-30, 31), "f")])
        if converted(degrees, scale).denominator > 1:
            return [degrees, scale]


def pose(degrees: int, scale: str) -> Question:
    whole = converted(degrees, scale).denominator == 1
    return Question(
        ask=f"Convert this to {NAMES[OTHER[scale]]}{'' if whole else ', to the nearest tenth'}.",
        given=f"{degrees} {unit(scale)}",
        hint="Give a whole number." if whole else "Give a decimal. It may be below zero.",
        form=AnswerForm("-" if whole else "-.", unit=unit(OTHER[scale])),
    )


def read(typed: str, degrees: int, scale: str) -> Fraction:
    try:
        return read_degrees(typed, OTHER[scale])
    except BadInput:
        read_degrees(typed, OTHER[scale], scale)  # raises unless the unit was the only trouble
        raise BadInput(f"Give your answer in {unit(OTHER[scale])}.") from None


LEVELS = tuple(
    Level(
        id=skill,
        name=name,
        draw=draw,
        pose=pose,
        solve=partial(solve, places=1),
        read=read,
        is_right=lambda given, degrees, scale: is_about(given, converted(degrees, scale)),
        slips=SLIPS,
    )
    for skill, name, draw in (
        ("to-fahrenheit", "Celsius to Fahrenheit", lambda rng: draw_round("c", rng)),
        ("to-celsius", "Fahrenheit to Celsius", lambda rng: draw_round("f", rng)),
        ("below-freezing", "Below freezing, in tenths", draw_cold),
    )
)
