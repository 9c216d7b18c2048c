"""Finding what a designer would object to in a figure, without a browser."""

from itertools import combinations

from app.engine.number_style import NumberStyle
from app.engine.quiz.figures.drawing import TALLEST, WIDTH, Drawing, Label
from app.engine.quiz.figures.panels import Panels
from app.web.drawings import bounds_of
from app.web.languages.translator import Translator
from app.web.lettering import typeset
from tests.support.speaking import LANGUAGES

READERS = {
    code: Translator(LANGUAGES[code], NumberStyle.POINT if code == "en" else NumberStyle.COMMA)
    for code in ("en", "es", "fr")
}
SMALLEST = 10
SLACK = 2
"""How far a thing may be out of place. Widths are estimates, for the widest font."""


def faults(figure, translator=READERS["en"]):
    """List the labels that overlap, are too small or leave the frame, and the shapes that leave it.

    It takes any figure, or None. One that is no drawing has no faults.
    """
    if isinstance(figure, Panels):
        return [fault for each in figure.figures for fault in faults(each, translator)]
    if not isinstance(figure, Drawing):
        return []
    height, shapes = figure.height, list(figure.in_style(translator.number_style).shapes())
    labels = [typeset(each, height, translator) for each in shapes if isinstance(each, Label)]
    labels = [each for each in labels if each.text.strip()]

    def is_outside(box):
        return min(box.left, box.top, WIDTH - box.right, height - box.bottom) < -SLACK

    return [
        *([f"it is {height:.0f} high"] if height > TALLEST else []),
        *(f"{each.text!r} is too long for its room" for each in labels if each.size < SMALLEST),
        *(f"{each.text!r} leaves the frame" for each in labels if is_outside(each.bounds)),
        *(
            f"{one.text!r} overlaps {other.text!r}"
            for one, other in combinations(labels, 2)
            if one.bounds.overlaps(other.bounds, SLACK)
        ),
        *(
            f"{each} leaves the frame"
            for each in shapes
            if not isinstance(each, Label) and is_outside(bounds_of(each))
        ),
    ]
