"""The facts sprint: as many questions as one can answer, where the shaky ones come back."""

from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import NamedTuple

from app.engine import answers
from app.engine.answers.numbers import WORK_IT_OUT
from app.engine.errors import BadInput
from app.engine.facts.fluency import Fact, FactAnswer, FactRecord, Fluency
from app.engine.formatting import plain, rounded
from app.engine.game import Context, Deal, Game, Move, Outcome, Result, Review
from app.engine.grading import Best, Grade, Scoring, Struggle, Tally, percent
from app.engine.messages import Math, _, ngettext, pgettext
from app.engine.settings import Count, Option, Settings, Subset

MOST_A_MINUTE = 120
LONGEST_ANSWER = 60  # seconds. Any longer was a pause
WEIGHTS = {Fluency.MISSED: 10, Fluency.SLOW: 5, None: 2, Fluency.QUICK: 1}
"""How likely a fact is to be dealt, by how it went in earlier sprints."""
AFTER_A_MISS, AFTER_A_SLOW_ONE = 3, 7
"""How many other questions come before it is asked again."""
SETTINGS = (
    Subset(
        name="tables",
        label=_("Tables"),
        hint=_("With none checked, you get them all."),
        options=tuple(
            Option(str(n), pgettext("a times table", "{number}s", number=n)) for n in range(2, 13)
        ),
    ),
    Subset(
        name="kinds",
        label=pgettext("of number facts", "Kinds"),
        options=(
            Option("times", pgettext("an operation", "Times")),
            Option("divide", pgettext("an operation", "Divide")),
            Option("missing", _("Missing number")),
            Option("add", pgettext("an operation", "Add")),
            Option("subtract", pgettext("an operation", "Subtract")),
        ),
        usual=("times",),
    ),
    Count(name="length", label=_("Minutes"), hint=_("1 to 3."), low=1, high=3, default=1),
)
TARGET = Count(
    name="target",
    label=_("Right answers a minute for full marks"),
    low=1,
    high=MOST_A_MINUTE // 2,
    default=20,
    is_main=True,
)


class State(NamedTuple):
    to_come: list[list[object]]
    """As they are dealt. The first is being asked."""
    minutes: int
    done: tuple[FactAnswer, ...] = ()

    @property
    def over(self) -> bool:
        return len(self.done) == MOST_A_MINUTE * self.minutes

    @property
    def current(self) -> Fact:
        return Fact._make(self.to_come[0])

    @property
    def score(self) -> int:
        return sum(each.right for each in self.done)


@dataclass(frozen=True)
class View:
    prompt: str
    score: int
    coming: tuple[str, ...]
    """The prompts after this one that no answer can change, so a page need not wait for them."""
    minutes: int
    last: FactAnswer | None
    answered: tuple[FactAnswer, ...] = field(compare=False)

    @cached_property
    def record(self) -> FactRecord:
        return FactRecord.of(self.answered)

    @property
    def streak(self) -> int:
        """The right answers in a row, up to the last."""
        return [*(each.right for each in reversed(self.answered)), False].index(False)

    @property
    def to_work_on(self) -> list[FactAnswer]:
        """One answer for each fact that was missed, and then for each that was only slow."""
        worst: dict[Fact, FactAnswer] = {}
        for each in sorted(self.answered, key=lambda each: each.right):
            if not each.is_quick:
                worst.setdefault(each.fact, each)
        return list(worst.values())

    def rate(self, stopped_after: int | None) -> Math:
        """Right answers a minute, over the minutes that were set or the seconds until a stop."""
        seconds = 60 * self.minutes
        return rate(self.score, min(stopped_after or seconds, seconds))


def deal(number: int, settings: Settings, context: Context) -> Deal:
    rng, record = Random(number), context.resources.get(FactRecord, FactRecord())
    facts = [
        Fact(kind, int(table), other)
        for kind in settings["kinds"]
        for table in settings["tables"]
        for other in range(1, 13)
    ]
    weights = [WEIGHTS[record.cells.get(each.cell)] for each in facts]
    dealt: list[Fact] = []
    while len(dealt) < MOST_A_MINUTE * settings["length"]:
        for fact in rng.choices(facts, weights, k=MOST_A_MINUTE):
            if all(fact.cell != each.cell for each in dealt[-3:]):
                dealt.append(fact)
    return {"facts": list(map(list, dealt)), "minutes": settings["length"]}


def read(state: State, typed: str, context: Context) -> Move:
    fact, seconds = state.current, round(min(context.seconds, LONGEST_ANSWER), 1)
    right = answers.number(typed, context.spelling, whole=True) == fact.answer
    if right and answers.is_fraction(typed):  # 56/7 is the question again
        raise BadInput(WORK_IT_OUT)
    given = answers.as_given(typed, context.spelling)
    data = {"fact": list(fact), "given": given, "seconds": seconds}
    return Move(data, right, int(right), fact.kind)


def play(state: State, move: Move) -> State:
    answered, (asked, *to_come) = FactAnswer.from_move(move.data, move.right), state.to_come
    # A slow one comes back only once, or a slow player would meet the same few for ever.
    is_slow = not answered.is_quick and all(each.fact != answered.fact for each in state.done)
    if is_slow or not answered.right:
        to_come.insert(AFTER_A_SLOW_ONE if answered.right else AFTER_A_MISS, asked)
    return State(to_come, state.minutes, (*state.done, answered))


def rate(right: int, seconds: int) -> Math:
    return plain(rounded(Fraction(60 * right, seconds), 1))


def view(state: State) -> View:
    return View(
        prompt="" if state.over else state.current.prompt,
        score=state.score,
        coming=tuple(Fact._make(each).prompt for each in state.to_come[1 : 1 + AFTER_A_MISS]),
        minutes=state.minutes,
        last=state.done[-1] if state.done else None,
        answered=state.done,
    )


def outcome(state: State) -> Outcome | None:
    return Outcome(Result.FINISHED, state.score, len(state.done)) if state.over else None


def grade(tally: Tally, settings: Settings) -> Grade:
    """Work out the mark. The rate is over the minutes that were set, so extra time helps."""
    right, minutes = sum(tally.right.values()), settings["length"]
    mark = percent(right, settings["target"] * minutes)
    if tally.was_stopped:
        note = ngettext("{count} right", "{count} right", right)
    else:
        note = _("{rate} a minute", rate=rate(right, 60 * minutes))
    return Grade(mark, note, ngettext("{count} right so far", "{count} right so far", right))


def best(points: int, moves: int, settings: Settings) -> Best:
    if settings["length"] == 1:
        text = ngettext("{count} right in a minute", "{count} right in a minute", points)
    else:
        # Translators: there are 2 or 3 minutes.
        text = ngettext(
            "{count} right in {minutes} minutes", "{count} right in {minutes} minutes", points
        )
    return Best(points, text.format(minutes=settings["length"]))


GAME = Game(
    slug="facts",
    title=_("Facts sprint"),
    tagline=_("Times tables against the clock."),
    how_to_play=(
        _("Answer as many as you can before the time is up. Type the answer, and press Enter."),
        _("Facts that you miss, or are slow on, come back until you have them."),
    ),
    settings=SETTINGS,
    class_settings=(*SETTINGS, TARGET),
    recalls=FactRecord,
    time_limit=lambda settings: 60 * int(settings["length"]),
    deal=deal,
    start=lambda deal: State(deal["facts"], deal["minutes"]),
    read=read,
    play=play,
    view=view,
    outcome=outcome,
    reveal=lambda state: str((state.done[-1].fact if state.over else state.current).answer),
    # It is meant to end with its time, or when its player stops it.
    scoring=Scoring(grade=grade, best=best, struggle=Struggle(3), shortfalls={}),
    review=Review(shows_unfinished=True),
)
