"""Sequences of transformations, which show that two figures are congruent or similar."""

from functools import partial
from random import Random
from typing import Any

from app.engine.curriculum.geometry.images import MARK_IMAGE, goes_to
from app.engine.curriculum.geometry.moves import (
    FACTOR_INVERTED,
    FLIP_OR_TURN,
    OTHER_MIRROR,
    SLID_BACK,
    TURNED_BACK,
    Transformation,
    Triangle,
    draw_rigid,
    draw_scene,
    moved,
    scene,
)
from app.engine.messages import Text, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.kinds.point import OnGrid
from app.engine.quiz.skill import EASY, MIDDLE, Exercise, Variant, drawn, leveled

HALFWAY = Mistake(
    "second-move-left-out",
    _("Only the first move made"),
    _("The second move starts where the first one ends."),
)
RIGID_PAIRS = (
    [("flip", "slide")],
    [("flip", "slide"), ("slide", "flip"), ("turn", "slide")],
    [("slide", "turn"), ("turn", "flip"), ("flip", "turn")],
)
AFTER_DILATING = (["flip"], ["flip", "slide"], ["slide", "turn"])
"""The kinds of move, by level."""
MISTAKES = [SLID_BACK, OTHER_MIRROR, TURNED_BACK, FLIP_OR_TURN, HALFWAY]


def misread(
    first: Transformation, second: Transformation
) -> dict[Mistake | None, tuple[Transformation, Transformation]]:
    """Get one move wrong, or the other, or both, so that no option is like more of the rest."""
    (one, wrong_first), (two, wrong_second) = (
        next(iter(each.mistaken.items())) for each in (first, second)
    )
    return {
        one: (wrong_first, second),
        two: (first, wrong_second),
        None: (wrong_first, wrong_second),
    }


def draw_sequence(is_dilated: bool, level: int, rng: Random) -> list[Any]:
    def draw() -> list[Transformation]:
        if is_dilated:
            factor = (2, 1) if level == EASY else rng.choice([(2, 1), (3, 1), (1, 2), (1, 3)])
            return [
                Transformation("dilation", *factor),
                draw_rigid(rng.choice(AFTER_DILATING[level]), rng),
            ]
        return [draw_rigid(kind, rng) for kind in rng.choice(RIGID_PAIRS[level])]

    def has_fair_options(corners: Triangle, first: list[Any], second: list[Any]) -> bool:
        wrong = misread(Transformation(*first), Transformation(*second)).values()
        image = moved(corners, first, second)
        return all(a != b and moved(corners, a, b) != image for a, b in wrong)

    return drawn(partial(draw_scene, draw, rng), has_fair_options)


def in_turn(*moves: Transformation) -> Text:
    return joined([each.told for each in moves])


def traced(corners: Triangle, first: Transformation, second: Transformation) -> list[Text]:
    start, middle, end = (moved(corners, *[first, second][:done])[0] for done in range(3))
    return [
        joined([first.told, _("Point A moves: {sum}", sum=goes_to(start, middle))]),
        joined([second.told, _("Point A moves: {sum}", sum=goes_to(middle, end))]),
    ]


def choose_sequence(corners: Triangle, *stored: list[Any]) -> Exercise:
    first, second = (Transformation(*each) for each in stored)
    wrong = [(mistake, in_turn(*each)) for mistake, each in misread(first, second).items()]
    is_dilated = first.kind == "dilation"
    return Exercise(
        ask=_("Which moves, in order, take triangle ABC to the similar triangle A′B′C′?")
        if is_dilated
        else _("Which moves, in order, take triangle ABC to the congruent triangle A′B′C′?"),
        figure=scene(corners, moved(corners, *stored)),
        answer=Choose(
            in_turn(first, second),
            *({mistake: told} if mistake else told for mistake, told in wrong),
        ),
        steps=[*traced(corners, first, second), _("The same moves take B to B′ and C to C′.")],
        seconds=90,
    )


def follow_sequence(corners: Triangle, *stored: list[Any]) -> Exercise:
    first, second = (Transformation(*each) for each in stored)
    image, wrong = moved(corners, *stored), misread(first, second)
    slips = {mistake: moved(corners, *each)[0] for mistake, each in wrong.items() if mistake}
    return Exercise(
        ask=joined([_("Make these two moves in order."), in_turn(first, second), MARK_IMAGE]),
        answer=OnGrid(image[0], scene(corners), is_given=False),
        steps=traced(corners, first, second),
        step_figures=[scene(corners, image)],
        slips=slips | {HALFWAY: first.image(corners[0])},
        seconds=60,
    )


SKILLS = (
    leveled(
        "8.G.A.2",
        "congruence/sequences",
        _("Sequences of rigid transformations"),
        MISTAKES,
        choose=Variant(partial(draw_sequence, False), choose_sequence),
        follow=Variant(partial(draw_sequence, False), follow_sequence, (EASY, MIDDLE)),
    ),
    leveled(
        "8.G.A.4",
        "similarity/sequences",
        _("Show that figures are similar"),
        [FACTOR_INVERTED, *MISTAKES],
        choose=Variant(partial(draw_sequence, True), choose_sequence),
        follow=Variant(partial(draw_sequence, True), follow_sequence, (EASY, MIDDLE)),
    ),
)
