"""Plain numbers, then zero, negatives and long ones, then sums that need not be worked out."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from app.engine import answers
from app.engine.formatting import in_full
from app.engine.mistakes import Slip
from app.engine.puzzles.odds_evens import mistakes, solution
from app.engine.puzzles.shared.levels import AnswerForm, Level, Question
from app.engine.workbench import Solution

SPELLINGS = {
    "odds win": "(the |more )?odds?( numbers| ones)?( wins?| won)?",
    "evens win": "(the |more )?evens?( numbers| ones)?( wins?| won)?",
    "it's a tie!": "(its |it is |they |they are |theyre )?(a )?(tie|tied|draw|equal|neither|same)",
}
HOW = "Answer odds, evens or tie."


def level(
    skill: str,
    name: str,
    draw_items: Callable[[Random], list[Any]],
    write: Callable[[list[Any]], str],
    solve: Callable[[list[Any]], Solution],
    slips: Sequence[Slip],
) -> Level:
    def draw(rng: Random) -> list[Any]:
        """Draw a question, and its result first, or ties would be rare."""
        wanted = rng.choice([*SPELLINGS])
        while solve(items := draw_items(rng)).answer != wanted:
            pass
        return [items]

    def pose(items: list[Any]) -> Question:
        form = AnswerForm(None, choices=(*SPELLINGS,))
        return Question(ask="Which win, odds or evens?", given=write(items), hint=HOW, form=form)

    return Level(
        id=skill,
        name=name,
        draw=draw,
        pose=pose,
        solve=solve,
        read=lambda typed, items: answers.one_of(typed, SPELLINGS, HOW),
        is_right=lambda given, items: given == solve(items).answer,
        slips=slips,
    )


def draw_plain(rng: Random) -> list[int]:
    return rng.sample(range(1, 100), rng.choice([6, 8]))


def draw_awkward(rng: Random) -> list[int]:
    numbers = [0, *rng.sample(range(-99, 0), 3), *rng.sample(range(1000, 100_000), 4)]
    return rng.sample(numbers, len(numbers))


def draw_sums(rng: Random) -> list[list[Any]]:
    signs = rng.sample("++--××", rng.choice([4, 6]))
    return [[rng.randint(100, 999), sign, rng.randint(11, 99)] for sign in signs]


def write_sums(sums: list[list[Any]]) -> str:
    # No-break spaces keep each sum on one line.
    return ", ".join(f"({a}\u00a0{sign}\u00a0{b})" for a, sign, b in sums)


LEVELS = (
    level("plain-numbers", "Plain numbers", draw_plain, in_full, solution.solve, mistakes.NUMBERS),
    level(
        "zero-and-negatives",
        "Zero, negatives and big ones",
        draw_awkward,
        in_full,
        solution.solve,
        mistakes.NUMBERS,
    ),
    level(
        "parity-rules",
        "Sums you needn't work out",
        draw_sums,
        write_sums,
        solution.solve_sums,
        mistakes.SUMS,
    ),
)
