"""Numbers and lists as a student would write them, for prompts, steps and figures."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import Any

from app.engine.messages import Math, Message, Text, joined, ngettext

Exact = int | Fraction

MAX_LISTED = 12
MAX_PLACES = 40
BRIEF = 7


def rounded(number: Exact, places: int) -> Fraction:
    """Round with halves away from zero, as at school, and not to the even digit as `round` does.

    >>> float(rounded(Fraction(-1, 8), 2))
    -0.13
    """
    top, bottom = number.as_integer_ratio()
    steps, left = divmod(abs(top) * 10**places, bottom)
    steps += 2 * left >= bottom
    return Fraction(steps if top >= 0 else -steps, 10**places)


def plain(number: Exact) -> Math:
    """Write a number exactly, as a decimal if it has one that ends.

    >>> plain(-3), plain(Fraction(7, 20)), plain(Fraction(1, 3))
    ('-3', '0.35', '1/3')
    """
    top, bottom = number.as_integer_ratio()
    if bottom == 1 or 10**MAX_PLACES % bottom:
        return Math(number)
    whole, part = divmod(abs(top) * 10**MAX_PLACES // bottom, 10**MAX_PLACES)
    return Math(f"{'-' if top < 0 else ''}{whole}.{part:0{MAX_PLACES}}".rstrip("0"))


def fixed(number: Exact, places: int) -> Math:
    """Round a number, and write it with just this many decimal places.

    >>> fixed(Fraction("29.596"), 2), fixed(Fraction("-0.004"), 2), fixed(Fraction("29.5"), 0)
    ('29.60', '0.00', '30')
    """
    whole, _, part = plain(rounded(number, places)).partition(".")
    return Math(f"{whole}.{part.ljust(places, '0')}" if places else whole)


def equals(number: Exact, places: int, *, then: int | None = None) -> Math:
    """Write the end of a sum: its result to some decimal places, after = or ≈.

    If a later step rounds it to `then` places, it gets as many more as show which way that goes.

    >>> equals(Fraction(5, 2), 2), equals(Fraction(2, 3), 2), equals(Fraction("1.22474"), 3, then=2)
    ('= 2.5', '≈ 0.67', '≈ 1.2247')
    """
    while then is not None and places < MAX_PLACES:
        if rounded(rounded(number, places), then) == rounded(number, then):
            break
        places += 1
    near = rounded(number, places)
    return Math(f"{'=' if near == number else '≈'} {plain(near)}")


def term(number: Exact) -> Math:
    """Write a number as part of a sum or a product, in parentheses if it needs them.

    >>> term(4), term(-5), term(Fraction(1, 3))
    ('4', '(-5)', '(1/3)')
    """
    text = plain(number)
    return Math(f"({text})") if number < 0 or "/" in text else text


def signed(number: Exact) -> Math:
    """Write a number with a true minus sign.

    >>> signed(Fraction(-5, 2))
    '−2.5'
    """
    return Math(plain(number).replace("-", "−"))


def brief(number: Exact) -> Math:
    """Write a number short enough for a label in a figure.

    >>> brief(1024), brief(123456789012)
    ('1024', '1.2e+11')
    """
    text = plain(number)
    if len(text) <= BRIEF:
        return text
    near = f"{float(number):.4g}"
    return Math(near if len(near) <= BRIEF else f"{float(number):.2g}")


def with_thousands(number: int) -> Math:
    """Write a whole number with its thousands marked.

    >>> with_thousands(1956)
    '1,956'
    """
    return Math(f"{number:,}")


def in_digits(number: Exact) -> Math:
    """Write any number as `plain` does, but with its thousands marked.

    >>> in_digits(Fraction("-12345.5")), in_digits(Fraction(1000, 3))
    ('-12,345.5', '1000/3')
    """
    whole, point, part = (text := plain(number)).partition(".")
    return text if "/" in text or -1000 < number < 1000 else Math(f"{int(whole):,}{point}{part}")


def formula(text: str) -> Math:
    """Keep a formula on one line, with no-break spaces."""
    return Math(text.replace(" ", "\u00a0"))


def clipped(text: str, longest: int) -> str:
    """Shorten a text to this many characters, the last of them an ellipsis. `Math` stays so."""
    return text if len(text) <= longest else type(text)(text[: longest - 1] + "…")


def in_full(items: Iterable[Any]) -> Math:
    """Write numbers, words and lists of them, with commas between.

    >>> in_full([[Fraction(1, 2), "dog"], [9]])
    '[0.5, dog], [9]'
    """

    def written(item: Any) -> str:
        if isinstance(item, list):
            return f"[{in_full(item)}]"
        return item if isinstance(item, str) else plain(item)

    return Math(", ".join(map(written, items)))


def listed(items: Iterable[Any], write: Callable[[list[Any]], Text] = in_full) -> Text:
    """Write a list as `write` does, but only its start if it is longer than any quiz's.

    Its items may be messages instead.

    >>> print(listed(range(14)))
    0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11 and 2 more
    """
    everything = list(items)
    shown, rest = everything[:MAX_LISTED], len(everything) - MAX_LISTED
    has_words = any(isinstance(each, Message) for each in shown)
    start = joined(shown, Math(", ")) if has_words else write(shown)
    if rest <= 0:
        return start
    return ngettext("{items} and {count} more", "{items} and {count} more", rest, items=start)
