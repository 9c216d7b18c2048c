"""A number with a unit, which either stands beside the box or must be given."""

from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import Any

from app.engine.answers.measures import split_unit
from app.engine.answers.numbers import WORK_IT_OUT
from app.engine.answers.text import tidy
from app.engine.answers.units import MONEY, without_unit
from app.engine.errors import BadInput
from app.engine.formatting import Exact, in_digits
from app.engine.measures.measure import PRICE, Measure, with_cents
from app.engine.measures.units import DOLLAR, UNITS
from app.engine.messages import Text, _, as_english, joined
from app.engine.quiz.kinds import AnswerKind, Marked
from app.engine.quiz.kinds.number import Notation, Number, no_fraction
from app.engine.quiz.question import Entry
from app.engine.spelling import Spelling


def any_amount(value: Fraction, unit: Measure) -> Notation:
    """Ask for a whole number or a decimal, without telling which."""
    return Notation(
        _("Give the number."),
        ".",
        with_cents if unit is DOLLAR else in_digits,
        check_form=no_fraction(WORK_IT_OUT) if value.denominator == 1 else None,
        prints_hint=False,
    )


class Quantity(AnswerKind):
    """An amount of the unit beside the box, which may be typed too. Any other is sent back.

    The amount is an exact number, with a notation if it needs one, or else another kind of answer
    such as `Rounded`. A slip's value is as for that amount alone.

    >>> from app.engine.measures.units import CM2
    >>> Quantity(12, CM2).mark("12 sq cm", Spelling()).is_right
    True
    """

    def __init__(
        self, amount: Exact | AnswerKind, unit: Measure, notation: Notation | None = None
    ) -> None:
        if not isinstance(amount, AnswerKind):
            amount = Number(amount, notation or any_amount(Fraction(amount), unit))
        if isinstance(amount, Number):
            amount = replace(amount, notation=amount.notation._replace(units=()))
        self.amount, self.unit = amount, unit

    @property
    def value(self) -> Fraction:
        """The right amount."""
        return Fraction(self.amount.mark(as_english(self.amount.right), Spelling()).value)

    @property
    def entry(self) -> Entry:
        beside = PRICE if self.unit is DOLLAR else self.unit.label
        return replace(self.amount.entry, unit=beside, writes=self.unit.of)

    @property
    def right(self) -> Text:
        return self.unit.of(as_english(self.amount.right))

    @property
    def right_answers(self) -> list[Text]:
        return [self.unit.of(as_english(each)) for each in self.amount.right_answers]

    @property
    def leeway(self) -> Text:
        return self.amount.leeway

    def read(self, typed: str, spelling: Spelling) -> tuple[str, Measure | None]:
        """Split an answer into its amount and its unit."""
        text = tidy(typed)
        if self.unit is DOLLAR and (amount := without_unit(text, [MONEY], spelling)) != text:
            return amount, DOLLAR
        try:  # first, since the pi of 12 pi is also French for feet
            self.amount.mark(text, spelling)
        except BadInput:
            return split_unit(text, self.unit, spelling)
        return text, None

    def mark(self, typed: str, spelling: Spelling) -> Marked:
        amount, unit = self.read(typed, spelling)
        if unit not in {None, self.unit}:
            raise BadInput(_("Check the unit. It should be: {unit}", unit=self.unit.label))
        return self.amount.mark(amount, spelling)

    def is_same(self, given: Any, slipped: Any) -> bool:
        return self.amount.is_same(given, slipped)

    def accepts(self, slipped: Any) -> bool:
        return self.amount.accepts(slipped)


class WithUnit(Quantity):
    """An amount whose unit the student must give. A slip's value is an amount, or else a unit.

    >>> from app.engine.measures.units import CM2
    >>> WithUnit(12, CM2).mark("12 cm", Spelling()).is_right
    False
    """

    @property
    def offered(self) -> list[Measure]:
        """The units on the keypad, which are the same whichever of them is right."""
        side = self.unit.side or self.unit
        powers = [side, *(each for each in UNITS if each.side is side)]
        alike = [each for each in UNITS if each.quantity == side.quantity != "" and not each.side]
        # Metric symbols are the same in every language, and so are no messages.
        alike = [each for each in alike if is_metric(each) == is_metric(side)]
        return powers if powers[1:] else alike or powers

    @property
    def entry(self) -> Entry:
        line = self.amount.entry
        return replace(
            line,
            hint=joined(
                [_("Give the number and its unit."), line.hint if line.prints_hint else ""]
            ),
            prints_hint=True,
            word_keys=[*line.word_keys, *(each.label for each in self.offered)],
            writes=partial(stored_amount, (*self.offered, *UNITS)),
        )

    def mark(self, typed: str, spelling: Spelling) -> Marked:
        amount, unit = self.read(typed, spelling)
        if not unit:
            if not any(map(str.isalpha, amount.replace("π", "").replace("pi", ""))):
                raise BadInput(_("Add the unit after the number."))
            raise BadInput(_("Recess can't read that unit. Type a number and then its unit."))
        marked = self.amount.mark(amount, spelling)
        is_convertible = unit is not self.unit and unit.quantity == self.unit.quantity != ""
        if is_convertible and marked.value * unit.holds(self.unit) == self.value:
            raise BadInput(
                _("That is equal. Now give it in this unit: {unit}", unit=self.unit.label)
            )
        given = f"{marked.given} {as_english(unit.label).strip()}"
        return Marked(marked.is_right and unit is self.unit, given, (marked.value, unit))

    def is_same(self, given: Any, slipped: Any) -> bool:
        amount, unit = given
        return unit is slipped if isinstance(slipped, Measure) else super().is_same(amount, slipped)

    def accepts(self, slipped: Any) -> bool:
        return slipped is self.unit if isinstance(slipped, Measure) else super().accepts(slipped)


def is_metric(unit: Measure) -> bool:
    return bool(unit.symbol) and isinstance(unit.symbol, str)


def stored_amount(units: tuple[Measure, ...], given: str) -> Text | None:
    """Write an amount that was stored with its unit's English label."""
    ends = {f" {as_english(each.label).strip()}": each for each in units}
    end = max(filter(given.endswith, ends), key=len, default=None)
    return ends[end].of(given.removesuffix(end)) if end else None
