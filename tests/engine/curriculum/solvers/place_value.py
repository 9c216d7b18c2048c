import re
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from itertools import count

from tests.engine.curriculum.solvers import solves
from tests.support.english import english
from tests.support.quiz import numbers, value

SIZES = {
    "hundred thousand": "1e5",
    "ten thousand": "1e4",
    "thousandth": "1e-3",
    "hundredth": "1e-2",
    "tenth": "1e-1",
    "thousand": "1e3",
    "hundred": "1e2",
    "ten": "1e1",
    "one": "1",
    "whole number": "1",
}
SIZE = "|".join(SIZES)
ONES = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
WORDS = {
    word: number
    for words, first, step in [
        (f"{ONES} fifteen sixteen seventeen eighteen nineteen", 0, 1),
        ("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10),
    ]
    for word, number in zip(words.split(), count(first, step))
}


def size_in(text):
    return SIZES[re.search(SIZE, text)[0]]


def round_as_asked(shown, text):
    number = Decimal(text.replace(",", ""))
    return Fraction(number.quantize(Decimal(size_in(shown.ask)), ROUND_HALF_UP))


@solves("rounding/tens-and-hundreds")
@solves("rounding/any-place")
@solves("rounding/decimals")
def round_by_the_decimal_module(shown):
    if shown.entry.options:
        return lambda option: round_as_asked(shown, option) == shown.numbers[0]
    return round_as_asked(shown, shown.given)


def blank_the_other_digits(text, digit):
    assert text.count(str(digit)) == 1
    return value(re.sub(rf"[^{digit}.,]", "0", text))


@solves("place-value/digit-values", "value")
@solves("place-value/decimal-places", "value")
def digit_value(shown):
    return blank_the_other_digits(shown.given, shown.numbers[0])


@solves("place-value/digit-values", "times")
@solves("place-value/decimal-places", "times")
def times_as_much(shown):
    found = re.findall(r"(\d) in ([\d,.]+)", shown.ask)
    first, second = (blank_the_other_digits(text, digit) for digit, text in found)
    return str(first / second)


@solves("place-value/decimal-places", "neighbor")
def neighbor(shown):
    return shown.numbers[-1] * (10 if "times" in shown.ask else Fraction(1, 10))


@solves("place-value/ten-times", "units")
def how_many_units(shown):
    return value(shown.given) / Fraction(size_in(shown.ask))


@solves("place-value/ten-times", "tenfold")
@solves("place-value/powers-of-ten", "product")
@solves("place-value/shift-digits", "result")
@solves("place-value/strategies")
@solves("place-value/times-tens", "product")
@solves("columns/add-hundreds")
@solves("columns/subtract-hundreds")
@solves("columns/add")
@solves("columns/subtract")
@solves("columns/add-subtract-decimals")
@solves("columns/multiply")
@solves("columns/multiply-decimals")
@solves("columns/long-division", "decimal")
@solves("columns/divide-decimals")
@solves("products/by-one-digit")
@solves("products/two-by-two", "product")
@solves("quotients/by-one-digit")
@solves("quotients/by-two-digits", "exact")
@solves("decimal-models/add-subtract")
@solves("decimal-models/multiply")
@solves("decimal-models/divide")
def evaluate(shown):
    return value(shown.given.removesuffix("= ?"))


@solves("place-value/strategies", "missing")
@solves("place-value/times-tens", "factor")
@solves("place-value/expanded-form", "missing")
@solves("place-value/expanded-decimals", "missing")
@solves("common-factors/in-a-sum", "complete")
def find_where_the_sides_meet(shown):
    left, right = shown.given.replace("?", "n").split("=")
    at_0, at_1 = (value(left, n=n) - value(right, n=n) for n in (0, 1))
    return at_0 / (at_0 - at_1)


@solves("place-value/shift-digits", "power")
def try_each_power(shown):
    left, right = shown.given.replace("?", "n").split("=")
    return next(n for n in (10, 100, 1000) if value(left, n=n) == value(right))


@solves("place-value/shift-digits", "explain")
def try_each_move(shown):
    def is_right(option):
        times = Fraction(10) ** (int(numbers(option)[0]) * (1 if "left" in option else -1))
        return shown.numbers[0] * times == value(shown.given)

    return is_right


@solves("place-value/powers-of-ten", "exponent")
def count_the_extra_digits(shown):
    product, number = shown.numbers[0], shown.numbers[1] if "times" in shown.ask else 1
    return len(str(product)) - len(str(number))


@solves("place-value/powers-of-ten", "zeros")
def divide_by_ten_while_you_can(shown):
    product = value(shown.given)
    return next(n for n in count() if product % 10 ** (n + 1))


@solves("place-value/expanded-form", "together")
@solves("place-value/expanded-decimals", "together")
def add_the_parts(shown):
    return value(re.sub(rf"({SIZE})s?", lambda word: f"× {Fraction(SIZES[word[1]])}", shown.given))


def read_name(name):
    whole, _and, last = name.rpartition(" and ")
    total = 0
    for word in re.split("[ -]", last):
        if word == "hundred":
            total += 99 * (total % 10)
        elif word in WORDS:
            total += WORDS[word]
        else:
            total *= Fraction(size_in(word))
    return total + (read_name(whole) if whole else 0)


@solves("place-value/number-names")
@solves("place-value/decimal-names")
def read_the_words(shown):
    if shown.entry.options:
        return lambda option: read_name(option) == value(shown.given)
    return read_name(shown.given)


@solves("place-value/compare", "sign")
@solves("place-value/compare-thousandths", "sign")
def subtract_the_sides(shown):
    gap = value(shown.given.replace("?", "−"))
    return "=" if gap == 0 else "<" if gap < 0 else ">"


@solves("place-value/compare", "order")
@solves("place-value/compare-thousandths", "order")
def sort_the_tiles(shown):
    return sorted(value(each) for each in english(shown.entry.tiles))


@solves("products/two-by-two", "model")
def take_the_other_parts_from_the_product(shown):
    parts = [each for row in shown.figure.inside for each in row if each != "?"]
    return value(shown.given) - sum(parts)


@solves("quotients/remainders", "remainder")
@solves("quotients/by-two-digits", "remainder")
@solves("columns/long-division", "remainder")
def count_the_multiples(shown):
    dividend, divisor = map(int, shown.numbers)
    multiples = range(divisor, dividend + 1, divisor)
    return len(multiples), dividend - multiples[-1]


@solves("quotients/remainders", "dividend")
def count_on_from_the_remainder(shown):
    divisor, quotient, remainder = map(int, shown.numbers)
    return range(remainder, 10_000, divisor)[quotient]


def by_subtracting(a, b):
    while a != b:
        a, b = min(a, b), abs(a - b)
    return a


@solves("common-factors/greatest")
def greatest_factor(shown):
    return by_subtracting(*shown.numbers)


@solves("common-factors/least-multiple")
def least_multiple(shown):
    a, b = map(int, shown.numbers)
    return next(n for n in count(1) if n % a == n % b == 0)


@solves("common-factors/in-a-sum", "factor")
def factor_the_sum(shown):
    a, b = shown.numbers
    factor = by_subtracting(a, b)
    return f"{factor} × ({b / factor} + {a / factor})"
