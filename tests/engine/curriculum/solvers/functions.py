import re
from fractions import Fraction
from itertools import pairwise

from tests.engine.curriculum.solvers import solves
from tests.support.english import english
from tests.support.quiz import value


def pairs_in(text):
    return [value(each) for each in re.findall(r"\(.*?\)", text)]


def points_of(figure):
    return list(zip(*figure.rows, strict=True)) if figure.kind == "table" else figure.dots


def points_shown(shown):
    return points_of(shown.figure) if shown.figure else pairs_in(shown.text)


def through(points):
    """Interpolate between the first and the last point, and check the rest."""
    (a, b), (c, d) = points[0], points[-1]

    def rule(x):
        return Fraction(b * (c - x) + d * (x - a), c - a)

    assert all(rule(x) == y for x, y in points)
    return rule


def is_function(pairs):
    return len(dict(pairs)) == len(set(pairs))


@solves("functions/is-it-one", "pairs")
def count_the_inputs(shown):
    return "Yes" if is_function(points_shown(shown)) else "No"


@solves("functions/is-it-one", "curve")
def always_move_right(shown):
    return "Yes" if all(a[0] < b[0] for a, b in pairwise(shown.figure.curves[0].through)) else "No"


@solves("functions/is-it-one", "added")
def add_each_pair(shown):
    return lambda option: not is_function([*points_shown(shown), value(option)])


def number_asked(shown):
    return value(re.search(r"−?\d+", shown.ask)[0])


@solves("functions/inputs-and-outputs", "mark")
def substitute(shown):
    return (x := number_asked(shown)), value(shown.given[4:], x=x)


@solves("functions/inputs-and-outputs", "solve")
def try_each_input(shown):
    y = number_asked(shown)
    return next((x, y) for x in range(-6, 7) if value(shown.given[4:], x=x) == y)


@solves("functions/inputs-and-outputs", "input", "output")
def walk_along_the_line(shown):
    rule, asked = through(shown.figure.lines[0][:2]), number_asked(shown)
    if shown.ask.startswith("Which input"):
        return next(x for x in range(-6, 7) if rule(x) == asked)
    return rule(asked)


@solves("functions/linear-or-not", "equations")
def try_three_points(shown):
    def is_straight(option):
        one, four, nine = (
            value(option[4:].replace("√x", "r").replace("²x", "²*x"), x=Fraction(r * r), r=r)
            for r in (1, 2, 3)
        )
        return 5 * (four - one) == 3 * (nine - four)

    return is_straight


@solves("functions/linear-or-not", "table")
def enclose_no_area(shown):
    (a, b), (c, d), *rest = points_shown(shown)
    return "No" if any((c - a) * (y - b) - (d - b) * (x - a) for x, y in rest) else "Yes"


@solves("functions/linear-or-not", "situation")
def know_the_situation(shown):
    return "Yes" if re.search("perimeter|rectangle|legs", shown.ask) else "No"


@solves("functions/rate-and-initial-value")
def evaluate_at_zero_and_one(shown):
    rule = through(points_shown(shown))
    return rule(1) - rule(0) if "rate" in shown.ask else rule(0)


@solves("functions/write-equation")
@solves("functions/stories", "values")
def write_it_another_way(shown):
    rule = through(points_shown(shown))
    return f"y = ({rule(0)}) + ({rule(1) - rule(0)})x"


@solves("functions/stories", "words")
def read_the_story(shown):
    [rate] = re.findall(r"(\d+)\D* each", shown.ask)
    start = sum(shown.numbers) - int(rate)
    return f"y = {start} {'-' if re.search('loses|down', shown.ask) else '+'} {rate}x"


@solves("functions/stories", "meaning")
def see_what_zero_gives(shown):
    is_start = value(shown.given[4:], x=0) == number_asked(shown)
    return lambda option: bool(re.search("start|before" if is_start else r"\beach", option))


@solves("functions/compare")
def evaluate_both(shown):
    rules = {}
    for name, side in re.findall(r"Function (\w) is y = (.*?)\.", shown.ask):
        rules[name] = through([(x, value(side, x=x)) for x in (0, 1)])
    in_words = r"In function (\w), y is (−?\d) .*? by (\d+) .*? by (\d)"
    for name, *told in re.findall(in_words, shown.ask):
        start, rise, run = map(value, told)
        rules[name] = through([(0, start), (run, start + rise)])
    if shown.figure:
        for caption, figure in zip(shown.figure.captions, shown.figure.figures, strict=True):
            rules[english(caption)[-1]] = through(points_of(figure))
    a, b = (
        rules[name](1) - rules[name](0) if "rate" in shown.ask else rules[name](0) for name in "AB"
    )
    return "They are the same" if a == b else f"Function {'A' if a > b else 'B'}"


def shapes(graph):
    """Give each part's direction, and whether it is curved."""
    return {name: ((d > b) - (d < b), bool(bend)) for name, (_a, b), (_c, d), bend in graph.parts}


@solves("functions/describe-graph", "describe")
def compare_the_ends(shown):
    way, is_curved = shapes(shown.figure)[shown.ask[-2]]
    start = "Increasing" if way > 0 else "Decreasing"
    return f"{start} and {'nonlinear' if is_curved else 'linear'}" if way else "Constant"


@solves("functions/describe-graph", "find")
def compare_each_parts_ends(shown):
    return lambda name: shapes(shown.figure)[name][0] == (1 if "increasing" in shown.ask else -1)


@solves("functions/match-story")
def read_each_sentence(shown):
    told = []
    for sentence in shown.ask.split(". ")[1:-1]:
        way = bool(re.search("away|fills|gains|heats", sentence))
        way -= bool(re.search("toward|drains|loses|cools", sentence))
        told.append((way, bool(way) and "steady" not in sentence))
    return lambda name: list(shapes(shown.figure.figures["ABC".index(name)]).values()) == told
