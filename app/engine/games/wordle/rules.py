"""Wordle's deal, its moves, and what a player sees."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date
from random import Random
from typing import NamedTuple

from app.engine.daily import DAILY_SEED, day_chosen
from app.engine.errors import BadInput
from app.engine.game import Context, Deal, Move, Outcome
from app.engine.games.word_languages import ENGLISH, WordLanguage, language_of
from app.engine.games.wordle.marks import MARK_NAMES, Mark, best_marks, marks_for, unused_clue
from app.engine.games.wordle.words import WordList, WordLists
from app.engine.messages import Text, _, joined
from app.engine.settings import Settings

MAX_GUESSES = 6
SQUARES = {Mark.CORRECT: "🟩", Mark.PRESENT: "🟨", Mark.ABSENT: "⬛"}


class MarkedWord(NamedTuple):
    word: str
    marks: tuple[Mark, ...]

    @property
    def tiles(self) -> list[tuple[str, Mark]]:
        return list(zip(self.word.upper(), self.marks, strict=True))


@dataclass(frozen=True)
class State:
    answer: str
    """As tiles spell it."""
    spelled: str
    """The answer with its accents."""
    language: WordLanguage
    hard: bool
    day: str | None
    rows: tuple[MarkedWord, ...] = ()

    @property
    def found(self) -> bool:
        return any(set(row.marks) == {Mark.CORRECT} for row in self.rows)


@dataclass(frozen=True)
class View:
    prompt: Text
    feedback: Text
    language: WordLanguage
    rows: tuple[MarkedWord, ...]
    guesses_left: int
    letter_marks: Mapping[str, Mark]
    hard: bool
    daily: bool
    share: str


def occasion(settings: Settings, context: Context) -> str | None:
    """Name a word of the day. Each language has its own."""
    day = day_chosen(settings, context)
    return day and " ".join([day, *language_of(settings).as_setting.values()])


def word_of_the_day(words: WordList, today: date) -> str:
    """Return today's word. The days follow one shuffle, so none repeats until all are used."""
    shuffled = Random(DAILY_SEED).sample(words.answers, len(words.answers))
    return shuffled[today.toordinal() % len(shuffled)]


def deal(number: int, settings: Settings, context: Context) -> Deal:
    day, language = day_chosen(settings, context), language_of(settings)
    words = context.get(WordLists).of(language)
    drawn = word_of_the_day(words, context.today) if day else Random(number).choice(words.answers)
    answer = settings.get("word") or words.spelled(drawn)
    return {"answer": answer, "hard": settings["hard"], "day": day, **language.as_setting}


def start(deal: Deal) -> State:
    spelled, language = deal["answer"], language_of(deal)
    return State(language.unaccented(spelled), spelled, language, deal["hard"], deal["day"])


def read(state: State, typed: str, context: Context) -> Move:
    word = state.language.word(typed)
    # The answer is always allowed: it may be a teacher's own, or have left the list.
    if word not in context.get(WordLists).of(state.language).guesses and word != state.answer:
        raise BadInput(_("{word} is not in the word list. Try another word.", word=word.upper()))
    if state.hard and (fault := unused_clue(word, state.rows)):
        raise BadInput(fault)
    right = word == state.answer
    marks = [mark.value for mark in marks_for(word, state.answer)]
    return Move({"word": word, "marks": marks}, right, int(right), "letter-clues")


def play(state: State, move: Move) -> State:
    row = MarkedWord(move.data["word"], tuple(map(Mark, move.data["marks"])))
    return replace(state, rows=(*state.rows, row))


def spoken(row: MarkedWord) -> Text:
    """Write a guess's marks in words, for a screen reader.

    >>> print(spoken(MarkedWord("crane", (Mark.CORRECT, Mark.PRESENT, *[Mark.ABSENT] * 3))))
    C correct, R present, A absent, N absent, E absent.
    """
    said = (joined([letter, MARK_NAMES[mark]]) for letter, mark in row.tiles)
    return joined([joined(said, ", "), "."], "")


def share(state: State) -> str:
    """The result with no letters in it."""
    score = f"{len(state.rows) if state.found else 'X'}/{MAX_GUESSES}{'*' if state.hard else ''}"
    language = "" if state.language is ENGLISH else state.language.code.upper()
    heading = " ".join(filter(None, ["Recess Wordle", language, state.day, score]))
    return "\n".join([heading, *("".join(map(SQUARES.__getitem__, r.marks)) for r in state.rows)])


def view(state: State) -> View:
    return View(
        prompt=_("Guess the five-letter word."),
        feedback=spoken(state.rows[-1]) if state.rows else "",
        language=state.language,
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
    return state.spelled.upper()
