"""Playing an arcade game through, with simulated students. They are a model of ours."""

import argparse
from collections.abc import Mapping, Sequence
from heapq import heapify, heapreplace
from random import Random
from statistics import fmean
from typing import Any

from app.engine.modes.arcade.arcade import Arcade
from app.engine.modes.arcade.habits import Habit
from app.engine.modes.arcade.player import Player

TAPPER = Habit(0.25, 1, glance=0.5, thinks=False)
"""Taps any of four choices as fast as they come."""
LUCKY_TAPPER = TAPPER._replace(accuracy=0.5)
"""Does the same at true or false."""
CAREFUL = Habit(0.85, 15, glance=2.5)
SLOWER = 1.5
MAX_GAMES = 100_000


def a_class(size: int, rng: Random, accuracy: float = 0.75, seconds: float = 12) -> list[Habit]:
    """Draw students who are so accurate and so quick on average. One in four chooses at random."""
    return [
        Habit(
            accuracy=min(max(rng.gauss(accuracy, 0.1), 0.3), 0.98),
            seconds=seconds * rng.lognormvariate(0, 0.35),
            thinks=rng.random() < 0.75,
        )
        for _ in range(size)
    ]


def play(
    mode: type[Arcade[Any]],
    students: Sequence[Habit],
    rng: Random,
    seconds: float = 300,
    bots: int = 0,
) -> tuple[Any, list[Any]]:
    """Return the ended game, and each student's side of it. Teams are dealt in turn."""
    game = mode().started(rng.getrandbits(64), seconds, 0, bots)
    sides: list[Player] = []
    for number in range(len(students)):
        game, side = game.seated(number % game.team_count if game.team_count else None)
        sides.append(side)
    turns = [(habit.acts_at(sides[n], rng), n) for n, habit in enumerate(students)]
    heapify(turns)
    while (game := game.played_until(turns[0][0])).is_on:
        n = turns[0][1]
        game, sides[n] = game.acted(sides[n], students[n], rng)
        heapreplace(turns, (students[n].acts_at(sides[n], rng), n))
    return game, sides


def tapper_behind(
    mode: type[Arcade[Any]], games: int, rng: Random, tapper: Habit = TAPPER, size: int = 12
) -> float:
    """Return the share of games in which a tapper scores less than a careful classmate."""
    classes = ([tapper, CAREFUL, *a_class(size - 2, rng)] for _ in range(games))
    ends = (play(mode, students, rng)[1] for students in classes)
    return fmean(sides[0].score < sides[1].score for sides in ends)


def score_at_pace(
    mode: type[Arcade[Any]], games: int, rng: Random, slowness: float, size: int = 12
) -> float:
    """Return the mean score of students who take `slowness` times as long, over their twins'.

    A student who is behind is asked at their own level, so is modeled as no less accurate.
    """
    scores, twins_scores = 0, 0
    for _ in range(games):
        twins = a_class(size // 2, rng)
        others = [each._replace(seconds=each.seconds * slowness) for each in twins]
        sides = play(mode, [*others, *twins], rng)[1]
        scores += sum(each.score for each in sides[: len(others)])
        twins_scores += sum(each.score for each in sides[len(others) :])
    return scores / twins_scores


def fairness(mode: type[Arcade[Any]], games: int, rng: Random, size: int = 12) -> dict[str, str]:
    """Measure what every mode promises."""
    figures = {}
    for name, tapper in {"four choices": TAPPER, "true or false": LUCKY_TAPPER}.items():
        share = tapper_behind(mode, games, rng, tapper, size)
        figures[f"a tapper of {name} scores less than a careful player"] = f"{share:.1%}"
    for name, slowness in {"slower": SLOWER, "quicker": 1 / SLOWER}.items():
        ratio = score_at_pace(mode, games, rng, slowness, size)
        figures[f"score when as accurate, and {SLOWER} times {name}"] = f"{ratio:.2f}x"
    return figures


def games_asked_for(description: str | None) -> int:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--games", type=int, default=1000, help="for each figure")
    if not 1 <= (games := int(parser.parse_args().games)) <= MAX_GAMES:
        parser.error(f"--games is from 1 to {MAX_GAMES}.")
    return games


def report(figures: Mapping[str, str]) -> None:
    for name, figure in figures.items():
        print(f"{name:66}{figure:>8}")
