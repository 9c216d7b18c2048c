"""Reading the unit that is typed after a number, in any language."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import product

from app.engine.answers.options import renderings
from app.engine.answers.text import folded, plain
from app.engine.answers.typed_words import unaccented, wordings
from app.engine.measures.measure import Measure
from app.engine.measures.units import UNITS
from app.engine.messages import pgettext
from app.engine.number_style import NumberStyle
from app.engine.spelling import Spelling

POWERS = {
    2: pgettext("typed: before or after a unit of length", "²|2|^2|sq|square|squared"),
    3: pgettext("typed: before or after a unit of length", "³|3|^3|cu|cubic|cube|cubed"),
}
PER = pgettext("typed: in miles per hour", "/|per|an|a|p")
UNIT_START = re.compile(r"(?<=[\dπ)…⁰¹²³⁴-⁹])(?=\D)|(?<= )(?=\D)|(?<=\dpi)|(?<= pi)")


def key(words: str) -> str:
    """Reduce a unit's words to what counts.

    >>> key("Sq. Centimètres")
    'sqcentimeters'
    """
    text = unaccented(folded("".join(map(plain, words))))
    return re.sub(r"[ .]", "", text).replace("metre", "meter").replace("litre", "liter")


@lru_cache(256)
def spellings(unit: Measure, spelling: Spelling) -> frozenset[str]:
    """List the `key` of each way to type a unit."""
    names = [replace(unit.name, count=count).format(number="") for count in (1, 2)]
    found = {key(each) for text in names for each in renderings(text, NumberStyle.POINT, spelling)}
    short = {key(each) for each in renderings(unit.symbol, NumberStyle.POINT, spelling)}
    short |= {key(each) for each in wordings(unit.also, spelling)} if unit.also else set()
    found |= short | {each + "s" for each in short if each[1:] and each.isalpha()}
    if unit.side:
        powers = map(key, wordings(POWERS[unit.power], spelling))
        for side, power in product(spellings(unit.side, spelling), powers):
            found |= {side + power, power + side} if power.isalpha() else {side + power}
    if unit.rate:
        length, time = (spellings(each, spelling) for each in unit.rate)
        found |= set(map("".join, product(length, map(key, wordings(PER, spelling)), time)))
    return frozenset(found - {""})


def unit_named(words: str, likeliest: Sequence[Measure], spelling: Spelling) -> Measure | None:
    typed = key(words)
    return next((each for each in (*likeliest, *UNITS) if typed in spellings(each, spelling)), None)


def split_unit(text: str, expected: Measure, spelling: Spelling) -> tuple[str, Measure | None]:
    """Split tidy text into a number and the unit after it, if it has one.

    >>> from app.engine.measures.units import CM, CM2
    >>> split_unit("1 1/2 sq cm", CM, Spelling()) == ("1 1/2", CM2)
    True
    """
    for start in UNIT_START.finditer(text):
        if unit := unit_named(text[start.end() :], [expected], spelling):
            return text[: start.end()].strip(), unit
    return text, None
