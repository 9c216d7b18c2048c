"""Equivalent expressions with whole numbers: making them, and recognizing them."""

from random import Random
from typing import Any

from app.engine.algebra import linear, sum_of, times
from app.engine.algebra.mistakes import NOT_DISTRIBUTED, SIGN_LOST, UNLIKE_TERMS
from app.engine.curriculum.equations.reading import LONE_LETTER
from app.engine.curriculum.equations.rewriting import (
    ONE_DIVIDED,
    collect,
    coprime,
    expand,
    factor_out,
)
from app.engine.curriculum.equations.terms import ANSWER_IS, MULTIPLIED_OUT, side_by_side
from app.engine.formatting import formula
from app.engine.messages import _
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.tables import DataTable
from app.engine.quiz.kinds.choose import ChooseAll, yes_or_no
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, leveled

ONE_VALUE = Mistake(
    "one-value-as-proof",
    _("One value taken as proof"),
    _("Equivalent expressions are equal for every value. Try another one."),
)
BY_LOOKS = Mistake(
    "judged-by-looks",
    _("Judged by how they look"),
    _("Expand and combine like terms first, and then compare."),
)


def draw_product(level: int, rng: Random) -> list[Any]:
    """Draw a factor and a sum. An easy one has an area model, and a hard one two letters."""
    a, b = (1, rng.randint(2, 9)) if level == EASY else coprime(rng)
    first, second = (
        rng.choice([("x", "y"), ("a", "b")]) if level == HARD else (rng.choice("xny"), "")
    )
    sign = "" if level == EASY else rng.choice(["", "", "-"])
    return [str(rng.randint(2, 9)), [[str(a), first], [f"{sign}{b}", second]], level == EASY]


def draw_terms(level: int, rng: Random) -> list[Any]:
    """Draw like terms. What is subtracted is never more than there is."""
    few, many = sorted(rng.sample(range(1, 10), 2))
    sign = "" if level == EASY else rng.choice(["", "-"])
    other = "y" if level == HARD else ""
    terms = [[str(many), "x"], [str(rng.randint(2, 9)), other], [f"{sign}{few}", "x"]]
    if level == EASY:
        return [rng.sample(terms, 3)]
    terms.append([str(rng.randint(1, 9)), other])
    if level == HARD:
        terms.insert(rng.randint(1, 4), [str(rng.randint(2, 9)), ""])
    return [terms]


def draw_forms(level: int, rng: Random) -> list[Any]:
    """Draw a product, and which of its right and wrong forms are offered."""
    count = rng.randint(1, 3)
    places = [
        rng.sample(range(4), count),
        rng.sample(range(4), (4 if level == MIDDLE else 5) - count),
    ]
    return [
        rng.randint(3, 6),
        rng.randint(2, 4) if level == HARD else 1,
        rng.randint(5, 9),
        *places,
    ]


def all_equivalent(k: int, a: int, b: int, rights: list[int], wrongs: list[int]) -> Exercise:
    given, expanded = times(k, linear(a, b)), linear(k * a, k * b)
    right = [
        expanded,
        sum_of(k * b, (k * a, "x")),
        sum_of((k * a - 1, "x"), k * b, (1, "x")),
        times(k, sum_of(b, (a, "x"))),
    ]
    wrong: list[Any] = [
        {NOT_DISTRIBUTED: linear(k * a, b)},
        {UNLIKE_TERMS: linear(k * a + k * b)},
        sum_of((k * a, "x"), k * b, (1, "x")),
        times(k, sum_of(k * b, (a, "x"))),
    ]
    answer = ChooseAll([right[n] for n in rights], *(wrong[n] for n in wrongs))
    return Exercise(
        ask=_("Which expressions are equivalent to this one?"),
        given=given,
        answer=answer,
        steps=[
            MULTIPLIED_OUT.format(sum=f"{given} = {expanded}"),
            _(
                "These simplify to the same: {answer}",
                answer=side_by_side(right[n] for n in rights),
            ),
        ],
        seconds=60,
    )


def draw_pair(level: int, rng: Random) -> list[Any]:
    """Draw a product, a value at which the other expression agrees, and whether it always does."""
    split = 0 if level == EASY else rng.randint(1, 2)
    return [rng.randint(3, 7), rng.randint(2, 9), split, rng.randint(1, 3), rng.random() < 0.5]


def are_equivalent(k: int, b: int, split: int, x: int, is_same: bool) -> Exercise:
    slope, constant = (k, k * b) if is_same else (k + 1, k * b - x)
    first, second = times(k, linear(1, b)), sum_of((slope - split, "x"), constant, (split, "x"))
    tried = [x, x + 1, 10]
    rows = [[k * (n + b) for n in tried], [slope * n + constant for n in tried]]
    answer = yes_or_no(is_same, BY_LOOKS if is_same else ONE_VALUE)
    simpler = [
        f"{first} = {linear(k, k * b)}",
        *[f"{second} = {linear(slope, constant)}"] * bool(split),
    ]
    return Exercise(
        ask=_(
            "These two expressions are equal when {value}. Are they equivalent?",
            value=formula(f"x = {x}"),
        ),
        given=side_by_side([first, second]),
        answer=answer,
        steps=[
            _("Simplify, and then compare: {sum}", sum=side_by_side(simpler)),
            _("They are equal for every value of x.")
            if is_same
            else _("They differ when {value}.", value=formula(f"x = {x + 1}")),
            ANSWER_IS.format(answer=answer.right),
        ],
        step_figures=[DataTable([tried, *rows], side=["x", first, second])],
    )


SKILLS = (
    leveled(
        "6.EE.A.3",
        "expressions/distribute",
        _("Distribute with variables"),
        [NOT_DISTRIBUTED, UNLIKE_TERMS],
        expand=Variant(draw_product, expand),
    ),
    leveled(
        "6.EE.A.3",
        "expressions/like-terms",
        _("Combine like terms"),
        [UNLIKE_TERMS, SIGN_LOST, LONE_LETTER],
        collect=Variant(draw_terms, collect),
    ),
    leveled(
        "6.EE.A.3",
        "expressions/common-factor",
        _("Factor expressions with variables"),
        [ONE_DIVIDED],
        factor=Variant(draw_product, factor_out),
    ),
    leveled(
        "6.EE.A.4",
        "expressions/equivalent",
        _("Spot equivalent expressions"),
        [NOT_DISTRIBUTED, UNLIKE_TERMS, ONE_VALUE, BY_LOOKS],
        pair=Variant(draw_pair, are_equivalent),
        several=Variant(draw_forms, all_equivalent, levels=(MIDDLE, HARD)),
    ),
)
