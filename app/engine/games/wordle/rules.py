"""Wordle's deal, its moves, and what a player sees."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from app.engine import answers
from app.engine.errors import BadInput
from app.engine.game import Context, Deal, Move, Outcome
from app.engine.games.wordle.marks import Mark, best_marks, hard_mode_fault, mark_guess
from app.engine.games.wordle.words import WordLists
from app.engine.settings import Settings

MAX_GUESSES = 6
SQUARES = {Mark.CORRECT: "🟩", Mark.PRESENT: "🟨", Mark.ABSENT: "⬛"}
DAILY_SEED = 10**19  # longer than any game number, so that none deals tomorrow's word on purpose


class MarkedWord(NamedTuple):
    word: str
    marks: tuple[Mark, ...]


@dataclass(frozen=True)
class State:
    answer: str
    hard: bool
    day: str | None
    rows: tuple[MarkedWord, ...] = ()

    @property
    def found(self) -> bool:
        return any(set(row.marks) == {Mark.CORRECT} for row in self.rows)


@dataclass(frozen=True)
class View:
    prompt: str
    feedback: str
    rows: tuple[MarkedWord, ...]
    guesses_left: int
    letter_marks: Mapping[str, Mark]
    hard: bool
    daily: bool
    share: str


def occasion(settings: Settings, context: Context) -> str | None:
    return context.today.isoformat() if settings.get("mode") == "daily" else None


def word_of_the_day(context: Context) -> str:
    """Return today's word. The days follow one shuffle, so none repeats until all are used."""
    listed = context.get(WordLists).answers
    words = Random(DAILY_SEED).sample(listed, len(listed))
    return words[context.today.toordinal() % len(words)]


def deal(number: int, settings: Settings, context: Context) -> Deal:
    day, listed = occasion(settings, context), context.get(WordLists).answers
    answer = word_of_the_day(context) if day else Random(number).choice(listed)
    return {"answer": settings.get("word") or answer, "hard": settings["hard"], "day": day}


def start(deal: Deal) -> State:
    return State(deal["answer"], deal["hard"], deal["day"])


def read(state: State, typed: str, context: Context) -> Move:
    word = answers.five_letter_word(typed)
    # The answer is always allowed: it may be a teacher's own, or have left the list.
    if word not in context.get(WordLists).guesses and word != state.answer:
        raise BadInput(f"{word.upper()} is not in the word list. Try another word.")
    if state.hard and (fault := hard_mode_fault(word, state.rows)):
        raise BadInput(fault)
    right = word == state.answer
    marks = [mark.value for mark in mark_guess(word, state.answer)]
    return Move({"word": word, "marks": marks}, right, int(right), "letter-clues")


def play(state: State, move: Move) -> State:
    row = MarkedWord(move.data["word"], tuple(map(Mark, move.data["marks"])))
    return replace(state, rows=(*state.rows, row))


def spoken(row: MarkedWord) -> str:
    """Write a guess's marks in words, for a screen reader.

    >>> spoken(MarkedWord("crane", (Mark.CORRECT, Mark.PRESENT, *[Mark.ABSENT] * 3)))
    'C correct, R present, A absent, N absent, E absent.'
    """
    return ", ".join(map("{} {}".format, row.word.upper(), row.marks)) + "."


def share(state: State) -> str:
    """The result with no letters in it."""
    score = f"{len(state.rows) if state.found else 'X'}/{MAX_GUESSES}{'*' if state.hard else ''}"
    heading = " ".join(filter(None, ["Recess Wordle", state.day, score]))
    return "\n".join([heading, *("".join(map(SQUARES.__getitem__, r.marks)) for r in state.rows)])


def view(state: State) -> View:
    return View(
        prompt="Guess the five-letter word.",
        feedback=spoken(state.rows[-1]) if state.rows else "",
        rows=state.rows,
        guesses_left=MAX_GUESSES - len(state.rows),
        letter_marks=best_marks(state.rows),
        hard=state.hard,
        daily=state.day is not None,
        share=share(state),
    )


def outcome(state: State) -> Outcome | None:
    return Outcome.of_guessing(found=state.found, guesses_left=len(state.rows) < MAX_GUESSES)


def reveal(state: State) -> str:
    return state.answer.upper()
