"""Factor pairs and multiples, up to 100."""

import re
from dataclasses import replace
from random import Random
from typing import Any

from app.engine.formatting import formula, in_full, listed
from app.engine.messages import _, ngettext
from app.engine.mistakes import Mistake
from app.engine.puzzles.factors.figure import rectangles
from app.engine.puzzles.factors.skills import (
    ENDS_LEFT_OUT,
    HALF_OF_EACH_PAIR,
    LINE,
    PAIR_MISSED,
    pairs,
)
from app.engine.puzzles.factors.worksheet import factorize
from app.engine.quiz.figures.tables import DataTable
from app.engine.quiz.kinds.choose import ChooseAll, yes_or_no
from app.engine.quiz.kinds.lists import number_set
from app.engine.quiz.kinds.parsed import Parsed
from app.engine.quiz.question import Entry
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled

SUM_PAIR = Mistake(
    "pair-adds-up",
    _("A pair that adds up to the number"),
    _("The two factors of a pair are multiplied."),
)
FACTOR_FOR_MULTIPLE = Mistake(
    "factor-for-multiple",
    _("Factors and multiples mixed up"),
    _("A factor goes into a number. A multiple is in that number's times table."),
)
LAST_DIGIT = Mistake(
    "last-digit-only",
    _("Only the last digit looked at"),
    _("Divide, and see if there is a remainder."),
)
TABLE_ENDED = Mistake(
    "table-ended",
    _("Stopped at the end of the times table"),
    _("Multiples go on past 10 times the number."),
)
RANGES = (range(6, 31), range(20, 61), range(48, 101))
"""The numbers of each level."""
IS_FACTOR = _("{factor} is a factor of {number}")
IS_MULTIPLE = _("{multiple} is a multiple of {number}")


def draw_composite(level: int, rng: Random) -> list[Any]:
    return drawn(lambda: [rng.choice(RANGES[level])], lambda n: len(factorize(n)) > 3 + level // 2)


def paired(n: int) -> dict[str, Any]:
    """Find a number's factor pairs, as an exercise's steps and their figure."""
    found = pairs(n, factorize(n))
    products = listed(formula(f"{a} × {b}") for a, b in found)
    return {
        "steps": [
            _("Try each number in order, from 1. Stop when the pairs start to repeat."),
            _("These make {number}: {pairs}.", number=n, pairs=products),
        ],
        "step_figures": [rectangles(n, found)],
    }


def all_factors(n: int) -> Exercise:
    every, found, working = set(factorize(n)), pairs(n, factorize(n)), paired(n)
    in_all = ngettext(
        "So {number} has {count} factor: {factors}.",
        "So {number} has {count} factors: {factors}.",
        len(every),
    )
    working["steps"] += [in_all.format(number=n, factors=listed(sorted(every)))]
    return Exercise(
        ask=_("List all the factors of {number}. Look for them in pairs.", number=n),
        answer=number_set(sorted(every), LINE, whole=True),
        slips={
            ENDS_LEFT_OUT: lambda given: given | {1, n} == every,
            HALF_OF_EACH_PAIR: lambda given: given == {small for small, _large in found},
            PAIR_MISSED: lambda given: given in [every - set(pair) for pair in found[1:]],
        },
        seconds=75,
        **working,
    )


def draw_pair(level: int, rng: Random) -> list[Any]:
    """Draw a number, and the smaller of two different factors that make it."""
    [n] = draw_composite(level, rng)
    return [n, rng.choice([a for a, b in pairs(n, factorize(n)) if 1 < a < b])]


def factor_pair(small: int, large: int) -> Parsed:
    """Ask for two factors, which may be typed as a product."""
    pair = number_set([small, large], Entry(hint=_("Give two numbers."), keys=","), whole=True)
    return replace(pair, read=lambda typed, how: pair.read(re.sub("[xX×*]", " ", typed), how))


def missing_pair(n: int, small: int) -> Exercise:
    rows = [["?", "?"] if a == small else [a, b] for a, b in pairs(n, factorize(n))]
    working = paired(n)
    working["steps"] += [_("The missing pair: {sum}", sum=f"{small} × {n // small} = {n}")]
    return Exercise(
        ask=_("The table lists the factor pairs of {number}. Which pair is missing?", number=n),
        figure=DataTable(rows, top=[_("Smaller factor"), _("Larger factor")]),
        answer=factor_pair(small, n // small),
        slips={SUM_PAIR: lambda given: len(given) == 2 and sum(given) == n},
        **working,
    )


def draw_table(level: int, rng: Random) -> int:
    return rng.choice([(2, 3, 4, 5), (3, 4, 6, 7, 8, 9), (3, 4, 6, 7, 8)][level])


def draw_near_multiple(level: int, rng: Random, table: int, is_multiple: bool) -> int:
    """Draw a number in the times table or, if it is hard, near its end or past it."""
    times = rng.randint(9, 100 // table - 1) if level == HARD else rng.randint(3, 10)
    return table * times + (0 if is_multiple else rng.randint(1, table - 1))


def divided(n: int, table: int) -> str:
    times, left = divmod(n, table)
    return formula(f"{n} = {table} × {times}" + f" + {left}" * bool(left))


def looks_like_multiple(n: int, table: int) -> bool:
    return n % table != 0 and n % 10 % table == 0


def draw_test(level: int, rng: Random) -> list[Any]:
    table = draw_table(level, rng)
    return [draw_near_multiple(level, rng, table, rng.random() < 0.5), table]


def is_multiple(n: int, table: int) -> Exercise:
    if n % table:
        mistake = LAST_DIGIT if looks_like_multiple(n, table) else None
        verdict = _(
            "There is a remainder, so {other} is not a multiple of {number}.", other=n, number=table
        )
    else:
        mistake = TABLE_ENDED if n > 10 * table else None
        verdict = _(
            "There is no remainder, so {multiple} is a multiple of {number}.",
            multiple=n,
            number=table,
        )
    return Exercise(
        ask=_("Is {other} a multiple of {number}?", other=n, number=table),
        answer=yes_or_no(n % table == 0, mistake),
        steps=[_("Make groups of {size}: {sum}", size=table, sum=divided(n, table)), verdict],
    )


def draw_some(level: int, rng: Random) -> list[Any]:
    """Draw a table, and five numbers of which one to three are in it."""
    table, count = draw_table(level, rng), rng.randint(1, 3)
    numbers = drawn(
        lambda: [draw_near_multiple(level, rng, table, place < count) for place in range(5)],
        lambda *found: len(set(found)) == len(found),
    )
    return [table, sorted(numbers)]


def which_multiples(table: int, numbers: list[int]) -> Exercise:
    rights = [n for n in numbers if n % table == 0]
    wrong = [{LAST_DIGIT: n} if looks_like_multiple(n, table) else n for n in numbers if n % table]
    missed = {TABLE_ENDED: rights[-1]} if rights[-1] > 10 * table else {}
    groups = listed(divided(n, table) for n in numbers)
    return Exercise(
        ask=_("Which are multiples of {number}?", number=table),
        answer=ChooseAll(rights, *wrong, missed=missed).among(*numbers),
        steps=[
            _("Make groups of {size}: {sum}", size=table, sum=groups),
            _("These have no remainder: {numbers}", numbers=in_full(rights)),
        ],
    )


def draw_statement(level: int, rng: Random) -> list[Any]:
    table = draw_table(level, rng)
    return [table, draw_near_multiple(level, rng, table, True)]


def factor_or_multiple(factor: int, n: int) -> Exercise:
    true = [
        IS_MULTIPLE.format(multiple=n, number=factor),
        IS_FACTOR.format(factor=factor, number=n),
    ]
    false = [
        IS_MULTIPLE.format(multiple=factor, number=n),
        IS_FACTOR.format(factor=n, number=factor),
    ]
    return Exercise(
        ask=_("Which statements are true?"),
        answer=ChooseAll(true, *({FACTOR_FOR_MULTIPLE: each} for each in false)),
        steps=[
            _("A number is a multiple of each of its factors: {sum}", sum=divided(n, factor)),
            *true,
        ],
    )


SKILLS = (
    leveled(
        "4.OA.B.4",
        "multiples/factor-pairs",
        _("Find all the factor pairs"),
        [ENDS_LEFT_OUT, HALF_OF_EACH_PAIR, PAIR_MISSED, SUM_PAIR],
        missing=Variant(draw_pair, missing_pair),
        every=Variant(draw_composite, all_factors),
    ),
    leveled(
        "4.OA.B.4",
        "multiples/recognize",
        _("Recognize multiples"),
        [LAST_DIGIT, TABLE_ENDED, FACTOR_FOR_MULTIPLE],
        test=Variant(draw_test, is_multiple),
        choose=Variant(draw_some, which_multiples),
        words=Variant(draw_statement, factor_or_multiple, levels=(EASY, MIDDLE)),
    ),
)
