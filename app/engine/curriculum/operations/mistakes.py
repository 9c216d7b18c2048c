"""The mistakes that several of this strand's topics share."""

from app.engine.messages import _
from app.engine.mistakes import Mistake

ADDED = Mistake(
    "added-for-groups",
    _("Added instead of multiplied"),
    _("Think of equal groups. Multiply to count them all."),
)
SUBTRACTED = Mistake(
    "subtracted-for-groups",
    _("Subtracted instead of divided"),
    _("Think of equal groups. Divide to split the total into them."),
)
MULTIPLIED = Mistake(
    "total-multiplied",
    _("Multiplied instead of divided"),
    _("You already know the total. The answer must be smaller than that."),
)
DIVIDED = Mistake(
    "divided-for-total",
    _("Divided instead of multiplied"),
    _("The total is what is missing. Multiply to find it."),
)
DIVISION_TURNED = Mistake(
    "division-turned", _("The division turned around"), _("The number that is split comes first.")
)
GROUP_OFF = Mistake(
    "one-group-off",
    _("One group too many or too few"),
    _("Keep track of how many groups you have counted."),
)
ONE_STEP_OFF = Mistake(
    "one-step-off",
    _("One step too many or too few"),
    _("The pattern starts in place 1. Number the places as you go."),
)
