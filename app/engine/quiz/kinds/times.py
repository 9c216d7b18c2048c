"""A time of day, and a length of time or any other amount in two units."""

import re
from dataclasses import dataclass
from fractions import Fraction

from app.engine import answers
from app.engine.answers.decimal_comma import without_thousands
from app.engine.answers.measures import unit_named
from app.engine.answers.text import tidy
from app.engine.answers.typed_words import AND, LETTER, pattern, unaccented, without_lead_in
from app.engine.errors import BadInput
from app.engine.formatting import plain
from app.engine.measures.measure import Measure, in_two_units
from app.engine.measures.times import HALF_DAY, WHOLE_DAY, clock_time, time_of_day
from app.engine.measures.units import HOUR, MINUTE
from app.engine.messages import Math, Text, _, joined, pgettext
from app.engine.quiz.kinds import AnswerKind, Marked
from app.engine.quiz.question import Entry
from app.engine.spelling import Spelling

MORNING = pgettext("typed: after a time", "am|a|in the morning")
LATER = pgettext("typed: after a time", "pm|p|in the afternoon|in the evening")
O_CLOCK = pgettext("typed: after an hour", "h|o'clock|oclock|o clock")
BEFORE_TIME = pgettext("typed: before a time", "it is|it's|at")
HALVES = pgettext("key: before noon", "a.m."), pgettext("key: after noon", "p.m.")


def read_time(typed: str, spelling: Spelling) -> tuple[int, bool]:
    """Read a time as minutes after midnight, and whether it says which half of the day it is in.

    >>> read_time("3.05 P.M.", Spelling()), read_time("3h05", Spelling())
    ((905, True), (185, False))
    """
    text = re.sub(r"\b([ap])\.? ?m\b", r"\1m", re.sub(r"(?<=\d)(?=[ap])", " ", tidy(typed)))
    before, o_clock, morning, later = (
        pattern([each], spelling) if LETTER.search(text) else "(?!)"
        for each in (BEFORE_TIME, O_CLOCK, MORNING, LATER)
    )
    found = re.fullmatch(
        rf"(?:{before} )?(?P<hour>\d\d??)(?: ?(?:[:∶.,;]|{o_clock})? ?(?P<minute>\d\d)(?: ?min)?)?"
        rf"(?: ?{o_clock})?(?: ?(?:(?P<morning>{morning})|(?P<later>{later})))?\.?",
        unaccented(text),
    )
    if not found or int(found["hour"]) > 24 or int(found["minute"] or 0) > 59:
        problem = _("Type the hour and then two digits for the minutes, like {example}.")
        raise BadInput(problem.format(example=clock_time(7 * 60 + 5)))
    hour, minute = int(found["hour"]), int(found["minute"] or 0)
    if found["morning"] and hour > 12:
        raise BadInput(_("That hour is not in the morning. Check it, and type the time again."))
    if found["morning"] or found["later"]:
        return 60 * (hour % 12 + 12 * bool(found["later"])) + minute, True
    return (60 * hour + minute) % WHOLE_DAY, not 1 <= hour <= 12


def stored_time(minutes: int) -> Math:
    return Math(f"{minutes // 60}:{minutes % 60:02}")


def minutes_of(given: str) -> int:
    hour, minute = given.split(":")
    return 60 * int(hour) + int(minute)


@dataclass(frozen=True)
class ClockTime(AnswerKind):
    """What a clock's face shows. Its `value`, and a slip's, is in minutes after 12.

    >>> ClockTime(3 * 60 + 5).mark("15:05", Spelling()).is_right
    True
    """

    value: int
    entry = Entry(
        hint=_("Give the time, like {example}.", example=clock_time(7 * 60 + 5)),
        prints_hint=False,
        keys=":",
        writes=lambda given: clock_time(minutes_of(given)),
    )

    @property
    def right(self) -> Text:
        return clock_time(self.value)

    def mark(self, typed: str, spelling: Spelling) -> Marked:
        given = read_time(typed, spelling)[0] % HALF_DAY
        return Marked(self.accepts(given), stored_time(given), given)

    def is_same(self, given: int, slipped: int) -> bool:
        return (given - slipped) % HALF_DAY == 0

    def accepts(self, slipped: int) -> bool:
        return self.is_same(self.value, slipped)


@dataclass(frozen=True)
class TimeOfDay(AnswerKind):
    """A time with a.m. or p.m., or else by the 24-hour clock, in minutes after midnight.

    >>> TimeOfDay(15 * 60 + 5).mark("3:05pm", Spelling()).is_right
    True
    """

    value: int
    entry = Entry(
        hint=_("Give the time of day, like this: {example}", example=time_of_day(19 * 60 + 5)),
        keys=":",
        word_keys=HALVES,
        writes=lambda given: time_of_day(minutes_of(given)),
    )

    @property
    def right(self) -> Text:
        return time_of_day(self.value)

    def mark(self, typed: str, spelling: Spelling) -> Marked:
        given, is_sure = read_time(typed, spelling)
        if not is_sure and self.accepts(given + HALF_DAY):
            raise BadInput(_("Add a.m. or p.m., or use the 24-hour clock."))
        if not is_sure and HALF_DAY / 2 < (given - self.value) % WHOLE_DAY < 3 * HALF_DAY / 2:
            given = (given + HALF_DAY) % WHOLE_DAY  # the half that was likelier meant
        return Marked(self.accepts(given), stored_time(given), given)

    def is_same(self, given: int, slipped: int) -> bool:
        return (given - slipped) % WHOLE_DAY == 0

    def accepts(self, slipped: int) -> bool:
        return self.is_same(self.value, slipped)


@dataclass(frozen=True)
class TwoUnits(AnswerKind):
    """A duration such as 1 h 20 min, or with other units an amount such as 3 ft 4 in.

    Its `value`, and a slip's, is all in the small unit.

    >>> [TwoUnits(80).mark(each, Spelling()).is_right for each in ("1h20", "1:20", "80 min")]
    [True, True, True]
    """

    value: int
    large: Measure = HOUR
    small: Measure = MINUTE
    must_split: bool = False
    """Whether 80 min is sent back, as it must be where the question gives that."""

    @property
    def entry(self) -> Entry:
        example = joined([self.large.of(2), self.small.of(1)])
        return Entry(
            hint=_("Write the units too, like {example}.", example=example),
            keys="",
            word_keys=[self.large.label, self.small.label],
            writes=self.stored,
        )

    @property
    def right(self) -> Text:
        return in_two_units(self.value, self.large, self.small)

    def stored(self, given: str) -> Text:
        """Write an answer that was stored as its two numbers."""
        pairs = zip((self.large, self.small), given.split("; "), strict=True)
        return joined(unit.of(each) for unit, each in pairs if each != "0") or self.small.of(0)

    def read(self, typed: str, spelling: Spelling) -> tuple[Fraction, Fraction]:
        """Read how many there are of each unit."""
        typed = without_thousands(typed, spelling, Fraction(self.value))
        text, per = without_lead_in(tidy(typed), spelling), self.large.holds(self.small)
        if per == 60 and (found := re.fullmatch(r"(\d{1,3}) ?[:∶] ?(\d\d)\.?", text)):
            return Fraction(found[1]), Fraction(found[2])
        if re.fullmatch(r"\d{1,9}", text):
            if int(text) * per == self.value:
                raise BadInput(self.entry.hint)
            return Fraction(0), Fraction(text)
        if LETTER.search(text):
            text = re.sub(rf"(?:,| {pattern([AND], spelling)}) (?=\d)", " ", unaccented(text))
        if self.small is MINUTE:
            text = re.sub(r"(?<=\d) ?m$", " min", text)
        number = r"\d(?:[\d.,/ ]*\d)?"
        found = re.fullmatch(rf"({number}) ?([^\d.,/ ]\D*)(?:({number})(\D*))?", text)
        units = [self.large, self.small]
        if found and (first := unit_named(found[2], units, spelling)) in units:
            amount = answers.number(found[1], spelling)
            if not found[3]:
                return (amount, Fraction(0)) if first is self.large else (Fraction(0), amount)
            second = (
                unit_named(found[4], units[1:], spelling) if found[4].strip(".") else self.small
            )
            if [first, second] == units:
                return amount, answers.number(found[3], spelling)
        raise BadInput(self.entry.hint)

    def mark(self, typed: str, spelling: Spelling) -> Marked:
        (wholes, rest), per = self.read(typed, spelling), self.large.holds(self.small)
        given = wholes * per + rest
        is_split = rest < per and wholes.denominator == 1
        if given == self.value and not is_split and (self.must_split or (wholes and rest)):
            again = _("That is equal. Now write it with as many of this unit as you can: {unit}")
            raise BadInput(again.format(unit=self.large.label))
        return Marked(given == self.value, Math(f"{plain(wholes)}; {plain(rest)}"), given)
