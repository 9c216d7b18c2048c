"""The balance of Tug of war, by simulated games.

python benchmarks/tug_of_war.py [--games N]
"""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from statistics import fmean, median
from typing import NamedTuple, Self

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from app.engine.modes.arcade.habits import Habit
from app.engine.modes.arcade.tug_of_war import TOWARD, TugOfWar
from benchmarks.simulation import a_class, fairness, games_asked_for, play, report

BEHIND = 0.25  # of the way to the line, from which a win is a comeback
SILENT = Habit(0, 1e9)
Students = Callable[[Random], Sequence[Habit]]


@dataclass(frozen=True)
class Watched(TugOfWar):
    """A game that also notes how its rounds went."""

    were_behind: frozenset[int] = frozenset()
    comebacks: int = 0
    over_the_line: int = 0
    travel: float = 0

    def pulled(self, team: int, pull: int) -> Self:
        game = super().pulled(team, pull)
        behind = {each for each in (0, 1) if game.rope * TOWARD[each] <= -BEHIND}
        travel = game.travel + abs(game.last_move)
        return replace(game, were_behind=game.were_behind | behind, travel=travel)

    def with_round_over(self) -> Self:
        return replace(
            super().with_round_over(),
            were_behind=frozenset(),
            comebacks=self.comebacks + (self.leader in self.were_behind),
            over_the_line=self.over_the_line + (abs(self.rope) == 1),
        )


class Setup(NamedTuple):
    students: Students
    """They are dealt into the teams in turn, so the first team gets any odd one."""
    minutes: int = 5
    bots: int = 0
    cost: int = 1
    """It is played this many times less often than the main setups, to save time."""


class Figures(NamedTuple):
    """Shares: of games, or for `over_line` and `comeback` of rounds."""

    first_wins: float
    third_round: float
    early_end: float
    """Before 60% of the time."""
    length: float
    """The median, of the set time."""
    over_line: float
    comeback: float
    one_pull: float
    """The mean, of the way from the middle to a line."""


def alike(size: int, seconds: float = 12) -> Students:
    return lambda rng: a_class(size, rng, seconds=seconds)


def first_more_accurate(size: int) -> Students:
    """Draw a first team that is 80% right, and a second that is 70% right."""
    return lambda rng: [a_class(1, rng, 0.7 if n % 2 else 0.8)[0] for n in range(size)]


def first_one_silent(size: int) -> Students:
    return lambda rng: [SILENT, *a_class(size - 1, rng)]


def first_without_its_weakest(rng: Random) -> list[Habit]:
    """Draw two teams of six. The first one's least accurate player never answers."""
    students = a_class(12, rng)
    weakest = min(students[::2], key=lambda each: each.accuracy)
    return [SILENT if each is weakest else each for each in students]


SETUPS = {
    "1 against 1": Setup(alike(2), cost=4),
    "2 against 1": Setup(alike(3)),
    "18 against 17": Setup(alike(35)),
    "150 against 150": Setup(alike(300), cost=50),
    "a child at 75%, 3 bots": Setup(alike(1), bots=3, cost=4),
    "a child at 95%, 3 bots": Setup(lambda _rng: [Habit(0.95, 6)], bots=3, cost=4),
    "80% against 70%, 3 each": Setup(first_more_accurate(6)),
    "80% against 70%, 12 each": Setup(first_more_accurate(24), cost=10),
    "2 against 2, one silent": Setup(first_one_silent(4), cost=4),
    "6 against 6, one silent": Setup(first_one_silent(12)),
    "6 against 6, weakest stops": Setup(first_without_its_weakest, cost=2),
    "4 against 3, 1 minute": Setup(alike(7), minutes=1, cost=4),
    "4 against 3, 30 minutes": Setup(alike(7), minutes=30, cost=20),
    "4 against 3, 4 s each": Setup(alike(7, seconds=4), cost=10),
    "4 against 3, 45 s each": Setup(alike(7, seconds=45), cost=4),
}


def measure(setup: Setup, games: int, rng: Random) -> Figures:
    seconds = 60 * setup.minutes
    ends = [play(Watched, setup.students(rng), rng, seconds, setup.bots)[0] for _ in range(games)]
    rounds = sum(len(each.results) for each in ends)
    return Figures(
        first_wins=fmean(0.5 if each.winner is None else each.winner == 0 for each in ends),
        third_round=fmean(len(each.results) == 3 for each in ends),
        early_end=fmean(each.at < 0.6 * seconds for each in ends),
        length=median(each.at / seconds for each in ends),
        over_line=sum(each.over_the_line for each in ends) / rounds,
        comeback=sum(each.comebacks for each in ends) / rounds,
        one_pull=sum(each.travel for each in ends) / sum(each.pulls for each in ends),
    )


def main() -> None:
    games = games_asked_for(__doc__)
    print(f"{'':27}{'games':>6}", *(f"{each.replace('_', ' '):>11}" for each in Figures._fields))
    for name, setup in SETUPS.items():
        count = max(games // setup.cost, 1)
        figures = measure(setup, count, Random(1))
        print(f"{name:27}{count:6}", *(f"{each:11.1%}" for each in figures))
    report(fairness(TugOfWar, games, Random(1)))


if __name__ == "__main__":
    main()
