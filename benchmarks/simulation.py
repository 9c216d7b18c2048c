"""Playing an arcade game through, with simulated students. They are a model of ours."""

from collections.abc import Sequence
from heapq import heapify, heapreplace
from random import Random
from typing import Any

from app.engine.modes.arcade.arcade import Arcade
from app.engine.modes.arcade.habits import Habit
from app.engine.modes.arcade.player import Player

TAPPER = Habit(0.25, 1, glance=0.5, thinks=False)
"""Taps any of four choices as fast as they come."""
LUCKY_TAPPER = TAPPER._replace(accuracy=0.5)
"""Does the same at true or false."""
CAREFUL = Habit(0.85, 15, glance=2.5)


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
