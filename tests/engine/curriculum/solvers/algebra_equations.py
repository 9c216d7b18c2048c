"""Equations and inequalities are solved by trying numbers, and stories by working backward."""

import operator
import re
from fractions import Fraction

from tests.engine.curriculum.solvers import solves
from tests.engine.curriculum.solvers.algebra_expressions import by_cue, worth

HOLDS = {"=": operator.eq, "<": operator.lt, ">": operator.gt, "≤": operator.le, "≥": operator.ge}
NONE, ONE, ENDLESS = "No solution", "Exactly one solution", "Infinitely many solutions"


def gap(statement, x):
    """Find how much greater the left side is, with any letter standing for x."""
    left, right = re.split("[=<>≤≥]", statement)
    return worth(f"{left} - ({right})", **dict.fromkeys("xyn", Fraction(x)))


def holds(statement, x):
    return by_cue(statement, HOLDS)(gap(statement, x), 0)


def boundary(statement):
    start, later = gap(statement, 0), gap(statement, 1)
    return start / (start - later) if start != later else None


def solved(statement):
    """Find the sign and the end of an inequality's solutions."""
    end = boundary(statement)
    return "<≤>≥"[2 * holds(statement, end + 1) + holds(statement, end)], end


@solves("equations/add-or-subtract")
@solves("equations/multiply-or-divide")
@solves("equations/with-integers")
@solves("equations/with-rationals")
@solves("equations/with-parentheses")
@solves("equations/many-steps")
@solves("equations/rational-coefficients")
@solves("equations/how-many-solutions", "solve")
def by_false_position(shown):
    if (root := boundary(shown.given)) is None:
        return "Every number" if holds(shown.given, 0) else NONE
    return str(root)


@solves("equations/how-many-solutions", "complete")
def number_that_closes_the_gap(shown):
    x = 0 if "infinitely" in shown.ask else 1
    tried = [shown.given.replace("?", each) for each in "01"]
    start, later = (gap(each, x) - x * gap(each, 0) for each in tried)
    done = shown.given.replace("?", f"({start / (start - later)})")
    assert boundary(done) is None
    assert holds(done, 5) == ("infinitely" in shown.ask)
    return start / (start - later)


@solves("equations/test-values")
def try_each_value(shown):
    works = [each for each in shown.entry.options if each.isdigit() and holds(shown.given, each)]
    return lambda option: option in works if option.isdigit() else not works


BACKWARD = {
    "plant": lambda grown, now: now - grown,
    "Tickets": lambda each, paid: paid / each,
    "trail": lambda walked, length: length - walked,
    "boxes": lambda count, weight: weight / count,
    "spend": lambda spent, left: left + spent,
    "rope": lambda count, each: count * each,
    "bike": lambda fee, each, paid: (paid - fee) / each,
    "notebooks": lambda count, ruler, paid: (paid - ruler) / count,
    "snack": lambda count, snack, paid: paid / count - snack,
    "rectangle": lambda width, around: around / 2 - width,
    "tank": lambda start, each, left: (start - left) / each,
    "shirts": lambda count, off, paid: paid / count + off,
}


@solves("equations/one-step-stories")
@solves("equations/two-step-stories")
def work_backward(shown):
    x = by_cue(shown.ask, BACKWARD)(*shown.numbers)
    return f"2x = {2 * x}" if "Write an equation" in shown.ask else str(x)


def sign_in(words):
    cues = {
        "no more": "≤",
        "no less": "≥",
        "at most": "≤",
        "at least": "≥",
        "more than": ">",
        "above": ">",
    }
    return by_cue(words, cues | {"less than": "<", "below": "<"})


@solves("inequalities/write")
def read_the_words(shown):
    return f"x {sign_in(shown.ask)} {'-' * ('−' in shown.ask)}{shown.numbers[0]}"


@solves("inequalities/on-a-line", "read")
def read_the_ray(shown):
    return "x {} {}".format(*shown.figure.ray)


@solves("inequalities/on-a-line", "pick")
@solves("inequalities/solve", "graph")
def find_the_ray(shown):
    rays = dict(zip(shown.figure.captions, shown.figure.figures, strict=True))
    right = solved(shown.given)
    return lambda option: rays[option].ray == right


@solves("inequalities/on-a-line", "count")
def look_beside_the_boundary(shown):
    end = boundary(shown.given)
    return ENDLESS if holds(shown.given, end - 1) or holds(shown.given, end + 1) else ONE


@solves("inequalities/solve", "solve")
def try_each_side_of_the_boundary(shown):
    return "x {} {}".format(*solved(shown.given))


LIMITED = {
    "fair": lambda limit, start, each: (start, each, limit),
    "save": lambda start, each, limit: (start, each, limit),
    "elevator": lambda limit, start, each: (start, each, limit),
    "team": lambda start, each, limit: (start, each, limit),
    "tank": lambda start, each, limit: (start, -each, limit),
}


@solves("inequalities/stories")
def count_up(shown):
    (start, each, limit), sign = by_cue(shown.ask, LIMITED)(*shown.numbers), sign_in(shown.ask)
    if "Write" in shown.ask:
        return f"{each}x {sign} {limit - start}"
    works = [x for x in range(30) if HOLDS[sign](start + each * x, limit)]
    return max(works) if "greatest" in shown.ask else min(works)
