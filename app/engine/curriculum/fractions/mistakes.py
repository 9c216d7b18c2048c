"""The mistakes with fractions that several modules name."""

from collections.abc import Mapping
from typing import Any

from app.engine.messages import _
from app.engine.mistakes import Mistake

OTHER_PARTS = Mistake(
    "other-parts", _("The other parts counted"), _("Look again at which parts are asked about.")
)
PART_TO_PART = Mistake(
    "part-to-part",
    _("Only the other parts in the denominator"),
    _("The denominator counts all the equal parts in one whole."),
)
UPSIDE_DOWN = Mistake(
    "numerator-and-denominator-swapped",
    _("The fraction upside down"),
    _("The number of parts in one whole goes at the bottom."),
)
WHOLES_JOINED = Mistake(
    "wholes-joined",
    _("Several wholes taken as one"),
    _("The denominator counts the parts in just one whole."),
)
TICKS_COUNTED = Mistake(
    "ticks-counted", _("Ticks counted, and not spaces"), _("Count the spaces between the ticks.")
)
TOP_KEPT = Mistake(
    "numerator-kept",
    _("The numerator left as it was"),
    _("Parts of another size need another count to cover the same amount."),
)
SAME_ADDED = Mistake(
    "same-added",
    _("The same number added to top and bottom"),
    _("That changes the amount. Look for the same length shaded."),
)
BOTTOM_COPIED = Mistake(
    "denominator-copied",
    _("The denominator taken for the answer"),
    _("The denominator is the number of parts in just one whole."),
)
SAME_TOPS = Mistake(
    "same-numerators",
    _("Equal numerators taken for equal fractions"),
    _("The parts must be the same size, too."),
)
SIGN_TURNED = Mistake(
    "sign-turned", _("The sign turned around"), _("The open side faces the larger number.")
)
TOPS_COMPARED = Mistake(
    "numerators-compared",
    _("Only the numerators compared"),
    _("More parts may not be a larger amount. The size of the parts matters too."),
)
WHOLES_IGNORED = Mistake(
    "wholes-ignored",
    _("The size of the wholes ignored"),
    _("The numbers alone tell which is more only if the wholes are the same size."),
)
SUBTRACTED = Mistake(
    "subtracted-for-added",
    _("Subtracted instead of added"),
    _("The answer is the two amounts together, so it is more than each of them."),
)
ADDED = Mistake(
    "added-for-subtracted",
    _("Added instead of subtracted"),
    _("The answer is a difference, so it is less than the larger amount."),
)
ADDED_FOR_TIMES = Mistake(
    "added-for-multiplied",
    _("Added instead of multiplied"),
    _("One number says how many times to take the other, or what part of it."),
)
MULTIPLIED = Mistake(
    "multiplied-for-divided",
    _("Multiplied instead of divided"),
    _("Check it: your answer times the divisor must give the amount that you divide."),
)
SWAPPED = Mistake(
    "divided-backward",
    _("Divided in the wrong order"),
    _("Start with the amount that is split up, even if it is the smaller number."),
)
TEN_PARTS = Mistake(
    "whole-as-ten",
    _("One whole taken as 10 parts"),
    _("The denominator says how many parts make one whole."),
)


def only_wrong(right: object, slips: Mapping[Mistake, Any]) -> dict[Mistake, Any]:
    """Leave out the slips that happen to be right.

    To draw such a comparison again would leave only those in which the obvious pick is wrong.
    """
    return {mistake: slip for mistake, slip in slips.items() if slip != right}
