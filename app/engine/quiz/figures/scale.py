"""Where a value lies along one side of a figure."""

from dataclasses import dataclass
from fractions import Fraction
from math import ceil, floor, log10
from typing import NamedTuple

from app.engine.formatting import Exact, brief
from app.engine.messages import Math


class Tick(NamedTuple):
    at: float
    label: Math


def round_step(span: Exact, most: int) -> Fraction:
    """Find the smallest round step that crosses a span in at most this many steps.

    >>> print(round_step(37, 10))
    5
    """
    least = Fraction(span) / most
    power = Fraction(10) ** floor(log10(least))
    return next(power * size for size in (1, 2, 5, 10, 20) if power * size >= least)


@dataclass(frozen=True)
class Scale:
    """Maps values from `low` to `high` onto pixels from `start` to `end`.

    It is exact until the last step, since a float can't tell 10**17 from the number after it.
    """

    low: Exact
    high: Exact
    start: int
    end: int

    def __call__(self, value: Exact) -> float:
        share = Fraction(value - self.low) / (self.high - self.low)
        return round(float(self.start + share * (self.end - self.start)), 1)

    def __contains__(self, value: Exact) -> bool:
        return self.low <= value <= self.high

    def ticks(self, most: int) -> tuple[Tick, ...]:
        """Place ticks at round numbers, or none if their short labels could not be told apart.

        >>> Scale(-1, 11, 0, 120).ticks(4)
        (Tick(at=10.0, label='0'), Tick(at=60.0, label='5'), Tick(at=110.0, label='10'))
        """
        step = round_step(self.high - self.low, most)
        values = [step * n for n in range(ceil(self.low / step), floor(self.high / step) + 1)]
        ticks = tuple(Tick(self(value), brief(value)) for value in values)
        return ticks if len({tick.label for tick in ticks}) == len(ticks) else ()
