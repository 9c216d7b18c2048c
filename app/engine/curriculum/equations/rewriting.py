"""Working out questions that expand, combine and factor, for `equivalent` and `linear_forms`."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import gcd
from random import Random

from app.engine.algebra import polynomial, sum_of, times
from app.engine.algebra.forms import FACTORED, SIMPLIFIED
from app.engine.algebra.mistakes import (
    MINUS_NOT_DISTRIBUTED,
    NOT_DISTRIBUTED,
    SIGN_LOST,
    UNLIKE_TERMS,
)
from app.engine.algebra.writing import number
from app.engine.curriculum.equations.reading import LONE_LETTER
from app.engine.curriculum.equations.terms import (
    MULTIPLIED_OUT,
    has_decimal,
    operand,
    side_by_side,
    so,
)
from app.engine.errors import BadInput
from app.engine.messages import Math, Text, _
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.arrays import AreaModel
from app.engine.quiz.kinds import Marked
from app.engine.quiz.kinds.expression import Expression
from app.engine.quiz.skill import Exercise, drawn
from app.engine.spelling import Spelling

ONE_DIVIDED = Mistake(
    "one-term-factored",
    _("Only one term divided"),
    _("Divide every term by the factor. Check by multiplying out again."),
)
SIGN_UNCHANGED = Mistake(
    "sign-kept-in-factoring",
    _("The second sign left as it was"),
    _("Dividing by a negative number changes the sign of every term."),
)
OPENING = {
    "1": _("To add, just drop the parentheses: {sum}"),
    "-1": _("To subtract, change the sign of each term that is subtracted: {sum}"),
}
Stored = list[tuple[str, str]]
"""Terms as they are drawn: each a coefficient, with a letter or with nothing."""
Term = tuple[Fraction, str]


@dataclass(frozen=True, kw_only=True)
class InParentheses(Expression):
    """What is left when a factor is taken out. The whole product is sent back."""

    whole: str

    def mark(self, typed: str, spelling: Spelling) -> Marked:
        marked = super().mark(typed, spelling)
        if marked.value == polynomial(self.whole):
            raise BadInput(_("Give only what goes in the parentheses."))
        return marked


def read(terms: Stored, factor: Fraction | int = 1) -> list[Term]:
    return [(Fraction(coefficient) * factor, letter) for coefficient, letter in terms]


def letters_of(terms: Stored) -> str:
    return "".join(letter for _coefficient, letter in terms)


def is_decimal(terms: Stored, factor: str = "") -> bool:
    return has_decimal(factor, *(coefficient for coefficient, _letter in terms))


def coprime(rng: Random) -> list[int]:
    """Draw two different small numbers with no common factor."""
    return drawn(lambda: rng.sample(range(1, 10), 2), lambda a, b: gcd(a, b) == 1)


def area_model(factor: str, terms: Stored, *, is_filled: bool = True) -> list[AreaModel]:
    """Draw a product as a rectangle, if all its lengths are whole and positive."""
    if not all(each.isdigit() for each in [factor, *(n for n, _letter in terms)]):
        return []
    inside = [sum_of(each) if is_filled else "?" for each in read(terms, int(factor))]
    return [AreaModel([sum_of(each) for each in read(terms)], [factor], [inside])]


def pairs(factor: str, terms: Stored) -> Iterator[tuple[str, str]]:
    """Write each term with its product. A whole factor leaves a subtraction a subtraction."""
    decimal = is_decimal(terms, factor)
    for coefficient, letter in read(terms):
        size = abs(coefficient) if factor.isdigit() else coefficient
        product = size * Fraction(factor)
        yield sum_of((size, letter), decimal=decimal), sum_of((product, letter), decimal=decimal)


def expand(factor: str, terms: Stored, has_model: bool = False) -> Exercise:
    by, decimal = Fraction(factor), is_decimal(terms, factor)
    inside, products = read(terms), read(terms, by)
    given = times(by, sum_of(*inside, decimal=decimal), decimal=decimal)
    answer = Expression(sum_of(*products, decimal=decimal), SIMPLIFIED)
    outside = number(by, decimal=decimal)
    each = (f"{outside} × {operand(term)} = {product}" for term, product in pairs(factor, terms))
    slips = {NOT_DISTRIBUTED: sum_of(products[0], *inside[1:])}
    if by < 0:
        slips[MINUS_NOT_DISTRIBUTED] = sum_of(products[0], *read(terms[1:], -by))
    if len(letters := letters_of(terms)) == 1:
        slips[UNLIKE_TERMS] = sum_of((sum(n for n, _letter in products), letters))
    return Exercise(
        ask=_("Expand this expression."),
        given=given,
        figure=area_model(factor, terms, is_filled=False)[0] if has_model else None,
        answer=answer,
        steps=[
            _("Multiply each term inside: {sum}", sum=side_by_side(each)),
            so(f"{given} = {answer.right}"),
        ],
        step_figures=area_model(factor, terms),
        slips=slips,
    )


def totals(terms: list[Term]) -> list[Term]:
    """Combine like terms. The letters come in order, and then the number."""
    letters = sorted({letter for _n, letter in terms}, key=lambda letter: (not letter, letter))
    return [(Fraction(sum(n for n, its in terms if its == each)), each) for each in letters]


def combining(terms: list[Term], decimal: bool) -> Iterator[Text]:
    for total, letter in totals(terms):
        if len(alike := [each for each in terms if each[1] == letter]) > 1:
            line = f"{sum_of(*alike, decimal=decimal)} = {sum_of((total, letter), decimal=decimal)}"
            step = _("Combine the terms with {letter}: {sum}", letter=letter)
            yield (step if letter else _("Combine the numbers: {sum}")).format(sum=Math(line))


def collect(stored: Stored) -> Exercise:
    terms, decimal = read(stored), is_decimal(stored)
    given, result = (sum_of(*each, decimal=decimal) for each in (terms, totals(terms)))
    slips = {UNLIKE_TERMS: sum_of((sum(n for n, _letter in terms), letters_of(stored)[0]))}
    if any(n < 0 for n, _letter in terms):
        slips[SIGN_LOST] = sum_of(*((abs(n), letter) for n, letter in terms))
    if (counted := [(n, letter) for n, letter in terms if abs(n) != 1 or not letter]) != terms:
        slips[LONE_LETTER] = sum_of(*counted)
    return Exercise(
        ask=_("Simplify this expression."),
        given=given,
        answer=Expression(result, SIMPLIFIED, letters_of(stored)),
        steps=[*combining(terms, decimal), so(f"{given} = {result}")],
        slips=slips,
    )


def add_groups(first: Stored, factor: str, second: Stored) -> Exercise:
    """Simplify one sum plus a multiple of another. The factor -1 subtracts it."""
    by, decimal = Fraction(factor), is_decimal(first + second)
    start, other = (sum_of(*read(each), decimal=decimal) for each in (first, second))
    given = sum_of((1, f"({start})" if abs(by) == 1 else start), (by, f"({other})"))
    terms = read(first) + read(second, by)
    result = sum_of(*totals(terms), decimal=decimal)
    slips = {UNLIKE_TERMS: sum_of((sum(n for n, _letter in terms), "x"))}
    if by < 0:
        slips[MINUS_NOT_DISTRIBUTED] = sum_of(*terms[:-1], *read(second[-1:], -by))
    if abs(by) != 1:
        slips[NOT_DISTRIBUTED] = sum_of(*terms[:-1], *read(second[-1:]))
    return Exercise(
        ask=_("Simplify this expression."),
        given=given,
        answer=Expression(result, SIMPLIFIED, "x"),
        steps=[
            OPENING.get(factor, MULTIPLIED_OUT).format(sum=sum_of(*terms, decimal=decimal)),
            *combining(terms, decimal),
            so(f"{given} = {result}"),
        ],
        slips=slips,
    )


def dividing(factor: str, terms: Stored) -> Text:
    divisor = Math(factor.replace("-", "−"))
    shown = f"({divisor})" if "/" in factor else operand(divisor)
    each = (f"{product} ÷ {shown} = {term}" for term, product in pairs(factor, terms))
    return _("Divide each term by {factor}: {sum}", factor=divisor, sum=side_by_side(each))


def factor_out(factor: str, terms: Stored, has_model: bool = False) -> Exercise:
    by = int(factor)
    inside, products = read(terms), read(terms, by)
    answer = Expression(times(by, sum_of(*inside)), FACTORED)
    model = AreaModel(["?"] * len(terms), ["?"], [[sum_of(each) for each in products]])
    return Exercise(
        ask=_("Factor out the greatest common factor."),
        given=sum_of(*products),
        figure=model if has_model else None,
        answer=answer,
        steps=[
            _("The greatest common factor of the terms is {factor}.", factor=by),
            dividing(factor, terms),
            so(f"{sum_of(*products)} = {answer.right}"),
        ],
        step_figures=area_model(factor, terms),
        slips={ONE_DIVIDED: times(by, sum_of(inside[0], *products[1:]))},
    )


def fill_parentheses(factor: str, terms: Stored) -> Exercise:
    by, decimal = Fraction(factor), is_decimal(terms, factor)
    inside, products = read(terms), read(terms, by)
    whole = sum_of(*products, decimal=decimal)
    answer = InParentheses(sum_of(*inside), SIMPLIFIED, whole=whole)
    signs = {SIGN_UNCHANGED: sum_of(inside[0], *read(terms[1:], -1))} if by < 0 else {}
    return Exercise(
        ask=_(
            "Factor out {factor}. What goes in the parentheses?", factor=number(by, decimal=decimal)
        ),
        given=f"{whole} = {times(by, '?', decimal=decimal)}",
        answer=answer,
        steps=[
            dividing(factor, terms),
            so(f"{whole} = {times(by, answer.right, decimal=decimal)}"),
        ],
        slips={ONE_DIVIDED: sum_of(inside[0], *products[1:]), **signs},
    )
