"""Mistakes with data and with chance that several topics share."""

from app.engine.messages import _
from app.engine.mistakes import Mistake

REPEATS_ONCE = Mistake(
    "repeats-counted-once",
    _("A repeated value counted only once"),
    _("Each value counts as many times as it appears."),
)
HEIGHT_FOR_VALUE = Mistake(
    "frequency-for-value",
    _("How many mixed up with which value"),
    _("The number line shows the values. A stack's height shows how many there are."),
)
GREATEST_FOR_RANGE = Mistake(
    "greatest-for-range",
    _("The greatest value taken for the range"),
    _("The range is the greatest value minus the least."),
)
CENTER_OR_SPREAD = Mistake(
    "center-or-spread",
    _("Center and spread mixed up"),
    _("The center is a typical value. The spread is how much the values differ."),
)
MEAN_OR_MEDIAN = Mistake(
    "mean-or-median",
    _("Mean and median mixed up"),
    _("The mean shares the total equally. The median is the middle value."),
)
NOT_ORDERED = Mistake(
    "data-not-ordered",
    _("The values not put in order"),
    _("Order them from least to greatest before you look for the middle."),
)
ODDS = Mistake(
    "odds-for-probability",
    _("Compared with the rest, not with the total"),
    _("Divide by the number of all the cases, including those that you counted."),
)
OPPOSITE_EVENT = Mistake(
    "opposite-event",
    _("The opposite event counted"),
    _("Read again which outcomes the question asks about."),
)
ALL_AS_LIKELY = Mistake(
    "all-as-likely",
    _("Every result taken as equally likely"),
    _("Some results happen more often than others. Use the numbers that you are given."),
)
LIMIT_COUNTED = Mistake(
    "limit-miscounted",
    _("The limit itself counted wrongly"),
    _("“Greater than” and “less than” leave the number out. “At least” includes it."),
)
ORDER_IGNORED = Mistake(
    "outcome-order-ignored",
    _("Two orders taken for one outcome"),
    _("The same results in another order are another outcome."),
)
END_FOR_OUTLIER = Mistake(
    "end-for-outlier",
    _("The end of the pattern taken for an outlier"),
    _("An outlier lies far from the pattern, not just at one end of it."),
)
