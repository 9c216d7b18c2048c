"""Lines of symmetry."""

from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from app.engine.curriculum.geometry.mistakes import TURNED
from app.engine.curriculum.geometry.named_shapes import (
    ANSWER_IS,
    CONVEX,
    LETTERS,
    SHAPES,
    Posed,
    draw_shape,
    draw_shapes,
    pictured,
    tally,
)
from app.engine.curriculum.geometry.sorting import SOME, Attribute, pick_all
from app.engine.messages import _, ngettext
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.lineups import Lineup
from app.engine.quiz.figures.outlines import Vertex
from app.engine.quiz.figures.polygons import Dashed, PolygonFigure
from app.engine.quiz.kinds.choose import ChooseAll, yes_or_no
from app.engine.quiz.kinds.number import COUNT, Number
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled

EQUAL_HALVES = Mistake(
    "equal-halves",
    _("Equal halves taken for symmetry"),
    _("It is not enough to be the same size. The halves must match when you fold."),
)
SLANTED_MISSED = Mistake(
    "slanted-fold-missed",
    _("A slanted line of symmetry missed"),
    _("A fold can go in any direction. Try turning the page."),
)
ENDS_COUNTED = Mistake(
    "both-ends-counted",
    _("Each line counted twice"),
    _("A line goes all the way across. Count it once."),
)
FOLD = _("Fold along a line of symmetry, and the two parts match exactly.")
CLEAR = [key for key in SHAPES if key != "acute"]
"""Shapes that can be judged by eye. The acute triangle is too nearly symmetric."""
HALVED = ("rectangle", "rhombus", "parallelogram")
"""Every line through the middle of these makes equal halves."""
SYMMETRIC = Attribute(
    _("Choose all the shapes that have a line of symmetry."),
    FOLD,
    _("Count the lines of symmetry."),
    lambda shape: len(shape.mirrors),
    SOME,
    CLEAR,
    {"parallelogram": EQUAL_HALVES, "corner": SLANTED_MISSED, "half-square": SLANTED_MISSED},
)
PLAIN: dict[str, Any] = {"ticks": (), "marks_right_angles": False}


def across(shape: Posed, start: int) -> tuple[Vertex, Vertex]:
    """Join a place on the outline, counted in half sides, to the place halfway around."""
    corners = pictured(shape).corners

    def place(halves: int) -> Vertex:
        (a, b), (c, d) = (corners[each // 2 % len(corners)] for each in (halves, halves + 1))
        return (a + c) / 2, (b + d) / 2

    return place(start), place(start + len(corners))


def folded(shape: Posed, start: int) -> PolygonFigure:
    return pictured(shape, mirror=across(shape, start), **PLAIN)


def with_every_fold(shape: Posed) -> PolygonFigure:
    cuts = [Dashed(*across(shape, start)) for start in SHAPES[shape[0]].mirrors]
    return pictured(shape, cuts=cuts, **PLAIN)


def is_mirror(shape: Posed, start: int) -> bool:
    return start in SHAPES[shape[0]].mirrors


def fold_mistake(shape: Posed, start: int) -> Mistake | None:
    if not is_mirror(shape, start):
        return EQUAL_HALVES if shape[0] in HALVED else None
    (a, b), (c, d) = across(shape, start)
    return SLANTED_MISSED if min(abs(float(a - c)), abs(float(b - d))) > 0.1 else None


def draw_fold(level: int, rng: Random) -> list[Any]:
    """Draw a shape and a line, which is a line of symmetry half of the time."""
    keys = [key for key in CONVEX if key in CLEAR] + [*HALVED] * 2 * level
    is_wanted = rng.random() < 0.5

    def draw() -> list[Any]:
        key = rng.choice(keys)
        return [draw_shape(key, level, rng), rng.randrange(SHAPES[key].sides)]

    return drawn(draw, lambda *fold: is_mirror(*fold) == is_wanted)


def judge_fold(shape: Posed, start: int) -> Exercise:
    answer = yes_or_no(is_mirror(shape, start), fold_mistake(shape, start))
    return Exercise(
        ask=_("Is the dashed line a line of symmetry?"),
        figure=folded(shape, start),
        answer=answer,
        steps=[
            FOLD,
            _("Here, every corner lands on a matching corner.")
            if is_mirror(shape, start)
            else _("Here, a corner sticks out when you fold."),
            ANSWER_IS.format(answer=answer.right),
        ],
    )


def draw_folds(level: int, rng: Random) -> list[Any]:
    def is_good(*folds: Any) -> bool:
        return len({it[0][0] for it in folds}) == 4 and 0 < sum(is_mirror(*it) for it in folds) < 4

    return drawn(lambda: [draw_fold(level, rng) for _letter in LETTERS], is_good)


def pick_folds(*folds: Any) -> Exercise:
    made = {letter: fold_mistake(*fold) for letter, fold in zip(LETTERS, folds, strict=True)}
    rights = [letter for letter, fold in zip(LETTERS, folds, strict=True) if is_mirror(*fold)]
    wrong = [{EQUAL_HALVES: letter} for letter in LETTERS if made[letter] is EQUAL_HALVES]
    missed = {mistake: letter for letter in rights if (mistake := made[letter])}
    answer = ChooseAll(rights, *wrong, missed=missed).among(*LETTERS)
    found = [_("They match") if each in rights else _("A corner sticks out") for each in LETTERS]
    return Exercise(
        ask=_("Choose all the drawings that show a line of symmetry."),
        figure=Lineup([folded(*each) for each in folds]),
        answer=answer,
        steps=[FOLD, tally("", found), ANSWER_IS.format(answer=answer.right)],
    )


def draw_to_count(level: int, rng: Random) -> list[Any]:
    """Draw a shape. An easy one has few lines, and a hard one has none or several."""
    counts = [(1, 2), (0, 1, 2, 3, 4), (0, 2, 3, 4, 5, 6)][level]
    count = rng.choice(counts)
    keys = [key for key in CLEAR if len(SHAPES[key].mirrors) == count]
    return [draw_shape(rng.choice(keys), level, rng)]


def count_lines(shape: Posed) -> Exercise:
    key, starts = shape[0], SHAPES[shape[0]].mirrors
    count = len(starts)
    slips: dict[Mistake, Any] = {ENDS_COUNTED: 2 * count} if count else {}
    if key in HALVED:
        slips = {EQUAL_HALVES: lambda given: given in {2, 4}}
    elif upright := [each for each in starts if not fold_mistake(shape, each)]:
        slips |= {SLANTED_MISSED: len(upright)} if len(upright) < count else {}
    found = ngettext(
        "{count} fold works for this shape.", "{count} folds work for this shape.", count
    )
    return Exercise(
        ask=_("How many lines of symmetry does this shape have?"),
        figure=pictured(shape),
        answer=Number(count, COUNT),
        steps=[
            FOLD,
            _("Try folds through the corners, and through the middles of the sides."),
            found,
        ],
        step_figures=[with_every_fold(shape)],
        slips=slips,
    )


def draw_symmetric(level: int, rng: Random) -> list[Any]:
    draw = partial(draw_shapes, CLEAR, 4, level, rng)
    return drawn(draw, lambda *shapes: 0 < sum(map(SYMMETRIC.fits, shapes)) < 4)


def pick_symmetric(*shapes: Posed) -> Exercise:
    folds = Lineup([with_every_fold(each) for each in shapes])
    return replace(pick_all(SYMMETRIC, shapes), step_figures=[folds])


SKILLS = (
    leveled(
        "4.G.A.3",
        "shapes/line-of-symmetry",
        _("Recognize a line of symmetry"),
        [EQUAL_HALVES, SLANTED_MISSED],
        judge=Variant(draw_fold, judge_fold, levels=(EASY, MIDDLE)),
        pick=Variant(draw_folds, pick_folds, levels=(MIDDLE, HARD)),
    ),
    leveled(
        "4.G.A.3",
        "shapes/count-symmetry",
        _("Find all the lines of symmetry"),
        [EQUAL_HALVES, SLANTED_MISSED, ENDS_COUNTED, TURNED],
        count=Variant(draw_to_count, count_lines),
        pick=Variant(draw_symmetric, pick_symmetric),
    ),
)
