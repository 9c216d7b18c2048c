"""What the points of a graph say about a story."""

from random import Random
from typing import Any, NamedTuple

from app.engine.curriculum.geometry.first_quadrant import POINT_IS, SQUARES_COUNTED, path
from app.engine.curriculum.geometry.named_shapes import ANSWER_IS
from app.engine.curriculum.number_system.plane import COORDINATES_SWAPPED
from app.engine.messages import Message, Text, _, joined
from app.engine.quiz.figures.on_plane import Span, coordinates
from app.engine.quiz.figures.plane import Plane
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.kinds.number import COUNT, Number
from app.engine.quiz.kinds.point import OnGrid
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled

SIZE = 8


class GraphStory(NamedTuple):
    across: Text
    up: Text
    fact: Message
    ask: Message

    def graph(self, step: int, **drawn_on: Any) -> Plane:
        return Plane(Span(0, SIZE, 1, self.across), Span(0, SIZE * step, step, self.up), **drawn_on)

    def readings(self, x: int, y: int) -> list[Text]:
        return [
            _("Across, the graph shows: {title}. Go to {x}.", title=self.across, x=x),
            _("Upward, it shows: {title}. Go to {y}.", title=self.up, y=y),
        ]


STORIES = (
    GraphStory(
        _("Time (weeks)"),
        _("Height (cm)"),
        _("After {x} weeks, the plant is {y} centimeters tall."),
        _("How many centimeters tall is the plant after {x} weeks?"),
    ),
    GraphStory(
        _("Time (days)"),
        _("Pages read"),
        _("After {x} days, you have read {y} pages."),
        _("How many pages have you read after {x} days?"),
    ),
    GraphStory(
        _("Time (minutes)"),
        _("Water (liters)"),
        _("After {x} minutes, the tank holds {y} liters."),
        _("How many liters does the tank hold after {x} minutes?"),
    ),
    GraphStory(
        _("Walks on the beach"),
        _("Shells found"),
        _("In {x} walks on the beach, you find {y} shells."),
        _("How many shells do you find in {x} walks on the beach?"),
    ),
)


def draw_graph(level: int, rng: Random) -> list[Any]:
    """Draw a story, the scale of its y-axis, three rising points, and the one that is asked."""
    step = (1, 2, 5)[level]
    asked = rng.randrange(3)
    xs, ys = drawn(
        lambda: [sorted(rng.sample(range(2, SIZE + 1), 3)) for _axis in "xy"],
        lambda across, up: across[asked] not in {up[asked], up[asked] * step},
    )
    points = [[x, y * step] for x, y in zip(xs, ys, strict=True)]
    return [rng.randrange(len(STORIES)), step, points, asked]


def read_value(place: int, step: int, points: list[list[int]], asked: int) -> Exercise:
    story, dots = STORIES[place], [(x, y) for x, y in points]
    x, y = dots[asked]
    backward = {up: across for across, up in dots}
    slips = {COORDINATES_SWAPPED: backward[x]} if x in backward else {}
    return Exercise(
        ask=story.ask.format(x=x),
        figure=story.graph(step, dots=dots),
        answer=Number(y, COUNT),
        steps=[
            story.readings(x, y)[0],
            _("Go up to the point. It is {point}.", point=coordinates((x, y))),
            story.fact.format(x=x, y=y),
        ],
        step_figures=[story.graph(step, dots=dots, segments=path((0, y), (x, 0)))],
        slips=slips | ({SQUARES_COUNTED: y // step} if step > 1 else {}),
    )


def mark_fact(place: int, step: int, points: list[list[int]], asked: int) -> Exercise:
    story, (x, y) = STORIES[place], points[asked]
    answer = OnGrid((x, y), story.graph(step), is_given=False)
    return Exercise(
        ask=joined([story.fact.format(x=x, y=y), _("Mark the point that shows this.")]),
        answer=answer,
        steps=[*story.readings(x, y), POINT_IS.format(point=answer.right)],
        step_figures=[answer.solved],
        slips={COORDINATES_SWAPPED: (y, x)}
        | ({SQUARES_COUNTED: (x, y * step)} if step > 1 else {}),
    )


def meaning(place: int, step: int, points: list[list[int]], asked: int) -> Exercise:
    story, (x, y) = STORIES[place], points[asked]
    said, squares = story.fact.format, y // step
    wrong = {COORDINATES_SWAPPED: said(x=y, y=x), SQUARES_COUNTED: said(x=x, y=squares)}
    named = {name: (a, b) for name, (a, b) in zip("ABC", points, strict=True)}
    return Exercise(
        ask=_("What does point {name} tell you?", name="ABC"[asked]),
        figure=story.graph(step, points=named),
        answer=Choose(said(x=x, y=y), wrong, said(x=squares, y=x)),
        steps=[*story.readings(x, y), ANSWER_IS.format(answer=said(x=x, y=y))],
    )


SKILLS = (
    leveled(
        "5.G.A.2",
        "coordinates/graph-stories",
        _("Points that tell a story"),
        [COORDINATES_SWAPPED, SQUARES_COUNTED],
        read=Variant(draw_graph, read_value, levels=(EASY, MIDDLE)),
        mark=Variant(draw_graph, mark_fact),
        meaning=Variant(draw_graph, meaning, levels=(MIDDLE, HARD)),
    ),
)
