"""The order of operations: two operations, then brackets, then powers."""

import operator
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from app.engine.formatting import Exact
from app.engine.messages import Text, _
from app.engine.mistakes import Mistake
from app.engine.quiz.kinds.number import Number
from app.engine.quiz.levels import level_quiz
from app.engine.quiz.skill import Exercise, Skill, Variant, varied
from app.engine.skills import expressions
from app.engine.skills.expressions import OPERATIONS, ORDER, Token, value

LEFT_TO_RIGHT = Mistake(
    "left-to-right",
    _("Worked left to right"),
    _("Multiply and divide before you add and subtract."),
)
RANKED = Mistake(
    "equals-ranked",
    _("One of two equal operations put first"),
    _("× and ÷ rank equally, and so do + and −. Among equals, go from left to right."),
)
BRACKETS_IGNORED = Mistake(
    "brackets-ignored", _("The brackets ignored"), _("Whatever is in brackets comes first.")
)
POWER_AS_PRODUCT = Mistake(
    "power-as-product",
    _("A power taken for a product"),
    _("The small number says how often to multiply: 3 cubed is 3 × 3 × 3, and not 3 × 3."),
)
POWER_LAST = Mistake(
    "power-last", _("The power taken last"), _("A power belongs only to the number under it.")
)
SLIPS: dict[Mistake, Callable[[Sequence[Token]], Exact]] = {
    LEFT_TO_RIGHT: partial(value, order=expressions.LEFT_TO_RIGHT),
    RANKED: partial(value, order=list("^×÷+−")),
    BRACKETS_IGNORED: lambda tokens: value(expressions.without_brackets(tokens)),
    POWER_AS_PRODUCT: partial(value, operations={**OPERATIONS, "^": operator.mul}),
    POWER_LAST: lambda tokens: value(tokens, ["^×÷+−"] if tokens[-2] == "^" else ORDER),
}


def work(*tokens: Token) -> Exercise:
    slips = {}
    for mistake, slipped in SLIPS.items():
        with suppress(ZeroDivisionError):
            slips[mistake] = slipped(tokens)
    return Exercise(
        given=expressions.written(tokens),
        answer=Number(value(tokens)),
        steps=expressions.steps(tokens),
        slips=slips,
    )


def of_shapes(skill: str, name: Text, mistakes: Sequence[Mistake], *shapes: str) -> Skill:
    draw = partial(expressions.draw, shapes=shapes, numbers=range(2, 13))
    return varied(f"order-of-operations/{skill}", name, mistakes, shape=Variant(draw, work))


GAME = level_quiz(
    slug="order-of-operations",
    title=_("Order of operations"),
    tagline=_("What comes first?"),
    how_to_play=(_("Brackets come first, then powers, then × and ÷, and last + and −."),),
    levels=(
        of_shapes(
            "two",
            _("Two operations"),
            [LEFT_TO_RIGHT, RANKED],
            *("n + n × n", "n − n × n", "n + n ÷ n", "n − n ÷ n", "n ÷ n × n", "n − n + n"),
        ),
        of_shapes(
            "brackets",
            _("Brackets"),
            [LEFT_TO_RIGHT, BRACKETS_IGNORED],
            *("( n + n ) × n", "n × ( n − n )", "n − ( n + n )", "( n + n ) ÷ n"),
            *("n + n × ( n − n )", "( n − n ) × n + n", "n + ( n + n ) ÷ n"),
        ),
        of_shapes(
            "powers",
            _("Powers"),
            [LEFT_TO_RIGHT, BRACKETS_IGNORED, POWER_AS_PRODUCT, POWER_LAST],
            *("n + n ^ 2", "n × n ^ 2", "n ^ 2 − n × n", "( n + n ) ^ 2", "n ^ 3 − n"),
            *("n + n × n ^ 2", "( n − n ) ^ 3 + n"),
        ),
    ),
)
