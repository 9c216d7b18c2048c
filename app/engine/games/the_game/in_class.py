"""The GAME as an activity: a teacher's phrases, a target, and one board for a whole class."""

import unicodedata
from dataclasses import replace

from app.engine.errors import BadInput
from app.engine.games.the_game.phrases import NO_CATEGORY, Phrase
from app.engine.games.the_game.rules import FEWEST_IN_PHRASE, MAX_PHRASE, SOLVING
from app.engine.games.word_languages import ENGLISH, WORDS
from app.engine.grading import Grade, Tally, percent
from app.engine.messages import _, ngettext
from app.engine.settings import Choice, Count, Option, Picks, Secret, Setting, Settings, Switch

MAX_PHRASES = 100
MAX_TARGET = 50
MAX_PROBLEMS = 24


def settings(head_start: Choice, *switches: Switch) -> tuple[Setting, ...]:
    """List an activity's settings, which take in those of the game played alone."""
    return (
        Choice(
            name="players",
            label=_("Who plays"),
            options=(
                Option("alone", _("Each alone"), _("Every student has a phrase to crack.")),
                Option("together", _("Whole class"), _("One board, on the projector.")),
            ),
        ),
        Count(
            name="target",
            label=_("Problems to solve"),
            hint=_("Solving this many earns a mark of 100."),
            low=1,
            high=MAX_TARGET,
            default=5,
        ),
        WORDS,
        replace(head_start, only_if=("players", "alone")),
        Switch(
            name="class_head_start",
            label=_("Head start"),
            hint=_("R, S, T, L, N and E are shown."),
            only_if=("players", "together"),
        ),
        Picks(
            name="problems",
            label=_("Your own choice of problems"),
            hint=_("Optional. With none ticked, they are the worksheet's nine."),
            most=MAX_PROBLEMS,
        ),
        *switches,
        Secret(
            name="phrases",
            label=_("Your own phrases"),
            hint=_(
                "Optional. One on each line, of four letters or more, "
                "with a clue first if you like, as in “Science: Solar system”."
            ),
            reader=read_phrases,
            long=True,
        ),
    )


def as_phrase(line: str) -> Phrase:
    """Split a teacher's line into its category, if it has one, and its phrase.

    >>> as_phrase("Science: Solar system")
    Phrase(category='Science', text='Solar system')
    """
    category, _colon, text = map(str.strip, line.partition(":"))
    return Phrase(category or NO_CATEGORY, text) if text else Phrase(NO_CATEGORY, category)


def read_phrases(typed: str) -> str:
    lines = [line for line in map(str.strip, typed.splitlines()) if line]
    if len(lines) > MAX_PHRASES:
        raise BadInput(_("You can set up to {most} phrases.", most=MAX_PHRASES))
    return "\n".join(read_phrase(line, place) for place, line in enumerate(lines, 1))


def read_phrase(typed: str, place: int) -> str:
    # Measured first, since normalizing a long run of accents takes minutes.
    if len(typed) > 3 * MAX_PHRASE or max(map(len, as_phrase(typed))) > MAX_PHRASE:
        raise BadInput(
            _(
                "Phrase {place} is too long. It can have {most} characters.",
                place=place,
                most=MAX_PHRASE,
            )
        )
    words = unicodedata.normalize("NFC", typed).replace("_", " ").split()  # _ looks like a blank
    line = "".join(filter(str.isprintable, " ".join(words))).strip()
    letters = ENGLISH.letters(text) if (text := as_phrase(line).text) else ""
    if others := [each for each in letters if each not in ENGLISH.alphabet]:
        raise BadInput(
            _(
                "Phrase {place} has “{letter}”, which is not A to Z, with or without an accent.",
                place=place,
                letter=others[0],
            )
        )
    if len(letters) < FEWEST_IN_PHRASE:
        raise BadInput(
            _(
                "Phrase {place} needs {fewest} letters or more.",
                place=place,
                fewest=FEWEST_IN_PHRASE,
            )
        )
    return line


def grade(tally: Tally, settings: Settings) -> Grade:
    solved, target = tally.right.get(SOLVING, 0), settings["target"]
    note = ngettext(
        "{count} of {target} solved", "{count} of {target} solved", solved, target=target
    )
    return Grade(percent(solved, target), note, note, complete=solved >= target)
