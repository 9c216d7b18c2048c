"""Dealing four cards that need just the reasoning of a level."""

from random import Random

from app.engine.games.make_24.ways import Difficulty, level_of

HIGHEST = {Difficulty.ADD_AND_MULTIPLY: 10, Difficulty.SUBTRACT: 10, Difficulty.DIVIDE: 13}
# fmt: off
DETOURS = (
    (1, 3, 4, 6), (1, 4, 5, 6), (1, 5, 5, 5), (1, 5, 11, 11), (1, 6, 6, 8),
    (1, 6, 11, 13), (1, 7, 13, 13), (1, 8, 12, 12), (2, 2, 11, 11), (2, 2, 13, 13),
    (2, 3, 5, 12), (2, 4, 10, 10), (2, 5, 5, 10), (2, 7, 7, 10), (3, 3, 7, 7),
    (3, 3, 8, 8), (3, 5, 7, 13), (3, 5, 12, 12), (3, 6, 6, 11), (3, 7, 9, 13),
    (3, 8, 8, 10), (4, 4, 7, 7), (4, 4, 7, 13), (4, 4, 10, 10), (4, 8, 8, 11),
    (4, 8, 8, 13), (5, 5, 7, 11), (5, 6, 6, 9), (5, 7, 7, 11), (5, 7, 12, 12),
    (5, 10, 10, 11), (5, 10, 10, 13), (6, 6, 6, 10), (6, 6, 7, 11), (6, 6, 9, 13),
    (6, 8, 8, 9), (6, 9, 9, 10), (6, 11, 12, 12), (6, 12, 12, 13), (7, 8, 8, 10),
    (7, 9, 12, 12), (8, 8, 8, 11), (8, 8, 9, 12), (9, 11, 12, 12), (10, 12, 12, 12),
)
# fmt: on
"""Every hand of cards up to 13 that needs a detour. They are too rare to find by drawing."""


def hand(level: Difficulty, rng: Random) -> list[int]:
    """Deal cards in rising order, so that a sheet can tell when it has a hand already."""
    if level is Difficulty.DETOUR:
        return list(rng.choice(DETOURS))
    while True:
        cards = sorted(rng.randint(1, HIGHEST[level]) for _card in range(4))
        if level_of(tuple(cards)) is level:
            return cards
