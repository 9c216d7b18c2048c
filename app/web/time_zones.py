"""Dates and time zones: the browser's own zone, and writing a moment so that it can't be misread.

A zone of None is that of the computer that runs Recess.
"""

from datetime import UTC, date, datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel.dates import format_date, format_datetime
from flask import request

from app.engine.messages import Text, pgettext
from app.web.languages.current import translate, translator

SHORT_DAY = pgettext("date pattern", "MMM d")
DAY_AND_TIME = pgettext("date pattern", "EEE, MMM d, h:mm a")
COOKIE = "time_zone"
"""Set by `static/js/page.js`, so a browser without scripts has none."""

known_zones = cache(available_timezones)


def zone_named(name: str | None) -> ZoneInfo | None:
    return ZoneInfo(name) if name and name in known_zones() else None


def browser_zone() -> ZoneInfo | None:
    return zone_named(request.cookies.get(COOKIE))


def local(timestamp: float, zone: ZoneInfo | None) -> datetime:
    return datetime.fromtimestamp(timestamp, UTC).astimezone(zone)


def short_name(moment: datetime) -> str:
    """Name a moment's zone, as in "EST", or "UTC+04" where it has no letters."""
    name = f"{moment:%Z}"
    return name if name[:1].isalpha() else f"UTC{name}"


def day(value: date, pattern: Text = SHORT_DAY) -> str:
    """Write a date as in "Mar 1", or by another of Babel's patterns, such as "medium" or "long"."""
    return format_date(value, translate(pattern), translator().language.locale)


def day_and_time(timestamp: float, zone: ZoneInfo | None) -> str:
    """Write a moment as in "Mon, Mar 1, 9:00 AM". Its zone is named if the viewer's differs."""
    moment = local(timestamp, zone)
    text = format_datetime(moment, translate(DAY_AND_TIME), locale=translator().language.locale)
    is_viewers = local(timestamp, browser_zone()).utcoffset() == moment.utcoffset()
    return text if is_viewers else f"{text} {short_name(moment)}"
