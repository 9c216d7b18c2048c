"""Drawing an answer that is a square of numbers as a matrix."""

import re

from markupsafe import Markup

NUMBER = re.compile(r"([-−+]?\d[\d./]{0,11})")
MATRIX = Markup('<span class="math drawn-matrix side-{}" role="img" aria-label="{}">{}</span>')


def as_matrix(text: str, side: int) -> Markup | None:
    """Lay a text's numbers out in rows, if they fill a square. The element's text stays as it was.

    >>> as_matrix("[[1, 2], [3, 4]]", 2).striptags(), as_matrix("1, 2, 3", 2)
    ('[[1, 2], [3, 4]]', None)
    """
    pieces = NUMBER.split(text)
    numbers = pieces[1::2]
    if not side or len(numbers) != side * side:
        return None
    rows = "; ".join(", ".join(numbers[n : n + side]) for n in range(0, len(numbers), side))
    tags = Markup("<i>{}</i>"), Markup("<span>{}</span>")
    cells = Markup().join(tags[place % 2].format(piece) for place, piece in enumerate(pieces))
    return MATRIX.format(side, f"the matrix with rows {rows}", cells)
