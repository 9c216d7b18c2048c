"""Numbers in words.

Only numbers whose words keep one form wherever they stand are named. That leaves out those that
end in 1 (uno, un, una), 80 (quatre-vingts, quatre-vingt) and round hundreds (cents, cent).
"""

from app.engine.messages import Message, pgettext

SMALL = {
    2: pgettext("number name", "two"),
    3: pgettext("number name", "three"),
    4: pgettext("number name", "four"),
    5: pgettext("number name", "five"),
    6: pgettext("number name", "six"),
    7: pgettext("number name", "seven"),
    8: pgettext("number name", "eight"),
    9: pgettext("number name", "nine"),
    12: pgettext("number name", "twelve"),
    13: pgettext("number name", "thirteen"),
    14: pgettext("number name", "fourteen"),
    15: pgettext("number name", "fifteen"),
    16: pgettext("number name", "sixteen"),
    17: pgettext("number name", "seventeen"),
    19: pgettext("number name", "nineteen"),
    20: pgettext("number name", "twenty"),
    24: pgettext("number name", "twenty-four"),
    30: pgettext("number name", "thirty"),
    36: pgettext("number name", "thirty-six"),
    40: pgettext("number name", "forty"),
    47: pgettext("number name", "forty-seven"),
    50: pgettext("number name", "fifty"),
    58: pgettext("number name", "fifty-eight"),
    60: pgettext("number name", "sixty"),
    63: pgettext("number name", "sixty-three"),
    70: pgettext("number name", "seventy"),
    75: pgettext("number name", "seventy-five"),
    82: pgettext("number name", "eighty-two"),
    90: pgettext("number name", "ninety"),
    99: pgettext("number name", "ninety-nine"),
}
HUNDREDS = {
    1: pgettext("number name", "one hundred {rest}"),
    2: pgettext("number name", "two hundred {rest}"),
    3: pgettext("number name", "three hundred {rest}"),
    4: pgettext("number name", "four hundred {rest}"),
    5: pgettext("number name", "five hundred {rest}"),
    6: pgettext("number name", "six hundred {rest}"),
    7: pgettext("number name", "seven hundred {rest}"),
    8: pgettext("number name", "eight hundred {rest}"),
    9: pgettext("number name", "nine hundred {rest}"),
}
PARTS = {
    1: pgettext("number name", "{number} tenths"),
    2: pgettext("number name", "{number} hundredths"),
    3: pgettext("number name", "{number} thousandths"),
}
"""By decimal places."""
HUNDREDS_OF_THOUSANDTHS = {
    1: pgettext("number name", "one hundred {rest} thousandths"),
    2: pgettext("number name", "two hundred {rest} thousandths"),
    3: pgettext("number name", "three hundred {rest} thousandths"),
    6: pgettext("number name", "six hundred {rest} thousandths"),
}
"""In Spanish these hundreds are feminine, so they can't be made from the others."""


def in_words(number: int) -> Message:
    """Name a number under a million, each of whose groups of three digits ends in one of `SMALL`.

    >>> print(in_words(305_024))
    three hundred five thousand twenty-four
    """
    if number >= 1000:
        thousands, rest = map(in_words, divmod(number, 1000))
        return pgettext("number name", "{number} thousand {rest}", number=thousands, rest=rest)
    small = SMALL[number % 100]
    return HUNDREDS[number // 100].format(rest=small) if number >= 100 else small


def decimal_in_words(whole: int, part: int, places: int) -> Message:
    """Name a decimal by its whole part, which may be 0, and a count of its last place.

    >>> print(decimal_in_words(4, 36, 3))
    four and thirty-six thousandths
    """
    if part < 100:
        fraction = PARTS[places].format(number=SMALL[part])
    else:
        fraction = HUNDREDS_OF_THOUSANDTHS[part // 100].format(rest=SMALL[part % 100])
    if not whole:
        return fraction
    return pgettext("number name", "{whole} and {fraction}", whole=SMALL[whole], fraction=fraction)
