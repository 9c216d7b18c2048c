"""The probabilities of compound events, from tables and tree diagrams."""

from fractions import Fraction
from itertools import product
from random import Random
from typing import Any

from app.engine.curriculum.statistics.chance import ALL_OUTCOMES, out_of
from app.engine.curriculum.statistics.mistakes import (
    ALL_AS_LIKELY,
    LIMIT_COUNTED,
    ODDS,
    OPPOSITE_EVENT,
    ORDER_IGNORED,
)
from app.engine.curriculum.statistics.outcomes import multiplied, sums_table
from app.engine.formatting import in_full
from app.engine.messages import _, joined, ngettext, pgettext
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.chance import TreeDiagram
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, leveled

ONE_STAGE = Mistake(
    "one-stage-only",
    _("Only one part of the event used"),
    _("An outcome fits only if both things happen."),
)
COIN = (pgettext("a coin", "Heads"), pgettext("a coin", "Tails"))
SUM_IS = (
    _("What is the probability that the sum is {number}?"),
    _("What is the probability that the sum is greater than {number}?"),
)


def draw_coin_and_spin(level: int, rng: Random) -> list[Any]:
    sections = rng.randint(3, 6)
    return [sections, rng.randint(1, sections - 1), level == EASY]


def coin_and_spin(sections: int, number: int, has_tree: bool) -> Exercise:
    tree, hits = TreeDiagram([COIN, range(1, sections + 1)]), range(number + 1, sections + 1)
    question = _(
        "You flip a coin and spin a fair spinner numbered 1 to {sections}. "
        "What is the probability of heads and a number greater than {number}?"
    )
    steps = [
        ALL_OUTCOMES.format(sum=multiplied([2, sections])),
        _("Follow the branch for heads. These numbers fit: {numbers}", numbers=in_full(hits)),
    ]
    slips = {
        ONE_STAGE: Fraction(len(hits), sections),
        LIMIT_COUNTED: Fraction(len(hits) + 1, 2 * sections),
    }
    return Exercise(
        ask=question.format(sections=sections, number=number),
        figure=tree if has_tree else None,
        step_figures=[tree],
        **out_of(len(hits), 2 * sections, *steps, slips=slips),
    )


def draw_sum(level: int, rng: Random) -> list[Any]:
    """Draw two spinners' sizes, a sum, whether it is to be passed, and whether a table is shown."""
    first, second = rng.randint(3, 4 + level), rng.randint(3, 4 + level)
    return [first, second, rng.randint(3, first + second - 1), level == HARD, level == EASY]


def spin_twice(first: int, second: int, number: int, is_over: bool, has_table: bool) -> Exercise:
    table, every = sums_table(first, second), first * second
    sums = [a + b + 2 for a, b in product(range(first), range(second))]
    hits = [each for each in sums if (each > number if is_over else each == number)]
    told = _("You spin two fair spinners, numbered 1 to {first} and 1 to {second}, and add.")
    slips = {ALL_AS_LIKELY: Fraction(len({*hits}), len({*sums}))}
    if is_over:
        slips[LIMIT_COUNTED] = Fraction(len(hits) + sums.count(number), every)
    steps = [
        ALL_OUTCOMES.format(sum=multiplied([first, second])),
        _("Count the cells that fit in the table of sums: {count}", count=len(hits)),
    ]
    return Exercise(
        ask=joined(
            [told.format(first=first, second=second), SUM_IS[is_over].format(number=number)]
        ),
        figure=table if has_table else None,
        step_figures=[table],
        seconds=90,
        **out_of(len(hits), every, *steps, slips=slips),
    )


def draw_coins(level: int, rng: Random) -> list[Any]:
    return [3 if level == HARD else rng.randint(2, 3), rng.randint(1, 2), level == HARD]


def flip_coins(coins: int, number: int, is_at_least: bool) -> Exercise:
    exactly = ngettext(
        "What is the probability of exactly {count} head?",
        "What is the probability of exactly {count} heads?",
        number,
    )
    at_least = ngettext(
        "What is the probability of at least {count} head?",
        "What is the probability of at least {count} heads?",
        number,
    )
    wanted = range(number, coins + 1) if is_at_least else [number]
    hits = sum(sum(flips) in wanted for flips in product([0, 1], repeat=coins))
    steps = [
        ALL_OUTCOMES.format(sum=multiplied([2] * coins)),
        _("Count the paths that fit in the tree diagram: {count}", count=hits),
    ]
    return Exercise(
        ask=joined(
            [_("You flip {coins} coins.", coins=coins), at_least if is_at_least else exactly]
        ),
        step_figures=[TreeDiagram([COIN] * coins)],
        seconds=75,
        **out_of(hits, 2**coins, *steps, slips={ORDER_IGNORED: Fraction(len(wanted), coins + 1)}),
    )


SKILLS = (
    leveled(
        "7.SP.C.8ab",
        "probability/compound-events",
        _("Probability of compound events"),
        [ODDS, OPPOSITE_EVENT, ONE_STAGE, ALL_AS_LIKELY, LIMIT_COUNTED, ORDER_IGNORED],
        tree=Variant(draw_coin_and_spin, coin_and_spin, levels=(EASY, MIDDLE)),
        sum=Variant(draw_sum, spin_twice),
        coins=Variant(draw_coins, flip_coins, levels=(MIDDLE, HARD)),
    ),
)
