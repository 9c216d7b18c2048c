"""Comparing by multiplying: what "times as many" means."""

from random import Random
from typing import Any

from app.engine.curriculum.operations.facts import SO, draw_unlike
from app.engine.curriculum.operations.group_stories import GroupStories, worked
from app.engine.messages import Text, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.tapes import Tape, TapeDiagram
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.kinds.number import COUNT, Number
from app.engine.quiz.skill import EASY, MIDDLE, Exercise, Slips, Variant, leveled

AS_MORE = Mistake(
    "times-as-more",
    _("“Times as many” taken for “more”"),
    _("“Times” counts copies of the smaller amount. It does not tell the difference."),
)
AS_TIMES = Mistake(
    "more-as-times",
    _("“More” taken for “times as many”"),
    _("“More” tells the difference, so add it on."),
)
SWAPPED = Mistake(
    "larger-smaller-swapped",
    _("The larger and the smaller amount mixed up"),
    _("First decide which amount is larger. It is made of copies of the smaller one."),
)
TIMES_AS_MANY = _("{large} is {times} times as many as {small}.")
COPIES = _("The larger amount is made of copies of the smaller one: {equation}")
NUMBERS = GroupStories(
    {
        "total": _("What number is {groups} times as many as {each}?"),
        "each": _("{total} is {groups} times as many as what number?"),
        "groups": _("{total} is how many times as many as {each}?"),
    }
)
ASKED = ("total", "each", "groups")


def bars(times: int, small: int, hidden: str = "") -> TapeDiagram:
    """Draw the two amounts as A and B, with a question mark for the one that is hidden."""
    first = Tape(["?" if hidden == "each" else small], name="A", sizes=[small])
    total = "?" if hidden == "total" else times * small
    return TapeDiagram([first, Tape([""] * times, total, name="B", sizes=[small] * times)])


def copies(times: int, small: int) -> TapeDiagram:
    return TapeDiagram([Tape([small]), Tape([small] * times, times * small)])


def with_gap(asked: str, times: int, small: int) -> str:
    shown = {"total": times * small, "groups": times, "each": small, asked: "?"}
    return f"{shown['total']} = {shown['groups']} × {shown['each']}"


def slips_for(asked: str, times: int, small: int) -> Slips:
    if asked == "total":
        return {AS_MORE: times + small} | ({} if small % times else {SWAPPED: small // times})
    known = times if asked == "each" else small
    return {AS_MORE: times * small - known, SWAPPED: times * small * known}


def compared(
    situation: GroupStories, asked: str, times: int, small: int, has_picture: bool
) -> Exercise:
    amount = times * small if asked == "total" else small
    return Exercise(
        ask=situation.told(asked, times, small),
        figure=bars(times, small, asked) if has_picture else None,
        answer=Number(times, COUNT) if asked == "groups" else situation.answer(amount),
        steps=[
            COPIES.format(equation=with_gap(asked, times, small)),
            SO.format(sum=worked(asked, times, small)),
        ],
        step_figures=[copies(times, small) if situation is NUMBERS else bars(times, small)],
        slips=slips_for(asked, times, small),
    )


def draw_numbers(level: int, rng: Random) -> list[Any]:
    return [rng.choice(ASKED[: level + 1]), *draw_unlike(level, rng)]


def missing(asked: str, times: int, small: int) -> Exercise:
    return compared(NUMBERS, asked, times, small, has_picture=False)


def statement(large: int, times: int, small: int) -> Text:
    return TIMES_AS_MANY.format(large=large, times=times, small=small)


def draw_reading(level: int, rng: Random) -> list[Any]:
    """Draw a fact, and whether it is read with its factors turned around."""
    return [*draw_unlike(level, rng), level > EASY and rng.random() < 0.5]


def read_equation(times: int, small: int, is_turned: bool) -> Exercise:
    large = times * small
    more = _("{large} is {more} more than {small}.", large=large, more=times, small=small)
    wrong = {AS_MORE: more, SWAPPED: statement(small, times, large)}
    return Exercise(
        ask=_("What does this equation say?"),
        given=f"{large} = {small} × {times}" if is_turned else f"{large} = {times} × {small}",
        answer=(
            answer := Choose(statement(large, times, small), wrong, statement(times, large, small))
        ),
        steps=[COPIES.format(equation=f"{large} = {times} × {small}"), answer.right],
        step_figures=[copies(times, small)],
    )


def write_equation(times: int, small: int) -> Exercise:
    large = times * small
    wrong = {AS_MORE: f"{large} = {times} + {small}", SWAPPED: f"{small} = {times} × {large}"}
    larger = _("{large} is the larger amount. It is {times} copies of {small}.")
    return Exercise(
        ask=joined([statement(large, times, small), _("Which equation says the same?")]),
        answer=(
            answer := Choose(f"{large} = {times} × {small}", wrong, f"{large} = {small} ÷ {times}")
        ),
        steps=[larger.format(large=large, times=times, small=small), SO.format(sum=answer.right)],
        step_figures=[copies(times, small)],
    )


SKILLS = (
    leveled(
        "4.OA.A.1",
        "times-as-many/equations",
        _("Read multiplication as a comparison"),
        [AS_MORE, SWAPPED],
        missing=Variant(draw_numbers, missing),
        read=Variant(draw_reading, read_equation),
        write=Variant(draw_unlike, write_equation, levels=(EASY, MIDDLE)),
    ),
)
