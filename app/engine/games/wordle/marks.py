"""How a guess is marked, and what hard mode then demands."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import StrEnum

from app.engine.answers import five_letter_word

PLACES = ("first", "second", "third", "fourth", "fifth")


class Mark(StrEnum):
    CORRECT = "correct"
    PRESENT = "present"
    ABSENT = "absent"


History = Iterable[tuple[str, Sequence[str]]]
"""Earlier guesses, each with its marks."""


def mark_guess(guess: str, answer: str) -> list[Mark]:
    """Mark each letter of a five-letter guess, in any letter case.

    Exact matches are settled first. The answer's other letters are then handed out from the left.

    >>> " ".join(mark_guess("babes", "abbey"))
    'present present correct correct absent'
    """
    pairs = list(zip(five_letter_word(guess), five_letter_word(answer), strict=True))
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
        clues = list(zip(five_letter_word(earlier), map(Mark, marks), strict=True))
        fixed += [(place, each) for place, (each, mark) in enumerate(clues) if mark is Mark.CORRECT]
        needed |= Counter(letter for letter, mark in clues if mark is not Mark.ABSENT)
    return fixed, needed


def hard_mode_fault(guess: str, history: History) -> str | None:
    """The sentence that says which clue a guess leaves out, or None if it uses them all.

    >>> hard_mode_fault("candy", [("cecum", mark_guess("cecum", "cynic"))])
    'Hard mode: your guess must contain C twice.'
    """
    guess, (fixed, needed) = five_letter_word(guess), demands(history)
    for place, letter in fixed:
        if guess[place] != letter:
            return f"Hard mode: the {PLACES[place]} letter must be {letter.upper()}."
    for letter, count in needed.items():
        if guess.count(letter) < count:
            times = {1: "", 2: " twice"}.get(count, f" {count} times")
            return f"Hard mode: your guess must contain {letter.upper()}{times}."
    return None


def best_marks(history: History) -> dict[str, Mark]:
    """The best mark that each letter has had, for the keyboard."""
    seen = {pair for guess, marks in history for pair in zip(guess, marks, strict=True)}
    return {
        letter: next(mark for mark in Mark if (letter, mark) in seen) for letter, _ in sorted(seen)
    }
