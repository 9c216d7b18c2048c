"""The units that may be typed with a number. A skill's own unit is a message like these."""

import re
import unicodedata
from collections.abc import Sequence

from app.engine.answers.typed_words import pattern, unaccented, wordings
from app.engine.messages import Message, pgettext
from app.engine.spelling import Spelling

PERCENT = pgettext("typed: unit", "%|percent|per cent|pct")
MONEY = pgettext("typed: unit", "$|dollar|dollars|usd|€|euro|euros")
LITERS = pgettext("typed: unit", "l|liter|liters|litre|litres")
MILES = pgettext("typed: unit", "mi|mile|miles")
DEGREES = pgettext("typed: unit", "°|deg|degree|degrees")
CELSIUS = pgettext("typed: unit", "c|celsius")
FAHRENHEIT = pgettext("typed: unit", "f|fahrenheit")
MOVES = pgettext("typed: unit", "move|moves")
HOPS = pgettext("typed: unit", "hop|hops")

Units = Sequence[Message]


def without_unit(text: str, units: Units, spelling: Spelling) -> str:
    """Take these units off a number in tidy text. Two may follow it, as in 20 degrees Celsius."""
    if not units or re.fullmatch(r"[-\d .,/]*", text):  # which spares loading the catalogs
        return text
    price = rf"(-?\d+) ?{pattern([MONEY], spelling)} ?(\d\d)"  # 7€50
    if MONEY in units and (found := re.fullmatch(price, unaccented(text))):
        return f"{found[1]}.{found[2]}"
    for sign in (each for unit in units for each in wordings(unit, spelling)):
        if len(sign) == 1 and unicodedata.category(sign) == "Sc":
            text = re.sub(rf"^([^\d.,]*){re.escape(sign)} ?(?=-?[\d.,])(?![.,]$)", r"\1", text)
    match = re.fullmatch(rf"(.*\d)(?: ?{pattern(units, spelling)}){{1,2}}\.?", unaccented(text))
    return match[1] if match else text
