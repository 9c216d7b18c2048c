"""Whole numbers, then signs and decimals, then numbers that must be worked out first."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from random import Random
from typing import Any

from app.engine.formatting import MAX_LISTED, Exact, in_full, listed, plain
from app.engine.grouping import grouped
from app.engine.messages import Math, Text, _, all_of, ngettext
from app.engine.mistakes import Mistake
from app.engine.puzzles.first_digits.worksheet import first_digit, group_by_first
from app.engine.quiz.figures.counts import Pile, Piles
from app.engine.quiz.kinds.lists import Groups
from app.engine.quiz.skill import Exercise, Skill, Slips, drawn, skill

HALF = Math("0.5")
LAST_DIGIT = Mistake(
    "last-digit", _("Grouped by the last digit"), _("Look at the digit on the far left of each.")
)
LENGTH = Mistake(
    "by-length",
    _("Grouped by length"),
    _("Size doesn't matter: {numbers} all start with 8.", numbers=all_of([Math("8, 80"), 800])),
)
MINUS_SIGN = Mistake(
    "minus-as-digit",
    _("A minus sign taken for a digit"),
    _("Skip the sign: -42 starts with 4, and goes with 4."),
)
ZERO_SKIPPED = Mistake(
    "zero-skipped",
    _("The 0 before the point skipped"),
    _("Here {example} starts with 0, and not with 5.", example=HALF),
)
LEFT_OUT = Mistake(
    "number-left-out",
    _("A number left out"),
    _("Every number goes in a group, even if it is alone."),
)
OF_WHOLE = (LAST_DIGIT, LENGTH, LEFT_OUT)
OF_ANY = (LAST_DIGIT, LENGTH, MINUS_SIGN, ZERO_SKIPPED, LEFT_OUT)

Key = Callable[[str], object]
"""From a number as it is written to what it is grouped by."""
KEYS: dict[Mistake, Key] = {
    LAST_DIGIT: lambda text: text[-1],
    LENGTH: len,
    MINUS_SIGN: lambda text: text[0],
    ZERO_SKIPPED: lambda text: text.lstrip("-0.")[:1] or "0",
}
HOW = _("Put each group in brackets, like {example}.", example=in_full([[80, 8], [9]]))
CHAIN = 6
GROWTH = {
    2: _("Start at {start}, and double it each time."),
    3: _("Start at {start}, and triple it each time."),
}


def grouped_by(key: Key, numbers: Sequence[Any], write: Callable[[Any], str]) -> list[list[Any]]:
    return list(grouped(numbers, lambda number: key(write(number))).values())


def solve(numbers: Sequence[Exact], *reasons: Text) -> Exercise:
    groups: list[list[Any]] = group_by_first(numbers)
    by_digit = {first_digit(group[0]): group for group in groups}
    piles = [Pile(f"{digit}…", list(map(plain, group))) for digit, group in by_digit.items()]
    steps = list(reasons)
    if min(numbers) < 0:
        steps.append(_("A minus sign is not a digit, so skip it."))
    if any(number and -1 < number < 1 for number in numbers):
        steps.append(
            _("A number between -1 and 1, such as {example}, starts with 0.", example=HALF)
        )
    steps += [
        _("Starting with {first}: {items}", first=digit, items=listed(group))
        for digit, group in by_digit.items()
    ]
    if len(numbers) <= MAX_LISTED:
        in_all = ngettext(
            "That makes {count} group: {groups}", "That makes {count} groups: {groups}", len(groups)
        )
        steps.append(in_all.format(groups=in_full(groups)))
    else:
        steps.append(
            ngettext("That makes {count} group.", "That makes {count} groups.", len(groups))
        )
    return Exercise(answer=Groups(groups, HOW), steps=steps, step_figures=[Piles(tuple(piles))])


def slips(numbers: Sequence[Exact]) -> Slips:
    def left_out(given: list[list[Exact]]) -> bool:
        kept = [number for group in given for number in group]
        is_grouped = Groups(given, HOW).is_same(given, group_by_first(kept))
        return bool(kept) and set(kept) < set(numbers) and is_grouped

    wrongly = {mistake: grouped_by(key, numbers, plain) for mistake, key in KEYS.items()}
    return {**wrongly, LEFT_OUT: left_out}


def starting_with(digits: Sequence[int], rng: Random) -> list[int]:
    """Draw numbers that end in each other's first digits, to tempt a look at the wrong end."""
    while True:
        numbers = [
            int("".join(map(str, [digit, *rng.choices([0, *digits], k=rng.randrange(3))])))
            for digit in digits
        ]
        if len(set(numbers)) == len(numbers):
            return numbers


def draw_whole(rng: Random) -> list[list[str]]:
    digits = rng.sample(range(1, 10), 3)
    numbers = starting_with([*digits, *rng.choices(digits, k=rng.choice([2, 3]))], rng)
    return [list(map(str, rng.sample(numbers, len(numbers))))]


def draw_signed(rng: Random) -> list[list[str]]:
    a, b = rng.sample(range(1, 10), 2)
    whole = starting_with([a, b], rng)
    numbers: list[Exact] = [
        -whole[0],
        rng.choice([1, -1]) * whole[1],
        Fraction(rng.choice([a, b]), 10),
        Fraction(10 * a + b, rng.choice([10, -10])),
        Fraction(10 * b + a, rng.choice([10, -10, 100])),
    ]
    return [[plain(number) for number in rng.sample(numbers, len(numbers))]]


def grouping(texts: list[str]) -> Exercise:
    numbers, ask = list(map(Fraction, texts)), _("Group these numbers by their first digit.")
    return replace(solve(numbers), ask=ask, given=in_full(texts), slips=partial(slips, numbers))


def chain(start: int, times: int) -> list[int]:
    return [start * times**n for n in range(CHAIN)]


def draw_chain(rng: Random) -> list[int]:
    return drawn(
        lambda: rng.choice([[rng.randint(1, 90), 2], [rng.randint(1, 12), 3]]),
        lambda start, times: len(group_by_first(chain(start, times))) < CHAIN,
    )


@skill("first-digits/growing-numbers", _("Work the numbers out first"), draw_chain, OF_WHOLE)
def growing(start: int, times: int) -> Exercise:
    numbers = chain(start, times)
    return replace(
        solve(numbers, _("The numbers are {numbers}.", numbers=in_full(numbers))),
        ask=_(
            "Keep going until there are {total} numbers, and group them by their first digit.",
            total=CHAIN,
        ),
        given=GROWTH[times].format(start=start),
        slips=partial(slips, numbers),
    )


SKILLS = (
    Skill("first-digits/whole-numbers", _("Whole numbers"), draw_whole, grouping, OF_WHOLE),
    Skill(
        "first-digits/signs-and-decimals", _("Signs and decimals"), draw_signed, grouping, OF_ANY
    ),
    growing,
)
