"""Angles as parts of a turn, and side by side."""

from fractions import Fraction
from random import Random
from typing import Any

from app.engine.curriculum.measurement.mistakes import (
    ADDED_FOR_DIFFERENCE,
    PART_LEFT_OUT,
    SUBTRACTED_FOR_SUM,
)
from app.engine.curriculum.measurement.working import step, worked
from app.engine.measures.units import DEGREE
from app.engine.messages import Text, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.angles import Angles
from app.engine.quiz.figures.circles import PartTurn
from app.engine.quiz.figures.sketch import Tag
from app.engine.quiz.kinds.notations import shown_as
from app.engine.quiz.kinds.number import Number
from app.engine.quiz.kinds.quantity import Quantity
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled

WRONG_TURN = Mistake(
    "wrong-full-turn",
    _("The wrong size for a full turn"),
    _("A full turn is 360 degrees, not 100 or 180."),
)
ONE_SLICE = Mistake(
    "one-slice-of-turn",
    _("Only one part of the circle"),
    _("That is one part. The angle turns through more than one."),
)
REST_OF_TURN = Mistake(
    "rest-of-turn",
    _("The rest of the circle measured"),
    _("Measure the part that the angle turns through."),
)
WRONG_WHOLE = Mistake(
    "wrong-whole-angle",
    _("The wrong size for the whole angle"),
    _("A right angle is 90 degrees, a straight line is 180, and a full turn is 360."),
)
ANGLE_IS = _("So the angle is {answer}")
FULL_TURN = _("A full turn is 360 one-degree angles.")
WHOLES = {
    90: _("Together they make a right angle, which is 90 degrees."),
    180: _("Together they make a straight line, which is 180 degrees."),
    360: _("Together they make a full turn, which is 360 degrees."),
}
SUMS = (
    _("A door is open {first}. You push it {second} farther. How far open is it now?"),
    _("A robot turns {first} to the left, and then {second} more. How far has it turned?"),
)
DIFFERENCES = (
    _("A fan opens to {whole}. It is open {first} now. How much farther can it open?"),
    _("A slice of pie has an angle of {whole}. You cut off {first}. What angle is left?"),
    _("A crane turns {whole} in two moves. The first is {first}. What is the second?"),
)


def draw_turn(level: int, rng: Random) -> list[Any]:
    """Draw a fraction of a turn. An easy one is a unit fraction, or is in fourths."""
    parts = rng.choice(((2, 3, 4, 4, 6), (3, 4, 6, 8, 12), (5, 8, 10, 12))[level])
    return [1 if level == EASY and parts != 4 else rng.randint(1, parts - 1), parts]


def part_of_turn(turned: int, parts: int, **question: Any) -> Exercise:
    each, size = 360 // parts, 360 * turned // parts
    slips: dict[Mistake, Any] = {WRONG_TURN: lambda n: n * parts in {100 * turned, 180 * turned}}
    slips |= {ONE_SLICE: each} if turned > 1 else {}
    slips |= {REST_OF_TURN: 360 - size} if size != 180 else {}
    return Exercise(
        **question,
        answer=(answer := Quantity(size, DEGREE)),
        steps=[
            _("Share the 360 degrees of a full turn: {sum}", sum=worked("÷", 360, parts)),
            *([step("×", turned, each)] if turned > 1 else []),
            ANGLE_IS.format(answer=answer.right),
        ],
        step_figures=[PartTurn(turned, parts, size)],
        slips=slips,
    )


def turn_in_circle(turned: int, parts: int) -> Exercise:
    ask = _("The circle is cut into {parts} equal parts. What is the measure of the marked angle?")
    return part_of_turn(turned, parts, ask=ask.format(parts=parts), figure=PartTurn(turned, parts))


def turn_in_words(turned: int, parts: int) -> Exercise:
    ask = _("A wheel makes {fraction} of a full turn. How many degrees does it turn?")
    return part_of_turn(turned, parts, ask=ask.format(fraction=f"{turned}/{parts}"))


def draw_degrees(level: int, rng: Random) -> list[Any]:
    return [rng.randint(10, 89) if level == EASY else rng.randint(91, 179)]


def one_degree_turns(count: int) -> Exercise:
    answer = Number(Fraction(count, 360), shown_as(f"{count}/360"))
    ask = _("A sprinkler makes {number} turns of 1 degree. What fraction of a full turn is that?")
    return Exercise(
        ask=ask.format(number=count),
        answer=answer,
        steps=[
            _("{number} one-degree angles make an angle of {number} degrees.", number=count),
            FULL_TURN,
            _("So {some} out of {parts} is {answer}", some=count, parts=360, answer=answer.right),
        ],
        step_figures=[Angles([count], [count])],
        slips={WRONG_TURN: lambda given: count / given in {100, 180} if given else False},
    )


def draw_parts(level: int, rng: Random) -> list[Any]:
    """Draw two angles side by side, or three if they are hard."""
    count, grain = 3 if level == HARD else 2, 5 if level == EASY else 1
    return drawn(
        lambda: [[rng.randrange(25, 100, grain) for _angle in range(count)]],
        lambda sizes: sum(sizes) < 175 and sum(sizes) != 90 and len({90, *sizes}) > count,
    )


def draw_missing(level: int, rng: Random) -> list[Any]:
    """Draw angles of which one is unknown. Unless they are easy, they may make a known whole."""
    whole = rng.choice(((0,), (0, 90, 180), (0, 180, 360))[level])
    if not whole:
        [sizes] = draw_parts(level, rng)
    else:
        sizes = drawn(
            lambda: [*(known := rng.sample(range(25, 160), level)), whole - sum(known)],
            lambda *sizes: 25 <= sizes[-1] < 180 and 90 not in sizes,
        )
    return [sizes, rng.randrange(len(sizes))]


def find_whole(sizes: list[int], **question: Any) -> Exercise:
    slips = {SUBTRACTED_FOR_SUM: abs(sizes[0] - sizes[1])}
    return Exercise(
        **question,
        answer=(answer := Quantity(sum(sizes), DEGREE)),
        steps=[
            _("The whole angle is the sum of its parts: {sum}", sum=worked("+", *sizes)),
            ANGLE_IS.format(answer=answer.right),
        ],
        step_figures=[Angles(sizes, sizes, sum(sizes))],
        slips={PART_LEFT_OUT: sum(sizes[:2])} if sizes[2:] else slips,
    )


def find_part(sizes: list[int], missing: int, **question: Any) -> Exercise:
    whole, known = sum(sizes), sizes[:missing] + sizes[missing + 1 :]
    slips: dict[Mistake, Any] = {ADDED_FOR_DIFFERENCE: whole + sum(known)}
    slips |= {PART_LEFT_OUT: lambda given: whole - given in known} if known[1:] else {}
    steps: list[Text] = [
        _("Take what you know from the whole: {sum}", sum=worked("−", whole, *known))
    ]
    if whole in WHOLES:
        steps.insert(0, WHOLES[whole])
        slips[WRONG_WHOLE] = lambda given: given + sum(known) in {90, 100, 180, 360}
    return Exercise(
        **question,
        answer=(answer := Quantity(sizes[missing], DEGREE)),
        steps=[*steps, ANGLE_IS.format(answer=answer.right)],
        step_figures=[Angles(sizes, sizes, whole_label(whole))],
        slips=slips,
    )


def whole_label(whole: int) -> Tag:
    """Label a whole angle, unless it is a straight line or a full turn, which show themselves."""
    return None if whole >= 180 else whole


def whole_in_figure(sizes: list[int]) -> Exercise:
    ask = _("What is the measure of the whole angle?")
    return find_whole(sizes, ask=ask, figure=Angles(sizes, sizes, "?"))


def part_in_figure(sizes: list[int], missing: int) -> Exercise:
    labels: list[Tag] = [*sizes[:missing], "?", *sizes[missing + 1 :]]
    whole = whole_label(sum(sizes))
    told = _("The whole angle is {size}.", size=DEGREE.of(sum(sizes))) if whole else ""
    ask = joined([told, _("What is the measure of the angle with the question mark?")])
    return find_part(sizes, missing, ask=ask, figure=Angles(sizes, labels, whole))


def draw_story(level: int, rng: Random) -> list[Any]:
    """Draw two angles and a story. An easy one asks for their sum, and a hard one for a part."""
    stories = (range(2), range(5), range(2, 5))[level]
    return [*draw_parts(min(level, MIDDLE), rng), rng.choice(stories)]


def angle_story(sizes: list[int], story: int) -> Exercise:
    first, second, whole = map(DEGREE.of, [*sizes, sum(sizes)])
    wording = (*SUMS, *DIFFERENCES)[story]
    ask = wording.format(first=first, second=second, whole=whole)
    return find_whole(sizes, ask=ask) if story < len(SUMS) else find_part(sizes, 1, ask=ask)


SKILLS = (
    leveled(
        "4.MD.C.5ab",
        "degrees/turns",
        _("Angles as fractions of a circle"),
        [WRONG_TURN, ONE_SLICE, REST_OF_TURN],
        circle=Variant(draw_turn, turn_in_circle),
        words=Variant(draw_turn, turn_in_words, levels=(MIDDLE, HARD)),
        degrees=Variant(draw_degrees, one_degree_turns, levels=(EASY, MIDDLE)),
    ),
    leveled(
        "4.MD.C.7",
        "degrees/add-and-subtract",
        _("Add and subtract angles"),
        [SUBTRACTED_FOR_SUM, ADDED_FOR_DIFFERENCE, PART_LEFT_OUT, WRONG_WHOLE],
        whole=Variant(draw_parts, whole_in_figure, levels=(EASY, HARD)),
        part=Variant(draw_missing, part_in_figure),
        story=Variant(draw_story, angle_story),
    ),
)
