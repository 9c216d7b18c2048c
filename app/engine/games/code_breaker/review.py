"""A game of Code breaker, guess by guess: what each ruled out, and what the coach would try.

As in Wordle, the coach plays the guess that splits the codes that are left into the most groups.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from app.engine.games.code_breaker.codes import PLACES, SHAPES, Clue, Code, clue_for, every_code
from app.engine.games.code_breaker.rules import State
from app.engine.games.splitting import left_by_each, luck, skill
from app.engine.games.wordle.coach import Bytes, group_counts, pairs_left
from app.engine.grading import average

MAX_DRAWN = 6
CODES = every_code(repeats=True)
INDEX = {code: place for place, code in enumerate(CODES)}


@dataclass(frozen=True)
class CoachedCode:
    clue: Clue
    before: int
    after: int
    codes_left: tuple[Code, ...]
    """Empty if there are too many to draw."""
    ruled_out: tuple[str, ...]
    """For each place, the shapes that could be there before this guess, and no longer can."""
    could_win: bool
    groups: int
    skill: int
    luck: int | None
    coach_code: Code
    coach_groups: int


@dataclass(frozen=True)
class CodeReview:
    turns: tuple[CoachedCode, ...]
    skill: int | None
    luck: int | None
    coach_game: tuple[Clue, ...]


@cache
def clue_table() -> Bytes:
    """Give each clue a number, for every secret and every guess."""
    table = np.zeros((len(CODES), len(CODES)), np.uint8)
    for shapes in np.array([list(map(int, code)) for code in CODES]).T:
        table += np.equal.outer(shapes, shapes) * np.uint8(PLACES + 1)
    for shape in SHAPES:
        counts = np.array([code.count(shape) for code in CODES], np.uint8)
        table += np.minimum.outer(counts, counts)
    return table


def clues_from(left: Sequence[Code]) -> Bytes:
    return clue_table()[[INDEX[code] for code in left]]


def best_guess(left: Sequence[Code]) -> Code:
    """Find the guess with the most groups. One that could win counts as one group more."""
    rows, could_win = clues_from(left), np.isin(CODES, left).astype(int)
    worth = group_counts(rows) + could_win
    good = np.flatnonzero(worth == worth.max())
    return CODES[int(good[np.lexsort((-could_win[good], pairs_left(rows[:, good])))[0]])]


def shapes_at(place: int, codes: Sequence[Code]) -> set[str]:
    return {code[place] for code in codes}


def turn(clue: Clue, left: Sequence[Code], secret: Code) -> CoachedCode:
    """Score one guess, which was made when these codes were left."""
    rows, guess, coachs = clues_from(left), clue.code, best_guess(left)
    groups, counts = left_by_each(left, guess, rows[:, INDEX[guess]].tolist())
    coach_groups = len(set(rows[:, INDEX[coachs]].tolist()))
    after = () if guess == secret else tuple(filter(clue.allows, left))
    gone = (shapes_at(place, left) - shapes_at(place, after) for place in range(PLACES))
    return CoachedCode(
        clue=clue,
        before=len(left),
        after=len(after),
        codes_left=after if len(after) <= MAX_DRAWN else (),
        ruled_out=tuple("".join(sorted(shapes)) for shapes in gone) if after else (),
        could_win=guess in left,
        groups=groups,
        skill=skill(groups - (guess not in left), coach_groups - (coachs not in left)),
        luck=luck(counts, secret),
        coach_code=coachs,
        coach_groups=coach_groups,
    )


def coachs_game(left: Sequence[Code], secret: Code) -> tuple[Clue, ...]:
    clue = clue_for(best_guess(left), secret)
    if clue.code == secret:
        return (clue,)
    return clue, *coachs_game(list(filter(clue.allows, left)), secret)


def review(state: State) -> CodeReview:
    left = codes = every_code(repeats=state.repeats)
    turns = []
    for clue in state.clues.values():
        turns.append(turn(clue, left, state.secret))
        left = tuple(filter(clue.allows, left))
    return CodeReview(
        turns=tuple(turns),
        skill=average(each.skill for each in turns),
        luck=average(each.luck for each in turns),
        coach_game=coachs_game(codes, state.secret),
    )
