"""A game of Wordle, guess by guess, with skill told apart from luck."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from app.engine.formatting import MAX_LISTED
from app.engine.game import Context
from app.engine.games.splitting import left_by_each, luck, skill
from app.engine.games.word_languages import ENGLISH, WORD_LANGUAGES, WordLanguage
from app.engine.games.wordle.coach import WordleCoach, fitting, marked
from app.engine.games.wordle.marks import marks_for
from app.engine.games.wordle.rules import MAX_GUESSES, MarkedWord, State
from app.engine.games.wordle.words import WordLists
from app.engine.grading import average


@lru_cache(len(WORD_LANGUAGES))
def coach_for(answers: tuple[str, ...], language: WordLanguage = ENGLISH) -> WordleCoach:
    """Build the review's coach. It guesses only answers, which are words that a child knows."""
    return WordleCoach(answers, (), language=language)


@dataclass(frozen=True)
class CoachedGuess:
    row: MarkedWord
    before: int
    after: int
    words_left: tuple[str, ...]
    """Empty if there are too many to list."""
    fits_clues: bool
    """Whether the guess agrees with the marks of every earlier guess."""
    could_win: bool
    """Whether it is also one of the answers."""
    groups: int
    skill: int
    luck: int | None
    """There is none when every possible answer would have left as many words."""
    coach_word: str
    coach_groups: int


@dataclass(frozen=True)
class CoachReview:
    turns: tuple[CoachedGuess, ...]
    skill: int | None
    luck: int | None
    coach_game: tuple[MarkedWord, ...]
    coach_won: bool
    listed: bool
    """Whether the secret is one of the usual answers. If not, it is counted as one more."""
    spelled: Callable[[str], str]
    """Gives an answer its accents."""


def turn(
    row: MarkedWord,
    earlier: Sequence[MarkedWord],
    words: tuple[str, ...],
    coach_word: str,
    answer: str,
) -> CoachedGuess:
    """Score one guess, which was made when `words` were the answers that were left."""
    fits_clues = all(tuple(marks_for(word, row.word)) == marks for word, marks in earlier)
    groups, left = left_by_each(words, row.word, marked(words, row.word))
    coach_groups = len(set(marked(words, coach_word)))
    # The coach's own measure, less the one group that even a useless guess makes.
    worth, most = groups - (row.word not in words), coach_groups - (coach_word not in words)
    if fits_clues and row.word not in words:
        # A player can't know the list of answers, so this counts as if it were on it: it could
        # win, and it is a group of its own.
        worth = groups + 1
    after = () if row.word == answer else fitting(words, *row)
    return CoachedGuess(
        row=row,
        before=len(words),
        after=len(after),
        words_left=after if len(after) <= MAX_LISTED else (),
        fits_clues=fits_clues,
        could_win=row.word in words,
        groups=groups,
        skill=skill(worth, most),
        luck=luck(left, answer),
        coach_word=coach_word,
        coach_groups=coach_groups,
    )


def review(state: State, context: Context) -> CoachReview:
    lists = context.get(WordLists).of(state.language)
    coach, listed = coach_for(lists.answers, state.language), state.answer in lists.answers
    every_word = lists.answers if listed else (*lists.answers, state.answer)

    words, turns = every_word, []
    for place, row in enumerate(state.rows):
        earlier = state.rows[:place]
        best = coach.best_among(words, earlier, hard=state.hard)
        turns.append(turn(row, earlier, words, best, state.answer))
        words = fitting(words, *row)

    words, own = every_word, list[MarkedWord]()
    while len(own) < MAX_GUESSES and state.answer not in dict(own):
        best = coach.best_among(words, own, hard=state.hard)
        own.append(MarkedWord(best, tuple(marks_for(best, state.answer))))
        words = fitting(words, *own[-1])

    scores = average(each.skill for each in turns), average(each.luck for each in turns)
    coach_won = own[-1].word == state.answer
    return CoachReview(tuple(turns), *scores, tuple(own), coach_won, listed, lists.spelled)
