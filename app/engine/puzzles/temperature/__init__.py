"""Temperature: Celsius and Fahrenheit."""

from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from app.engine.errors import BadInput, BadSetting
from app.engine.messages import Math, _, pgettext
from app.engine.puzzles.shared.lists import write_number
from app.engine.puzzles.shared.python_call import python_call
from app.engine.puzzles.temperature import skills
from app.engine.puzzles.temperature.skills import CONVERT, read_degrees, unit
from app.engine.puzzles.temperature.task import TASK as TASK
from app.engine.quiz.levels import level_quiz
from app.engine.settings import Choice, Option
from app.engine.spelling import Spelling
from app.engine.workbench import Box, Workbench

CLASHES = {
    "c": _("That is in Fahrenheit, so choose the other direction."),
    "f": _("That is in Celsius, so choose the other direction."),
}
"""By the scale that was chosen."""


class TypedTemperature(NamedTuple):
    """A temperature as it was typed, before the other box says which scale it is on."""

    degrees: Fraction
    scale: str | None
    """The one that its unit names, if it has one."""

    def on(self, scale: str) -> Fraction:
        if self.scale not in {None, scale}:
            raise BadSetting("degrees", CLASHES[scale])
        return self.degrees


def read_temperature(typed: str, spelling: Spelling) -> TypedTemperature:
    read_degrees(typed, spelling, *CONVERT)  # so that a fault in the number is not blamed on a unit
    with suppress(BadInput):
        return TypedTemperature(read_degrees(typed, spelling), None)
    with suppress(BadInput):
        return TypedTemperature(read_degrees(typed, spelling, "c"), "c")
    return TypedTemperature(read_degrees(typed, spelling, "f"), "f")


def write_temperature(reading: TypedTemperature) -> Math:
    number = write_number(reading.degrees)
    return Math(f"{number} {unit(reading.scale)}") if reading.scale else number


GAME = level_quiz(
    slug="temperature",
    title=_("Temperature"),
    tagline=_("One heat, two scales."),
    how_to_play=(
        _("From Celsius to Fahrenheit, multiply by 9, divide by 5, and add 32."),
        _("To go back, undo it: take away 32, multiply by 5, and divide by 9."),
    ),
    levels=skills.SKILLS,
    workbench=Workbench(
        intro=_("Read one temperature on two thermometers."),
        boxes=(
            Box(
                name="degrees",
                label=_("Degrees"),
                reader=read_temperature,
                writer=write_temperature,
            ),
            Choice(
                name="scale",
                label=pgettext("of a conversion", "Direction"),
                options=(
                    Option("f", _("°F to °C"), _("From Fahrenheit")),
                    Option("c", _("°C to °F"), _("From Celsius")),
                ),
            ),
        ),
        examples={
            _("A warm room"): ("68", "f"),
            _("Your body"): ("37", "c"),
            _("Where they agree"): ("-40", "f"),
            _("An oven"): ("350", "f"),
        },
        solve=lambda reading, scale: skills.solve(reading.on(scale), scale),
        python=lambda reading, scale: python_call(CONVERT[scale], reading.on(scale)),
    ),
)
