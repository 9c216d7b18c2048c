"""An activity's set times: reading them, checking them, and moving them along for a repeat."""

import math
from collections.abc import Collection, Sequence
from datetime import datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from app.engine.errors import BadInput, BadSetting
from app.engine.messages import Text, _, joined
from app.store.queries.activities import Activity

TIMES = ("opens_at", "closes_at", "due_at")
LESSON_SECONDS = 2 * 60 * 60
YEARS = range(2000, 2100)
PASSED = _("That time has passed. Choose a later one, or leave it empty.")
SKIPPED = _("There is no such time that day, because the clocks go forward. Choose another hour.")


class OddDueTime(BadSetting):
    """A due time that is probably a slip, and that the teacher may still keep."""

    def __init__(self, sentence: Text) -> None:
        super().__init__("due_at", joined([sentence, _("Change it, or tick the box to keep it.")]))


def read_moment(typed: str, zone: ZoneInfo | None) -> float:
    """Read a date and a time of day in a time zone, or raise `BadInput`."""
    try:
        moment = datetime.fromisoformat(typed.strip())
    except ValueError:
        moment = None
    if moment is None or ":" not in typed or moment.year not in YEARS:
        raise BadInput(_("Give a date and a time, like 2027-01-31 09:00."))
    moment = moment.replace(tzinfo=moment.tzinfo or zone)
    if datetime.fromtimestamp(moment.timestamp(), moment.tzinfo).hour != moment.hour:
        raise BadInput(SKIPPED)
    return moment.timestamp()


def write_moment(timestamp: float | None, zone: ZoneInfo | None) -> str:
    """Write a moment as its field holds it."""
    return f"{datetime.fromtimestamp(timestamp, zone):%Y-%m-%dT%H:%M}" if timestamp else ""


def check(activity: Activity, new: Collection[str], now: float) -> None:
    """Raise `BadSetting` if a time that is `new` has passed, or is out of order with another."""
    opens, closes = activity.planned_opening or 0, activity.closes_at or math.inf
    if "opens_at" in new and 0 < opens <= now:
        raise BadSetting("opens_at", PASSED)
    if "closes_at" in new and closes <= now:
        raise BadSetting("closes_at", PASSED)
    if closes <= opens:
        raise BadSetting("closes_at", _("This must be after it opens."))
    if (due := activity.due_at) is None:
        return
    if "due_at" in new and due <= now:
        raise OddDueTime(_("That time has passed, so all work from now on would be marked late."))
    if due <= opens and {"due_at", "opens_at"} & {*new}:
        raise OddDueTime(_("This is not after it opens, so all work would be marked late."))
    if due > closes and {"due_at", "closes_at"} & {*new}:
        raise OddDueTime(
            _("This is after it closes, so students would be stopped before it is due.")
        )


def moved_along(some: Sequence[Activity], now: float) -> list[dict[str, Any]]:
    """Work out the times for a repeat that starts now, of an activity or of a unit's items.

    Times that follow the start closely, as within a lesson, keep their distance from it. The rest
    move by whole days and keep their time of day, as homework's should.
    """
    old, zone = list(map(as_first_set, some)), some[0].zone
    start = lesson_end = min(opens_at or now for opens_at, *_others in old)
    later = sorted(moment for each in old for moment in each if moment and moment > start)
    for each in later:
        if each - lesson_end <= LESSON_SECONDS:
            lesson_end = each
    days = datetime.fromtimestamp(now, zone).date() - datetime.fromtimestamp(start, zone).date()

    def move(moment: float | None) -> float | None:
        if moment is None or moment <= start:
            return None
        if moment <= lesson_end:
            return 60 * math.ceil((now + moment - start) / 60)
        return (datetime.fromtimestamp(moment, zone) + days).timestamp()

    homework = next((each for each in later if each > lesson_end), None)
    while (moved := move(homework)) and moved <= (move(lesson_end) or now):
        days += timedelta(days=1)  # that time of day has gone by
    return [dict(zip(TIMES, map(move, each), strict=True)) for each in old]


def as_first_set(activity: Activity) -> tuple[float | None, ...]:
    """Return an activity's `TIMES`, with those that have already been acted on."""
    opens_at = activity.planned_opening if activity.is_planned else activity.created_at
    return opens_at, activity.closes_at or activity.ran_out_at, activity.due_at
