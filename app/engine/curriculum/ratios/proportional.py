"""A proportional relationship's constant, its equation and the points of its graph."""

from fractions import Fraction
from random import Random
from typing import Any, NamedTuple

from app.engine.algebra import linear
from app.engine.curriculum.number_system.plane import COORDINATES_SWAPPED
from app.engine.curriculum.number_system.writing import rational, worked
from app.engine.curriculum.ratios.equivalent import METERS, SECONDS
from app.engine.curriculum.ratios.mistakes import NO_UNIT_RATE
from app.engine.formatting import Exact, plain
from app.engine.measures.measure import Measure
from app.engine.measures.units import CM, DOLLAR, HOUR, KG, LITER, MINUTE, SECOND, M
from app.engine.messages import Math, Message, Text, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.on_plane import FullLine, Span, coordinates
from app.engine.quiz.figures.plane import Plane
from app.engine.quiz.figures.relations import DoubleNumberLine
from app.engine.quiz.figures.tables import DataTable
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.kinds.equation import Equation
from app.engine.quiz.kinds.point import Point
from app.engine.quiz.question import Figure
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled

X_OVER_Y = Mistake(
    "x-over-y", _("x divided by y"), _("The constant is the amount of y for one x: y ÷ x.")
)
BY_ADDING = Mistake(
    "difference-for-constant",
    _("The difference between y and x used"),
    _("In a proportional relationship, x is multiplied by the same number every time."),
)
NOT_AT_ZERO = Mistake(
    "not-at-zero",
    _("The unit rate taken for a starting amount"),
    _("At the origin, both amounts are 0. The unit rate is at x = 1."),
)


class Relationship(NamedTuple):
    letters: Message
    """Says what x and y stand for."""
    pair: Message
    """Says what one pair of values means."""
    x: Measure
    y: Measure
    titles: tuple[Message, Message]

    def at(self, x: Exact, y: Exact) -> Message:
        return self.pair.format(x=self.x.of(x), y=self.y.of(y))


STORIES = (
    Relationship(
        _("The price y, in dollars, is proportional to the mass x, in kilograms."),
        _("You pay {y} for {x} of vegetables."),
        KG,
        DOLLAR,
        (_("Mass (kg)"), _("Price ($)")),
    ),
    Relationship(
        _("The distance y, in meters, is proportional to the time x, in seconds."),
        _("In {x}, a robot moves {y}."),
        SECOND,
        M,
        (SECONDS, METERS),
    ),
    Relationship(
        _("The volume of water y, in liters, is proportional to the time x, in minutes."),
        _("In {x}, a pump moves {y} of water."),
        MINUTE,
        LITER,
        (_("Time (min)"), _("Water (L)")),
    ),
    Relationship(
        _("The depth of snow y, in centimeters, is proportional to the time x, in hours."),
        _("After {x}, the snow is {y} deep."),
        HOUR,
        CM,
        (_("Time (h)"), _("Snow (cm)")),
    ),
)
CONSTANTS = ("2 3 4 5 6", "1.5 2.5 3.5 4.5 0.5", "0.25 0.4 0.6 0.75 0.8 1.2 1.25 1.75")
DIVIDE = _("Divide y by x: {sum}")
WHAT_CONSTANT = _("What is the constant of proportionality?")


def draw_pair(level: int, rng: Random) -> list[Any]:
    """Draw a story, and a pair of whole values in it. Neither is 1, or the unit rate would show."""
    rate = Fraction(rng.choice(CONSTANTS[level].split()))
    x = rng.choice([n for n in range(2, 9) if n * rate % 1 == 0 and n * rate > 1])
    return [rng.randrange(len(STORIES)), x, int(x * rate)]


def draw_shown(level: int, rng: Random) -> list[Any]:
    """Draw a pair and its form. A form that shows its multiples needs a small one."""
    form = rng.choice(["table", "graph", "diagram", "words"])
    most = 5 if form in {"table", "diagram"} else 8
    return [*drawn(lambda: draw_pair(level, rng), lambda _story, x, _y: x <= most), form]


def graph(wording: int, x: int, y: int, **marks: Any) -> Plane:
    """Draw the line through a pair, on a scale that puts that pair on a crossing."""
    step = next(n for n in range(1, y + 1) if y % n == 0 and y < 10 * n)
    across, up = STORIES[wording].titles
    line = FullLine((0, 0), (x, y))
    return Plane(Span(0, 10, 1, across), Span(0, 10 * step, step, up), lines=[line], **marks)


def shown(wording: int, x: int, y: int, form: str, ask: Text) -> dict[str, Any]:
    """Show a relationship in one of its forms, as an exercise's words and figure."""
    story, xs, ys = STORIES[wording], [x, 2 * x, 3 * x], [y, 2 * y, 3 * y]
    figures: dict[str, Figure] = {
        "table": DataTable([xs, ys], side=story.titles),
        "graph": graph(wording, x, y, dots=[(x, y)]),
        "diagram": DoubleNumberLine([0, *xs], [0, *ys], story.titles),
    }
    return {
        "ask": joined([story.at(x, y) if form == "words" else "", story.letters, ask]),
        "figure": figures.get(form),
    }


def from_a_pair(x: int, y: int) -> list[Text]:
    return [_("When x is {x}, y is {y}.", x=x, y=y), DIVIDE.format(sum=worked(y, "÷", x))]


def constant(wording: int, x: int, y: int, form: str) -> Exercise:
    return Exercise(
        answer=rational(Fraction(y, x)),
        steps=from_a_pair(x, y),
        slips={X_OVER_Y: Fraction(x, y), BY_ADDING: abs(y - x), NO_UNIT_RATE: y},
        **shown(wording, x, y, form, WHAT_CONSTANT),
    )


def draw_equation(level: int, rng: Random) -> list[Any]:
    """Draw the numbers of ay = bx, which is written y = x ÷ a where b is 1."""
    return [rng.choice([2, 4, 5, 10]), rng.choice([1, 1, 3, 7, 9, 11])]


def in_equation(a: int, b: int) -> Exercise:
    rate = Fraction(b, a)
    alone = _("Divide both sides by {number}.", number=a)
    as_product = _(
        "Dividing by {number} is multiplying by {fraction}.", number=a, fraction=f"1/{a}"
    )
    return Exercise(
        ask=joined([_("Here y is proportional to x."), WHAT_CONSTANT]),
        given=f"{a}y = {b}x" if b > 1 else f"y = x ÷ {a}",
        answer=rational(rate),
        steps=[
            alone if b > 1 else as_product,
            _("The constant is the number that multiplies x: {sum}", sum=Math(rule(rate))),
        ],
        slips={X_OVER_Y: 1 / rate},
    )


def rule(rate: Exact, shift: int = 0) -> str:
    return f"y = {linear(rate, shift, decimal='/' not in plain(rate))}"


def equation(wording: int, x: int, y: int, form: str) -> Exercise:
    answer = Equation(rule(Fraction(y, x)), any_form=True)
    return Exercise(
        answer=answer,
        steps=[*from_a_pair(x, y), _("Each y is x times that constant: {sum}", sum=answer.right)],
        slips={X_OVER_Y: f"{y}y = {x}x", BY_ADDING: rule(1, y - x), NO_UNIT_RATE: rule(y)},
        seconds=60,
        **shown(wording, x, y, form, _("Write an equation that gives y from x.")),
    )


def draw_point(level: int, rng: Random) -> list[Any]:
    """Draw a pair, and the x of the point that is asked about: its own, 0 or 1."""
    wording, x, y = draw_pair(min(level, MIDDLE), rng)
    return [wording, x, y, x if level == EASY else rng.choice([x, 0, 1, 1])]


def point_meaning(wording: int, x: int, y: int, at: int) -> Exercise:
    story, rate = STORIES[wording], Fraction(y, x)
    say, up = story.at, at * rate
    if at == 0:
        answer = Choose(say(0, 0), {NOT_AT_ZERO: say(0, rate)}, say(1, 0), say(rate, 0))
    elif at == 1:
        wrong = {COORDINATES_SWAPPED: say(rate, 1), NOT_AT_ZERO: say(0, rate)}
        answer = Choose(say(1, rate), wrong, say(x, rate))
    else:
        answer = Choose(say(x, y), {COORDINATES_SWAPPED: say(y, x), NO_UNIT_RATE: say(1, y)})
    read = _("The first coordinate is {x}, and the second is {y}.")
    return Exercise(
        ask=_("What does the point {point} mean?", point=coordinates((at, up))),
        figure=graph(wording, x, y, dots=[(at, up)]),
        answer=answer,
        steps=[read.format(x=story.x.of(at), y=story.y.of(up)), answer.right],
    )


def unit_point(wording: int, x: int, y: int) -> Exercise:
    rate = Fraction(y, x)
    ask = _("The line goes through {point}. Which of its points shows the unit rate?")
    return Exercise(
        ask=ask.format(point=coordinates((x, y))),
        figure=graph(wording, x, y, dots=[(x, y)]),
        answer=(answer := Point((1, rate))),
        steps=[
            DIVIDE.format(sum=worked(y, "÷", x)),
            _("The unit rate is the value of y when x is 1: {point}", point=answer.right),
        ],
        step_figures=[graph(wording, x, y, dots=[(1, rate), (x, y)])],
        slips={COORDINATES_SWAPPED: (rate, 1), X_OVER_Y: (1, 1 / rate), NOT_AT_ZERO: (0, rate)},
    )


SKILLS = (
    leveled(
        "7.RP.A.2b",
        "proportions/constant",
        _("Find the constant of proportionality"),
        [X_OVER_Y, BY_ADDING, NO_UNIT_RATE],
        shown=Variant(draw_shown, constant),
        equation=Variant(draw_equation, in_equation, levels=(HARD,)),
    ),
    leveled(
        "7.RP.A.2c",
        "proportions/equation",
        _("Write a proportional equation"),
        [X_OVER_Y, BY_ADDING, NO_UNIT_RATE],
        write=Variant(draw_shown, equation),
    ),
    leveled(
        "7.RP.A.2d",
        "proportions/points",
        _("Points on a proportional graph"),
        [COORDINATES_SWAPPED, NOT_AT_ZERO, NO_UNIT_RATE, X_OVER_Y],
        meaning=Variant(draw_point, point_meaning, levels=(EASY, MIDDLE)),
        unit=Variant(draw_pair, unit_point, levels=(MIDDLE, HARD)),
    ),
)
