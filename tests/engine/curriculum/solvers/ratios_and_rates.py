import re
from fractions import Fraction
from itertools import count

from tests.engine.curriculum.solvers import solves
from tests.engine.curriculum.solvers.signed_numbers import amounts
from tests.support.quiz import value

SYMBOLS = {"liter": "L", "minute": "min", "dollar": "$", "kilogram": "kg", "square meter": "m²"}
SYMBOLS |= {"meter": "m"}
SIZES = {"meters": 100, "liters": 1000, "kilograms": 1000, "feet": 12, "pounds": 16}
"""Each large unit, in the small one of its kind."""


@solves("ratios/write", "bag")
def count_the_shapes(shown):
    bag = shown.figure
    counts = {"circles": bag.circles, "squares": bag.squares, "stars": bag.stars}
    first, second = re.search(r"of (\w+) to (\w+)", shown.ask).groups()
    return f"{counts[first]}:{counts.get(second, sum(counts.values()))}"


@solves("ratios/write", "story")
def ratio_in_a_story(shown):
    first, second = shown.numbers
    a, b = (second, first - second) if "the rest" in shown.ask else (first, second)
    return a / (a + b) if "to all" in shown.ask else b / a


@solves("ratios/write", "sentence")
def cross_multiply_each_sentence(shown):
    a, b = shown.numbers

    def is_true(option):
        x, y = amounts(option)
        return x * a == y * (a + b) if option.startswith("Of every") else x * b == y * a

    return is_true


@solves("ratios/tape-diagrams")
def add_batches_until_it_fits(shown):
    a, b, known = map(int, shown.numbers)
    for first, second in zip(count(a, a), count(b, b)):
        if " more " in shown.ask:
            fits, wanted = second - first, first + second
        else:
            fits, wanted = first + second if "in all" in shown.ask else first, second
        if fits >= known:
            return wanted if fits == known else None
    return None


def cross_multiplied(top, bottom):
    (a, b), (c, d) = (top[0], bottom[0]), (top[-1], bottom[-1])
    return Fraction(a * d, b) if c == "?" else Fraction(b * c, a)


@solves("ratios/tables", "table")
def from_the_table(shown):
    assert shown.numbers == [row[0] for row in shown.figure.rows]
    return cross_multiplied(*shown.figure.rows)


@solves("ratios/tables", "line")
def from_the_lines(shown):
    return cross_multiplied(shown.figure.top[1:], shown.figure.bottom[1:])


@solves("ratios/tables", "plot")
def point_of_the_table(shown):
    return shown.figure.rows[0][-1], cross_multiplied(*shown.figure.rows)


@solves("ratios/compare")
def compare_crosswise(shown):
    (a, b), (c, d) = shown.figure.rows
    return "Neither: the ratios are equal" if a * d == b * c else "AB"[a * d < b * c]


def rate_asked(facts, question):
    """Divide the amounts in the facts by the units that a question names."""
    amount_of = {unit: int(n) for n, unit in re.findall(r"(\d+)\s(min|m²|m|kg|L)", facts)}
    amount_of |= {unit: int(n) for unit, n in re.findall(r"(\$)(\d+)", facts)}
    top, bottom = re.search(r"How many (.+)s is that per (.+)\?", question).groups()
    return Fraction(amount_of[SYMBOLS[top]], amount_of[SYMBOLS[bottom]])


@solves("rates/unit-rate", "find")
def by_the_units(shown):
    return rate_asked(shown.ask, shown.ask)


@solves("rates/unit-rate", "meaning")
def question_with_that_answer(shown):
    return lambda option: rate_asked(shown.ask, option) == shown.numbers[-1]


@solves("rates/with-fractions")
def clear_the_fractions(shown):
    y, x = (int(120 * each) for each in amounts(shown.ask))
    return Fraction(y, x)


@solves("rates/unit-price", "purchase")
def by_a_proportion(shown):
    facts, question = shown.ask.rsplit(". ", 1)
    paid = amounts(facts[facts.index("$") :])[0]
    some, [asked] = sum(amounts(facts)) - paid, amounts(question) or [1]
    return asked * some / paid if "$" in question else asked * paid / some


@solves("rates/unit-price", "best")
def most_for_a_dollar(shown):
    items = [size / amounts(price)[0] for size, price in shown.figure.rows]
    return shown.figure.side[items.index(max(items))]


@solves("rates/constant-speed")
def scale_the_trip(shown):
    distance, time, asked = [*shown.numbers, 1][:3]
    return time * asked / distance if "how long" in shown.ask else distance * asked / time


@solves("rates/convert-units", "convert")
def by_the_fact(shown):
    one, large, many, _small = re.search(r"fact: (1)\s(\w+) . ([\d.,]+)\s(\w+)", shown.ask).groups()
    unit = re.match(r"[\d.,]+\s(\w+)", shown.given)[1]
    ratio = value(many) / value(one)
    return shown.numbers[-1] * (ratio if unit.rstrip("s") == large.rstrip("s") else 1 / ratio)


@solves("rates/convert-units", "portions")
def in_the_smallest_unit(shown):
    whole, each = shown.numbers[:2]
    return whole * SIZES[re.search(r"\d\s(\w+)", shown.ask)[1]] / each


def on_the_line(shown):
    """Find a pair of the relationship, in whichever form it is shown."""
    figure = shown.figure
    if not figure:
        first, second = shown.numbers[:2]
        return (second, first) if "You pay" in shown.ask else (first, second)
    if hasattr(figure, "rows"):
        return tuple(row[-1] for row in figure.rows)
    return figure.lines[0].second if hasattr(figure, "lines") else (figure.top[2], figure.bottom[2])


@solves("proportions/recognize", "table")
def every_cross_product(shown):
    xs, ys = shown.figure.rows
    return "Yes" if all(x * ys[0] == y * xs[0] for x, y in zip(xs, ys, strict=True)) else "No"


@solves("proportions/recognize", "graph")
def in_line_with_the_origin(shown):
    plane = shown.figure
    *_others, (a, b), (c, d) = plane.lines[0][:2] if plane.lines else plane.curves[0].through
    return "Yes" if a * d == b * c else "No"


@solves("proportions/recognize", "equations")
def doubles_with_x(shown):
    return lambda option: value(option[4:], x=Fraction(2)) == 2 * value(option[4:], x=Fraction(1))


@solves("proportions/constant", "shown")
def constant_of_a_pair(shown):
    x, y = on_the_line(shown)
    return Fraction(y, x)


@solves("proportions/constant", "equation")
def y_where_x_is_one(shown):
    left, right = shown.given.split("=")
    return value(right, x=1) / value(left, y=1)


@solves("proportions/equation")
def crosswise_equation(shown):
    x, y = on_the_line(shown)
    return f"{x}y = {y}x"


@solves("proportions/points", "meaning")
def sentence_for_the_point(shown):
    x, y = point = shown.numbers
    across, up = shown.figure.lines[0].second
    assert x * up == y * across
    return lambda option: amounts(option)[:: -1 if "You pay" in option else 1] == point


@solves("proportions/points", "unit")
def point_above_one(shown):
    x, y = shown.numbers
    return 1, y / x


@solves("proportions/several-steps")
def through_the_unit_rate(shown):
    amount, batch, extra, wanted = shown.numbers
    if "recipe" in shown.ask:
        amount, batch = batch, amount
    total = amount / batch * wanted
    return total * extra if "$" in shown.ask else total - extra
