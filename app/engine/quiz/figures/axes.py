"""The numbered axes of graphs and plots."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from math import ceil, floor

from app.engine.formatting import Exact
from app.engine.messages import Text, _
from app.engine.quiz.figures.cells import written
from app.engine.quiz.figures.drawing import WIDTH, Label, Line, Pen, Shape
from app.engine.quiz.figures.scale import Scale

Writer = Callable[[Exact], Text]
DIGIT = 9
"""How wide a digit of a scale is, at most."""
TITLE = 38
"""The height that a title has above a graph, which is two lines."""


def multiples(low: Exact, high: Exact, step: Exact) -> list[Exact]:
    """List the multiples of a step from one number to another.

    >>> multiples(3, 20, 5)
    [5, 10, 15, 20]
    """
    return [step * n for n in range(ceil(Fraction(low) / step), floor(Fraction(high) / step) + 1)]


def covering(values: Iterable[Exact], step: Exact) -> tuple[Exact, Exact]:
    """Find the nearest multiples of a step, two different ones, that have all values between them.

    >>> covering([3, 17], 5)
    (0, 20)
    """
    steps = [Fraction(each) / step for each in values]
    low = floor(min(steps))
    return low * step, max(ceil(max(steps)), low + 1) * step


def numbered(scale: Scale, step: Exact, space: float) -> list[Exact]:
    """Choose the ticks that get a number, so that each number has this much space."""
    pitch, parts = abs(scale(scale.low + step) - scale.start), step.denominator
    skips = [n for n in range(1, parts) if parts % n == 0]
    skips += [parts * n * 10**power for power in range(4) for n in (1, 2, 5)]
    return multiples(scale.low, scale.high, step * next(n for n in skips if n * pitch >= space))


def widest_number(values: Iterable[Exact], write: Writer = written) -> float:
    """Estimate how wide the widest of some numbers is. A fraction's bottom is below its top."""
    texts = (str(write(each)).partition("/") for each in values)
    return max(DIGIT * len(top.replace(" ", "")) + 2 * len(bottom) for top, _bar, bottom in texts)


def level_axis(scale: Scale, y: float, step: Exact, write: Writer = written) -> Iterator[Shape]:
    """Draw the ticks and numbers below a horizontal axis. They take 24, or 40 with fractions."""
    ticks = multiples(scale.low, scale.high, step)
    shown = numbered(scale, step, widest_number(ticks, write) + 4)
    drop = 24 if any("/" in str(write(each)) for each in shown) else 17
    for each in ticks:
        yield Line([(scale(each), y), (scale(each), y + (7 if each in shown else 4))], Pen.THIN)
    for each in shown:
        yield Label((scale(each), y + drop), write(each), is_minor=True)


def upright_axis(scale: Scale, left: float, right: float, step: Exact) -> Iterator[Shape]:
    """Draw the numbers beside a vertical axis, and its grid lines."""
    for each in multiples(scale.low, scale.high, step):
        yield Line([(left - 4, scale(each)), (right, scale(each))], Pen.FAINT)
    for each in numbered(scale, step, 14):
        yield Label((left - 7, scale(each)), written(each), "end", is_minor=True)


def upright_grid(scale: Scale, top: float, bottom: float, step: Exact) -> Iterator[Shape]:
    for each in multiples(scale.low, scale.high, step):
        yield Line([(scale(each), top), (scale(each), bottom)], Pen.FAINT)


def left_margin(high: Exact, step: Exact, title: Text) -> int:
    """Find where a vertical axis can stand, with its numbers and its title to its left."""
    return round(widest_number([high, high - step]) + (32 if title else 10))


def heading(title: Text) -> Label:
    return Label((WIDTH / 2, TITLE / 2 - 1), title, room=WIDTH - 4, lines=2)


def side_title(title: Text, height: float, middle: float) -> Label:
    room = 2 * min(middle, height - middle)
    return Label((9, middle), title, is_minor=True, room=room, is_turned=True)


def foot_title(title: Text, height: float, middle: float = WIDTH / 2) -> Label:
    return Label((middle, height - 9), title, is_minor=True)


def titles(title: Text = "", across: Text = "", up: Text = "") -> Sequence[Text]:
    """Describe those of a graph's titles that it has."""
    return [
        _("Title: {title}.", title=title) if title else "",
        _("Horizontal axis: {title}.", title=written(across)) if across else "",
        _("Vertical axis: {title}.", title=written(up)) if up else "",
    ]
