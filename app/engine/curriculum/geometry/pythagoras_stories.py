"""Stories that hide a right triangle."""

from random import Random
from typing import Any, NamedTuple

from app.engine.curriculum.geometry.right_triangles import (
    MISTAKES,
    by_pythagoras,
    triangle,
)
from app.engine.measures.measure import Measure
from app.engine.measures.units import FT, IN, KM, M
from app.engine.messages import Message, _
from app.engine.quiz.skill import EASY, HARD, Exercise, Variant, leveled


class TriangleStory(NamedTuple):
    told: Message
    unit: Measure
    first: range
    second: range
    is_leg: bool = False
    turn: int = 0
    """How far its triangle is turned, so that a height stands upright."""


STORIES = (
    TriangleStory(
        _(
            "A field is a rectangle, {first} by {second}. You cross it in a straight line between "
            "opposite corners. How far do you walk?"
        ),
        M,
        range(40, 95, 5),
        range(20, 40, 2),
    ),
    TriangleStory(
        _(
            "A boat sails {first} west and then {second} north. How far is it from where it "
            "started?"
        ),
        KM,
        range(8, 21),
        range(4, 8),
    ),
    TriangleStory(
        _(
            "A wire goes from the top of a pole to the ground, {first} from its foot. The pole is "
            "{second} tall. How long is the wire?"
        ),
        M,
        range(3, 6),
        range(6, 13),
    ),
    TriangleStory(
        _(
            "A ladder {first} long leans on a wall. Its foot is {second} from the wall. How high "
            "does it reach?"
        ),
        FT,
        range(12, 21),
        range(4, 7),
        True,
    ),
    TriangleStory(
        _("A screen has a diagonal of {first}. It is {second} high. How wide is it?"),
        IN,
        range(24, 33),
        range(13, 17),
        True,
        turn=90,
    ),
    TriangleStory(
        _(
            "A kite's string is {first} long, straight, and tied to the ground. The kite is above "
            "a spot {second} away. How high is the kite?"
        ),
        M,
        range(30, 55, 5),
        range(12, 25),
        True,
    ),
)
"""A story's place is stored."""


def draw_story(level: int, rng: Random) -> list[Any]:
    """Draw a story. An easy one asks for the hypotenuse, and a hard one has no picture."""
    at = rng.randrange(3 if level == EASY else len(STORIES))
    return [at, rng.choice(STORIES[at].first), rng.choice(STORIES[at].second), level != HARD]


def story(at: int, first: int, second: int, has_figure: bool) -> Exercise:
    told, unit, *_ranges, is_leg, turn = STORIES[at]
    figure = triangle([first, second], is_leg, unit, turn)
    start = _("Draw a right triangle, and call the unknown side x.")
    return Exercise(
        ask=told.format(first=unit.of(first), second=unit.of(second)),
        figure=figure if has_figure else None,
        step_figures=[figure],
        **by_pythagoras([first, second], is_leg, unit, start),
    )


SKILLS = (
    leveled(
        "8.G.B.7",
        "pythagoras/stories",
        _("Pythagorean theorem in stories"),
        MISTAKES,
        story=Variant(draw_story, story),
    ),
)
