"""Two quantities that change together, as a story, a table, a graph and an equation."""

from fractions import Fraction
from random import Random
from typing import Any, NamedTuple

from app.engine.algebra import linear
from app.engine.curriculum.equations.mistakes import OTHER_OPERATION, RATE_AND_START
from app.engine.curriculum.equations.reading import DIGITS_JOINED
from app.engine.curriculum.equations.terms import ANSWER_IS, WHAT_NUMBER, put_in, so
from app.engine.formatting import Exact
from app.engine.measures.measure import Measure
from app.engine.measures.units import DOLLAR, KM, LITER
from app.engine.messages import Message, Text, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.on_plane import Span
from app.engine.quiz.figures.plane import Plane
from app.engine.quiz.figures.tables import DataTable
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.kinds.equation import Equation
from app.engine.quiz.kinds.number import COUNT, Number
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, leveled

VARIABLES_SWAPPED = Mistake(
    "variables-swapped",
    _("The two variables swapped"),
    _("The independent variable is the one you choose. The dependent one follows from it."),
)
FIRST_PAIR = Mistake(
    "fits-first-pair-only",
    _("A rule that fits only one pair"),
    _("Test your equation on every pair of values."),
)
WRITE_FOR_Y = _("Write an equation for y in terms of x.")


class ProportionStory(NamedTuple):
    """A story in which y is proportional to x."""

    text: Message
    unit: Measure
    rates: range
    letters: Message
    across: Message
    up: Message

    def told(self, rate: Exact) -> Text:
        return self.text.format(rate=self.unit.of(rate))


RATES = (
    ProportionStory(
        _("A cyclist rides {rate} each hour."),
        KM,
        range(10, 26),
        _("The distance is y kilometers after x hours."),
        _("Time (hours)"),
        _("Distance (km)"),
    ),
    ProportionStory(
        _("Cherries cost {rate} for each kilogram."),
        DOLLAR,
        range(3, 13),
        _("The cost is y dollars for x kilograms."),
        _("Weight (kg)"),
        _("Cost (dollars)"),
    ),
    ProportionStory(
        _("A hose pours {rate} each minute."),
        LITER,
        range(4, 21),
        _("The volume is y liters after x minutes."),
        _("Time (minutes)"),
        _("Water (liters)"),
    ),
    ProportionStory(
        _("A gardener earns {rate} each hour."),
        DOLLAR,
        range(12, 31),
        _("The pay is y dollars for x hours."),
        _("Time (hours)"),
        _("Pay (dollars)"),
    ),
)
"""A story's place is stored."""


def draw_rate(level: int, rng: Random) -> list[Any]:
    place = rng.randrange(len(RATES))
    return [place, rng.choice(RATES[place].rates)]


def draw_roles(level: int, rng: Random) -> list[Any]:
    return [*draw_rate(level, rng), rng.random() < 0.5]


def roles(place: int, rate: int, is_dependent: bool) -> Exercise:
    story = RATES[place]
    right, wrong = (story.up, story.across) if is_dependent else (story.across, story.up)
    ask = (
        _("Which is the dependent variable?")
        if is_dependent
        else _("Which is the independent variable?")
    )
    return Exercise(
        ask=joined([story.told(rate), ask]),
        answer=Choose(right, {VARIABLES_SWAPPED: wrong}),
        steps=[
            _("You choose this one, so it is independent: {quantity}", quantity=story.across),
            _(
                "This one is {rate} times as much, so it is dependent: {quantity}",
                rate=rate,
                quantity=story.up,
            ),
            ANSWER_IS.format(answer=right),
        ],
    )


def draw_rule(level: int, rng: Random) -> list[Any]:
    """Draw y = ax + b, with one operation unless it is hard, and some values of x."""
    a, b = rng.sample(range(2, 10), 2)
    if level != HARD:
        a, b = rng.choice([(1, b), (a, 0)])
    start = rng.randint(1, 4)
    xs = sorted(rng.sample(range(1, 10), 4)) if level == MIDDLE else list(range(start, start + 4))
    return [a, b, xs]


def complete_table(a: int, b: int, xs: list[int]) -> Exercise:
    ys, last = [a * x + b for x in xs[:-1]], xs[-1] + 3
    slips = {DIGITS_JOINED: int(f"{a}{last}") + b} if a > 1 else {}
    return Exercise(
        ask=joined([_("The table follows this equation."), WHAT_NUMBER]),
        given=f"y = {linear(a, b)}",
        figure=DataTable([[*xs[:-1], last], [*ys, "?"]], side=["x", "y"]),
        answer=Number(a * last + b, COUNT),
        steps=[_("Put in the values: {sum}", sum=put_in(a, b, last)), so(f"y = {a * last + b}")],
        slips=slips,
    )


def rule(a: int, b: int, x: int) -> dict[str, Any]:
    """Ask for y = ax + b, as an exercise's answer, steps and slips. x is the first value shown."""
    check = _("Check with one pair: {sum}")
    if a > 1 and b:
        check = _("Find what must be added: {sum}")
        found = _(
            "When x goes up by 1, y goes up by {rate}. So start with {sum}.", rate=a, sum=linear(a)
        )
    elif b:
        found = _("Each y is {number} more than its x.", number=b)
    else:
        found = _("Each y is {number} times its x.", number=a)
    first_only = linear(1, (a - 1) * x + b) if a > 1 else linear(Fraction(x + b, x))
    slips = {FIRST_PAIR: f"y = {first_only}", VARIABLES_SWAPPED: f"x = {linear(a, b, 'y')}"}
    return {
        "answer": Equation(f"y = {linear(a, b)}"),
        "steps": [
            found,
            check.format(sum=put_in(a, b, x)),
            so(f"y = {linear(a, b)}"),
        ],
        "slips": slips | ({RATE_AND_START: f"y = {linear(b, a)}"} if a > 1 and b else {}),
    }


def from_table(a: int, b: int, xs: list[int]) -> Exercise:
    table = DataTable([xs, [a * x + b for x in xs]], side=["x", "y"])
    return Exercise(ask=WRITE_FOR_Y, figure=table, seconds=45, **rule(a, b, xs[0]))


def draw_graph(level: int, rng: Random) -> list[Any]:
    a, b = rng.randint(2, 3), rng.randint(1, 5)
    return [a, b] if level == HARD else rng.choice([[1, b], [a, 0]])


def from_graph(a: int, b: int) -> Exercise:
    dots = [(x, a * x + b) for x in range(1, 6) if a * x + b <= 14]
    plane = Plane(Span(0, 8), Span(0, max(10, dots[-1][1])), dots=dots)
    return Exercise(ask=WRITE_FOR_Y, figure=plane, seconds=45, **rule(a, b, 1))


def from_story(place: int, rate: int) -> Exercise:
    story, xs, worked = RATES[place], [1, 2, 3], rule(rate, 0, 2)
    worked["slips"] = {VARIABLES_SWAPPED: f"x = {rate}y", OTHER_OPERATION: f"y = x + {rate}"}
    return Exercise(
        ask=joined([story.told(rate), story.letters, WRITE_FOR_Y]),
        step_figures=[DataTable([xs, [rate * x for x in xs]], side=["x", "y"])],
        seconds=45,
        **worked,
    )


SKILLS = (
    leveled(
        "6.EE.C.9",
        "variables/dependent",
        _("Dependent and independent variables"),
        [VARIABLES_SWAPPED, DIGITS_JOINED],
        roles=Variant(draw_roles, roles, levels=(EASY, MIDDLE)),
        table=Variant(draw_rule, complete_table),
    ),
    leveled(
        "6.EE.C.9",
        "variables/write-equation",
        _("Write equations with two variables"),
        [VARIABLES_SWAPPED, FIRST_PAIR, RATE_AND_START, OTHER_OPERATION],
        story=Variant(draw_rate, from_story, levels=(EASY, MIDDLE)),
        table=Variant(draw_rule, from_table),
        graph=Variant(draw_graph, from_graph, levels=(MIDDLE, HARD)),
    ),
)
