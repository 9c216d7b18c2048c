"""Slips in estimating π."""

from collections.abc import Callable
from fractions import Fraction

from app.engine.mistakes import Mistake, Slip

NOT_TIMES_FOUR = Mistake(
    "not-times-four",
    "Not multiplied by 4",
    "The share in the circle is about π/4, so multiply it by 4.",
)
OUTSIDE = Mistake(
    "outside-counted", "The points outside counted", "Count the points that land in the circle."
)
FROM_MEMORY = Mistake(
    "from-memory",
    "π from memory",
    "That is π itself. The question asks what these points suggest, which may be far from it.",
)


def slips(counts: Callable[..., tuple[int, int]]) -> tuple[Slip, ...]:
    def share(*question: object) -> Fraction:
        return Fraction(*counts(*question))

    return (
        NOT_TIMES_FOUR.giving(share),
        OUTSIDE.giving(lambda *question: 4 * (1 - share(*question))),
        FROM_MEMORY.when(lambda given, *_: Fraction("3.14") <= given <= Fraction("3.143")),
    )
