"""The three worksheets that the games come from, as ready-made units."""

from collections.abc import Mapping
from typing import NamedTuple

from app.engine.messages import Text, _

# Translators: one of the three ready-made units.
TITLE = _("Worksheet {number}")


class Worksheet(NamedTuple):
    title: Text
    about: Text
    slugs: tuple[str, ...]
    bonus: tuple[str, ...] = ()


WORKSHEETS: Mapping[str, Worksheet] = {
    "worksheet-1": Worksheet(TITLE.format(number=1), _("Math Contest"), ("math-contest",)),
    "worksheet-2": Worksheet(
        TITLE.format(number=2),
        _("Quadratics to chess"),
        ("quadratics", "matrices", "higher-lower", "pi", "bishop", "knight"),
        bonus=("knight",),
    ),
    "worksheet-3": Worksheet(
        TITLE.format(number=3),
        _("Temperatures to words"),
        (
            *("temperature", "factors", "rotations", "odds-evens", "first-digits"),
            *("hot-cold", "sublists", "wordle", "word-count"),
        ),
    ),
}
