"""How many triangles can be drawn with some measures."""

from collections.abc import Callable
from random import Random
from typing import Any

from app.engine.curriculum.geometry.named_shapes import ANSWER_IS
from app.engine.curriculum.geometry.working import added, subtracted
from app.engine.measures.units import CM, DEGREE
from app.engine.messages import Text, _, all_of, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures import outlines
from app.engine.quiz.figures.lineups import Lineup
from app.engine.quiz.figures.polygons import PolygonFigure
from app.engine.quiz.kinds.choose import Choose, ChooseAll
from app.engine.quiz.skill import HARD, MIDDLE, Exercise, Variant, leveled

ANY_LENGTHS = Mistake(
    "any-three-lengths",
    _("Any three lengths taken to make a triangle"),
    _("The two shorter sides together must be longer than the third."),
)
FLAT = Mistake(
    "flat-triangle",
    _("A flat triangle allowed"),
    _("If two sides add up to exactly the third, they lie flat along it."),
)
COPIES_COUNTED = Mistake(
    "copies-counted",
    _("Turned or flipped copies counted"),
    _("Triangles that fit exactly on each other count as one."),
)
SIZE_FORGOTTEN = Mistake(
    "angles-fix-size",
    _("Angles taken to fix the size"),
    _("A triangle can be enlarged without changing its angles."),
)
ANY_ANGLES = Mistake(
    "any-angles", _("The sum of the angles not checked"), _("A triangle's angles add up to 180°.")
)
NONE, ONE, MANY = _("No triangle"), _("Exactly one triangle"), _("More than one triangle")
ADD_ANGLES = _("Add the angles: {sum}")


def how_many(facts: Text, answer: Choose, steps: list[Text], *figures: Any) -> Exercise:
    return Exercise(
        ask=joined([_("How many different triangles can you draw with these measures?"), facts]),
        answer=answer.among(NONE, ONE, MANY),
        steps=[*steps, ANSWER_IS.format(answer=answer.right)],
        step_figures=figures,
    )


def from_sides(*sides: int) -> Exercise:
    a, b, c = sorted(sides)
    facts = _("Sides: {lengths}.", lengths=all_of(map(CM.of, sides)))
    total = _("Add the two shorter sides: {sum}", sum=added(a, b))
    if a + b <= c:
        why = _("That is not more than {longest}, so they can't meet above it.", longest=c)
        return how_many(
            facts, Choose(NONE, {FLAT if a + b == c else ANY_LENGTHS: ONE}), [total, why]
        )
    why = _("That is more than {longest}, so they meet, and the shape can't flex.", longest=c)
    figure = PolygonFigure(outlines.triangle_of_sides(c, a, b), sides=[c, a, b], unit=CM.symbol)
    return how_many(facts, Choose(ONE, {COPIES_COUNTED: MANY}), [total, why], figure)


def from_angles(*angles: int) -> Exercise:
    facts = _("Angles: {angles}.", angles=all_of(map(DEGREE.of, angles)))
    total = ADD_ANGLES.format(sum=added(*angles, unit=DEGREE))
    if sum(angles) != 180:
        return how_many(facts, Choose(NONE, {ANY_ANGLES: ONE}), [total, ANY_ANGLES.advice])
    first, second, _third = angles
    sizes = [PolygonFigure(outlines.triangle_of_angles(first, second, base)) for base in (3, 5)]
    answer = Choose(MANY, {SIZE_FORGOTTEN: ONE})
    return how_many(facts, answer, [total, SIZE_FORGOTTEN.advice], Lineup(sizes, same_scale=True))


def from_hinge(first: int, second: int, angle: int) -> Exercise:
    facts = _("Two sides: {lengths}. The angle between them: {angle}.")
    top = outlines.turned([(second, 0)], angle)[0]
    return how_many(
        facts.format(lengths=all_of(map(CM.of, [first, second])), angle=DEGREE.of(angle)),
        Choose(ONE, {COPIES_COUNTED: MANY}),
        [_("Draw the angle, and measure the two sides. Only one segment joins their ends.")],
        PolygonFigure(
            [(0, 0), (first, 0), top],
            sides=[first, None, second],
            angles=[angle, None, None],
            unit=CM.symbol,
        ),
    )


def from_base(base: int, first: int, second: int, is_between: bool) -> Exercise:
    angles, length = all_of(map(DEGREE.of, [first, second])), CM.of(base)
    facts = (
        _("Two angles: {angles}. The side between them: {length}.")
        if is_between
        else _("Two angles: {angles}. One side, which can be any of the three: {length}.")
    ).format(angles=angles, length=length)
    total = ADD_ANGLES.format(sum=added(first, second, unit=DEGREE))
    if first + second >= 180:
        why = _("That leaves nothing of 180° for the third angle.")
        return how_many(facts, Choose(NONE, {ANY_ANGLES: ONE}), [total, why])
    if not is_between:
        why = _("That side can face any of the angles, and that changes the triangle's size.")
        return how_many(facts, Choose(MANY), [total, why])
    figure = PolygonFigure(
        outlines.triangle_of_angles(first, second, base),
        sides=[base, None, None],
        angles=[first, second, None],
        unit=CM.symbol,
    )
    why = _("That is less than 180°, so the other two sides meet at just one point.")
    return how_many(facts, Choose(ONE, {COPIES_COUNTED: MANY}), [total, why], figure)


CASES: dict[str, Callable[..., Exercise]] = {
    "sides": from_sides,
    "angles": from_angles,
    "hinge": from_hinge,
    "base": from_base,
}


def draw_measures(level: int, rng: Random) -> list[Any]:
    """Draw three measures. Easy ones are all sides or all angles, and hard ones are mixed."""
    case = rng.choice([["sides", "angles"], [*CASES, "angles"], ["hinge", *["base"] * 4]][level])
    a, b = rng.sample(range(4, 10), 2)
    first, second = rng.sample(range(35, 75, 5), 2)
    if case == "sides":
        return [case, *rng.sample([a, b, a + b + rng.choice([-3, -3, -2, -2, 0, 1, 3])], 3)]
    if case == "angles":
        return [case, first, second, 180 - first - second + rng.choice([0, 0, 0, 0, -20, 10, 20])]
    if case == "hinge":
        return [case, a, b, rng.randrange(40, 125, 5)]
    second = rng.choice([second, second, 180 - first + rng.choice([0, 10])])
    return [case, a, first, second, level != HARD or rng.random() < 0.5]


def draw_third(level: int, rng: Random) -> list[Any]:
    """Draw two sides, and four lengths for the third. Only a hard one may be too short."""
    short = rng.randint(3, 8)
    long = short + rng.randint(3, 7)
    low, high = long - short, long + short
    lengths = [high - 2, high - 1, high, high + 2] + [low - 1, low, low + 1] * (level == HARD)
    return [short, long, sorted({rng.randint(long - 1, long), *rng.sample(lengths, 3)})]


def third_side(short: int, long: int, lengths: list[int]) -> Exercise:
    low, high = long - short, long + short
    answer = ChooseAll(
        [CM.of(each) for each in lengths if low < each < high],
        *({FLAT: CM.of(each)} for each in lengths if each in {low, high}),
        *({ANY_LENGTHS: CM.of(each)} for each in lengths if not low <= each <= high),
    ).among(*map(CM.of, lengths))
    return Exercise(
        ask=_(
            "Two sides of a triangle are {first} and {second}. How long could the third side be?",
            first=CM.of(short),
            second=CM.of(long),
        ),
        answer=answer,
        steps=[
            _("It must be less than their sum: {sum}", sum=added(short, long)),
            _("It must be more than their difference: {sum}", sum=subtracted(long, short)),
            ANSWER_IS.format(answer=answer.right),
        ],
    )


SKILLS = (
    leveled(
        "7.G.A.2",
        "constructions/triangles",
        _("One triangle, many or none"),
        [ANY_LENGTHS, FLAT, COPIES_COUNTED, SIZE_FORGOTTEN, ANY_ANGLES],
        count=Variant(draw_measures, lambda case, *measures: CASES[case](*measures)),
        third=Variant(draw_third, third_side, levels=(MIDDLE, HARD)),
    ),
)
