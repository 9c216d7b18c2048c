import re
from fractions import Fraction
from statistics import fmean

from tests.engine.curriculum.solvers import solves
from tests.engine.curriculum.solvers.data_sets import balance_point
from tests.support.english import english


def is_fair(plan):
    return bool(
        re.search("'s list|every worker's name|of all the members|a year's|Number all", plan)
    )


@solves("statistics/fair-samples", "group")
def whole_or_part(shown):
    start = "All" if "the population" in shown.ask else f"The {shown.numbers[0]} "
    return lambda option: option.startswith(start)


@solves("statistics/fair-samples", "best")
def drawn_from_everyone(shown):
    return is_fair


@solves("statistics/fair-samples", "judge")
def judge_the_plan(shown):
    return "Yes" if is_fair(shown.ask) else "No"


@solves("statistics/estimate-from-samples", "one")
def copies_of_the_sample(shown):
    some, size, whole = sorted(shown.numbers)
    return whole - whole / size * some if " not " in shown.ask else whole / size * some


@solves("statistics/estimate-from-samples", "many")
def estimate_from_each(shown):
    whole, size = shown.numbers
    estimates = [int(whole / size) * each for each in shown.figure.values]
    return max(estimates) - min(estimates) if "apart" in shown.ask else balance_point(estimates)


@solves("statistics/overlap", "means")
def gap_in_deviations(shown):
    sets = shown.figure.values, shown.figure.other
    [spread] = {fmean(abs(each - fmean(values)) for each in values) for values in sets}
    assert spread == shown.numbers[-1]
    return Fraction(abs(fmean(sets[0]) - fmean(sets[1])) / spread)


@solves("statistics/overlap", "medians")
def gap_in_boxes(shown):
    first, second = shown.figure.boxes
    [length] = {each[3] - each[1] for each in (first, second)}
    return Fraction(abs(first[2] - second[2]), length)


@solves("statistics/compare-populations", "compare")
def compare_samples(shown):
    if hasattr(shown.figure, "rows"):
        names, (centers, spreads) = shown.figure.top, shown.figure.rows
    else:
        names, boxes = shown.figure.names, shown.figure.boxes
        centers, spreads = [it[2] for it in boxes], [it[3] - it[1] for it in boxes]
    if "vary" in shown.ask:
        return english(names[spreads.index(max(spreads))])
    gap = (max(centers) - min(centers)) / max(spreads)
    assert not 0.2 < gap < 1
    return english(names[centers.index(max(centers))]) if gap > 1 else "Too close to tell"


@solves("statistics/compare-populations", "gap")
def mean_of_the_differences(shown):
    return abs(balance_point([a - b for a, b in shown.figure.rows]))
