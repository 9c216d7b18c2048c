"""Working with the fractions on a line plot. Measurements are counted in parts of their unit."""

from collections import Counter
from fractions import Fraction
from random import Random
from typing import Any, NamedTuple

from app.engine.curriculum.measurement.mistakes import ADDED_FOR_DIFFERENCE, STOPPED_EARLY
from app.engine.curriculum.measurement.rulers import (
    MARK_MISSED,
    draw_data,
    line_plot,
    plot_data,
)
from app.engine.curriculum.measurement.working import ANSWER_IS, STEPS, worked
from app.engine.curriculum.statistics.mistakes import REPEATS_ONCE
from app.engine.measures.measure import Measure
from app.engine.measures.units import IN, LB, MI, YD
from app.engine.messages import Math, Message, Text, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.cells import in_parts
from app.engine.quiz.kinds.number import MIXED
from app.engine.quiz.kinds.quantity import Quantity
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled

LINE_ENDS = Mistake(
    "line-ends-used",
    _("The ends of the line used"),
    _("Only the numbers with marks above them are measurements."),
)
STACKS_COUNTED = Mistake(
    "divided-by-stacks",
    _("Divided by the number of stacks"),
    _("Each mark gets a share. Count all the marks."),
)


class Measurements(NamedTuple):
    """What a line plot shows, and the questions that can be asked about it."""

    unit: Measure
    title: Text
    intro: Text
    spread: Text
    top_two: Text
    total: Text
    share: Text


IN_PARTS = MIXED._replace(hint=_("Give a fraction, a mixed number or a whole number."))
STORIES = (
    Measurements(
        YD,
        _("Length (yards)"),
        _("You measure some ribbons."),
        _("How much longer is the longest ribbon than the shortest?"),
        _("How long are the two longest ribbons together?"),
        _("How long are all the ribbons together?"),
        _("If the ribbons were all equal, with the same total length, how long would each be?"),
    ),
    Measurements(
        IN,
        _("Rain (inches)"),
        _("A class measures the rain on some days."),
        _("How much more rain fell on the wettest day than on the driest?"),
        _("How much rain fell on the two wettest days together?"),
        _("How much rain fell in all?"),
        _("If the same total had fallen equally on these days, how much would each day get?"),
    ),
    Measurements(
        LB,
        _("Weight (pounds)"),
        _("A shop weighs some bags of nuts."),
        _("How much heavier is the heaviest bag than the lightest?"),
        _("How much do the two heaviest bags weigh together?"),
        _("How much do all the bags weigh together?"),
        _("If the nuts are shared equally among these bags, how much will each bag weigh?"),
    ),
    Measurements(
        MI,
        _("Distance (miles)"),
        _("You write down how far you go on some walks."),
        _("How much farther did you go on the longest walk than on the shortest?"),
        _("How far did you go on the two longest walks together?"),
        _("How far did you walk in all?"),
        _("If the walks were all equal, with the same total distance, how long would each be?"),
    ),
)


def draw_plot(level: int, rng: Random) -> list[Any]:
    """Draw fourths or eighths of a unit. Hard ones lie on both sides of a whole."""
    places = (range(1, 5), range(1, 8), range(5, 12))[level]
    data = drawn(
        lambda: draw_data(rng, places, rng.randint(7, 9)),
        lambda *data: level != HARD or min(data) < 8 < max(data),
    )
    return [rng.randrange(len(STORIES)), data, 4 if level == EASY else 8]


def draw_table(level: int, rng: Random) -> list[Any]:
    """Draw measurements that fill two rows of a table."""
    return drawn(lambda: draw_plot(level, rng), lambda story, data, parts: len(data) % 2 == 0)


def make(story: int, data: list[int], parts: int) -> Exercise:
    return plot_data(STORIES[story].intro, line_plot(data, parts, STORIES[story].title))


def about_plot(
    story: int, data: list[int], parts: int, ask: Text, found: Fraction, steps: list[Text]
) -> dict[str, Any]:
    """Give all of an exercise about a line plot but its slips."""
    told = STORIES[story]
    answer = Quantity(found, told.unit, IN_PARTS)
    return {
        "ask": joined([told.intro, ask]),
        "figure": line_plot(data, parts, told.title, margin=1),
        "answer": answer,
        "steps": [*steps, ANSWER_IS.format(answer=answer.right)],
        "seconds": 90,
    }


def in_like_parts(sign: str, terms: list[int], found: int, parts: int) -> Text:
    """Write a step that adds or subtracts fractions over one denominator, and simplifies."""
    left = f" {sign} ".join(f"{each}/{parts}" for each in terms)
    forms = dict.fromkeys([left, f"{found}/{parts}", in_parts(Fraction(found, parts))])
    return STEPS[sign].format(sum=Math(" = ".join(forms)))


def both(wording: Message, first: int, second: int, parts: int) -> Text:
    a, b = (in_parts(Fraction(each, parts), parts) for each in (first, second))
    return wording.format(first=a, second=b)


def spread(story: int, data: list[int], parts: int) -> Exercise:
    most, least = max(data), min(data)
    ends = _("The greatest measurement is {first}, and the least is {second}.")
    steps = [both(ends, most, least, parts), in_like_parts("−", [most, least], most - least, parts)]
    found = Fraction(most - least, parts)
    return Exercise(
        **about_plot(story, data, parts, STORIES[story].spread, found, steps),
        slips={
            LINE_ENDS: found + Fraction(2, parts),
            ADDED_FOR_DIFFERENCE: Fraction(most + least, parts),
        },
    )


def draw_top_two(level: int, rng: Random) -> list[Any]:
    """Draw measurements whose two greatest are not both whole."""
    return drawn(lambda: draw_plot(level, rng), lambda story, data, parts: sorted(data)[-2] % parts)


def top_two(story: int, data: list[int], parts: int) -> Exercise:
    second, most = sorted(data)[-2:]
    two = _("The two greatest measurements are {first} and {second}.")
    steps = [
        both(two, most, second, parts),
        in_like_parts("+", [most, second], most + second, parts),
    ]
    found, by_stacks = Fraction(most + second, parts), Fraction(sum(sorted({*data})[-2:]), parts)
    return Exercise(
        **about_plot(story, data, parts, STORIES[story].top_two, found, steps),
        slips={LINE_ENDS: Fraction(2 * most + 1, parts)}
        | ({REPEATS_ONCE: by_stacks} if most == second else {}),
    )


def added_up(data: list[int], parts: int) -> list[Text]:
    """Write the steps that add all the measurements, a stack at a time."""
    stacks = sorted(Counter(data).items())
    products = ", ".join(f"{n} × {at}/{parts} = {n * at}/{parts}" for at, n in stacks if n > 1)
    return [
        _("Multiply for each stack of several marks: {sum}", sum=Math(products)),
        in_like_parts("+", [n * at for at, n in stacks], sum(data), parts),
    ]


def total(story: int, data: list[int], parts: int) -> Exercise:
    found, steps = Fraction(sum(data), parts), added_up(data, parts)
    return Exercise(
        **about_plot(story, data, parts, STORIES[story].total, found, steps),
        slips={REPEATS_ONCE: Fraction(sum(set(data)), parts)},
    )


def draw_share(level: int, rng: Random) -> list[Any]:
    """Draw measurements with a whole total, whose equal shares are eighths, and not just 1."""

    def is_good(story: int, data: list[int], parts: int) -> bool:
        return sum(data) % parts == sum(data) % len(data) == 0 and sum(data) != parts * len(data)

    return drawn(lambda: draw_plot(level, rng), is_good)


def share(story: int, data: list[int], parts: int) -> Exercise:
    whole = Fraction(sum(data), parts)
    shared = _("Share the total among the {number} marks: {sum}", number=len(data))
    steps = [
        *added_up(data, parts),
        shared.format(sum=worked("÷", whole, len(data), has_fractions=True)),
    ]
    return Exercise(
        **about_plot(story, data, parts, STORIES[story].share, whole / len(data), steps),
        slips={STOPPED_EARLY: whole, STACKS_COUNTED: whole / len(set(data))},
    )


SKILLS = (
    leveled(
        "4.MD.B.4",
        "line-plots/add-and-subtract",
        _("Add and subtract with line plots"),
        [REPEATS_ONCE, MARK_MISSED, LINE_ENDS, ADDED_FOR_DIFFERENCE],
        make=Variant(draw_table, make),
        spread=Variant(draw_plot, spread),
        two=Variant(draw_top_two, top_two),
    ),
    leveled(
        "5.MD.B.2",
        "line-plots/total-and-share",
        _("Totals and shares from line plots"),
        [REPEATS_ONCE, MARK_MISSED, STOPPED_EARLY, STACKS_COUNTED],
        make=Variant(draw_table, make),
        total=Variant(draw_plot, total),
        share=Variant(draw_share, share, levels=(MIDDLE, HARD)),
    ),
)
