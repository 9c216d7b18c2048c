"""The mistakes that several topics of place value share."""

from app.engine.messages import _
from app.engine.mistakes import Mistake

OUT_OF_PLACE = Mistake(
    "digits-out-of-place",
    _("The right digits in the wrong places"),
    _("Think what each digit is worth, and check that the size of your answer makes sense."),
)
ZERO_LEFT_OUT = Mistake(
    "place-holder-left-out",
    _("An empty place left out"),
    _("Write 0 in each empty place, so that the other digits stay in theirs."),
)
SIDE_BY_SIDE = Mistake(
    "parts-side-by-side",
    _("The parts written side by side"),
    _("Each place holds just one digit. Add the parts together."),
)
CARRY_LOST = Mistake(
    "carry-lost",
    _("A carry lost"),
    _("Write what you carry above the next column, and remember to add it."),
)
NOT_CARRIED = Mistake(
    "two-digits-in-a-column",
    _("Two digits written in one column"),
    _("A column holds just one digit. Carry the tens to the next column."),
)
QUOTIENT_ZERO = Mistake(
    "quotient-zero-left-out",
    _("A zero missing from the quotient"),
    _("When a place has too little to divide, write 0 there before you go on."),
)
PARTS_APART = Mistake(
    "decimal-parts-apart",
    _("The whole part and the decimal part worked apart"),
    _("A decimal is one number. Ten tenths make one whole."),
)
ROW_NOT_SHIFTED = Mistake(
    "partial-product-zero",
    _("A zero missing from a partial product"),
    _("The tens digit stands for tens, so its product ends in 0. For hundreds it ends in 00."),
)
CARRY_FIRST = Mistake(
    "carry-added-first",
    _("The carry added before multiplying"),
    _("Multiply the digit first. Then add what you carried."),
)
LIKE_PLACES_ONLY = Mistake(
    "like-places-only",
    _("Only matching places multiplied"),
    _("Each part of one number multiplies each part of the other. That makes four products."),
)
PRODUCT_MISSED = Mistake(
    "partial-product-missed",
    _("A partial product left out"),
    _("Multiply by every part, and then add all the products."),
)
