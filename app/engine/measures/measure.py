"""A unit of measure, and how an amount of it is written."""

from dataclasses import dataclass, replace
from fractions import Fraction

from app.engine.formatting import Exact, fixed, in_digits
from app.engine.messages import Math, Message, Text, joined, pgettext

BEFORE_SYMBOL = "\N{NO-BREAK SPACE}"
"""Keeps a symbol with its number, and tells speech that the "in" of 5 in is inches."""
# Translators: an amount of money. Put the sign where your language does.
PRICE = pgettext("money", "${amount}")


@dataclass(frozen=True, eq=False)
class Measure:
    """A unit. A plain counted thing needs only a name, as `Measure(ngettext(...))`."""

    name: Message
    """Such as "{number} inches". It is what a voice says, and its words can be typed."""
    symbol: Text = ""
    quantity: str = ""
    """What it measures. Units of one quantity can be converted."""
    size: Exact = 1
    """How many it is of that quantity's smallest metric unit, or of seconds, or of cents."""
    also: Message | None = None
    """Other ways to type it."""
    side: "Measure | None" = None
    """The length of which it is the square or the cube."""
    power: int = 1
    rate: "tuple[Measure, Measure] | None" = None
    """The length and the time of a speed."""

    def of(self, amount: Exact | str) -> Text:
        """Write an amount with its symbol. Give it as math for a form such as "1 3/4" or "?"."""
        if self.symbol == "$":
            return price(amount)
        if not self.symbol:
            return self.named(amount)
        if not isinstance(self.symbol, str):
            return joined([as_number(amount), self.symbol], BEFORE_SYMBOL)
        space = "" if self.symbol[0] in "°%¢" else BEFORE_SYMBOL
        return Math(as_number(amount) + space + self.symbol)

    def named(self, amount: Exact | str) -> Message:
        """Write an amount with its name in full, as in a story."""
        number = as_number(amount)
        size = number.lstrip("-−")
        top, slash, bottom = size.partition("/")
        is_part = slash and top.isdigit() and bottom.isdigit() and int(top) < int(bottom)
        # French has the singular below 2, as it has for 0.
        count = 1 if size == "1" or is_part else 0 if size[:2] in {"0", "0.", "1.", "1 "} else 2
        return replace(self.name, count=count).format(number=number)

    @property
    def label(self) -> Text:
        """What stands beside a box, or on an axis."""
        return self.symbol or self.name.format(number="")

    def holds(self, other: "Measure") -> Fraction:
        """Count how many of another unit make one of this.

        >>> from app.engine.measures.units import CM3, FT, IN, LITER
        >>> FT.holds(IN), LITER.holds(CM3)
        (Fraction(12, 1), Fraction(1000, 1))
        """
        if not self.quantity or self.quantity != other.quantity:
            raise ValueError("These units can't be converted.")
        return Fraction(self.size) / other.size


def as_number(amount: Exact | str) -> Math:
    return Math(amount) if isinstance(amount, str) else Math(in_digits(amount).replace("-", "−"))


def with_cents(amount: Exact) -> Math:
    """Write an amount of money with two decimals, unless it is whole or needs more."""
    if amount.denominator == 1 or 100 % amount.denominator:
        return in_digits(amount)
    return Math(f"{in_digits(amount).partition('.')[0]}.{fixed(amount, 2)[-2:]}")


def price(amount: Exact | str) -> Text:
    number = amount if isinstance(amount, str) else with_cents(amount)
    size = number.lstrip("-−")
    return joined([Math("−" * (size != number)), PRICE.format(amount=Math(size))], "")


def in_two_units(total: int, large: Measure, small: Measure) -> Text:
    """Write a count of a small unit with as many of a large one as it holds, as 1 h 20 min."""
    wholes, rest = divmod(total, large.holds(small))
    return joined(
        [large.of(wholes) if wholes else "", small.of(rest) if rest or not wholes else ""]
    )
