import re
from collections import Counter
from fractions import Fraction
from itertools import count, pairwise
from math import ceil
from statistics import fmean, median, mode, pstdev

from tests.engine.curriculum.solvers import solves
from tests.support.english import english
from tests.support.quiz import numbers


def values_of(shown):
    return sorted(map(int, numbers(shown.given) or shown.figure.values))


def balance_point(values):
    return min(values) + Fraction(sum(each - min(values) for each in values), len(values))


def middle(values):
    """Cross values off from both ends."""
    while len(values) > 2:
        values = values[1:-1]
    return Fraction(values[0] + values[-1], 2)


def quartiles(values):
    """Find them by three rules that schools teach, which must agree."""
    size = len(values)
    found = {
        (median(values[:half]), median(values[-half:])) for half in (size // 2, ceil(size / 2))
    }
    found.add((values[ceil(size / 4) - 1], values[ceil(3 * size / 4) - 1]))
    [(lower, upper)] = found
    return int(lower), int(upper)


def frequencies(figure):
    if hasattr(figure, "rows"):
        return [row[1] for row in figure.rows]
    if hasattr(figure, "counts"):
        return figure.counts
    return [figure.values.count(n) for n in range(min(figure.values), max(figure.values) + 1)]


def skewness(values):
    center, spread = fmean(values), pstdev(map(float, values))
    return fmean(((each - center) / spread) ** 3 for each in values)


def outliers(values):
    return [it for it in values if sorted(abs(it - other) for other in values)[1] > 3]


def is_statistical(question):
    return bool(
        re.search(
            r"usually|typical|\beach|students (in my class.$|at)|graders|trees|songs|do bikes",
            question,
        )
    )


@solves("statistics/statistical-questions")
def judge_questions(shown):
    if shown.given:
        return "Yes" if is_statistical(shown.given) else "No"
    return is_statistical


@solves("statistics/observations", "count")
def count_one_by_one(shown):
    return len([1 for each in frequencies(shown.figure) for _ in range(each)])


@solves("statistics/observations", "measured")
def read_the_axis(shown):
    attribute, unit = re.findall(r"\w+", english(shown.figure.across).lower())
    return lambda option: f"{attribute} of one" in option or option.endswith(f"in {unit}")


@solves("statistics/shape")
def shape_by_moments(shown):
    counts = frequencies(shown.figure)
    if counts[3] < min(max(counts[:3]), max(counts[4:])):
        return "Two separate peaks"
    skew = skewness([place for place, each in enumerate(counts) for _ in range(each)])
    assert not 0.2 < abs(skew) < 0.5
    return (
        "Skewed right"
        if skew > 0.2
        else "Skewed left"
        if skew < -0.2
        else "Symmetric, with one peak"
    )


def features(values):
    [outlier] = outliers(values)
    spread = sum(b - a for a, b in pairwise(values))
    return {"peak": mode(values), "outlier": outlier, "range": spread, "median": middle(values)}


@solves("statistics/peaks-and-outliers", "read")
def read_a_feature(shown):
    return next(n for word, n in features(values_of(shown)).items() if word in shown.ask)


@solves("statistics/peaks-and-outliers", "describe")
def check_each_claim(shown):
    found = features(values_of(shown))
    return lambda option: any(
        word in option and numbers(option) == [n] for word, n in found.items()
    )


@solves("statistics/best-measure", "suited")
def suited_by_skewness(shown):
    is_even = abs(skewness(values_of(shown))) < 0.2
    return lambda it: "symmetric" in it if is_even else it.startswith(("The median", "The IQR"))


@solves("statistics/best-measure", "outlier")
def measure_both_ways(shown):
    values = values_of(shown)
    rest = [each for each in values if each not in outliers(values)]
    moves = {"mean": fmean(rest) - fmean(values), "median": median(rest) - median(values)}
    [most] = [name for name, move in moves.items() if move]
    return lambda option: option.startswith(f"The {most} {'rises' if moves[most] > 0 else 'falls'}")


@solves("statistics/dot-plots")
def tally_each_place(shown):
    tally = Counter(numbers(shown.given))
    return [tally[numbers(name)[0]] for name in shown.figure.names]


@solves("statistics/histograms", "make")
def tally_each_interval(shown):
    starts = [numbers(name)[0] for name in shown.figure.names]
    tally = Counter(max(n for n in starts if n <= each) for each in values_of(shown))
    return [tally[each] for each in starts]


@solves("statistics/histograms", "read")
def bars_inside(shown):
    low, high = shown.numbers
    return sum(n for (start, end), n in shown.figure.bins if low <= start and end <= high)


@solves("statistics/box-plots", "read")
def read_a_mark(shown):
    words = ["least", "first", "median", "third", "greatest"]
    return next(n for word, n in zip(words, shown.figure.five, strict=True) if word in shown.ask)


@solves("statistics/box-plots", "share")
def quarters_inside(shown):
    low, high = shown.numbers
    return sum(25 for a, b in pairwise(shown.figure.five) if low <= a and b <= high)


@solves("statistics/box-plots", "make")
def summary(shown):
    lower, upper = quartiles(values := values_of(shown))
    return [values[0], lower, middle(values), upper, values[-1]]


@solves("statistics/mean", "find")
def level_out(shown):
    return balance_point(values_of(shown))


@solves("statistics/mean", "missing")
def try_each_value(shown):
    mean, known = numbers(shown.ask)[-1], values_of(shown)
    return next(n for n in count() if fmean([*known, n]) >= mean)


@solves("statistics/median")
def cross_off(shown):
    return middle(values_of(shown))


@solves("statistics/interquartile-range")
def between_the_quartiles(shown):
    lower, upper = getattr(shown.figure, "five", [])[1::2] or quartiles(values_of(shown))
    return upper - lower


@solves("statistics/mean-absolute-deviation")
def twice_the_excess(shown):
    center = balance_point(values := values_of(shown))
    return 2 * sum(each - center for each in values if each > center) / len(values)


@solves("statistics/center-or-spread", "sort")
def sort_by_name(shown):
    return lambda option: bool(re.search("range|deviation", option)) == ("vary" in shown.ask)


@solves("statistics/center-or-spread", "plots")
def compare_moments(shown):
    first, second = shown.figure.values, shown.figure.other
    alike = fmean(first) == fmean(second), pstdev(first) == pstdev(second)
    return lambda option: ("same center" in option, "same spread" in option) == alike


@solves("statistics/center-or-spread", "later")
def age_two_cousins(shown):
    mean, spread, years = shown.numbers
    young, old = mean - spread / 2 + years, mean + spread / 2 + years
    return old - young if "will the range" in shown.ask else (young + old) / 2
