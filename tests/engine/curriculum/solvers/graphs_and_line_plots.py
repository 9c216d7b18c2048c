import re
from fractions import Fraction
from itertools import chain

from tests.engine.curriculum.solvers import solves
from tests.engine.curriculum.solvers.measuring import AMOUNT
from tests.support.english import english
from tests.support.quiz import value


def votes_in(text, graph):
    """List the votes of each row that a text names."""
    return [n for name, n in graph.counts.items() if english(name) in text]


@solves("graphs/pictures", "compare")
@solves("graphs/read-bars")
def weigh_the_two_sides(shown):
    first, second = (sum(votes_in(side, shown.figure)) for side in shown.ask.split(" than "))
    return len(range(second, first) if "more" in shown.ask else range(first, second))


@solves("graphs/pictures", "row")
def draw_circles_until_there_are_enough(shown):
    votes = shown.numbers[0] + sum(filter(None, votes_in(shown.ask, shown.figure)))
    return len(range(0, int(votes), shown.figure.each))


@solves("graphs/draw-bars")
def climb_the_scale(shown):
    known = [each for each in shown.figure.rows[0] if each != "?"]
    votes = known + [total - sum(known) for total in shown.numbers]
    return [list(range(0, 101, shown.entry.figure.step)).index(each) for each in votes]


@solves("line-plots/ruler")
def count_the_spaces(shown):
    told = re.findall(r"(?:(\d+) small marks? past|right at) the (\d+)", english(shown.figure.alt))
    start, end = (int(at) + Fraction(int(marks or 0), shown.figure.parts) for marks, at in told)
    return end - start


@solves("line-plots/lengths", "make")
@solves("line-plots/add-and-subtract", "make")
@solves("line-plots/total-and-share", "make")
def tally(shown):
    places = [value(each) for each in shown.entry.figure.names]
    stacks = [0] * len(places)
    for each in chain(*shown.figure.rows):
        stacks[places.index(value(each))] += 1
    return stacks


@solves("line-plots/lengths", "count")
def check_each_mark(shown):
    edge = value(re.search(AMOUNT, shown.ask)[0])
    return sum(n > edge if "more" in shown.ask else n < edge for n in shown.figure.values)


@solves("line-plots/add-and-subtract")
def try_every_pair(shown):
    marks = shown.figure.values
    pairs = [(a, b) for i, a in enumerate(marks) for b in marks[:i]]
    return max(a + b if "together" in shown.ask else abs(a - b) for a, b in pairs)


@solves("line-plots/total-and-share")
def mark_by_mark(shown):
    marks = shown.figure.values
    return sum(each / len(marks) if "equal" in shown.ask else each for each in marks)
