"""Graphs without numbers: describing their parts, and matching them to stories."""

from itertools import accumulate, pairwise
from random import Random
from typing import Any, NamedTuple

from app.engine.messages import Text, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.panels import Panels
from app.engine.quiz.figures.trends import StoryGraph
from app.engine.quiz.kinds.choose import Choose, ChooseAll, lettered
from app.engine.quiz.skill import EASY, HARD, Exercise, Variant, drawn, leveled

UP_OR_DOWN = Mistake(
    "increasing-or-decreasing",
    _("Increasing and decreasing mixed up"),
    _("Read a graph from left to right. It goes up where the function increases."),
)
FLAT_AS_STEADY = Mistake(
    "flat-or-steady",
    _("No change and steady change mixed up"),
    _("A flat part means no change at all. A steady change is a straight part that slopes."),
)
STRAIGHT_OR_CURVED = Mistake(
    "straight-or-curved",
    _("Linear and nonlinear mixed up"),
    _("A straight part has a constant rate. On a curved part, the rate changes."),
)
MISTAKES = [UP_OR_DOWN, FLAT_AS_STEADY, STRAIGHT_OR_CURVED]


class Stretch(NamedTuple):
    way: int
    bend: int
    told: Text


PARTS = {
    "up": Stretch(1, 0, _("Increasing and linear")),
    "flat": Stretch(0, 0, _("Constant")),
    "down": Stretch(-1, 0, _("Decreasing and linear")),
    "faster": Stretch(1, 1, _("Increasing and nonlinear")),
    "slower": Stretch(-1, 1, _("Decreasing and nonlinear")),
}
STRAIGHT = ["up", "flat", "down"]
LOOKS = {
    "up": _("Steady growth is a straight part that goes up."),
    "flat": _("No change is a flat part."),
    "down": _("A steady fall is a straight part that goes down."),
    "faster": _("Faster and faster growth is a curve that gets steeper."),
    "slower": _("A slower and slower fall is a curve that flattens out."),
}
TIME, INPUT, OUTPUT = _("Time elapsed"), _("Input x"), _("Output y")
STORIES = (
    (
        _("Distance from home"),
        _("You walk away from home at a steady pace."),
        _("You stop for a while."),
        _("You walk toward home at a steady pace."),
        _("You run away from home, faster and faster."),
        _("You head toward home, slower and slower."),
    ),
    (
        _("Water in the tub"),
        _("The tub fills at a steady rate."),
        _("The water in the tub stays at one level."),
        _("The tub drains at a steady rate."),
        _("The tub fills faster and faster."),
        _("The tub drains more and more slowly."),
    ),
    (
        _("Speed of the train"),
        _("The train gains speed at a steady rate."),
        _("The train keeps the same speed."),
        _("The train loses speed at a steady rate."),
        _("The train gains speed more and more quickly."),
        _("The train loses speed quickly at first, then gently."),
    ),
    (
        _("Oven temperature"),
        _("The oven heats up at a steady rate."),
        _("The oven stays at one temperature."),
        _("The oven cools at a steady rate."),
        _("The oven heats up faster and faster."),
        _("The oven cools quickly at first, then slowly."),
    ),
)
"""Each has the title of its y-axis, and a sentence for each of `PARTS`. Its place is stored."""
WHERE = {
    1: _("In which parts is the function increasing?"),
    -1: _("In which parts is the function decreasing?"),
}


def graph(parts: list[str], up: Text = OUTPUT, is_lettered: bool = True) -> StoryGraph:
    heights = list(accumulate((PARTS[each].way for each in parts), initial=0))
    low, high = min(heights), max(heights)
    corners = [
        (10 // len(parts) * n, 1 + 8 // (high - low) * (each - low))
        for n, each in enumerate(heights)
    ]
    bends = [PARTS[each].bend for each in parts]
    return StoryGraph(corners, INPUT if is_lettered else TIME, up, bends, is_lettered)


def is_varied(*parts: str) -> bool:
    return all(PARTS[a].way != PARTS[b].way for a, b in pairwise(parts))


def is_curved(*parts: str) -> bool:
    return any(PARTS[each].bend for each in parts)


def draw_parts(count: int, has_curves: bool, rng: Random) -> list[str]:
    def is_good(*parts: str) -> bool:
        return is_varied(*parts) and has_curves == is_curved(*parts)

    return drawn(lambda: rng.choices(list(PARTS), k=count), is_good)


def mistaken(part: str) -> dict[Mistake, str]:
    """Give the part that each mistake puts in place of this one."""
    if part == "flat":
        return {FLAT_AS_STEADY: "up"}
    opposite = {"up": "down", "down": "up", "faster": "slower", "slower": "faster"}
    other_bend = {"up": "faster", "down": "slower", "faster": "up", "slower": "down"}
    flat = {} if PARTS[part].bend else {FLAT_AS_STEADY: "flat"}
    return {UP_OR_DOWN: opposite[part], STRAIGHT_OR_CURVED: other_bend[part], **flat}


def draw_graph(level: int, rng: Random) -> list[Any]:
    parts = draw_parts(3 + level, level != EASY, rng)
    return [parts, rng.randrange(len(parts))]


def describe(parts: list[str], at: int) -> Exercise:
    wrong = {mistake: PARTS[each].told for mistake, each in mistaken(parts[at]).items()}
    answer = Choose(PARTS[parts[at]].told, wrong).among(*(each.told for each in PARTS.values()))
    return Exercise(
        ask=_("How is the function changing in part {name}?", name="ABCDE"[at]),
        figure=graph(parts),
        answer=answer,
        steps=[_("Read the graph from left to right."), LOOKS[parts[at]], answer.right],
    )


def draw_way(level: int, rng: Random) -> list[Any]:
    parts = draw_parts(4 + (level == HARD), level != EASY, rng)
    return [parts, rng.choice([PARTS[each].way for each in parts if each != "flat"])]


def find_parts(parts: list[str], way: int) -> Exercise:
    ways = {name: PARTS[each].way for name, each in zip("ABCDE", parts, strict=False)}
    wrong = [
        {UP_OR_DOWN if each else FLAT_AS_STEADY: name} for name, each in ways.items() if each != way
    ]
    answer = ChooseAll([name for name, each in ways.items() if each == way], *wrong).among(*ways)
    found = _("It goes up in: {parts}") if way > 0 else _("It goes down in: {parts}")
    return Exercise(
        ask=WHERE[way],
        figure=graph(parts),
        answer=answer,
        steps=[_("Read the graph from left to right."), found.format(parts=answer.right)],
    )


def draw_match(level: int, rng: Random) -> list[Any]:
    """Draw a story, three graphs, and which it tells. Hard graphs curve, and differ in one part."""

    def draw() -> list[Any]:
        if level != HARD:
            return [draw_parts(2 if level == EASY else 3, False, rng) for _each in range(3)]
        parts, at = draw_parts(3, True, rng), rng.randrange(3)
        return [[*parts[:at], each, *parts[at + 1 :]] for each in rng.sample(list(PARTS), 3)]

    def is_good(*graphs: list[str]) -> bool:
        are_fit = (is_varied(*each) and (level == HARD) == is_curved(*each) for each in graphs)
        return len(set(map(tuple, graphs))) == 3 and all(are_fit)

    return [rng.randrange(len(STORIES)), drawn(draw, is_good), rng.randrange(3)]


def match(story: int, graphs: list[list[str]], right: int) -> Exercise:
    (title, *sentences), parts = STORIES[story], graphs[right]
    told = dict(zip(PARTS, sentences, strict=True))
    wrong = {
        mistake: name
        for name, other in zip("ABC", graphs, strict=True)
        for mistake in MISTAKES
        if other != parts
        and all(b in {a, mistaken(a).get(mistake)} for a, b in zip(parts, other, strict=True))
    }
    answer = lettered("ABC"[right], "ABC", wrong)
    return Exercise(
        ask=joined(
            [
                _("These things happen in order."),
                *map(told.__getitem__, parts),
                _("Which graph shows that?"),
            ]
        ),
        figure=Panels([graph(each, title, is_lettered=False) for each in graphs], "ABC"),
        answer=answer,
        steps=[*(LOOKS[each] for each in parts), _("So it is graph {name}", name=answer.right)],
        step_figures=[graph(parts, title, is_lettered=False)],
        seconds=90,
    )


SKILLS = (
    leveled(
        "8.F.B.5",
        "functions/describe-graph",
        _("Increasing, decreasing or constant?"),
        MISTAKES,
        describe=Variant(draw_graph, describe),
        find=Variant(draw_way, find_parts),
    ),
    leveled(
        "8.F.B.5",
        "functions/match-story",
        _("Match a graph to a story"),
        MISTAKES,
        match=Variant(draw_match, match),
    ),
)
