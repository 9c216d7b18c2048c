"""What a function is: exactly one output for each input."""

from fractions import Fraction
from functools import partial
from math import cos, sin, tau
from random import Random
from typing import Any

from app.engine.algebra import linear
from app.engine.curriculum.functions.lines import AXIS, Linear, factor, table_of
from app.engine.formatting import signed
from app.engine.messages import Math, Text, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.on_plane import Curve, FullLine, coordinates
from app.engine.quiz.figures.plane import Plane
from app.engine.quiz.kinds.choose import Choose, yes_or_no
from app.engine.quiz.kinds.number import INTEGER, Number
from app.engine.quiz.kinds.point import OnGrid
from app.engine.quiz.question import Figure
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled

ONE_OUTPUT = _("A function has exactly one output for each input.")
SHARED_OUTPUT = Mistake(
    "repeated-output",
    _("A repeated output taken as a problem"),
    _("Two inputs can share an output. One input can't have two outputs."),
)
TWO_OUTPUTS = Mistake("repeated-input", _("An input with two outputs missed"), ONE_OUTPUT)
IN_OR_OUT = Mistake(
    "input-or-output",
    _("Input and output mixed up"),
    _("The input is x, which goes across. The output is y, which goes up or down."),
)
ADDED_FIRST = Mistake(
    "rule-added-first",
    _("Added or subtracted before multiplying"),
    _("Multiply the input first. Then add or subtract."),
)
IS_FUNCTION = _("Is y a function of x?")
IS_POINT = _("A point of the graph is an input and its output: {pair}")
NOT_ZERO = [*range(-5, 0), *range(1, 6)]


def in_a_list(pairs: list[list[int]]) -> Text:
    return joined([coordinates((x, y)) for x, y in pairs], "; ")


def draw_pairs(level: int, rng: Random) -> list[Any]:
    """Draw five pairs in which an input or an output repeats, and how they are shown."""
    sizes = range(1, 7) if level == EASY else NOT_ZERO
    xs, ys = rng.sample(sizes, 5), rng.sample(sizes, 5)
    repeated = rng.choice([xs, ys])
    repeated[0] = repeated[1]
    pairs = [[x, y] for x, y in zip(xs, ys, strict=True)]
    form = rng.choice(["table", "dots"] if level == EASY else ["table", "dots", "list"])
    return [sorted(pairs) if level == EASY else rng.sample(pairs, 5), form]


def upright(x: int) -> FullLine:
    return FullLine((x, 0), (x, 1), is_dashed=True)


def from_pairs(pairs: list[list[int]], form: str) -> Exercise:
    xs, ys, dots = [x for x, _y in pairs], [y for _x, y in pairs], [(x, y) for x, y in pairs]
    twice = [x for x in xs if xs.count(x) > 1][:1]
    found = _("No input appears twice, so y is a function of x.")
    if twice:
        first, second = (signed(y) for x, y in pairs if x in twice)
        found = _("The input {x} has the outputs {first} and {second}, so this is not a function.")
        found = found.format(x=signed(twice[0]), first=first, second=second)
    figures: dict[str, Figure] = {"dots": Plane(AXIS, AXIS, dots=dots), "table": table_of(xs, ys)}
    return Exercise(
        ask=IS_FUNCTION,
        given=in_a_list(pairs) if form == "list" else "",
        figure=figures.get(form),
        answer=yes_or_no(not twice, TWO_OUTPUTS if twice else SHARED_OUTPUT),
        steps=[ONE_OUTPUT, found],
        step_figures=[Plane(AXIS, AXIS, dots=dots, lines=list(map(upright, twice)))],
    )


def draw_curve(level: int, rng: Random) -> list[Any]:
    """Draw a shape, where its middle is, which way it opens, and whether it lies on its side."""
    shape = rng.choice(["bowl", "vee", "flat", "bowl", "vee", "circle"])
    return [shape, rng.choice([-2, -1, 1, 2]), rng.choice([-1, 1]), rng.random() < 0.4]


def from_curve(shape: str, middle: int, way: int, is_sideways: bool) -> Exercise:
    turns = [tau * n / 40 for n in range(41)]
    through = {
        "bowl": Curve.of(lambda x: way * ((x - middle) ** 2 / 2 - 3), -6, 6).through,
        "vee": [(x, way * (abs(x - middle) - 3)) for x in (-6, middle, 6)],
        "flat": [(-6, 3 * way + middle), (6, 3 * way + middle)],
        "circle": [
            (middle + Fraction(f"{3 * cos(t):.2f}"), way + Fraction(f"{3 * sin(t):.2f}"))
            for t in turns
        ],
    }[shape]
    curves = [Curve([(y, x) for x, y in through] if is_sideways else through)]
    is_function = not is_sideways and shape != "circle"
    test_lines = {"flat": 3 * way + middle, "circle": way if is_sideways else middle}
    at = test_lines.get(shape, -way)
    return Exercise(
        ask=IS_FUNCTION,
        figure=Plane(AXIS, AXIS, curves=curves),
        answer=yes_or_no(is_function, SHARED_OUTPUT if is_function else TWO_OUTPUTS),
        steps=[
            ONE_OUTPUT,
            _("No vertical line meets the graph twice, so y is a function of x.")
            if is_function
            else _(
                "The line {line} meets the graph more than once, so this is not a function.",
                line=f"x = {signed(at)}",
            ),
        ],
        step_figures=[Plane(AXIS, AXIS, curves=curves, lines=[upright(at)])],
    )


def draw_added(level: int, rng: Random) -> list[Any]:
    return [rng.sample(NOT_ZERO, 7), rng.sample(NOT_ZERO, 7), rng.randrange(4), rng.randrange(4)]


def spoiling_pair(xs: list[int], ys: list[int], at: int, other: int) -> Exercise:
    right = coordinates((xs[at], ys[4]))
    clash = _("The input {x} already has the output {y}. This pair gives it another: {pair}")
    return Exercise(
        ask=_("This table shows a function. Which pair, if added, would stop it from being one?"),
        figure=table_of(xs[:4], ys[:4]),
        answer=Choose(
            right,
            {SHARED_OUTPUT: coordinates((xs[4], ys[other]))},
            coordinates((xs[5], ys[5])),
            coordinates((xs[6], ys[6])),
        ),
        steps=[ONE_OUTPUT, clash.format(x=signed(xs[at]), y=signed(ys[at]), pair=right)],
    )


def draw_input(level: int, rng: Random) -> list[Any]:
    """Draw a rate, an initial value, and an input whose point is on the plane."""
    rates, sizes = ([2, 3], range(1, 4)) if level == EASY else ([-3, -2, 2, 3], NOT_ZERO)
    return drawn(
        lambda: [rng.choice(rates), rng.choice(NOT_ZERO), rng.choice(sizes)],
        lambda rate, start, x: abs(rate * x + start) <= 6 and rate * x + start not in {0, x},
    )


def mark_pair(rate: int, start: int, x: int) -> Exercise:
    line, y = Linear(rate, 1, start), rate * x + start
    work = f"y = {signed(rate)} × {factor(x)} {linear(1, start)[2:]} = {signed(y)}"
    return Exercise(
        ask=_("Mark the point of this function's graph whose input is {x}.", x=signed(x)),
        given=line.equation,
        answer=OnGrid((x, y), Plane(AXIS, AXIS), is_given=False),
        steps=[
            _("Put the input in place of x: {sum}", sum=Math(work)),
            IS_POINT.format(pair=coordinates((x, y))),
        ],
        step_figures=[line.graph(x)],
        slips={IN_OR_OUT: (y, x), ADDED_FIRST: (x, rate * (x + start))},
    )


def mark_by_output(rate: int, start: int, x: int) -> Exercise:
    line, y = Linear(rate, 1, start), rate * x + start
    solved = f"x = ({signed(y)} − {factor(start)}) ÷ {factor(rate)} = {signed(x)}"
    return Exercise(
        ask=_("Mark the point of this function's graph whose output is {y}.", y=signed(y)),
        given=line.equation,
        answer=OnGrid((x, y), Plane(AXIS, AXIS), is_given=False),
        steps=[
            _("Put the output in place of y: {sum}", sum=f"{signed(y)} = {linear(rate, start)}"),
            _("So {sum}", sum=solved),
            IS_POINT.format(pair=coordinates((x, y))),
        ],
        step_figures=[line.graph(x)],
        slips={IN_OR_OUT: (y, x)},
    )


def read_graph(is_input_asked: bool, rate: int, start: int, x: int) -> Exercise:
    line, y = Linear(rate, 1, start), rate * x + start
    if is_input_asked:
        ask, answer = _("Which input gives the output {y}?", y=signed(y)), x
        start_at, slip = (
            _("Start at {y} on the y-axis, and go across to the graph.", y=signed(y)),
            line.at(y),
        )
    else:
        ask, answer = _("What is the output when the input is {x}?", x=signed(x)), y
        start_at = _("Start at {x} on the x-axis, and go up or down to the graph.", x=signed(x))
        slip = Fraction(x - start, rate)
    return Exercise(
        ask=ask,
        figure=line.graph(),
        answer=Number(answer, INTEGER),
        steps=[
            start_at,
            IS_POINT.format(pair=coordinates((x, y))),
            _("So {sum}", sum=f"{'x' if is_input_asked else 'y'} = {signed(answer)}"),
        ],
        step_figures=[line.graph(x)],
        slips={IN_OR_OUT: slip},
    )


SKILLS = (
    leveled(
        "8.F.A.1",
        "functions/is-it-one",
        _("Is it a function?"),
        [SHARED_OUTPUT, TWO_OUTPUTS],
        pairs=Variant(draw_pairs, from_pairs, (EASY, MIDDLE)),
        curve=Variant(draw_curve, from_curve, (MIDDLE, HARD)),
        added=Variant(draw_added, spoiling_pair, (HARD,)),
    ),
    leveled(
        "8.F.A.1",
        "functions/inputs-and-outputs",
        _("Inputs, outputs and graphs"),
        [IN_OR_OUT, ADDED_FIRST],
        mark=Variant(draw_input, mark_pair, (EASY, MIDDLE)),
        solve=Variant(draw_input, mark_by_output, (HARD,)),
        output=Variant(draw_input, partial(read_graph, False), (EASY, MIDDLE)),
        input=Variant(draw_input, partial(read_graph, True), (HARD,)),
    ),
)
