"""The mistakes that several of this strand's modules name."""

from app.engine.messages import _
from app.engine.mistakes import Mistake

SUBTRACTED_FOR_SUM = Mistake(
    "parts-subtracted",
    _("The parts subtracted"),
    _("Both amounts are parts of the whole that you need, so add them."),
)
ADDED_FOR_DIFFERENCE = Mistake(
    "added-for-difference",
    _("Added to find a difference"),
    _("To find a missing part, or how much more or less, subtract."),
)
ADDED_FOR_PRODUCT = Mistake(
    "added-for-repeated-amount",
    _("Added where an amount repeats"),
    _("The same amount comes several times, so multiply."),
)
MULTIPLIED_FOR_QUOTIENT = Mistake(
    "multiplied-for-equal-parts",
    _("Multiplied to split an amount"),
    _("The whole is split into equal parts, so divide."),
)
WRONG_OPERATIONS = (
    SUBTRACTED_FOR_SUM,
    ADDED_FOR_DIFFERENCE,
    ADDED_FOR_PRODUCT,
    MULTIPLIED_FOR_QUOTIENT,
)
STOPPED_EARLY = Mistake(
    "last-step-missing",
    _("The last step left out"),
    _("That number is on the way to the answer. Read the question again."),
)
PART_LEFT_OUT = Mistake(
    "one-part-left-out", _("One part left out"), _("Check that you have used every part.")
)
PERIMETER_FOR_AREA = Mistake(
    "perimeter-used-for-area",
    _("Perimeter used in place of area"),
    _("Area counts the squares that cover a shape, not the distance around it."),
)
AREA_FOR_PERIMETER = Mistake(
    "area-used-for-perimeter",
    _("Area used in place of perimeter"),
    _("Perimeter is the distance around a shape: all its sides, added."),
)
SIDES_ADDED = Mistake(
    "sides-added-for-area",
    _("Length and width added"),
    _("A rectangle is covered by equal rows of squares, so multiply."),
)
TWO_SIDES_ONLY = Mistake(
    "two-sides-only",
    _("Only two sides counted"),
    _("The way around a rectangle has two lengths and two widths."),
)
GAP_FILLED = Mistake(
    "empty-space-counted",
    _("The empty space counted too"),
    _("That would be right if nothing were missing. Count only what is there."),
)
COUNTED_TWICE = Mistake(
    "corner-counted-twice",
    _("The corner counted twice"),
    _("Cut the shape into parts that don't overlap. Check the lengths of each part."),
)
WRONG_FACTOR = Mistake(
    "wrong-unit-size",
    _("The wrong size for the unit"),
    _("Check how many of the small unit make one of the large unit."),
)
NOT_CONVERTED = Mistake(
    "units-not-converted",
    _("The units not converted"),
    _("The units are different. Change one into the other first."),
)
