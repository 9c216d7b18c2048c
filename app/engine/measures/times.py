"""Times of day, which are counted in minutes."""

from app.engine.messages import Message, pgettext

AFTER_TIME = "\N{WORD JOINER}"
"""Is not seen, and tells speech that 3:15 is no ratio."""
HALF_DAY, EVENING, WHOLE_DAY = 12 * 60, 18 * 60, 24 * 60


def clock_time(minutes: int) -> Message:
    """Write the time that a clock's face shows, this many minutes after 12."""
    hour, minute = divmod(minutes % HALF_DAY, 60)
    time = pgettext("on a clock", "{hour}:{minute}")
    return time.format(hour=hour or 12, minute=f"{minute:02}{AFTER_TIME}")


def time_of_day(minutes: int) -> Message:
    """Write the time this many minutes after midnight, with a.m. or p.m."""
    if minutes % WHOLE_DAY < HALF_DAY:
        return pgettext("time of day", "{time} a.m.", time=clock_time(minutes))
    if minutes % WHOLE_DAY < EVENING:
        return pgettext("time of day", "{time} p.m.", time=clock_time(minutes))
    return pgettext("time of day, in the evening", "{time} p.m.", time=clock_time(minutes))
