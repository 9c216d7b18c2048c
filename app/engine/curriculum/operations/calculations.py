"""Calculations with parentheses, brackets and braces: working them out, and placing them."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from random import Random
from typing import Any

from app.engine.formatting import in_digits
from app.engine.messages import Math, Text, _
from app.engine.mistakes import Mistake
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.kinds.number import COUNT, Number
from app.engine.quiz.skill import EASY, Exercise, Variant, drawn, leveled
from app.engine.skills import expressions
from app.engine.skills.expressions import Token, stages, value, without_brackets
from app.engine.skills.order_of_operations import BRACKETS_IGNORED, LEFT_TO_RIGHT

NO_CHANGE = Mistake(
    "parentheses-change-nothing",
    _("Parentheses that change nothing"),
    _("With them there, the value is the same as without them."),
)
BRACKETS = ("()", "[]", "{}")
"""From the inside out."""
SHAPES = (
    ("n × ( n + n )", "( n + n ) ÷ n", "n − ( n − n )", "( n − n ) × n", "n × ( n − n )"),
    (
        "( n + n ) × ( n − n )",
        "n + n × ( n − n )",
        "n × ( n + n ÷ n )",
        "n × ( n − ( n + n ) )",
        "( ( n + n ) − n ) × n",
    ),
    (
        "n × ( n + ( n × ( n − n ) ) )",
        "( ( ( n + n ) ÷ n ) + n ) × n",
        "( n + n × ( n − n ) ) ÷ n",
        "n × ( ( n + n ) ÷ ( n − n ) )",
    ),
)
BARE = (
    ("n + n × n", "n × n − n", "n × n + n", "n − n + n", "n − n − n"),
    ("n + n × n + n", "n × n + n × n", "n + n × n − n"),
    ("n × n − n ÷ n", "n + n ÷ n + n", "n × n + n ÷ n", "n × n − n − n"),
)
"""Calculations that parentheses can change, by level."""


def depth(tokens: Sequence[Token]) -> int:
    """Count how deeply a calculation's parentheses are nested."""
    return max(accumulate(int(each == "(") - int(each == ")") for each in tokens))


def written(tokens: Sequence[Token], layers: int = 0) -> Math:
    """Write a calculation, with brackets around its parentheses and braces around its brackets.

    `layers` is the depth that it had at first, so that its brackets stay as it is worked out.

    >>> written([2, "×", "(", 1200, "−", "(", 3, "+", 4, ")", ")"])
    '2 × [1,200 − (3 + 4)]'
    >>> written([2, "×", "(", 1200, "−", 7, ")"], layers=2)
    '2 × [1,200 − 7]'
    """
    groups: list[list[str]] = [[]]
    for token in tokens:
        if token == "(":
            groups.append([])
        elif token == ")":
            inside = " ".join(groups.pop())
            pair = BRACKETS[(layers or depth(tokens)) - len(groups)]
            groups[-1].append(pair[0] + inside + pair[1])
        else:
            groups[-1].append(token if isinstance(token, str) else in_digits(token))
    return Math(" ".join(groups[0]))


def filled(calculation: str, numbers: Mapping[str, int]) -> list[Token]:
    """Put numbers in place of their names, in a calculation with spaces between its tokens."""
    return [numbers.get(each, each) for each in calculation.split()]


def is_tidy(tokens: Sequence[Token]) -> bool:
    """Whether every step gives a whole number above 1."""
    return all(result > 1 and result % 1 == 0 for _done, result, _left in stages(tokens))


def steps(tokens: Sequence[Token]) -> list[Text]:
    found: list[Text] = []
    for done, result, left in stages(tokens):
        step = Math(f"{written(done)} = {in_digits(result)}")
        found.append(
            _("{sum}, which leaves {rest}", sum=step, rest=written(left, depth(tokens)))
            if left[1:]
            else step
        )
    return found


def draw_tokens(shapes: Sequence[str], rng: Random) -> list[Token]:
    """Fill a shape with small numbers, so that no step gives 1."""
    shape = rng.choice(shapes)
    return drawn(lambda: expressions.draw(rng, [shape], range(2, 13)), lambda *each: is_tidy(each))


def evaluate(*tokens: Token) -> Exercise:
    answer, in_a_row = value(tokens), value(tokens, expressions.LEFT_TO_RIGHT)
    slips = {BRACKETS_IGNORED: value(without_brackets(tokens))}
    return Exercise(
        given=written(tokens),
        answer=Number(answer, COUNT),
        steps=steps(tokens),
        slips=slips | ({LEFT_TO_RIGHT: in_a_row} if in_a_row != answer else {}),
    )


def groupings(bare: Sequence[Token]) -> list[list[Token]]:
    """List the ways to put in one pair of parentheses that keep every step whole."""
    every = (
        [*bare[:start], "(", *bare[start:end], ")", *bare[end:]]
        for start in range(0, len(bare), 2)
        for end in range(start + 3, len(bare) + 1, 2)
        if end - start < len(bare)
    )
    return [each for each in every if is_tidy(each)]


def draw_grouping(level: int, rng: Random) -> list[Any]:
    """Draw a calculation without parentheses, and a value that only one place for them gives.

    An easy one has only two places, so the right one may be that which changes nothing.
    """

    def draw() -> list[Any]:
        bare = draw_tokens([shape], rng)
        return [bare, int(value(rng.choice(groupings(bare) or [bare])))]

    def is_clear(bare: list[Token], target: int) -> bool:
        values = list(map(value, groupings(bare)))
        is_fit = target <= expressions.LARGEST and (level == EASY or target != value(bare))
        return is_fit and len(values) >= 2 + (level > EASY) and values.count(target) == 1

    shape = rng.choice(BARE[level])
    return drawn(draw, is_clear)


def place_parentheses(bare: list[Token], target: int) -> Exercise:
    [right] = [each for each in groupings(bare) if value(each) == target]
    idle = [written(each) for each in groupings(bare) if value(each) == value(bare) != target]
    others = [written(each) for each in groupings(bare) if each != right]
    return Exercise(
        ask=_("Where do the parentheses go to make {number}?", number=target),
        given=written(bare),
        answer=Choose(written(right), *others),
        steps=[_("Try this one: {calculation}", calculation=written(right)), *steps(right)],
        slips={NO_CHANGE: lambda given: given in idle},
        seconds=60,
    )


SKILLS = (
    leveled(
        "5.OA.A.1",
        "calculations/work-out",
        _("Parentheses, brackets and braces"),
        [BRACKETS_IGNORED, LEFT_TO_RIGHT],
        value=Variant(lambda level, rng: draw_tokens(SHAPES[level], rng), evaluate),
    ),
    leveled(
        "5.OA.A.1",
        "calculations/place-parentheses",
        _("Place the parentheses"),
        [NO_CHANGE],
        place=Variant(draw_grouping, place_parentheses),
    ),
)
