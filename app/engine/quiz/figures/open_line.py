"""An open number line, which has only the stops of a calculation, as for elapsed time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from app.engine.messages import Text, _, as_math, joined
from app.engine.quiz.figures.drawing import WIDTH, Drawing, Label, Line, Shape
from app.engine.quiz.figures.number_line import arch

LEVEL, RISE, MARGIN = 56, 26, 42
MOST_STOPS = 5


@dataclass(frozen=True)
class OpenLine(Drawing):
    """Evenly spaced stops, with a labeled jump from each to the next. Any label may be "?".

    >>> print(OpenLine(["48", "50", "?"], ["+2", "+30"]).alt)
    An open number line. From 48 to 50: +2. From 50 to ?: +30.
    """

    stops: Sequence[Text]
    """From left to right."""
    jumps: Sequence[Text]
    is_backward: bool = False
    """Whether the arrows point left."""

    def __post_init__(self) -> None:
        if not 1 <= len(self.jumps) == len(self.stops) - 1 < MOST_STOPS:
            raise ValueError(f"give 2 to {MOST_STOPS} stops, and one jump fewer")

    @property
    def alt(self) -> Text:
        way = -1 if self.is_backward else 1
        stops = pairwise(map(as_math, self.stops[::way]))
        told = (
            _("From {start} to {end}: {jump}.", start=start, end=end, jump=as_math(jump))
            for (start, end), jump in zip(stops, self.jumps[::way], strict=True)
        )
        return joined([_("An open number line."), *told])

    @property
    def is_to_scale(self) -> bool:
        return False

    @property
    def is_crowded(self) -> bool:
        """If so, every other stop's label is lower."""
        return len(self.stops) > 3

    @property
    def height(self) -> float:
        return LEVEL + (56 if self.is_crowded else 40)

    def shapes(self) -> Iterator[Shape]:
        gap = (WIDTH - 2 * MARGIN) / len(self.jumps)
        yield Line([(6, LEVEL), (WIDTH - 6, LEVEL)], arrows="both")
        for place, stop in enumerate(self.stops):
            x, drop = MARGIN + gap * place, 20 * (self.is_crowded and place % 2)
            yield Line([(x, LEVEL - 7), (x, LEVEL + 7 + drop)])
            yield Label((x, LEVEL + 22 + drop), stop, room=2 * MARGIN)
        for place, jump in enumerate(self.jumps):
            x = MARGIN + gap * place
            curve = [(along, LEVEL - away) for along, away in arch(x, x + gap, RISE)]
            yield Line(curve[::-1] if self.is_backward else curve, arrows="end")
            yield Label((x + gap / 2, LEVEL - RISE - 15), jump, room=gap - 4)
