"""Comparing two linear functions that are shown in different ways."""

from fractions import Fraction
from functools import partial
from random import Random
from typing import Any

from app.engine.algebra.writing import number
from app.engine.curriculum.functions.lines import Linear
from app.engine.curriculum.functions.mistakes import FIRST_AS_START, RATE_OR_START, RUN_IGNORED
from app.engine.formatting import Exact, signed
from app.engine.messages import Math, Text, _, joined
from app.engine.quiz.figures.panels import Panels
from app.engine.quiz.kinds.choose import Choose, sign_between
from app.engine.quiz.skill import EASY, HARD, Exercise, Variant, drawn, leveled

FUNCTION = _("Function {name}")
SAME = _("They are the same")
FORMS = ("equation", "words", "table", "graph")


def draw_two(is_rate: bool, level: int, rng: Random) -> list[Any]:
    """Draw two forms with their lines, and where a table starts.

    An easy pair has an equation. In the others, an initial value must be found from a table that
    skips it. Only a hard pair can have a fraction for a rate.
    """
    first = "equation" if level == EASY else rng.choice(FORMS) if is_rate else "table"
    forms = rng.sample([first, rng.choice([each for each in FORMS if each != first])], 2)
    is_tied = rng.random() < 0.2

    def draw_line(form: str) -> list[int]:
        run = 1 if level == EASY or (level != HARD and form != "table") else rng.randint(2, 3)
        rise = rng.randint(1, 7) if level == HARD else run * rng.randint(1, 5)
        return [rise, run, rng.choice([-4, -3, -2, -1, 1, 2, 3, 4])]

    def is_good(*lines: list[int]) -> bool:
        a, b = (Linear(*each) for each in lines)
        ties = [a.rate == b.rate, a.start == b.start][:: 1 if is_rate else -1]
        graphed = [each for form, each in zip(forms, (a, b), strict=True) if form == "graph"]
        return ties == [is_tied, False] and all(each.start + each.rise <= 6 for each in graphed)

    return [forms, drawn(lambda: list(map(draw_line, forms)), is_good), int(level != EASY)]


def in_words(name: str, line: Linear) -> Text:
    told = _(
        "In function {name}, y is {start} when x is 0. "
        "It grows by {rise} each time x grows by {run}."
    )
    return told.format(name=name, start=signed(line.start), rise=line.rise, run=line.run)


def greater(first: Exact, second: Exact) -> Text:
    return SAME if first == second else FUNCTION.format(name="A" if first > second else "B")


def read_off(is_rate: bool, form: str, line: Linear, skipped: int) -> Text:
    """Write how a function's rate or initial value is found from its form."""
    x = skipped * line.run if form == "table" else 0
    if not is_rate and x:
        told = _("its rate is {rate}, so work back: {sum}")
        return told.format(rate=line.rate_sum(x), sum=line.start_sum(x))
    if not is_rate:
        return Math(f"x = 0 → y = {signed(line.start)}")
    if form == "equation":
        return Math(f"{line.equation} → m = {number(line.rate)}")
    return Math(f"{line.rise} ÷ {line.run} = {line.rate}") if form == "words" else line.rate_sum(x)


def compare(is_rate: bool, forms: list[str], stored: list[list[int]], skipped: int) -> Exercise:
    both = list(zip("AB", forms, (Linear(*each) for each in stored), strict=True))
    told = [
        in_words(name, line)
        if form == "words"
        else _("Function {name} is {equation}.", name=name, equation=line.equation)
        for name, form, line in both
        if form in FORMS[:2]
    ]
    figures = {
        name: line.table(skipped * line.run) if form == "table" else line.graph(0, line.run)
        for name, form, line in both
        if form in FORMS[2:]
    }
    rates, starts = [line.rate for *_its, line in both], [line.start for *_its, line in both]
    if is_rate:
        ask, right = _("Which has the greater rate of change?"), greater(*rates)
        how = _("Divide the change in y by the change in x.")
        rises = (
            line.rate if form == "equation" else Fraction(line.rise) for _name, form, line in both
        )
        slips = {RATE_OR_START: greater(*starts), RUN_IGNORED: greater(*rises)}
    else:
        ask, right = _("Which has the greater initial value?"), greater(*starts)
        how = _("The initial value is y when x is 0.")
        firsts = (
            line.start + skipped * line.rise * (form == "table") for _name, form, line in both
        )
        slips = {RATE_OR_START: greater(*rates), FIRST_AS_START: greater(*firsts)}
    answer = Choose(right, {mistake: each for mistake, each in slips.items() if each != right})
    found = (
        _("Function {name}: {sum}", name=name, sum=read_off(is_rate, form, line, skipped))
        for name, form, line in both
    )
    captions = [FUNCTION.format(name=name) for name in figures]
    return Exercise(
        ask=joined([_("Functions A and B are linear."), *told, ask]),
        figure=Panels(list(figures.values()), captions) if figures else None,
        answer=answer.among(greater(1, 0), greater(0, 1), SAME),
        steps=[
            how,
            *found,
            _("Compare them: {sum}", sum=compared(*rates) if is_rate else compared(*starts)),
        ],
        seconds=90,
    )


def compared(first: Exact, second: Exact) -> Math:
    return Math(f"{number(first)} {sign_between(first, second)} {number(second)}")


SKILLS = (
    leveled(
        "8.F.A.2",
        "functions/compare",
        _("Compare two functions"),
        [RATE_OR_START, RUN_IGNORED, FIRST_AS_START],
        rate=Variant(partial(draw_two, True), partial(compare, True)),
        initial=Variant(partial(draw_two, False), partial(compare, False)),
    ),
)
