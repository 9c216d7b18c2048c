"""More notations for `Number`: large and negative numbers, and fractions in a given form."""

from fractions import Fraction

from app.engine import answers
from app.engine.answers.decimal_comma import without_thousands
from app.engine.errors import BadInput
from app.engine.formatting import in_digits
from app.engine.messages import Math, _
from app.engine.quiz.kinds.number import (
    DECIMAL,
    FRACTION,
    MIXED,
    RATIO,
    SIMPLEST,
    WHOLE,
    Notation,
    Number,
    digits_in,
    with_slash,
)
from app.engine.spelling import Spelling


def fraction_parts(typed: str, spelling: Spelling) -> list[int]:
    """List the whole part, if there is one, the top and the bottom. Any other number has none."""
    return digits_in(typed) if "/" in with_slash(typed, spelling) else []


def check_improper(typed: str, spelling: Spelling, right: Fraction) -> None:
    if len(fraction_parts(typed, spelling)) != 2:
        raise BadInput(_("That is equal. Now write it as one fraction, with no whole part."))


def check_mixed(typed: str, spelling: Spelling, right: Fraction) -> None:
    parts = fraction_parts(typed, spelling)
    if right.denominator == 1:
        if parts:
            raise BadInput(_("That is equal. Now write it as a whole number."))
    elif not parts or parts[-2] >= parts[-1]:
        raise BadInput(_("That is equal. Now write it as a mixed number."))


def with_minus(notation: Notation) -> Notation:
    """Give a notation the minus key. Use it for all of a skill's answers if any can be negative."""
    return notation._replace(keys="-" + notation.keys.replace("-", ""))


LARGE = WHOLE._replace(write=in_digits, keys="")
"""A whole number that is shown with its thousands marked."""
IMPROPER = FRACTION._replace(
    hint=_("Give one fraction, like 9/7."),
    write=lambda value: f"{value.numerator}/{value.denominator}",
    check_form=check_improper,
)
MIXED_ONLY = MIXED._replace(hint=_("Give a mixed number, like 1 2/7."), check_form=check_mixed)
SIGNED_DECIMAL, SIGNED_FRACTION = with_minus(DECIMAL), with_minus(FRACTION)
SIGNED_MIXED, SIGNED_SIMPLEST = with_minus(MIXED), with_minus(SIMPLEST)
RATIONAL = FRACTION._replace(hint=_("Give an integer, a fraction or a decimal."), keys="-./")


def over(denominator: int) -> Notation:
    """Ask for a fraction with this denominator.

    >>> Number(Fraction(3, 4), over(8)).right
    '6/8'
    """

    def write(value: Fraction) -> str:
        if (top := value * denominator).denominator != 1:
            raise ValueError(f"{value} can't be written over {denominator}.")
        return f"{top}/{denominator}"

    def check(typed: str, spelling: Spelling, right: Fraction) -> None:
        if fraction_parts(typed, spelling)[1:] != [denominator]:
            again = _("That is equal. Now write it with the denominator {number}.")
            raise BadInput(again.format(number=denominator))

    hint = _("Give a fraction with the denominator {number}.", number=denominator)
    return FRACTION._replace(hint=hint, write=write, check_form=check)


def shown_as(text: str, notation: Notation = FRACTION) -> Notation:
    """Show the right answer as the steps reach it, such as 6/8, where any equal one is right."""
    return notation._replace(write=lambda value: text)


def other_than(copied: str, notation: Notation) -> Notation:
    """Send back the question's own number, where any other that is equal to it is right."""

    def check(typed: str, spelling: Spelling, right: Fraction) -> None:
        if digits_in(typed) == digits_in(copied):
            raise BadInput(_("That is the one in the question. Write it in another way."))
        if notation.check_form:
            notation.check_form(typed, spelling, right)

    return notation._replace(check_form=check)


def any_ratio(first: int, second: int, copied: str = "") -> Number:
    """Ask for a ratio, where any equal one is right but the question's own.

    >>> any_ratio(4, 6).mark("2 to 3", Spelling()).is_right
    True
    """
    notation = shown_as(Math(f"{first}:{second}"), RATIO._replace(check_form=None))
    return Number(Fraction(first, second), other_than(copied, notation) if copied else notation)


def read_amount(typed: str, spelling: Spelling, near: Fraction) -> Fraction:
    """Read a number. With a decimal point, 1,500 is thousands unless `near` has thousandths."""
    return answers.number(without_thousands(typed, spelling, near), spelling)
