"""Slips in counting a knight's moves."""

from app.engine.mistakes import Mistake
from app.engine.puzzles.knight.worksheet import minmovesKnight

START_COUNTED = Mistake(
    "start-counted",
    "The first square counted",
    "Count the jumps, and not the squares. The one that the knight starts on is no move.",
)
NOT_SHORTEST = Mistake(
    "not-the-shortest",
    "A longer way around",
    "There is a shorter way. Try every first jump, even those that lead away from the goal.",
)

SLIPS = (
    START_COUNTED.giving(lambda start, end: minmovesKnight(start, end) + 1),
    NOT_SHORTEST.when(
        lambda given, start, end: given and given - minmovesKnight(start, end) in {2, 4}
    ),
    Mistake(
        "wrong-color",
        "Ends on the wrong color",
        "Each jump changes color. The same color takes an even count, and the other an odd one.",
    ).giving(lambda start, end: minmovesKnight(start, end) - 1),
)
