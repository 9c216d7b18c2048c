"""Saying a unit's symbol by its name, as "5 inches" for 5 in."""

import re
from functools import lru_cache

from app.engine.measures.measure import BEFORE_SYMBOL, Measure
from app.engine.measures.units import DOLLAR, UNITS
from app.web.languages.current import translate, translator
from app.web.languages.translator import Translator

DEBT = re.compile(r"(?<!\w)[-−]\$(\d+(?:[.,]\d+)*)")
"""A negative price whose sign of currency stands between the minus and the number."""


def with_units_named(text: str) -> str:
    """Name each symbol that a no-break space joins to its number, as `Measure.of` writes it."""
    text = DEBT.sub(lambda debt: translate(DOLLAR.name.format(number=f"-{debt[1]}")), text)
    if BEFORE_SYMBOL not in text:
        return text
    amounts, units = symbols(translator())

    def named(found: re.Match[str]) -> str:
        number = found[1]
        # A fraction may end a mixed number, so only the number as a whole can make a singular.
        name = units[found[2]].named("2" if "/" in number else number.replace(",", "."))
        return translate(name.format(number=number))

    return amounts.sub(named, text)


@lru_cache(16)
def symbols(reader: Translator) -> tuple[re.Pattern[str], dict[str, Measure]]:
    units = {reader.text(each.symbol): each for each in UNITS if each.symbol}
    symbol = "|".join(map(re.escape, sorted(units, key=len, reverse=True)))
    return re.compile(rf"(?<![\d.,/π?])([\d.,/π?]+){BEFORE_SYMBOL}({symbol})(?![\w/])"), units
