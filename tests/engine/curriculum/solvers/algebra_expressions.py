"""Expressions are rebuilt from their values at a few numbers."""

import re
from fractions import Fraction
from math import gcd, prod

from app.engine.algebra import Polynomial
from tests.engine.curriculum.solvers import solves
from tests.support.quiz import numbers, value


def worth(text, **letters):
    return value(text.replace("\N{NO-BREAK SPACE}", " "), **letters)


def through(rule, letter="x"):
    """Build the linear expression that has a rule's values."""
    start = rule(Fraction(0))
    assert rule(Fraction(7)) == start + 7 * (rule(Fraction(1)) - start)
    return Polynomial.of(letter) * (rule(Fraction(1)) - start) + start


def sampled(text):
    zeros = dict.fromkeys(re.findall("[a-z]", text), Fraction(0))
    start = worth(text, **zeros)
    slopes = {each: worth(text, **zeros | {each: Fraction(1)}) - start for each in zeros}
    return sum((Polynomial.of(each) * slope for each, slope in slopes.items()), start)


def by_cue(text, rules):
    """Find the rule of the first cue that a text has."""
    return next(rule for cue, rule in rules.items() if cue in text)


@solves("exponents/write", "product")
def multiply_the_factors(shown):
    return prod(map(worth, shown.given.split(" × ")))


@solves("exponents/evaluate")
@solves("exponents/rules")
@solves("exponents/zero-and-negative")
@solves("scientific/write")
@solves("scientific/calculate")
def work_it_out(shown):
    return worth(shown.given.replace("E", " × 10^"))


@solves("exponents/write", "missing")
@solves("exponents/zero-and-negative", "missing")
def try_each_exponent(shown):
    base, result = map(worth, shown.given.split("^? ="))
    return next(n for n in range(-9, 10) if base**n == result)


PHRASES = {
    "times the sum": lambda x, a, b: a * (x + b),
    "all divided": lambda x, a, b: (x - a) / b,
    ", subtracted from": lambda x, a, b: b - a * x,
    "more than the product": lambda x, a, b: b * x + a,
    "less than the product": lambda x, a, b: b * x - a,
    "product": lambda x, a: a * x,
    "quotient": lambda x, a: x / a,
    "less than": lambda x, a: x - a,
    "decreased": lambda x, a: a - x,
    "subtracted from": lambda x, a: a - x,
    "sum": lambda x, a: x + a,
    "more than": lambda x, a: x + a,
}
STORIES = {
    "cousin": lambda x, older: x + older,
    "muffins": lambda x, each: x * each,
    "trail": lambda x, length: length - x,
    "cards": lambda x, friends: x / friends,
    "coat": lambda x, off: x - off,
    "save": lambda x, start, each: start + x * each,
    "plant": lambda x, start, each: start + x * each,
    "tank": lambda x, start, each: start - x * each,
    "beads": lambda x, blue, bags: bags * x + bags * blue,
    "stickers": lambda x, kept, friends: (x - kept) / friends,
    "tip": lambda x, percent: x + x * percent / 100,
    "grows": lambda x, percent: x + x * percent / 100,
    "cut by": lambda x, percent: x - x * percent / 100,
    "loses": lambda x, percent: x - x * percent / 100,
}


@solves("expressions/from-words")
def follow_the_words(shown):
    rule, letter = by_cue(shown.given, PHRASES), re.search(r"\b[npt]\b", shown.given)[0]
    return through(lambda x: rule(x, *shown.numbers), letter)


@solves("expressions/from-stories")
@solves("expressions/rewrite-in-context", "write")
def follow_the_story(shown):
    return through(lambda x: by_cue(shown.ask, STORIES)(x, *shown.numbers))


@solves("expressions/parts", "coefficient")
def growth_for_one_more(shown):
    return sampled(shown.given).coefficient(shown.ask[-2])


@solves("expressions/parts", "terms")
def count_the_plus_signs(shown):
    return shown.given.count("+") + 1


@solves("expressions/parts", "whole")
def look_outside_the_parentheses(shown):
    outside = re.sub(r"\(.*\)", "x", shown.given)
    return by_cue(outside, {"+": "A sum", "−": "A difference", "÷": "A quotient", "x": "A product"})


@solves("expressions/substitute")
@solves("expressions/formulas")
def substitute(shown):
    values = {k: Fraction(n) for k, n in re.findall(r"(\w)\s=\s(\d+(?:\.\d+)?)", shown.ask)}
    found = re.search(
        r"(?:is|costs|about) ((?:\d|a\^).*?)(?:\. | dollars| meters| degrees)", shown.ask
    )
    return worth(shown.given or found[1], **values)


@solves("expressions/distribute")
@solves("expressions/like-terms")
@solves("expressions/expand-rational")
@solves("expressions/add-and-subtract")
def same_values(shown):
    return sampled(shown.given)


@solves("expressions/common-factor")
@solves("expressions/factor-rational", "greatest")
def divide_by_the_gcd(shown):
    common = gcd(*map(int, shown.numbers))
    inside = re.sub(r"\d+", lambda n: str(int(n[0]) // common), shown.given)
    return f"{common}({inside})"


@solves("expressions/factor-rational", "named")
def divide_by_the_factor(shown):
    whole, factor = shown.given.replace("?", "1").split(" = ")
    return through(lambda x: worth(whole, x=x) / worth(factor))


@solves("expressions/equivalent", "several")
def compare_each_option(shown):
    return lambda option: sampled(option) == sampled(shown.given)


@solves("expressions/equivalent", "pair")
def compare_the_two(shown):
    first, second = map(sampled, shown.given.split(", "))
    assert first.at(x=shown.numbers[0]) == second.at(x=shown.numbers[0])
    return "Yes" if first == second else "No"


@solves("expressions/rewrite-in-context", "read")
def start_from_a_hundred(shown):
    return abs(100 * shown.numbers[0] - 100)


@solves("expressions/rewrite-in-context", "share")
def share_equally(shown):
    total = re.search(r"\d+x \+ \d+", shown.ask)[0]
    count = by_cue(shown.ask, {"of a square": 4, "triangle": 3, "": shown.numbers[0]})
    return through(lambda x: worth(total, x=x) / count)


PROBLEMS = {
    "bill": lambda friends, bill, tip: bill / friends * (100 + tip) / 100,
    "outside": lambda start, fall, hours: start - sum([fall] * int(hours)),
    "raise": lambda pay, more, hours: pay * hours * (100 + more) / 100,
    "diver": lambda start, rise, minutes: start + sum([rise] * int(minutes)),
    "shelf": lambda length, boxes, width: length / 2 - boxes / 2 * width,
    "book": lambda money, book, lunch: money * (1 - book) * lunch / 100,
}


@solves("expressions/mixed-forms")
def work_another_way(shown):
    amounts = re.findall(r"−?\d+(?:\.\d+|/\d+| \d+/\d+)?", shown.ask)
    return by_cue(shown.ask, PROBLEMS)(*map(worth, amounts))


@solves("expressions/estimate")
def near_the_exact_value(shown):
    return lambda option: abs(worth(option) / worth(shown.given) - 1) < 0.1


def rooted(text):
    """Work out a number that may be under a root sign, as a float."""
    degree = {"√": 2, "∛": 3}.get(text[0], 1)
    return float(worth(text.lstrip("√∛"))) ** (1 / degree)


def exactly(number):
    """Find the simple fraction that a float is, if there is one."""
    near = Fraction(number).limit_denominator(20)
    return near if abs(near - number) < 1e-9 else None


@solves("roots/evaluate", "root")
def by_a_fractional_power(shown):
    return exactly(rooted(shown.given))


@solves("roots/evaluate", "irrational")
def no_fraction_is_equal(shown):
    return lambda option: exactly(rooted(option)) is None


def real_roots(equation):
    degree, result = int(equation[2]), worth(equation.partition("=")[2])
    size = float(result) ** (1 / degree)
    return [each for each in (size, -size) if abs(each**degree - result) < 1e-6]


@solves("roots/solve", "exact")
def try_both_signs(shown):
    return set(map(exactly, real_roots(shown.given)))


@solves("roots/solve", "symbols")
def compare_the_solutions(shown):
    def is_right(option):
        size = rooted(option.removeprefix("x = ").lstrip("±"))
        return [size, -size][: 1 + ("±" in option)] == real_roots(shown.given)

    return is_right


def amounts_in(text):
    return [worth(each) for each in re.findall(r"\d(?:[\d.,]*\d)?(?:\s×\s10\^-?\d+)?", text)]


@solves("scientific/estimate", "round")
def format_to_one_digit(shown):
    return Fraction(f"{float(numbers(shown.ask)[0]) * (1 + 1e-9):.0e}")


@solves("scientific/estimate", "times")
@solves("scientific/stories", "story")
def calculate_in_full(shown):
    a, b = amounts_in(shown.ask)
    return by_cue(
        shown.ask, {"times as": a / b, "probe": a / b, "in all": a + b, "farther": a - b, "": a * b}
    )


@solves("scientific/stories", "unit")
def unit_with_a_small_number(shown):
    sizes = {"mm": 1, "m": 1000, "km": 10**6, "mg": 1, "g": 1000, "kg": 10**6}
    amount = amounts_in(shown.given)[0] * sizes[shown.given.split()[-1]]
    return lambda option: 1 <= amount / sizes[option] < 1000
