"""Things that measure: a clock, a ruler, a jug and a scale."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import ceil

from app.engine.formatting import Exact
from app.engine.messages import Text, _, joined, ngettext
from app.engine.quiz.figures.axes import multiples
from app.engine.quiz.figures.cells import written
from app.engine.quiz.figures.drawing import (
    WIDTH,
    Drawing,
    Fill,
    Label,
    Line,
    Oval,
    Pen,
    Polygon,
    Shape,
    dot,
    polar,
    rectangle,
)
from app.engine.quiz.figures.scale import Scale


def past(number: Exact, marks: int) -> Text:
    """Say where a thing is on a scale, by the last number before it."""
    if not marks:
        return _("right at the {number}", number=written(number))
    return ngettext(
        "{count} small mark past the {number}",
        "{count} small marks past the {number}",
        marks,
        number=written(number),
    )


@dataclass(frozen=True)
class ClockFace(Drawing):
    """A clock with hands. The hour may be from 0 to 23.

    >>> print(ClockFace(3, 42).alt)
    A clock. The short hand: between the 3 and the 4. The long hand: 2 small marks past the 8.
    """

    hour: int
    minute: int

    @property
    def height(self) -> float:
        return 204

    @property
    def alt(self) -> Text:
        hour, (fives, marks) = self.hour % 12 or 12, divmod(self.minute, 5)
        between = _("between the {first} and the {second}", first=hour, second=hour % 12 + 1)
        return _(
            "A clock. The short hand: {short}. The long hand: {long}.",
            short=between if self.minute else past(hour, 0),
            long=past(fives or 12, marks),
        )

    def shapes(self) -> Iterator[Shape]:
        center = WIDTH / 2, 102
        yield Oval(center, 100, Fill.BLANK)
        for minute in sorted(range(60), key=lambda each: each % 5 == 0):
            inner, pen = (93, Pen.THIN) if minute % 5 else (89, Pen.PLAIN)
            yield Line([polar(center, each, 6 * minute) for each in (inner, 100)], pen)
        yield from (Label(polar(center, 76, 90 - 30 * n), str(n)) for n in range(1, 13))
        angle = 90 - 30 * (self.hour + self.minute / 60)
        outline = [(50, angle), (7, angle + 60), (9, angle + 180), (7, angle - 60)]
        yield Polygon([polar(center, *each) for each in outline], Fill.SOLID)
        yield Line([center, polar(center, 91, 90 - 6 * self.minute)], Pen.BOLD)
        yield dot(center)


@dataclass(frozen=True)
class Ruler(Drawing):
    """A pencil along a ruler that has `parts` spaces to each unit, up to about 60 spaces in all.

    For example, `Ruler(Fraction(11, 4), IN.symbol, parts=4)`. Its ends are on marks.
    """

    end: Exact
    """Where the pencil's tip is."""
    unit: Text
    parts: int = 1
    start: Exact = 0

    def __post_init__(self) -> None:
        if self.start >= self.end or any(n * self.parts % 1 for n in (self.start, self.end)):
            raise ValueError("A pencil goes from one of the ruler's marks to a later one.")

    @property
    def height(self) -> float:
        return 112

    @property
    def alt(self) -> Text:
        start, end = (
            past(*divmod(int(n * self.parts), self.parts)) for n in (self.start, self.end)
        )
        split = _("From one number to the next there are {parts} equal spaces.", parts=self.parts)
        return joined(
            [
                _("A pencil along a ruler. Unit: {unit}.", unit=self.unit),
                split if self.parts > 1 else "",
                _("One end: {start}. The other end: {end}.", start=start, end=end),
            ]
        )

    def shapes(self) -> Iterator[Shape]:
        longest = max(ceil(self.end + Fraction(1, 4)), 3)
        scale = Scale(0, longest, 14, WIDTH - 16)
        left, tip = scale(self.start), scale(self.end)
        neck = tip - min(20, (tip - left) / 2)
        yield rectangle(left, 6, neck - left, 20, Fill.FIRST)
        yield Polygon([(neck, 6), (tip, 16), (neck, 26)])
        lead = tip - (tip - neck) / 3
        yield Polygon([(lead, 13), (tip, 16), (lead, 19)], Fill.SOLID, Pen.THIN)
        yield from (Line([(x, y), (x, 42)], Pen.DASHED) for x, y in [(left, 26), (tip, 16)])
        yield rectangle(2, 42, WIDTH - 4, 68)
        for mark in multiples(0, longest, Fraction(1, self.parts)):
            long = {1: 24, 2: 18, 4: 13}.get(mark.denominator, 9)
            yield Line([(scale(mark), 42), (scale(mark), 42 + long)], Pen.THIN)
        skip = 1 if longest < 16 else 2 if longest < 31 else 5
        room = scale(skip) - scale.start - 5
        for number in range(0, longest + 1, skip):
            yield Label((scale(number), 77), str(number), is_minor=longest > 10, room=room)
        yield Label((10, 98), self.unit, "start", is_minor=True)


@dataclass(frozen=True)
class Gauge(Drawing):
    """A scale from 0 to `most`, with a mark at each `step` and a number at each `numbered`."""

    amount: Exact
    unit: Text
    most: Exact
    step: Exact
    numbered: Exact

    def __post_init__(self) -> None:
        if self.amount % self.step or self.numbered % self.step or self.amount > self.most:
            raise ValueError("The amount and each number must be on one of the marks.")

    @abstractmethod
    def told(self, place: Text) -> Text: ...

    @property
    def alt(self) -> Text:
        beyond = self.amount % self.numbered
        spaces = self.numbered // self.step
        split = _("From one number to the next there are {parts} equal spaces.", parts=spaces)
        return joined(
            [
                self.told(past(self.amount - beyond, beyond // self.step)),
                _("Unit: {unit}.", unit=self.unit),
                _("Its numbers go up by {step}.", step=written(self.numbered)),
                split if spaces > 1 else "",
            ]
        )

    def marks(self) -> list[tuple[Exact, bool]]:
        """List each mark, with whether it has a number."""
        return [(each, not each % self.numbered) for each in multiples(0, self.most, self.step)]


class MeasuringJug(Gauge):
    """A jug of liquid, with up to 25 marks and 10 numbers.

    For example, `MeasuringJug(350, ML.symbol, most=500, step=50, numbered=100)`.
    """

    @property
    def height(self) -> float:
        return 212

    def told(self, place: Text) -> Text:
        return _("A measuring jug. The top of the liquid: {place}.", place=place)

    def shapes(self) -> Iterator[Shape]:
        left, right, scale = 112, 222, Scale(0, self.most, 202, 32)
        level = scale(self.amount)
        yield rectangle(left, level, right - left, scale.start - level, Fill.FIRST, Pen.THIN)
        yield Line([(left, 22), (left, 202), (right, 202), (right, 6), (left - 14, 6), (left, 22)])
        yield Line([(right, 36), (right + 34, 42), (right + 34, 120), (right, 146)])
        for mark, has_number in self.marks():
            y = scale(mark)
            yield Line([(left, y), (left + (26 if has_number else 14), y)], Pen.THIN)
            if has_number:
                yield Label((left - 7, y), written(mark), "end", is_minor=True)
        yield Label((right - 8, 19), self.unit, "end", room=90)


class DialScale(Gauge):
    """A kitchen scale, with up to 50 marks and 10 numbers, or 6 if they have four digits.

    For example, `DialScale(350, G.symbol, most=1000, step=50, numbered=200)`.
    """

    @property
    def height(self) -> float:
        return 232

    def told(self, place: Text) -> Text:
        return _("A scale with a dial. The needle: {place}.", place=place)

    def shapes(self) -> Iterator[Shape]:
        center, angle = (WIDTH / 2, 130), Scale(0, self.most, 230, -50)
        yield Polygon([(90, 2), (230, 2), (212, 16), (108, 16)], Fill.FIRST)
        yield rectangle(150, 16, 20, 8)
        yield Polygon([(62, 24), (258, 24), (274, 231), (46, 231)], Fill.FIRST)
        yield Oval(center, 97, Fill.BLANK)
        for mark, has_number in self.marks():
            ends = 85 if has_number else 90, 97
            yield Line([polar(center, each, angle(mark)) for each in ends], Pen.THIN)
            if has_number:
                x, y = polar((0, 0), 74, angle(mark))
                inward = 1 - 0.05 * (len(str(written(mark))) - 1)
                yield Label((center[0] + x * inward, center[1] + y), written(mark), is_minor=True)
        yield Line([center, polar(center, 83, angle(self.amount))], Pen.BOLD)
        yield dot(center)
        yield Label((center[0], 210), self.unit, room=60)
