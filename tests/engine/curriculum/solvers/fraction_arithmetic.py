"""The fraction skills of grades 4 to 6, solved by counting, by trying and by floating point."""

import re
from fractions import Fraction
from itertools import count

from tests.engine.curriculum.solvers import solves
from tests.support.quiz import numbers, value

AMOUNT = re.compile(r"(?:(\d+) )?(\d+/\d+)|(\d+(?:\.\d+)?)")


def amounts(text):
    """Find the whole numbers, decimals, fractions and mixed numbers in a text."""
    found = AMOUNT.findall(text)
    return [int(whole or 0) + Fraction(part or plain) for whole, part, plain in found]


def sign(left, right):
    return "<=>"[(left >= right) + (left > right)]


def each_of(*names):
    """Register a solver for several skills, or "skill variant"s, of this strand."""

    def register(solver):
        for name in names:
            solves(*f"fractions/{name}".split())(solver)
        return solver

    return register


def nearest_fraction(number):
    return Fraction(number).limit_denominator(2000)


@each_of(
    "add-like sum",
    "add-like-mixed",
    "add-unlike sum",
    "add-unlike-mixed",
    "tenths-and-hundredths add",
    "times-a-whole line",
    "times-a-whole product",
    "as-division fraction",
    "as-division mixed",
    "of-a-number product",
    "of-a-fraction product",
    "multiply-mixed",
    "divide-a-unit divide",
    "divide-by-a-unit divide",
    "quotients divide",
)
def by_floating_point(shown):
    x, y = map(float, amounts(shown.given))
    [operation] = re.findall("[+−×÷]", shown.given)
    return nearest_fraction({"+": x + y, "−": x - y, "×": x * y, "÷": x / y}[operation])


@each_of(
    "equivalents missing",
    "add-like missing",
    "decompose missing",
    "unit-multiples missing",
    "times-a-whole units",
    "tenths-and-hundredths rename",
    "tenths-and-hundredths missing",
    "divide-a-unit",
    "divide-by-a-unit",
    "quotients factor",
)
def by_two_trials(shown):
    """Try 1 and 2 in the gap, and follow the line through them to where the sides are equal."""

    def error(trial):
        left, right = map(value, shown.given.replace("?", str(trial)).split(" = "))
        return 1 / left - 1 / right if "/?" in shown.given else left - right

    return 1 - error(1) / (error(2) - error(1))


@each_of("add-unlike rename")
def count_up_to_each(shown):
    a, b, c, d, common, _again = shown.numbers
    return [next(n for n in count() if n * q == p * common) for p, q in ((a, b), (c, d))]


@each_of("equivalents several", "decompose ways", "as-division division", "of-a-number operations")
def equal_options(shown):
    wanted = value(shown.ask.partition("equal to ")[2].rstrip("?"))
    return lambda option: value(option) == wanted


@each_of("why-equivalent recut")
def count_the_new_pieces(shown):
    times, top, bottom = map(int, shown.numbers)
    pieces = [times for _part in range(top)]
    return f"{sum(pieces)}/{bottom * times}"


@each_of("why-equivalent reason")
def count_and_size(shown):
    a, b, c, d = shown.numbers
    return lambda option: ("more" in option, "smaller" in option) == (c > a, 1 / d < 1 / b)


@each_of(
    "benchmarks compare", "compare-unlike compare", "compare-hundredths compare", "scaling compare"
)
def work_out_both_sides(shown):
    return sign(*map(value, shown.given.split(" ? ")))


@each_of("benchmarks sort")
def side_of_a_half(shown):
    wanted = ">" if "more" in shown.ask else "<"
    return lambda option: sign(float(value(option)), 0.5) == wanted


@each_of("compare-unlike order", "compare-hundredths order", "scaling order")
def sort_the_tiles(shown):
    return " < ".join(sorted(shown.entry.tiles, key=value))


@each_of("same-whole", "compare-unlike ropes", "compare-hundredths ropes")
def try_some_ropes(shown):
    tried = {
        "same length": [(5, 5)],
        "longer than": [(6, 5), (1000, 1)],
        "shorter than": [(5, 6), (1, 1000)],
        "don't know": [(1, 1000), (1000, 1)],
    }
    [ropes] = [each for words, each in tried.items() if words in shown.ask]
    first, second = amounts(shown.ask)
    signs = {sign(first * a, second * b) for a, b in ropes}
    words = {">": "of A", "<": "of B", "=": "same"}[min(signs)] if len(signs) == 1 else "can't"
    return lambda option: words in option


@each_of("mixed-and-improper", "as-decimals")
def same_number(shown):
    return value(shown.given)


@each_of("unit-multiples model")
def what_the_model_shows(shown):
    figure = shown.figure
    amount = (
        figure.jumps[0].end if hasattr(figure, "jumps") else Fraction(figure.shaded, figure.parts)
    )
    return lambda option: value(option) == amount


@each_of("decimals-on-a-line read")
def between_the_labels(shown):
    (low, high), ticks = shown.figure.labeled, shown.figure.ticks
    return low + (high - low) * Fraction(ticks.index(shown.figure.points["A"]), len(ticks) - 1)


@each_of("decimals-on-a-line mark")
def count_to_the_decimal(shown):
    return str(shown.figure.ticks.index(shown.numbers[0]))


@each_of("estimate-sums estimate")
def closest_option(shown):
    return lambda option: abs(value(option) - value(shown.given)) < Fraction(1, 4)


@each_of("estimate-sums judge")
def check_exactly(shown):
    word = {"<": "small", "=": "sense", ">": "large"}[sign(*amounts(shown.ask), value(shown.given))]
    return lambda option: word in option


@each_of("of-a-fraction model")
def count_the_darkest_cells(shown):
    (a, b), (c, d) = shown.figure.columns, shown.figure.rows
    cells = [x < a and y < c for x in range(b) for y in range(d)]
    return lambda option: value(option) == Fraction(sum(cells), len(cells))


@each_of("rectangle-areas tiles")
def add_up_the_tiles(shown):
    [side] = amounts(shown.ask)
    return sum(side * side for _tile in shown.figure.cells())


@each_of("rectangle-areas sides")
def multiply_the_labels(shown):
    length, width = map(value, filter(None, shown.figure.sides))
    return nearest_fraction(float(length) * float(width))


@each_of("scaling explain")
def true_reason(shown):
    *factors, number = amounts(shown.ask)
    word = {"<": "Less", "=": "The same", ">": "More"}[sign(factors[0] * factors[1], number)]
    return lambda option: option.startswith(word) and "always" not in option


@each_of("how-many-fit")
def take_groups_away(shown):
    left, group = amounts(shown.given)
    groups = 0
    while left >= group:
        left, groups = left - group, groups + 1
    return groups + left / group


@each_of("like-stories", "unlike-stories story")
def join_or_separate(shown):
    first, second = map(float, amounts(shown.ask))
    is_joined = re.search("in all|at first|less than", shown.ask)
    return nearest_fraction(first + second if is_joined else first - second)


@each_of("unlike-stories rest")
def cross_out_both_parts(shown):
    a, b, c, d = map(int, shown.numbers)
    return Fraction(len(range(b * d)[a * d :][c * b :]), b * d)


@each_of("multiple-stories story", "product-stories")
def scale_the_amount(shown):
    first, second = map(float, amounts(shown.ask))
    return nearest_fraction(first * second)


@each_of("multiple-stories between")
def bounds_of_the_total(shown):
    total = scale_the_amount(shown)
    return lambda option: numbers(option)[0] < total < numbers(option)[1]


@each_of("sharing-stories", "unit-division-stories story", "quotient-stories story")
def split_the_amount(shown):
    is_divisor_first = re.search("friends share|You fill|You give|One lap", shown.ask)
    amount, divisor = amounts(shown.ask)[:: -1 if is_divisor_first else 1]
    return nearest_fraction(float(amount) / float(divisor))


@each_of("unit-division-stories calculation", "quotient-stories calculation")
def calculation_that_gives_it(shown):
    return lambda option: value(option) == split_the_amount(shown)
