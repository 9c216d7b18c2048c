"""Temperature: Celsius and Fahrenheit."""

from fractions import Fraction

from app.engine.errors import BadInput, BadSetting
from app.engine.puzzles.shared.python_call import python_call
from app.engine.puzzles.temperature import skills
from app.engine.puzzles.temperature.skills import CONVERT, NAMES, OTHER, read_degrees
from app.engine.puzzles.temperature.task import TASK as TASK
from app.engine.quiz.levels import level_quiz
from app.engine.settings import Choice, Option
from app.engine.spelling import Spelling
from app.engine.workbench import Box, Workbench


def checked(typed: str, spelling: Spelling) -> tuple[str, Spelling]:
    """Check the degrees and keep their text, since the other box says which unit may follow."""
    read_degrees(typed, spelling, *NAMES)
    return typed, spelling


def degrees(typed: tuple[str, Spelling], scale: str) -> Fraction:
    try:
        return read_degrees(*typed, scale)
    except BadInput:
        clash = f"That is in {NAMES[OTHER[scale]]}, so choose the other direction."
        raise BadSetting("degrees", clash) from None


GAME = level_quiz(
    slug="temperature",
    title="Temperature",
    tagline="One heat, two scales.",
    how_to_play=(
        "From Celsius to Fahrenheit, multiply by 9, divide by 5, and add 32.",
        "To go back, undo it: take away 32, multiply by 5, and divide by 9.",
    ),
    levels=skills.SKILLS,
    workbench=Workbench(
        intro="Read one temperature on two thermometers.",
        boxes=(
            Box(name="degrees", label="Degrees", reader=checked),
            Choice(
                name="scale",
                label="Direction",
                options=(
                    Option("f", "°F to °C", "From Fahrenheit"),
                    Option("c", "°C to °F", "From Celsius"),
                ),
            ),
        ),
        examples={
            "A warm room": ("68", "f"),
            "Your body": ("37", "c"),
            "Where they agree": ("-40", "f"),
            "An oven": ("350", "f"),
        },
        solve=lambda typed, scale: skills.solve(degrees(typed, scale), scale),
        python=lambda typed, scale: python_call(CONVERT[scale], degrees(typed, scale)),
    ),
)
