"""Inequalities such as x > c: writing them for a condition, and reading them on a number line."""

from fractions import Fraction
from math import floor
from random import Random
from typing import Any, Literal, cast

from app.engine.algebra.statements import TURNED
from app.engine.curriculum.equations.mistakes import BOUNDARY, WRONG_WAY
from app.engine.curriculum.equations.terms import (
    ANSWER_IS,
    COUNTS,
    ENDLESS,
    NO_SOLUTION,
    ONE_SOLUTION,
    side_by_side,
)
from app.engine.formatting import Exact, plain, signed
from app.engine.measures.units import CELSIUS, CM, DOLLAR, KG, KM_PER_H, YEAR
from app.engine.messages import Math, Text, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.number_line import NumberLine, SolutionRay
from app.engine.quiz.figures.panels import Panels
from app.engine.quiz.kinds.choose import Choose, lettered
from app.engine.quiz.kinds.equation import Inequality
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, leveled

NEXT_ONLY = Mistake(
    "one-solution-of-many",
    _("Only one solution found"),
    _("Every number on the ray works, and so do the fractions and decimals."),
)
OTHER_END = {"<": "≤", "≤": "<", ">": "≥", "≥": ">"}
LETTERS = "ABCD"
HOW_MANY = _("How many solutions does this have?")
WRITE = _("Write an inequality for this.")
CONDITIONS = (
    ("<", DOLLAR, range(5, 21), _("The price x of a lunch is less than {bound}.")),
    (
        ">",
        CM,
        range(210, 400, 10),
        _("To beat the record, the length x of a jump must be more than {bound}."),
    ),
    (">", CELSIUS, range(18, 36), _("The temperature x stays above {bound} all day.")),
    ("<", CELSIUS, range(-20, -9), _("The temperature x in a freezer must stay below {bound}.")),
    ("≥", CM, range(100, 145, 5), _("To go on a ride, your height x must be at least {bound}.")),
    ("≤", KG, range(15, 33), _("The weight x of a suitcase can be at most {bound}.")),
    ("≤", KM_PER_H, range(30, 130, 10), _("The speed x of a car must be no more than {bound}.")),
    ("≥", YEAR, range(8, 17), _("To join a club, your age x must be no less than {bound}.")),
)
"""From easy to hard. A condition's place is stored."""


def ray(sign: str, bound: Exact, shift: int = 0) -> NumberLine:
    """Graph an inequality's solutions. `shift` moves its end off the middle of the line."""
    step = Fraction(1, 2) if bound.denominator == 2 else 1
    middle = floor(bound) + shift * step
    solutions = SolutionRay(cast(Literal["<", "≤", ">", "≥"], sign), bound)
    ticks = [middle + step * n for n in range(-4, 5)]
    labeled = [each for each in ticks if each % 1 == 0] if step != 1 else None
    return NumberLine(ticks[0], ticks[-1], step, labeled=labeled, ray=solutions)


def solved_form(sign: str, bound: Exact) -> Math:
    return Math(f"x {sign} {signed(bound)}")


def reasons(sign: str, bound: Exact) -> list[Text]:
    """Say which way an inequality goes, and whether its end counts."""
    way = (
        _("Numbers greater than {bound} work.")
        if sign in ">≥"
        else _("Numbers less than {bound} work.")
    )
    end = (
        _("{bound} itself works too: {sum}")
        if sign in "≤≥"
        else _("{bound} itself does not work: {sum}")
    )
    return [
        way.format(bound=signed(bound)),
        end.format(bound=signed(bound), sum=solved_form(sign, bound)),
    ]


def written(sign: str, bound: Exact) -> dict[str, Any]:
    """Ask for an inequality, as an exercise's answer, steps and slips."""
    return {
        "answer": Inequality(solved_form(sign, bound)),
        "steps": reasons(sign, bound),
        "slips": {
            WRONG_WAY: solved_form(TURNED[sign], bound),
            BOUNDARY: solved_form(OTHER_END[sign], bound),
        },
    }


def draw_condition(level: int, rng: Random) -> list[Any]:
    place = rng.choice((range(3), range(6), range(3, 8))[level])
    return [place, rng.choice(CONDITIONS[place][2])]


def condition(place: int, bound: int) -> Exercise:
    sign, unit, _bounds, text = CONDITIONS[place]
    return Exercise(
        ask=joined([text.format(bound=unit.of(signed(bound) if bound < 0 else bound)), WRITE]),
        step_figures=[ray(sign, bound)],
        **written(sign, bound),
    )


def draw_ray(level: int, rng: Random) -> list[Any]:
    bound = rng.randint(1, 12) if level == EASY else rng.randint(-9, 9)
    half = Fraction(1, 2) * (level == HARD)
    return [
        rng.choice("<>" if level == EASY else "<>≤≥"),
        str(plain(bound + half)),
        rng.randint(-2, 2),
    ]


def read_ray(sign: str, bound: str, shift: int) -> Exercise:
    return Exercise(
        ask=_("Write the inequality that the number line shows. Use x."),
        figure=ray(sign, Fraction(bound), shift),
        **written(sign, Fraction(bound)),
    )


def four_graphs(sign: str, bound: Exact, order: str) -> dict[str, Any]:
    """Offer a ray for each sign, in this order, as an exercise's figures and answer."""
    letter = dict(zip(order, LETTERS, strict=True))
    wrong = {WRONG_WAY: letter[TURNED[sign]], BOUNDARY: letter[OTHER_END[sign]]}
    return {
        "figure": Panels([ray(each, bound) for each in order], list(LETTERS)),
        "answer": lettered(letter[sign], LETTERS, wrong),
        "step_figures": [ray(sign, bound)],
    }


def draw_order(rng: Random) -> str:
    return "".join(rng.sample("<>≤≥", 4))


def draw_graphs(level: int, rng: Random) -> list[Any]:
    return [*draw_ray(level, rng)[:2], draw_order(rng), level == HARD]


def pick_ray(sign: str, stored: str, order: str, is_turned: bool) -> Exercise:
    bound = Fraction(stored)
    return Exercise(
        ask=_("Which number line shows the solutions?"),
        given=f"{signed(bound)} {TURNED[sign]} x" if is_turned else solved_form(sign, bound),
        steps=[*reasons(sign, bound), ANSWER_IS.format(answer=LETTERS[order.index(sign)])],
        **four_graphs(sign, bound, order),
    )


def draw_count(level: int, rng: Random) -> list[Any]:
    return [rng.choice("<>="), rng.randint(2, 12), rng.randint(2, 9)]


def count_solutions(sign: str, bound: int, added: int) -> Exercise:
    if sign == "=":
        return Exercise(
            ask=HOW_MANY,
            given=f"x + {added} = {bound + added}",
            answer=Choose(ONE_SOLUTION, NO_SOLUTION).among(*COUNTS),
            steps=[
                _("Only one number works: {sum}", sum=f"{bound} + {added} = {bound + added}"),
                ANSWER_IS.format(answer=ONE_SOLUTION),
            ],
        )
    way = 1 if sign == ">" else -1
    some = side_by_side(signed(bound + way * Fraction(n)) for n in ("0.1", "0.5", "1", "2"))
    return Exercise(
        ask=HOW_MANY,
        given=solved_form(sign, bound),
        answer=Choose(ENDLESS, {NEXT_ONLY: ONE_SOLUTION}).among(*COUNTS),
        steps=[
            _("These all work, and there are always more: {numbers}", numbers=some),
            ANSWER_IS.format(answer=ENDLESS),
        ],
        step_figures=[ray(sign, bound)],
    )


SKILLS = (
    leveled(
        "6.EE.B.8",
        "inequalities/write",
        _("Write inequalities"),
        [WRONG_WAY, BOUNDARY],
        condition=Variant(draw_condition, condition),
    ),
    leveled(
        "6.EE.B.8",
        "inequalities/on-a-line",
        _("Inequalities on a number line"),
        [WRONG_WAY, BOUNDARY, NEXT_ONLY],
        read=Variant(draw_ray, read_ray),
        pick=Variant(draw_graphs, pick_ray),
        count=Variant(draw_count, count_solutions, levels=(MIDDLE,)),
    ),
)
