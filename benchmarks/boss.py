"""How often simulated rooms beat each boss, how close the end is, and who contributes.

python benchmarks/boss.py [--games 1000] [--others 200] [--only wins|accuracy|sizing|fairness]

The students are a model of ours, from simulation.py.
"""

import argparse
import sys
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import mean, median
from typing import NamedTuple, Self

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from app.engine.modes.arcade.boss import Boss
from app.engine.modes.arcade.boss.monsters import MONSTERS
from benchmarks.simulation import a_class, fairness, play, report

ROOMS = {"alone with 3 bots": (1, 3), "2 players": (2, 0), "25 players": (25, 0)}


class Record(NamedTuple):
    won: float
    ended: float
    """The median share of the time that was played."""
    earliest: float
    """The share of the time that 95% of games outlasted."""
    left: float
    """The boss's median health, where it won."""

    def __str__(self) -> str:
        return (
            f"won {self.won:4.0%}, ended at {self.ended:4.0%} of the time "
            f"(95% after {self.earliest:3.0%}), a winning boss had {self.left:2.0f}% left"
        )


def against(kind: str) -> type[Boss]:
    class Chosen(Boss):
        def on_start(self) -> Self:
            return replace(super().on_start(), kind=kind)

    return Chosen


def record(
    games: int,
    size: int,
    bots: int = 0,
    *,
    mode: type[Boss] = Boss,
    accuracy: float = 0.75,
    pace: float = 12,
    minutes: int = 5,
    thinks: bool = True,
) -> Record:
    rng, ends = Random(1), []
    for _game in range(games):
        drawn = a_class(size, rng, accuracy, pace)
        students = [each._replace(thinks=each.thinks and thinks) for each in drawn]
        ends.append(play(mode, students, rng, 60 * minutes, bots)[0])
    times = sorted(each.at / each.seconds for each in ends)
    left = [each.boss_health for each in ends if not each.is_won] or [0]
    return Record(mean(e.is_won for e in ends), median(times), times[games // 20], median(left))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="for wins and fairness")
    parser.add_argument("--others", type=int, default=200, help="for accuracy and sizing")
    parser.add_argument("--only", choices=["wins", "accuracy", "sizing", "fairness"])
    options = parser.parse_args()
    games, others = options.games, options.others
    if options.only in (None, "wins"):
        for name, room in ROOMS.items():
            for kind in MONSTERS:
                print(f"75% right, {name}, {kind}:", record(games, *room, mode=against(kind)))
    if options.only in (None, "accuracy"):
        for name, room in ROOMS.items():
            for accuracy in (0.55, 0.9):
                print(f"{accuracy:.0%} right, {name}:", record(others, *room, accuracy=accuracy))
        print("75% right, 25 who choose at random:", record(others, 25, thinks=False))
    if options.only in (None, "sizing"):
        print("300 players:", record(others // 10, 300))
        for minutes, pace in (1, 12), (30, 12), (5, 3), (5, 60):
            for size in 2, 10:
                found = record(others // 2, size, pace=pace, minutes=minutes)
                print(f"{size} players, {minutes} min, {pace} s an answer:", found)
    if options.only in (None, "fairness"):
        report(fairness(Boss, games, Random(1)))


if __name__ == "__main__":
    main()
