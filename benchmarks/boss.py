"""How often simulated rooms beat the boss, how close the end is, and who contributes.

python benchmarks/boss.py [--games N]

The students are a model of ours, from simulation.py. Each game's seed draws its boss. Unless a row
says otherwise, a room is 75% right, takes 12 s an answer, and has five minutes.
"""

import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import fmean, median
from typing import NamedTuple, Self

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from app.engine.modes.arcade.boss import Boss
from app.engine.modes.arcade.boss.monsters import MONSTERS
from app.engine.modes.arcade.boss.moves import Action, Fighter
from app.engine.modes.arcade.boss.rules import FULL
from benchmarks.simulation import a_class, fairness, games_asked_for, play, report

NEVER = 1e9  # seconds for an answer
FAIRNESS_SIZE = 4  # a score is a player's own, so a larger room would mostly add time


class OnlyAttacks(Boss):
    """The game, in which the advice is always to attack."""

    def advice(self, player: Fighter, rng: Random) -> str:
        return Action.ATTACK


def against(kind: str) -> type[Boss]:
    class Chosen(Boss):
        def on_start(self) -> Self:
            return replace(super().on_start(), kind=kind)

    return Chosen


class Setup(NamedTuple):
    size: int
    bots: int = 0
    mode: type[Boss] = Boss
    accuracy: float = 0.75
    pace: float = 12
    minutes: int = 5
    thinks: bool | None = None
    """Whether all follow the advice, or all choose at random. Otherwise three in four follow it."""
    cost: int = 1
    """It is played this many times less often than the main setups, to save time."""


SETUPS = {
    "25 players": Setup(25),
    "2 players": Setup(2),
    "a child, 3 bots": Setup(1, bots=3),
    "25 who choose at random": Setup(25, thinks=False, cost=7),
    "25 who only attack": Setup(25, mode=OnlyAttacks, thinks=True, cost=7),
    "25 who are 60% right": Setup(25, accuracy=0.6, cost=10),
    "25 who are 90% right": Setup(25, accuracy=0.9, cost=25),
    "2 who choose at random": Setup(2, thinks=False, cost=5),
    "2 who only attack": Setup(2, mode=OnlyAttacks, thinks=True, cost=5),
    "a silent child, 3 bots": Setup(1, bots=3, pace=NEVER, cost=5),
    "300 players": Setup(300, cost=100),
    "10 players, 1 minute": Setup(10, minutes=1, cost=10),
    "4 players, 30 minutes": Setup(4, minutes=30, cost=25),
    "4 players, 3 s each": Setup(4, pace=3, cost=20),
    "10 players, 60 s each": Setup(10, pace=60, cost=10),
    "2 players, 60 s each": Setup(2, pace=60, cost=5),
}


class Spread(NamedTuple):
    """The 10th, 50th and 90th percentiles of some shares."""

    low: float
    median: float
    high: float

    @classmethod
    def of(cls, shares: Sequence[float]) -> Self:
        ranked = sorted(shares) or [0]
        tenth = len(ranked) // 10
        return cls(ranked[tenth], median(ranked), ranked[-1 - tenth])

    def __str__(self) -> str:
        return " ".join(f"{each:4.0%}" for each in self) if self.high else "-"


class Record(NamedTuple):
    won: float
    ended: Spread
    """The share of the time that a win took."""
    left: Spread
    """The boss's health after a loss."""
    won_against: dict[str, float]


def fight(setup: Setup, rng: Random) -> Boss:
    students = a_class(setup.size, rng, setup.accuracy, setup.pace)
    if setup.thinks is not None:
        students = [each._replace(thinks=setup.thinks) for each in students]
    game: Boss = play(setup.mode, students, rng, 60 * setup.minutes, setup.bots)[0]
    return game


def record(games: int, setup: Setup) -> Record:
    rng = Random(1)
    ends = [fight(setup, rng) for _game in range(games)]
    wins = {kind: [each.is_won for each in ends if each.kind == kind] for kind in MONSTERS}
    return Record(
        won=fmean(each.is_won for each in ends),
        ended=Spread.of([each.at / each.seconds for each in ends if each.is_won]),
        left=Spread.of([each.boss_health / FULL for each in ends if not each.is_won]),
        won_against={kind: fmean(results) for kind, results in wins.items() if results},
    )


def main() -> None:
    games = games_asked_for(__doc__)
    print("A win's time, and the boss's health after a loss: 10th, 50th and 90th percentiles.")
    print(f"{'':24}{'games':>6}{'won':>7}{'time':>17}{'health':>17}")
    for name, setup in SETUPS.items():
        count = max(games // setup.cost, 1)
        found = record(count, setup)
        print(f"{name:24}{count:6}{found.won:7.1%}{found.ended!s:>17}{found.left!s:>17}")
        if setup.cost == 1:
            print("  won against:", ", ".join(f"{k} {x:.0%}" for k, x in found.won_against.items()))
    print(f"Games for each figure below: {games}, in rooms of {FAIRNESS_SIZE}.")
    report(fairness(Boss, games, Random(1), FAIRNESS_SIZE))


if __name__ == "__main__":
    main()
