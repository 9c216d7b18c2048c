"""Stories with several steps, each read by its own words."""

import re

from tests.engine.curriculum.solvers import solves
from tests.support.quiz import value

READINGS = {
    "bus": lambda riders, off, on: riders + on - off,
    "one week": lambda pages, first, second: pages - first - second,
    "goal": lambda first, second, goal: goal - first - second,
    "stickers|beads": lambda packs, each, given: packs * each - given,
    "A hall": lambda rows, each, extra: extra + rows * each,
    "rolls": lambda rolls, bags, each: rolls - bags * each,
    "teams|peaches": lambda first, second, each: first / each + second / each,
    "apples": lambda apples, kept, friends: apples / friends - kept / friends,
    "album": lambda pages, photos, each: (pages * each - photos) / each,
    "theater": lambda rows, each, taken: rows * each - taken,
    "stadium": lambda seats, adults, children: seats - adults - children,
    "pencils": lambda boxes, each, classes: boxes / classes * each,
    "cards": lambda large, many, small, few: (large + small) * few + large * (many - few),
    "cookies": lambda trays, each, kept, size: trays * each / size - kept / size,
    "To finish": lambda pages, each, days, more: pages / more - each * days / more,
}


def read(shown, numbers):
    [reading] = [each for words, each in READINGS.items() if re.search(words, shown.ask)]
    return reading(*numbers)


@solves("step-stories/two-steps", "solve")
@solves("step-stories/several-steps", "solve")
def follow_the_story(shown):
    return read(shown, shown.numbers)


@solves("step-stories/two-steps", "equation")
@solves("step-stories/several-steps", "equation")
def equation_with_that_answer(shown):
    return lambda option: value(option.removeprefix("n = ")) == follow_the_story(shown)


@solves("step-stories/estimate", "estimate")
def with_the_nearest_tens(shown):
    def nearest(n):
        return n if n < 10 else min(range(1000, 0, -10), key=lambda ten: abs(ten - int(n)))

    return read(shown, map(nearest, shown.numbers[:-1]))


@solves("step-stories/estimate", "judge")
@solves("step-stories/several-steps", "judge")
def compare_with_the_answer(shown):
    *numbers, claim = shown.numbers
    error = abs(claim / read(shown, numbers) - 1)
    assert error == 0 or error > 0.3
    return "No" if error else "Yes"


@solves("step-stories/remainders")
def fill_one_group_at_a_time(shown):
    *parts, size = map(int, shown.numbers)
    things = range(sum(parts))
    groups = [len(things[start : start + size]) for start in things[::size]]
    if "need" in shown.ask:
        return len(groups)
    return groups[-1] if re.search("last|left over", shown.ask) else groups.count(size)
