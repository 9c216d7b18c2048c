"""The mistakes with signs that several topics of this strand share."""

from app.engine.messages import _
from app.engine.mistakes import Mistake

WRONG_SIDE = Mistake(
    "wrong-side-of-zero",
    _("On the wrong side of 0"),
    _("Negative numbers are left of 0 or below it. Positive ones are right of it or above."),
)
SIGNS_IGNORED = Mistake(
    "signs-ignored-in-order",
    _("Compared without the signs"),
    _("Of two negative numbers, the one farther from 0 is less. Any positive number is greater."),
)
NEGATIVE_DISTANCE = Mistake(
    "negative-distance",
    _("A distance given as negative"),
    _("A distance or a size tells how far, not which way. It is never negative."),
)
ZERO_NOT_CROSSED = Mistake(
    "zero-not-crossed",
    _("Subtracted across 0"),
    _("They are on opposite sides of 0, so add their distances from 0."),
)
SAME_SIDE_ADDED = Mistake(
    "same-side-added",
    _("Added on the same side of 0"),
    _("They are on the same side of 0, so subtract their distances from 0."),
)
