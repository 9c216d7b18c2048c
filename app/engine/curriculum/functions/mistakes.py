"""Mistakes that are made in several of the topics on functions."""

from app.engine.messages import _
from app.engine.mistakes import Mistake

RATE_OR_START = Mistake(
    "rate-or-initial-value",
    _("Rate of change and initial value mixed up"),
    _("The rate is how much y changes when x grows by 1. The initial value is y when x is 0."),
)
RUN_IGNORED = Mistake(
    "rate-without-run",
    _("The change in x ignored"),
    _("Here x does not go up by 1. Divide the change in y by the change in x."),
)
RATE_SIGN = Mistake(
    "rate-sign",
    _("The rate with the wrong sign"),
    _("If y falls as x grows, the rate is negative. If y rises, it is positive."),
)
FIRST_AS_START = Mistake(
    "first-value-as-initial",
    _("The first value shown taken as the initial value"),
    _("The initial value is y when x is 0. Use the rate to work back to it."),
)
