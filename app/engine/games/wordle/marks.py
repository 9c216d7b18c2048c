"""How a guess is marked, and what hard mode then demands."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import StrEnum

from app.engine.games.word_languages import ENGLISH
from app.engine.messages import Text, _, ngettext, pgettext

MUST_STAY = (
    _("Hard mode: the first letter must be {letter}."),
    _("Hard mode: the second letter must be {letter}."),
    _("Hard mode: the third letter must be {letter}."),
    _("Hard mode: the fourth letter must be {letter}."),
    _("Hard mode: the fifth letter must be {letter}."),
)


class Mark(StrEnum):
    CORRECT = "correct"
    PRESENT = "present"
    ABSENT = "absent"


# Translators: each is said after a letter, as in "R present".
MARK_NAMES = {
    Mark.CORRECT: pgettext("a letter in Wordle", "correct"),
    Mark.PRESENT: pgettext("a letter in Wordle", "present"),
    Mark.ABSENT: pgettext("a letter in Wordle", "absent"),
}

History = Iterable[tuple[str, Sequence[str]]]
"""Earlier guesses, each with its marks."""


def mark_guess(guess: str, answer: str) -> list[Mark]:
    """Mark each letter of a five-letter guess, in any letter case.

    Exact matches are settled first. The answer's other letters are then handed out from the left.

    >>> " ".join(mark_guess("babes", "abbey"))
    'present present correct correct absent'
    """
    return marks_for(ENGLISH.word(guess), ENGLISH.word(answer))


def marks_for(guess: str, answer: str) -> list[Mark]:
    """Do as `mark_guess` does, for words of any language that have been read already."""
    pairs = list(zip(guess, answer, strict=True))
    spare = Counter(wanted for letter, wanted in pairs if letter != wanted)
    marks = []
    for letter, wanted in pairs:
        if letter == wanted:
            marks.append(Mark.CORRECT)
        elif spare[letter]:
            spare[letter] -= 1
            marks.append(Mark.PRESENT)
        else:
            marks.append(Mark.ABSENT)
    return marks


def demands(history: History) -> tuple[list[tuple[int, str]], Counter[str]]:
    """Hard mode's: the letters that must keep their places, and how often each must be used."""
    fixed, needed = [], Counter[str]()
    for earlier, marks in history:
        clues = list(zip(earlier, map(Mark, marks), strict=True))
        fixed += [(place, each) for place, (each, mark) in enumerate(clues) if mark is Mark.CORRECT]
        needed |= Counter(letter for letter, mark in clues if mark is not Mark.ABSENT)
    return fixed, needed


def hard_mode_fault(guess: str, history: History) -> str | None:
    """The sentence that says which clue a guess leaves out, or None if it uses them all.

    >>> hard_mode_fault("candy", [("cecum", mark_guess("cecum", "cynic"))])
    'Hard mode: your guess must contain C twice.'
    """
    fault = unused_clue(ENGLISH.word(guess), [(ENGLISH.word(w), marks) for w, marks in history])
    return str(fault) if fault else None


def unused_clue(guess: str, history: History) -> Text | None:
    """Do as `hard_mode_fault` does, for words of any language that have been read already."""
    fixed, needed = demands(history)
    for place, letter in fixed:
        if guess[place] != letter:
            return MUST_STAY[place].format(letter=letter.upper())
    for letter, count in needed.items():
        if guess.count(letter) < count:
            return must_contain(letter.upper(), count)
    return None


def must_contain(letter: str, times: int) -> Text:
    if times == 2:
        return _("Hard mode: your guess must contain {letter} twice.", letter=letter)
    return ngettext(
        "Hard mode: your guess must contain {letter}.",
        "Hard mode: your guess must contain {letter} {count} times.",
        times,
        letter=letter,
    )


def best_marks(history: History) -> dict[str, Mark]:
    """The best mark that each letter has had, for the keyboard."""
    seen = {pair for guess, marks in history for pair in zip(guess, marks, strict=True)}
    return {
        letter: next(mark for mark in Mark if (letter, mark) in seen) for letter, _ in sorted(seen)
    }
