"""The two ways to write numbers. They don't follow the language: Mexico writes 3.5, Spain 3,5."""

import re
from enum import StrEnum

THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}(?!\d))")
BETWEEN_ITEMS = re.compile(r",(?=\s)")
DECIMAL_POINT = re.compile(r"(?<=\d)\.(?=\d)")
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
        return DECIMAL_POINT.sub(",", BETWEEN_ITEMS.sub(";", THOUSANDS.sub(NARROW_SPACE, math)))
