"""The mistakes that several topics of this strand share."""

from app.engine.messages import _
from app.engine.mistakes import Mistake

RATE_FLIPPED = Mistake(
    "rate-flipped",
    _("Divided in the wrong order"),
    _("Divide by the amount that you want just one of."),
)
STOPPED_EARLY = Mistake(
    "stopped-early",
    _("Stopped one step early"),
    _("That number is on the way to the answer. Read the question again."),
)
NO_UNIT_RATE = Mistake(
    "no-unit-rate",
    _("The total used as the unit rate"),
    _("That amount is for several. First divide, to find the amount for one."),
)
