"""The rate of change, the initial value and the equation, from a table, a graph or two points."""

from fractions import Fraction
from math import gcd
from random import Random
from typing import Any

from app.engine.algebra import linear
from app.engine.curriculum.equations.mistakes import RUN_OVER_RISE
from app.engine.curriculum.functions.lines import Linear
from app.engine.curriculum.functions.mistakes import (
    FIRST_AS_START,
    RATE_OR_START,
    RATE_SIGN,
    RUN_IGNORED,
)
from app.engine.formatting import Exact
from app.engine.messages import Text, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.on_plane import coordinates
from app.engine.quiz.kinds.equation import Equation
from app.engine.quiz.kinds.notations import RATIONAL
from app.engine.quiz.kinds.number import Number
from app.engine.quiz.skill import EASY, HARD, Exercise, Variant, drawn, leveled

MISTAKES = [RATE_OR_START, RUN_OVER_RISE, RUN_IGNORED, RATE_SIGN, FIRST_AS_START]
FORMS = (("table", "graph"), ("table", "graph", "points"), ("table", "points"))


def draw_line(level: int, rng: Random) -> list[Any]:
    """Draw a form, the first x that is shown, and a line.

    An easy line rises by a whole rate and shows its initial value. A hard one's rate is a fraction.
    """
    form = rng.choice(FORMS[level])

    def draw() -> list[Any]:
        run = rng.randint(1, 2) if level == EASY else rng.randint(2, 4)
        is_whole = level == EASY or (level != HARD and form != "graph")
        rise = rng.randint(2, 5) * run if is_whole else rng.randint(1, 5)
        rise *= 1 if level == EASY else rng.choice([-1, 1])
        first = 0 if level == EASY or form == "graph" else run * rng.choice([1, 2, -4])
        return [form, first, rise, run, rng.randint(-5, 5 if form == "graph" else 9)]

    def is_good(form: str, first: int, rise: int, run: int, start: int) -> bool:
        fits = form != "graph" or abs(start + rise) <= 6
        return fits and start != 0 and abs(rise) != run and (level != HARD or gcd(rise, run) == 1)

    return drawn(draw, is_good)


def showing(ask: Text, form: str, first: int, line: Linear) -> dict[str, Any]:
    """Give the parts of an exercise that show a line."""
    if form == "table":
        return {
            "ask": joined([_("The table shows a linear function."), ask]),
            "figure": line.table(first),
        }
    if form == "graph":
        return {
            "ask": joined([_("The graph shows a linear function."), ask]),
            "figure": line.graph(0, line.run),
            "step_figures": [line.graph(0, line.run, has_triangle=True)],
        }
    one, two = (coordinates((x, line.at(x))) for x in (first, first + line.run))
    told = _(
        "The graph of a linear function goes through {first} and {second}.", first=one, second=two
    )
    return {"ask": joined([told, ask])}


def wrong_rates(line: Linear) -> dict[Mistake, Exact]:
    slips: dict[Mistake, Exact] = {RUN_OVER_RISE: 1 / line.rate, RATE_SIGN: -line.rate}
    return slips | ({RUN_IGNORED: line.rise} if line.run > 1 else {})


def rate(form: str, first: int, *numbers: int) -> Exercise:
    line = Linear(*numbers)
    start, end = (coordinates((x, line.at(x))) for x in (first, first + line.run))
    return Exercise(
        **showing(_("What is its rate of change?"), form, first, line),
        answer=Number(line.rate, RATIONAL),
        steps=[
            _("Use two points: {first} and {second}", first=start, second=end),
            line.rate_step(first),
        ],
        slips=wrong_rates(line) | {RATE_OR_START: line.start},
    )


def initial_value(form: str, first: int, *numbers: int) -> Exercise:
    line = Linear(*numbers)
    meaning = _("The initial value is y when x is 0.")
    return Exercise(
        **showing(_("What is its initial value?"), form, first, line),
        answer=Number(line.start, RATIONAL),
        steps=[meaning, *[line.rate_step(first)] * bool(first), line.start_step(first)],
        slips={RATE_OR_START: line.rate} | ({FIRST_AS_START: line.at(first)} if first else {}),
    )


def equation(form: str, first: int, *numbers: int) -> Exercise:
    line = Linear(*numbers)
    wrong = {made: (each, Fraction(line.start)) for made, each in wrong_rates(line).items()}
    wrong[RATE_OR_START] = (line.start, line.rate)
    if first:
        wrong[FIRST_AS_START] = (line.rate, line.at(first))
    return Exercise(
        **showing(_("Write its equation."), form, first, line),
        answer=Equation(line.equation),
        steps=[line.rate_step(first), line.start_step(first), _("So {sum}", sum=line.equation)],
        slips={made: f"y = {linear(*each)}" for made, each in wrong.items()},
        seconds=90,
    )


SKILLS = (
    leveled(
        "8.F.B.4",
        "functions/rate-and-initial-value",
        _("Rate of change and initial value"),
        MISTAKES,
        rate=Variant(draw_line, rate),
        initial=Variant(draw_line, initial_value),
    ),
    leveled(
        "8.F.B.4",
        "functions/write-equation",
        _("Write a linear function"),
        MISTAKES,
        equation=Variant(draw_line, equation),
    ),
)
