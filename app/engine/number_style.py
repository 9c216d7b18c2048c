"""The two ways to write numbers. They don't follow the language: Mexico writes 3.5, Spain 3,5."""

import re
from enum import StrEnum

# A student's answer is written as `Math` too, so these leave alone what could be in another style.
THOUSANDS = re.compile(r"(?<!\d)(?<!\d[.,])[1-9]\d{0,2}(?:,\d{3})+(?!,?\d)")
DECIMAL = re.compile(r"(?<!\d)(?<!\d[.,])(\d+)\.(\d+)(?![.,]?\d)")
BETWEEN_ITEMS = re.compile(r",(?=\s)")
NARROW_SPACE = "\u202f"


class NumberStyle(StrEnum):
    POINT = "point"
    COMMA = "comma"

    def write(self, math: str) -> str:
        """Rewrite `Math` in this style. With a decimal comma, items have semicolons between them.

        >>> NumberStyle.COMMA.write("(0.5, -2)")
        '(0,5; -2)'
        """
        if self is NumberStyle.POINT:
            return math
        spaced = THOUSANDS.sub(lambda number: number[0].replace(",", NARROW_SPACE), math)
        return DECIMAL.sub(r"\1,\2", BETWEEN_ITEMS.sub(";", spaced))
