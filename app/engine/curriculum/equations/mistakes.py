"""The mistakes that several of this strand's modules name."""

from app.engine.messages import _
from app.engine.mistakes import Mistake

OTHER_OPERATION = Mistake(
    "other-operation-written",
    _("Another operation written"),
    _("Try an easy number in place of the letter. What would you work out?"),
)
GROUP_LOST = Mistake(
    "sum-not-grouped",
    _("The parentheses left out"),
    _("Use parentheses when a whole sum or difference is multiplied or divided."),
)
RATE_AND_START = Mistake(
    "rate-and-start-swapped",
    _("The two numbers in each other's places"),
    _("The amount that repeats multiplies the letter. The other one counts just once."),
)
WRONG_WAY = Mistake(
    "inequality-direction",
    _("Greater and less mixed up"),
    _("Pick an easy number, and test whether it works."),
)
BOUNDARY = Mistake(
    "boundary-misjudged",
    _("The boundary number misjudged"),
    _("With ≤ or ≥ the number itself works, and its dot is closed. With < or > it does not."),
)
RUN_OVER_RISE = Mistake(
    "run-over-rise",
    _("The run divided by the rise"),
    _("Divide the change in y by the change in x."),
)
