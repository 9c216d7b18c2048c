"""Telling time to the minute, and the time between two times. Times are in minutes after 12."""

from itertools import pairwise
from random import Random
from typing import Any

from app.engine.curriculum.measurement.mistakes import PART_LEFT_OUT
from app.engine.curriculum.measurement.working import ANSWER_IS, step, worked
from app.engine.measures.times import clock_time
from app.engine.measures.units import MINUTE
from app.engine.messages import Message, Text, _
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.instruments import ClockFace
from app.engine.quiz.figures.open_line import OpenLine
from app.engine.quiz.kinds.quantity import Quantity
from app.engine.quiz.kinds.times import ClockTime
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled

NEXT_HOUR = Mistake(
    "next-hour-read",
    _("The next hour read"),
    _("The hour is the number that the short hand has already passed."),
)
NUMBER_AS_MINUTES = Mistake(
    "clock-number-as-minutes",
    _("The clock's number read as minutes"),
    _("For the long hand, each number is 5 more minutes. Count by fives."),
)
HANDS_SWAPPED = Mistake(
    "hands-swapped",
    _("The hands mixed up"),
    _("The short hand shows the hour. The long hand shows the minutes."),
)
HUNDRED_MINUTES = Mistake(
    "hundred-minute-hour",
    _("An hour taken for 100 minutes"),
    _("An hour has 60 minutes. Count to the full hour first."),
)
MINUTES_ONLY = Mistake(
    "hours-ignored",
    _("The change of hour missed"),
    _("The time goes past a full hour. Count to that hour, and then go on."),
)
FROM_THE_HOUR = Mistake(
    "counted-from-the-hour",
    _("Counted from the full hour"),
    _("Count from the start time, not from the 12 on the clock."),
)
WRONG_WAY = Mistake(
    "time-wrong-way",
    _("Time counted the wrong way"),
    _("Count forward to find an end. Count back to find a start."),
)
TIME_IS = _("So the time is {answer}")
STORIES = (
    (1, _("Soccer practice starts at {time} and lasts {first}. When does it end?")),
    (1, _("A cake goes into the oven at {time}. It bakes for {first}. When is it ready?")),
    (-1, _("A bus arrives at {time}, after a ride of {first}. When did it leave?")),
    (-1, _("You must be at the pool at {time}. The trip takes {first}. When must you leave?")),
    (1, _("You start at {time}. You read for {first} and draw for {second}. When do you finish?")),
    (-1, _("You cook for {first}, then eat for {second}. Now it is {time}. When did you start?")),
)
"""Each goes forward or back from its time. The last two have two lengths of time."""


def draw_time(level: int, rng: Random) -> list[Any]:
    """Draw a time. In a hard one, the short hand is close to the next hour."""
    minutes = (range(5, 60, 5), range(6, 45), range(41, 60))[level]
    return [rng.randint(1, 12), rng.choice([m for m in minutes if level == EASY or m % 5])]


def read_clock(hour: int, minute: int) -> Exercise:
    (fives, ones), time = divmod(minute, 5), 60 * hour + minute
    counted = f"{fives} × 5{f' + {ones}' if ones else ''} = {minute}"
    slips: dict[Mistake, Any] = {
        NUMBER_AS_MINUTES: 60 * hour + fives,
        HANDS_SWAPPED: 60 * fives + hour % 12 * 5,
    }
    return Exercise(
        ask=_("What time does the clock show?"),
        figure=ClockFace(hour, minute),
        answer=(answer := ClockTime(time)),
        steps=[
            _("The short hand has passed the {hour}. That is the hour.", hour=hour),
            _("Count the minutes from the 12 to the long hand: {sum}", sum=counted),
            TIME_IS.format(answer=answer.right),
        ],
        slips=slips | ({NEXT_HOUR: time + 60} if minute >= 30 else {}),
    )


def draw_span(level: int, rng: Random) -> list[Any]:
    """Draw a start and an end. Unless they are easy, a full hour lies between them.

    They are from 8 to 12, which suits the stories by the 24-hour clock too.
    """
    grain = 1 if level == HARD else 5

    def draw() -> list[Any]:
        start = 60 * rng.randint(8, 10) + rng.randrange(5, 56, grain)
        return [start, start + rng.randrange(20, 56, grain)]

    return drawn(draw, lambda a, b: b % 60 >= 5 and (a // 60 == b // 60) == (level == EASY))


def stops(start: int, end: int) -> list[int]:
    """List the times to count through, which include a full hour that lies between."""
    return sorted({start, max(start, end - end % 60), end})


def time_line(start: int, end: int, is_backward: bool = False) -> OpenLine:
    times = stops(start, end)
    jumps = [MINUTE.of(b - a) for a, b in pairwise(times)]
    return OpenLine([*map(clock_time, times)], jumps, is_backward)


def elapsed(start: int, end: int, ask: Message, figure: ClockFace | None = None) -> Exercise:
    answer, times = Quantity(end - start, MINUTE), stops(start, end)
    if len(times) == 2:
        same = _("The hour is the same, so subtract the minutes: {sum}")
        steps: list[Text] = [same.format(sum=worked("−", end % 60, start % 60))]
        slips = {FROM_THE_HOUR: end % 60}
    else:
        jump = _("From {start} to {end}: {jump}.")
        steps = [
            jump.format(start=clock_time(a), end=clock_time(b), jump=MINUTE.named(b - a))
            for a, b in pairwise(times)
        ]
        steps.append(step("+", 60 - start % 60, end % 60))
        slips = {HUNDRED_MINUTES: end - start + 40, MINUTES_ONLY: start % 60 - end % 60}
    return Exercise(
        ask=ask.format(start=clock_time(start), end=clock_time(end)),
        figure=figure,
        answer=answer,
        steps=[*steps, ANSWER_IS.format(answer=answer.right)],
        step_figures=[time_line(start, end)],
        slips=slips,
    )


def between_times(start: int, end: int) -> Exercise:
    return elapsed(start, end, _("A game starts at {start} and ends at {end}. How long is it?"))


def from_clock(start: int, end: int) -> Exercise:
    ask = _("The clock shows the time now. Your train leaves at {end}. How long must you wait?")
    return elapsed(start, end, ask, ClockFace(*divmod(start, 60)))


def draw_story(level: int, rng: Random) -> list[Any]:
    """Draw a story, its span of time, and how much of that the second of two activities takes."""
    story, (start, end) = rng.randrange(6 if level == HARD else 4), draw_span(level, rng)
    return [story, start, end, rng.randint(10, end - start - 10) if story >= 4 else 0]


def time_story(story: int, start: int, end: int, second: int) -> Exercise:
    (way, wording), times = STORIES[story], stops(start, end)
    known, found, first = *(start, end)[::way], end - start - second
    forward = _("Count forward {length} from {start} to reach {end}.")
    back = _("Count back {length} from {start} to reach {end}.")
    counted = [
        (forward if way > 0 else back).format(
            length=MINUTE.of(abs(b - a)), start=clock_time(a), end=clock_time(b)
        )
        for a, b in pairwise(times[::way])
    ]
    slips = {WRONG_WAY: 2 * known - found}
    slips |= {MINUTES_ONLY: found - 60 * way} if len(times) > 2 else {}
    slips |= {PART_LEFT_OUT: known + way * first} if second else {}
    return Exercise(
        ask=wording.format(
            time=clock_time(known), first=MINUTE.named(first), second=MINUTE.named(second)
        ),
        answer=(answer := ClockTime(found)),
        steps=[
            *([step("+", first, second)] if second else []),
            *counted,
            TIME_IS.format(answer=answer.right),
        ],
        step_figures=[time_line(start, end, is_backward=way < 0)],
        slips=slips,
    )


SKILLS = (
    leveled(
        "3.MD.A.1",
        "time/read-a-clock",
        _("Tell time to the minute"),
        [NEXT_HOUR, NUMBER_AS_MINUTES, HANDS_SWAPPED],
        read=Variant(draw_time, read_clock),
    ),
    leveled(
        "3.MD.A.1",
        "time/elapsed",
        _("Elapsed time in minutes"),
        [HUNDRED_MINUTES, MINUTES_ONLY, FROM_THE_HOUR],
        times=Variant(draw_span, between_times),
        clock=Variant(draw_span, from_clock, levels=(MIDDLE, HARD)),
    ),
    leveled(
        "3.MD.A.1",
        "time/start-and-end",
        _("Start and end times"),
        [WRONG_WAY, MINUTES_ONLY, PART_LEFT_OUT],
        story=Variant(draw_story, time_story),
    ),
)
