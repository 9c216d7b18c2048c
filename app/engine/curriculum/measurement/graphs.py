"""Reading and drawing scaled picture graphs and bar graphs."""

from fractions import Fraction
from functools import partial
from random import Random
from typing import Any

from app.engine.curriculum.measurement.mistakes import ADDED_FOR_DIFFERENCE, STOPPED_EARLY
from app.engine.curriculum.measurement.working import step, worked
from app.engine.messages import Math, Text, _, joined, pgettext
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.cells import Cell
from app.engine.quiz.figures.graphs import BarGraph, PictureGraph
from app.engine.quiz.figures.tables import DataTable
from app.engine.quiz.kinds.number import COUNT, Number
from app.engine.quiz.kinds.raised import Raised
from app.engine.quiz.skill import EASY, HARD, Exercise, Variant, drawn, leveled
from app.engine.settings import LABELED

SCALE_IGNORED = Mistake(
    "graph-scale-ignored",
    _("The scale ignored"),
    _("One circle or one step stands for more than one vote. Check how many."),
)
HALF_AS_WHOLE = Mistake(
    "half-step-as-whole",
    _("A half counted as a whole"),
    _("Half a circle or half a step is worth half as many votes."),
)
LINE_OFF = Mistake(
    "bar-one-line-off",
    _("A bar one line off"),
    _("Start at 0 and count up the scale. Follow the line across to the bar."),
)
SURVEYS = (
    (
        _("Favorite pet"),
        pgettext("survey", "Cats"),
        pgettext("survey", "Dogs"),
        pgettext("survey", "Fish"),
        pgettext("survey", "Birds"),
    ),
    (
        _("Favorite fruit"),
        pgettext("survey", "Apples"),
        pgettext("survey", "Grapes"),
        pgettext("survey", "Pears"),
        pgettext("survey", "Mangoes"),
    ),
    (
        _("Favorite sport"),
        pgettext("survey", "Soccer"),
        pgettext("survey", "Tennis"),
        pgettext("survey", "Judo"),
        pgettext("survey", "Dance"),
    ),
    (
        _("Favorite color"),
        pgettext("survey", "Red"),
        pgettext("survey", "Blue"),
        pgettext("survey", "Green"),
        pgettext("survey", "Yellow"),
    ),
)
"""Each has a title and four things to vote for."""
VOTES = _("Votes")
QUESTIONS = (
    _("How many more votes did {more} get than {fewer}?"),
    _("How many fewer votes did {fewer} get than {more}?"),
    _("How many more votes did {more} and {also} get together than {fewer}?"),
    _("How many fewer votes did {fewer} get than {more} and {also} together?"),
)


def graph_of(survey: int, votes: list[int | None], scale: int, is_picture: bool) -> Any:
    title, *names = SURVEYS[survey]
    counts: dict[Text, int | None] = dict(zip(names, votes, strict=False))
    if is_picture:
        return PictureGraph(counts, scale, title, _("{number} votes", number=scale))
    return BarGraph(counts, scale, title, VOTES)


def draw_comparison(level: int, rng: Random) -> list[Any]:
    """Draw a survey, and the places of the rows to compare, the lesser side's last."""
    scale = rng.choice([2, 5, 10] if level == EASY else [2, 4, 10])
    votes = rng.sample(range(scale, 8 * scale, scale if level == EASY else scale // 2), 4)
    rows = drawn(
        lambda: rng.sample(range(4), 3 if level == HARD else 2),
        lambda *rows: sum(votes[each] for each in rows[:-1]) > votes[rows[-1]],
    )
    return [rng.randrange(len(SURVEYS)), votes, scale, rows, rng.random() < 0.5]


def in_circles(votes: int, scale: int) -> Text:
    """Work out the votes in a row of circles, of which the last may be a half."""
    circles, half = divmod(votes, scale)
    return Math(f"{circles} × {scale}{f' + {half}' if half else ''} = {votes}")


def compare(
    is_picture: bool, survey: int, votes: list[int], scale: int, rows: list[int], is_fewer: bool
) -> Exercise:
    names, read = [SURVEYS[survey][1 + each] for each in rows], [votes[each] for each in rows]
    *more, fewer = read
    found, wholes = sum(more) - fewer, [n + n % scale for n in read]
    slips = {SCALE_IGNORED: Fraction(found, scale), ADDED_FOR_DIFFERENCE: sum(read)}
    if (rounded_up := Fraction(sum(wholes[:-1]) - wholes[-1])) != found:
        slips[HALF_AS_WHOLE] = rounded_up
    each = _("Each circle is {scale} votes.") if is_picture else _("Each step is {scale} votes.")
    counts = (
        LABELED.format(label=name, value=in_circles(n, scale) if is_picture and n > scale else n)
        for name, n in zip(names, read, strict=True)
    )
    wording = QUESTIONS[2 * (len(more) - 1) + is_fewer]
    return Exercise(
        ask=wording.format(more=names[0], also=names[1], fewer=names[-1]),
        figure=graph_of(survey, [*votes], scale, is_picture),
        answer=Number(found, COUNT),
        steps=[
            each.format(scale=scale),
            joined(counts, Math(", ")),
            *([step("+", *more)] if more[1:] else []),
            step("−", sum(more), fewer),
        ],
        slips=slips | ({STOPPED_EARLY: sum(more)} if more[1:] else {}),
    )


def draw_row(level: int, rng: Random) -> list[Any]:
    """Draw a survey whose last row is missing. A hard one is told by the first row."""
    scale = rng.choice(((2, 10), (3, 4, 5), (2, 3, 4, 5))[level])
    votes = drawn(
        lambda: [scale * n for n in rng.sample(range(2, 9), 4)], lambda *n: n[3] > n[0] + scale
    )
    return [rng.randrange(len(SURVEYS)), votes, scale, level == HARD]


def missing_row(survey: int, votes: list[int], scale: int, is_compared: bool) -> Exercise:
    names, last, more = SURVEYS[survey][1:], votes[3], votes[3] - votes[0]
    plainly = _("{name} got {number} votes.", name=names[3], number=last)
    compared = _("{name} got {number} more votes than {other}.", name=names[3], other=names[0])
    first = _("Find the missing number of votes: {sum}", sum=worked("+", votes[0], more))
    return Exercise(
        ask=joined(
            [
                compared.format(number=more) if is_compared else plainly,
                _("How many circles go in the missing row?"),
            ]
        ),
        figure=graph_of(survey, [*votes[:3], None], scale, is_picture=True),
        answer=Number(last // scale, COUNT),
        steps=[
            _("Each circle is {scale} votes.", scale=scale),
            *[first] * is_compared,
            step("÷", last, scale),
        ],
        step_figures=[graph_of(survey, [*votes], scale, is_picture=True)],
        slips={SCALE_IGNORED: last} | ({STOPPED_EARLY: more // scale} if is_compared else {}),
    )


def draw_table(level: int, rng: Random) -> list[Any]:
    """Draw a survey's votes. In a hard one, the last must be found from the total."""
    scale = rng.choice([2, 10] if level == EASY else [2, 4, 5])
    votes = [scale * n for n in rng.sample(range(1, 10), 3 if level == EASY else 4)]
    return [rng.randrange(len(SURVEYS)), votes, scale, level == HARD]


def raise_bars(survey: int, votes: list[int], scale: int, has_total: bool) -> Exercise:
    title, *names = SURVEYS[survey][: len(votes) + 1]
    answer = Raised(graph_of(survey, [*votes], scale, is_picture=False))
    cells: list[Cell] = [*votes[:-1], "?" if has_total else votes[-1]]
    total = _("There were {number} votes in all.", number=sum(votes))
    last = _("Find the missing number of votes: {sum}", sum=worked("−", sum(votes), *votes[:-1]))
    heights = Math(", ".join(worked("÷", each, scale) for each in votes))

    def is_one_line_off(given: list[int]) -> bool:
        return all(abs(a * scale - b) <= scale for a, b in zip(given, votes, strict=True))

    return Exercise(
        ask=joined([total if has_total else "", _("Draw the bar graph for this table.")]),
        figure=DataTable([cells], top=names, title=title),
        answer=answer,
        steps=[
            *[last] * has_total,
            _("Each step is {scale} votes.", scale=scale),
            _("Count the steps for each bar: {sum}", sum=heights),
        ],
        step_figures=[answer.solved],
        slips={LINE_OFF: is_one_line_off, SCALE_IGNORED: [min(each, 10) for each in votes]},
        seconds=60,
    )


MISREADINGS = (SCALE_IGNORED, HALF_AS_WHOLE, ADDED_FOR_DIFFERENCE, STOPPED_EARLY)
SKILLS = (
    leveled(
        "3.MD.B.3",
        "graphs/pictures",
        _("Read and complete picture graphs"),
        MISREADINGS,
        compare=Variant(draw_comparison, partial(compare, True)),
        row=Variant(draw_row, missing_row),
    ),
    leveled(
        "3.MD.B.3",
        "graphs/read-bars",
        _("Compare with bar graphs"),
        MISREADINGS,
        compare=Variant(draw_comparison, partial(compare, False)),
    ),
    leveled(
        "3.MD.B.3",
        "graphs/draw-bars",
        _("Draw a scaled bar graph"),
        [LINE_OFF, SCALE_IGNORED],
        draw=Variant(draw_table, raise_bars),
    ),
)
