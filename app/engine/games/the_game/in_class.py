"""The GAME as an activity: a teacher's phrases, a target, and one board for a whole class."""

import unicodedata
from dataclasses import replace
from string import ascii_lowercase

from app.engine import answers
from app.engine.errors import BadInput
from app.engine.games.the_game.rules import FEWEST_IN_PHRASE, MAX_PHRASE, SOLVING, Phrase
from app.engine.grading import Grade, Tally, percent
from app.engine.settings import Choice, Count, Option, Picks, Secret, Setting, Settings, Switch

MAX_PHRASES = 100
MAX_TARGET = 50
MAX_PROBLEMS = 24
NO_CATEGORY = "From your teacher"


def settings(head_start: Choice, *switches: Switch) -> tuple[Setting, ...]:
    """List an activity's settings, which take in those of the game played alone."""
    return (
        Choice(
            name="players",
            label="Who plays",
            options=(
                Option("alone", "Each alone", "Every student has a phrase to crack."),
                Option("together", "Whole class", "One board, on the projector."),
            ),
        ),
        Count(
            name="target",
            label="Problems to solve",
            hint="Solving this many earns a mark of 100.",
            low=1,
            high=MAX_TARGET,
            default=5,
        ),
        replace(head_start, only_if=("players", "alone")),
        Switch(
            name="class_head_start",
            label="Head start",
            hint="R, S, T, L, N and E are shown.",
            only_if=("players", "together"),
        ),
        Picks(
            name="problems",
            label="Your own choice of problems",
            hint="Optional. With none ticked, they are the worksheet's nine.",
            most=MAX_PROBLEMS,
        ),
        *switches,
        Secret(
            name="phrases",
            label="Your own phrases",
            hint="Optional. One on each line, of four letters or more, "
            "with a clue first if you like, as in “Science: Solar system”.",
            reader=read_phrases,
            long=True,
        ),
    )


def as_phrase(line: str) -> Phrase:
    """Split a teacher's line into its category, if it has one, and its phrase.

    >>> as_phrase("Science: Solar system")
    Phrase(category='Science', text='Solar system')
    """
    category, _, text = map(str.strip, line.partition(":"))
    return Phrase(category or NO_CATEGORY, text) if text else Phrase(NO_CATEGORY, category)


def read_phrases(typed: str) -> str:
    lines = [line for line in map(str.strip, typed.splitlines()) if line]
    if len(lines) > MAX_PHRASES:
        raise BadInput(f"You can set up to {MAX_PHRASES} phrases.")
    return "\n".join(read_phrase(line, f"Phrase {place}") for place, line in enumerate(lines, 1))


def read_phrase(typed: str, name: str) -> str:
    # Measured first, since normalizing a long run of accents takes minutes.
    if len(typed) > 3 * MAX_PHRASE or max(map(len, as_phrase(typed))) > MAX_PHRASE:
        raise BadInput(f"{name} is too long. It can have {MAX_PHRASE} characters.")
    words = unicodedata.normalize("NFC", typed).replace("_", " ").split()  # _ looks like a blank
    line = "".join(filter(str.isprintable, " ".join(words))).strip()
    letters = answers.letters(text) if (text := as_phrase(line).text) else ""
    if others := [each for each in letters if each not in ascii_lowercase]:
        raise BadInput(f"{name} has “{others[0]}”, which is not A to Z, with or without an accent.")
    if len(letters) < FEWEST_IN_PHRASE:
        raise BadInput(f"{name} needs {FEWEST_IN_PHRASE} letters or more.")
    return line


def grade(tally: Tally, settings: Settings) -> Grade:
    solved, target = tally.right.get(SOLVING, 0), settings["target"]
    note = f"{solved} of {target} solved"
    return Grade(percent(solved, target), note, note, complete=solved >= target)
