"""What the skills of place value share. A place is its power of ten, so tenths are -1."""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from random import Random
from typing import TypeVar

from app.engine.formatting import Exact, fixed, in_digits, plain
from app.engine.messages import Math, Message, Text, _, ngettext, pgettext
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.digits import places_in
from app.engine.quiz.figures.tables import DataTable
from app.engine.quiz.kinds.notations import LARGE
from app.engine.quiz.kinds.number import DECIMAL, NUMBER, Number

Slip = TypeVar("Slip")
Stored = int | str
"""A number among a question's arguments. A decimal is stored as its text."""

PLACES = {
    5: pgettext("a place", "Hundred thousands"),
    4: pgettext("a place", "Ten thousands"),
    3: pgettext("a place", "Thousands"),
    2: pgettext("a place", "Hundreds"),
    1: pgettext("a place", "Tens"),
    0: pgettext("a place", "Ones"),
    -1: pgettext("a place", "Tenths"),
    -2: pgettext("a place", "Hundredths"),
    -3: pgettext("a place", "Thousandths"),
}
ANY_DECIMAL = DECIMAL._replace(hint=NUMBER.hint)
"""For an answer that may turn out to be whole. A fraction is sent back."""
WHAT_NUMBER = _("What number is missing?")
IN_DIGITS = _("Write this number in digits.")


def counted(count: int, place: int) -> Message:
    """Write a count of a place's units.

    >>> print(counted(14, -1))
    14 tenths
    """
    return {
        5: ngettext("{count} hundred thousand", "{count} hundred thousands", count),
        4: ngettext("{count} ten thousand", "{count} ten thousands", count),
        3: ngettext("{count} thousand", "{count} thousands", count),
        2: ngettext("{count} hundred", "{count} hundreds", count),
        1: ngettext("{count} ten", "{count} tens", count),
        0: ngettext("{count} one", "{count} ones", count),
        -1: ngettext("{count} tenth", "{count} tenths", count),
        -2: ngettext("{count} hundredth", "{count} hundredths", count),
        -3: ngettext("{count} thousandth", "{count} thousandths", count),
    }[place]


def unit(place: int) -> Fraction:
    return Fraction(10) ** place


def unit_text(place: int) -> Math:
    return in_digits(10**place) if place >= 0 else Math(f"1/{10**-place}")


def digit_at(number: Exact, place: int) -> int:
    return number // unit(place) % 10


def digits_by_place(number: Exact) -> dict[int, int]:
    """Give the digits that are not 0, from the left.

    >>> digits_by_place(Fraction("30.7"))
    {1: 3, -1: 7}
    """
    digits, last = plain(number).replace(".", ""), -places_in(number)
    places = reversed(range(last, last + len(digits)))
    return {place: int(digit) for place, digit in zip(places, digits, strict=True) if digit != "0"}


def expanded(number: Exact) -> list[Fraction]:
    """List what each digit is worth, leaving out the zeros."""
    return [digit * unit(place) for place, digit in digits_by_place(number).items()]


def without_zeros(number: Exact) -> Fraction:
    """Leave out every zero that holds a place.

    >>> print(without_zeros(4030), plain(without_zeros(Fraction("0.05"))))
    43 0.5
    """
    return Fraction("0" + plain(number).replace("0", ""))


def written(*parts: Exact | str) -> Math:
    """Write numbers and signs in a row.

    >>> written(1200, "×", Fraction(1, 2))
    '1,200 × 0.5'
    """
    return Math(" ".join(each if isinstance(each, str) else in_digits(each) for each in parts))


def added(numbers: Iterable[Exact]) -> Math:
    return Math(" + ".join(map(in_digits, numbers)))


def so(*parts: Exact | str) -> Text:
    return _("So {sum}", sum=written(*parts))


def that_is(count: int, place: int) -> Text:
    """Write a step that turns a count of units into a number."""
    number = in_digits(count * unit(place))
    return _("That is {units}: {number}", units=counted(count, place), number=number)


def in_units(number: Exact, place: int) -> Text:
    """Write a step that turns a number into a count of units."""
    units = counted(int(number / unit(place)), place)
    return _("{number} is {units}.", number=plain(number), units=units)


def chart(*numbers: Exact) -> DataTable:
    """Draw a place value chart, with a row for each number."""
    highest = len(str(int(max(numbers)))) - 1
    places = range(highest, -max(map(places_in, numbers)) - 1, -1)
    rows = [
        [digit_at(each, place) if place <= 0 or each >= 10**place else "" for place in places]
        for each in numbers
    ]
    return DataTable(rows, top=list(map(unit_text, places)), title=_("Place value chart"))


def answer_for(value: Exact, *shown: Exact) -> Number:
    """Ask for a whole number, unless the question shows a decimal."""
    return Number(value, ANY_DECIMAL if any(each % 1 for each in shown) else LARGE)


def only_wrong(right: object, slips: Mapping[Mistake, Slip]) -> dict[Mistake, Slip]:
    """Keep the slips that do harm in this question."""
    return {mistake: value for mistake, value in slips.items() if value != right}


def one_of(values: Iterable[Exact]) -> Callable[[Exact], bool]:
    """Make a slip of a mistake that can lead to several answers."""
    return frozenset(values).__contains__


def out_of_place(right: Exact) -> Callable[[Exact], bool]:
    """Make a slip of the right digits in the wrong places."""
    return one_of(right * unit(shift) for shift in (-3, -2, -1, 1, 2, 3))


def draw_whole(rng: Random, digits: int) -> int:
    """Draw a number with this many digits, which is more than 1 and does not end in 0."""
    if digits == 1:
        return rng.randint(2, 9)
    return 10 * rng.randrange(10 ** (digits - 2), 10 ** (digits - 1)) + rng.randint(1, 9)


def draw_decimal(rng: Random, digits: int, places: int) -> str:
    """Draw a number of this many digits besides leading zeros, as in 0.047 for 2 and 3."""
    return fixed(draw_whole(rng, digits) * unit(-places), places)


def draw_with_zeros(rng: Random, digits: int, zeros: int) -> int:
    """Draw a number with just this many zeros, none of them its first or last digit."""
    inner = [0] * zeros + [rng.randint(1, 9) for _each in range(digits - zeros - 2)]
    rng.shuffle(inner)
    return int("".join(map(str, [rng.randint(1, 9), *inner, rng.randint(1, 9)])))
