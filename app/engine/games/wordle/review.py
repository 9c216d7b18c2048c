"""A game of Wordle, guess by guess, with skill told apart from luck."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from app.engine.formatting import MAX_LISTED
from app.engine.game import Context
from app.engine.games.wordle.coach import WordleCoach, fitting, marked
from app.engine.games.wordle.marks import mark_guess
from app.engine.games.wordle.rules import MAX_GUESSES, Row, State
from app.engine.games.wordle.words import WordLists
from app.engine.grading import average, percent

coach_for = lru_cache(1)(WordleCoach)


@dataclass(frozen=True)
class Turn:
    row: Row
    before: int
    after: int
    words_left: tuple[str, ...]
    """Empty if there are too many to list."""
    could_win: bool
    groups: int
    skill: int
    luck: int | None
    """There is none when every possible answer would have left as many words."""
    coach_word: str
    coach_groups: int


@dataclass(frozen=True)
class Review:
    turns: tuple[Turn, ...]
    skill: int | None
    luck: int | None
    coach_game: tuple[Row, ...]
    listed: bool
    """Whether the secret is one of the usual answers. If not, it is counted as one more."""


def left_by_each(words: tuple[str, ...], guess: str) -> tuple[int, dict[str, int]]:
    """The groups that a guess makes, and the words that it leaves if each is the secret."""
    patterns = marked(words, guess)
    sizes = Counter(patterns)
    pairs = zip(words, patterns, strict=True)
    return len(sizes), {word: 0 if word == guess else sizes[got] for word, got in pairs}


def turn(row: Row, words: tuple[str, ...], coach_word: str, answer: str) -> Turn:
    groups, left = left_by_each(words, row.word)
    coach_groups = len(set(marked(words, coach_word)))
    # The coach's own measure, less the one group that even a useless guess makes.
    worth, most = groups - (row.word not in words), coach_groups - (coach_word not in words)
    worse = sum(count > left[answer] for count in left.values())
    same = sum(count == left[answer] for count in left.values())
    after = () if row.word == answer else fitting(words, *row)
    return Turn(
        row=row,
        before=len(words),
        after=len(after),
        words_left=after if len(after) <= MAX_LISTED else (),
        could_win=row.word in words,
        groups=groups,
        skill=percent(worth, most) if worth < most else 100,
        luck=None if same == len(words) else percent(worse + same / 2, len(words)),
        coach_word=coach_word,
        coach_groups=coach_groups,
    )


def review(state: State, context: Context) -> Review:
    lists = context.get(WordLists)
    coach, listed = coach_for(lists.answers, lists.suggestions), state.answer in lists.answers
    every_word = lists.answers if listed else (*lists.answers, state.answer)

    words, turns = every_word, []
    for place, row in enumerate(state.rows):
        best = coach.best_among(words, state.rows[:place] if state.hard else ())
        turns.append(turn(row, words, best, state.answer))
        words = fitting(words, *row)

    words, own = every_word, list[Row]()
    while len(own) < MAX_GUESSES and state.answer not in dict(own):
        best = coach.best_among(words, own if state.hard else ())
        own.append(Row(best, tuple(mark_guess(best, state.answer))))
        words = fitting(words, *own[-1])

    skill = average(each.skill for each in turns)
    luck = average(each.luck for each in turns)
    return Review(tuple(turns), skill, luck, tuple(own), listed)
