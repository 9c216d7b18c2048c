"""Stories that compare two amounts by multiplying, and a few that do so by adding."""

from random import Random
from typing import Any

from app.engine.curriculum.operations.comparing import (
    AS_MORE,
    AS_TIMES,
    ASKED,
    SWAPPED,
    bars,
    compared,
    with_gap,
)
from app.engine.curriculum.operations.facts import SO
from app.engine.curriculum.operations.group_stories import (
    THIS_EQUATION,
    WHICH_EQUATION,
    GroupStories,
)
from app.engine.measures.units import DOLLAR, FT, KG
from app.engine.messages import Text, _, joined
from app.engine.quiz.figures.tapes import Tape, TapeDiagram
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, leveled

SITUATIONS = {
    "books": GroupStories(
        {
            "total": _(
                "Class A reads {each} books. Class B reads {groups} times as many. "
                "How many books does Class B read?"
            ),
            "each": _(
                "Class B reads {total} books. That is {groups} times as many as Class A. "
                "How many books does Class A read?"
            ),
            "groups": _(
                "Class A reads {each} books and Class B reads {total}. "
                "Class B reads how many times as many books as Class A?"
            ),
            "more": _(
                "Class A reads {each} books. Class B reads {groups} more than that. "
                "How many books does Class B read?"
            ),
        }
    ),
    "ropes": GroupStories(
        {
            "total": _(
                "Rope A is {each} long. Rope B is {groups} times as long. How long is rope B?"
            ),
            "each": _(
                "Rope B is {total} long. It is {groups} times as long as rope A. "
                "How long is rope A?"
            ),
            "groups": _(
                "Rope A is {each} long and rope B is {total} long. "
                "Rope B is how many times as long as rope A?"
            ),
            "more": _("Rope A is {each} long. Rope B is {groups} longer. How long is rope B?"),
        },
        FT,
    ),
    "toys": GroupStories(
        {
            "total": _(
                "Toy A costs {each}. Toy B costs {groups} times as much. How much does toy B cost?"
            ),
            "each": _(
                "Toy B costs {total}. That is {groups} times as much as toy A. "
                "How much does toy A cost?"
            ),
            "groups": _(
                "Toy A costs {each} and toy B costs {total}. "
                "Toy B costs how many times as much as toy A?"
            ),
            "more": _("Toy A costs {each}. Toy B costs {groups} more. How much does toy B cost?"),
        },
        DOLLAR,
    ),
    "crates": GroupStories(
        {
            "total": _(
                "Crate A weighs {each}. Crate B is {groups} times as heavy. "
                "How much does crate B weigh?"
            ),
            "each": _(
                "Crate B weighs {total}. It is {groups} times as heavy as crate A. "
                "How much does crate A weigh?"
            ),
            "groups": _(
                "Crate A weighs {each} and crate B weighs {total}. "
                "Crate B is how many times as heavy as crate A?"
            ),
            "more": _(
                "Crate A weighs {each}. Crate B is {groups} heavier. How much does crate B weigh?"
            ),
        },
        KG,
    ),
}
"""The `groups` of a comparison are its copies of the smaller amount, `each`."""


def draw_story(level: int, rng: Random) -> list[Any]:
    """Draw a story. An easy one has a diagram, and some of the others compare by adding."""
    asked = rng.choice(ASKED[:2] if level == EASY else [*ASKED, *ASKED, "more"])
    small = rng.randint(11, 24) if level == HARD else rng.randint(3, 12)
    times = rng.choice([n for n in range(3, 9) if n != small])
    return [rng.choice(list(SITUATIONS)), asked, times, small, level == EASY]


def told_more(topic: str, more: int, small: int) -> Text:
    situation = SITUATIONS[topic]
    return situation.stories["more"].format(
        each=situation.amount(small), groups=situation.amount(more)
    )


def story(topic: str, asked: str, times: int, small: int, has_picture: bool) -> Exercise:
    if asked != "more":
        return compared(SITUATIONS[topic], asked, times, small, has_picture)
    return Exercise(
        ask=told_more(topic, times, small),
        answer=SITUATIONS[topic].answer(small + times),
        steps=[AS_TIMES.advice, SO.format(sum=f"{small} + {times} = {small + times}")],
        step_figures=[
            TapeDiagram([Tape([small], name="A"), Tape([small, times], small + times, name="B")])
        ],
        slips={AS_TIMES: small * times},
    )


def draw_model(level: int, rng: Random) -> list[Any]:
    topic, _asked, times, small, _has_picture = draw_story(level, rng)
    return [topic, rng.choice(ASKED), times, small]


def model(topic: str, asked: str, times: int, small: int) -> Exercise:
    right, large = with_gap(asked, times, small), times * small
    swapped = {
        "total": f"{small} = {times} × ?",
        "each": f"? = {times} × {large}",
        "groups": f"{small} = ? × {large}",
    }[asked]
    wrong = {AS_MORE: right.replace("×", "+"), SWAPPED: swapped}
    return Exercise(
        ask=joined([SITUATIONS[topic].told(asked, times, small), WHICH_EQUATION]),
        answer=Choose(right, wrong, swapped.replace("×", "+")),
        steps=[
            _("B is the larger amount. It is made of copies of A."),
            THIS_EQUATION.format(equation=right),
        ],
        step_figures=[bars(times, small)],
    )


SKILLS = (
    leveled(
        "4.OA.A.2",
        "times-as-many/stories",
        _("Stories with “times as many”"),
        [AS_MORE, AS_TIMES, SWAPPED],
        solve=Variant(draw_story, story),
        equation=Variant(draw_model, model, levels=(MIDDLE, HARD)),
    ),
)
