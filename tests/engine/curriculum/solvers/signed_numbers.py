import re
from fractions import Fraction
from itertools import permutations

from tests.engine.curriculum.solvers import solves
from tests.support.english import english
from tests.support.quiz import THOUSANDS, value

AMOUNT = re.compile(r"[-−]?\$?(?:\d+ \d+/\d+|\d+/\d+|\d+(?:\.\d+)?)")
NEGATIVE_WORDS = re.compile("below|withdrawal|before")


def amounts(text):
    """Read the numbers in a text with their signs. A fraction or a mixed number is one."""
    found = []
    for each in AMOUNT.findall(THOUSANDS.sub("", english(text))):
        size = sum(map(Fraction, each.lstrip("-−$").split()))
        found.append(-size if each[0] in "-−" else size)
    return found


def pairs(text):
    return [tuple(amounts(each)) for each in re.findall(r"\((.*?)\)", text)]


def meant(words):
    """Read a phrase such as "3 m below sea level". One with no number is 0, or else nonsense."""
    if not amounts(words):
        return 0 if re.search("At sea|freezing point|No change|moment", words) else None
    return amounts(words)[0] * (-1 if NEGATIVE_WORDS.search(words) else 1)


def holds(inequality):
    a, b = amounts(inequality)[:2]
    return a < b if "<" in inequality else a > b


def sign_of(difference):
    return "<" if difference < 0 else ">" if difference > 0 else "="


@solves("signed/in-the-world", "number")
def number_for_words(shown):
    return meant(shown.given)


@solves("signed/in-the-world", "words")
def words_for_number(shown):
    return lambda option: meant(option) == amounts(shown.ask)[0]


def by_the_labels(line):
    """Find point A from its tick's place between the first label and the last."""
    ticks, first, last = line.ticks, line.labeled[0], line.labeled[-1]
    share = Fraction(ticks.index(line.points["A"]), ticks.index(last))
    assert ticks[0] == first
    assert line.points["A"] not in line.labeled
    return first + share * (last - first)


@solves("signed/on-a-line", "read")
def read_the_line(shown):
    return by_the_labels(shown.figure)


@solves("signed/on-a-line", "mark")
def count_to_the_number(shown):
    return str(shown.figure.ticks.index(amounts(shown.ask)[0]))


@solves("signed/opposites", "mark")
def count_from_the_other_end(shown):
    ticks = shown.figure.ticks
    return ticks[::-1][ticks.index(by_the_labels(shown.figure))]


@solves("signed/opposites", "words")
def a_minus_for_each_opposite(shown):
    return value(shown.ask.count("opposite") * "-" + f"({amounts(shown.ask)[0]})")


@solves("signed/four-quadrants", "read")
def read_the_point(shown):
    return shown.figure.points["A"]


@solves("signed/four-quadrants", "mark")
def walk_to_the_point(shown):
    x, y = amounts(shown.ask)
    across, up = "left" if x < 0 else "right", "down" if y < 0 else "up"
    return f"{float(abs(x))} {across} and {float(abs(y))} {up}"


@solves("signed/reflections", "quadrant")
def turn_into_the_first_quadrant(shown):
    (x, y), turns = amounts(shown.ask), 0
    while min(x, y) < 0:
        x, y, turns = y, -x, turns + 1
    return "Quadrant " + ["I", "II", "III", "IV"][turns]


@solves("signed/reflections", "reflect")
def reflect_as_a_complex_number(shown):
    point = complex(*amounts(shown.ask))
    if "y-axis" not in shown.ask:
        point = point.conjugate()
    if "x-axis" not in shown.ask:
        point = -point.conjugate()
    return Fraction(point.real), Fraction(point.imag)


@solves("signed/grid-distances", "between", "fence")
def walk_between_the_points(shown):
    points = [complex(*each) for each in pairs(shown.ask)]
    around = sum(abs(points[n] - points[n - 1]) for n in range(len(points)))
    return Fraction(around if len(points) > 2 else around / 2)


@solves("signed/grid-distances", "corner")
def complete_the_parallelogram(shown):
    return tuple(a - b + c for a, b, c in zip(*shown.figure.points.values(), strict=True))


@solves("signed/order", "compare")
@solves("signed/absolute-value", "compare")
def subtract_the_sides(shown):
    a, b = (value(each.replace("|−", "").replace("|", "")) for each in shown.given.split("?"))
    return sign_of(a - b)


@solves("signed/order", "position")
def true_of_the_line(shown):
    assert holds(shown.given)

    def is_true(option):
        a, b = amounts(shown.ask)[0], amounts(option)[-1]
        facts = {"left": a < b, "right": a > b, "Closer": a * a < b * b, "Farther": a * a > b * b}
        return any(word in option and fact for word, fact in facts.items())

    return is_true


@solves("signed/order", "order")
def try_every_order(shown):
    values = {each: value(each) for each in shown.entry.tiles}
    rising = (
        o for o in permutations(values) if all(values[o[n]] < values[o[n + 1]] for n in (0, 1, 2))
    )
    return " < ".join(next(rising))


@solves("signed/absolute-value")
def drop_the_sign(shown):
    return max(number := amounts(shown.text)[0], -number)


@solves("signed/order-stories", "inequality")
def true_of_the_story(shown):
    a, b = amounts(shown.ask)[-2:]
    return lambda option: holds(option) and re.search(r"\b[AB]\b", option)[0] == "AB"[a > b]


@solves("signed/order-stories", "size")
def of_that_size(shown):
    size = amounts(shown.ask)[-1]
    low, high = (size, 999) if "more than" in shown.ask else (0, size)
    return lambda option: low < -amounts(option)[0] < high


@solves("signed/opposites", "signs")
@solves("signed/add-on-a-line", "mark")
@solves("signed/add-rationals")
@solves("signed/subtract", "subtract")
@solves("signed/multiply", "product")
@solves("signed/divide", "quotient")
@solves("signed/handy-products")
def evaluate(shown):
    return value(shown.given)


@solves("signed/add-on-a-line", "arrow")
def follow_the_arrow(shown):
    [(start, end, _label)] = shown.figure.jumps
    return lambda option: (amounts(option)[0], value(option)) == (start, end)


@solves("signed/add-on-a-line", "zero")
def back_to_zero(shown):
    return 0 - amounts(shown.ask)[0]


@solves("signed/subtract", "rewrite")
def of_equal_value(shown):
    return lambda option: value(option) == value(shown.given)


@solves("signed/subtract", "gap")
def highest_less_lowest(shown):
    return max(amounts(shown.ask)) - min(amounts(shown.ask))


@solves("signed/multiply", "reason")
def second_product(shown):
    first, second = shown.given.removesuffix(" = 0").split(" + ")
    assert amounts(second) == amounts(shown.ask)[-2:]
    return -value(first)


@solves("signed/divide", "zero")
def cannot_be_divided(shown):
    def fails(option):
        try:
            value(option)
        except ZeroDivisionError:
            return True
        return False

    return fails


@solves("signed/divide", "forms")
def equal_quotients(shown):
    return lambda option: value(option) == amounts(shown.ask)[0]


@solves("signed/stories", "end")
def one_fall_at_a_time(shown):
    level, size, times = amounts(shown.ask)
    for _time in range(int(times)):
        level -= size
    return level


@solves("signed/stories", "rate")
def try_every_rate(shown):
    start, end, times = amounts(shown.ask)
    return next(Fraction(n, 4) for n in range(-20, 20) if 4 * start + n * times == 4 * end)


@solves("signed/stories", "mean")
def a_quarter_of_each(shown):
    return sum(each / 4 for each in amounts(shown.ask))
