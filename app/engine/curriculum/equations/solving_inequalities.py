"""Inequalities such as px + q > r: solving and graphing them, and using them in stories."""

from dataclasses import replace
from fractions import Fraction
from math import ceil, floor
from random import Random
from typing import Any

from app.engine.algebra import linear
from app.engine.algebra.solving import INEQUALITY_MISTAKES, solve
from app.engine.algebra.statements import TURNED
from app.engine.algebra.writing import number
from app.engine.curriculum.equations.inequalities import (
    LETTERS,
    OTHER_END,
    WRITE,
    draw_order,
    four_graphs,
    ray,
)
from app.engine.curriculum.equations.mistakes import (
    BOUNDARY,
    OTHER_OPERATION,
    RATE_AND_START,
    WRONG_WAY,
)
from app.engine.curriculum.equations.modeling import EquationStory
from app.engine.curriculum.equations.terms import (
    ANSWER_IS,
    IN_SYMBOLS,
    either_sign,
    has_decimal,
    so,
)
from app.engine.curriculum.equations.two_steps import two_terms
from app.engine.measures.units import DOLLAR, KG, LITER
from app.engine.messages import _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.kinds.equation import Inequality
from app.engine.quiz.kinds.number import COUNT, Number, mixed
from app.engine.quiz.skill import EASY, HARD, Exercise, Variant, leveled

NOT_A_SOLUTION = Mistake(
    "just-past-the-limit",
    _("A number just past the limit"),
    _("Put your answer back into the story, and check that it works."),
)
START_IGNORED = Mistake(
    "start-ignored",
    _("The starting amount left out"),
    _("Deal with the amount that counts just once, and then divide."),
)
LIMITS = {
    "≤": _("It must be {total} or less: {sum}"),
    "≥": _("It must be {total} or more: {sum}"),
    "<": _("It must be less than {total}: {sum}"),
    ">": _("It must be more than {total}: {sum}"),
}
STORIES = (
    (
        "≤",
        EquationStory(
            "{p}x + {q}",
            DOLLAR,
            _(
                "You can spend at most {total} at a fair. It costs {extra} to enter and {rate} "
                "for each ride. You go on x rides."
            ),
            range(4, 12),
            range(2, 7),
            range(8, 16),
        ),
        _("What is the greatest number of rides you can go on?"),
    ),
    (
        "≥",
        EquationStory(
            "{p}x + {q}",
            DOLLAR,
            _(
                "You have {extra}, and save {rate} each week for x weeks. You need at least "
                "{total}."
            ),
            range(4, 13),
            range(4, 13),
            range(15, 50, 5),
        ),
        _("What is the least number of weeks you must save for?"),
    ),
    (
        "≤",
        EquationStory(
            "{p}x + {q}",
            KG,
            _(
                "An elevator can carry no more than {total}. A worker who weighs {extra} gets in "
                "with x boxes of {rate} each."
            ),
            range(8, 16),
            range(15, 35, 5),
            range(60, 95, 5),
        ),
        _("What is the greatest number of boxes it can carry?"),
    ),
    (
        ">",
        EquationStory(
            "{p}x + {q}",
            None,
            _(
                "A team has {extra} points. It wins x more games, for {rate} points each. It "
                "needs more than {total} points for a record."
            ),
            range(4, 12),
            range(2, 4),
            range(12, 40),
        ),
        _("What is the least number of games it must win?"),
    ),
    (
        "<",
        EquationStory(
            "{q} − {p}x",
            LITER,
            _(
                "A tank holds {extra}. It loses {rate} each minute for x minutes. Then it holds "
                "less than {total}."
            ),
            range(4, 11),
            range(3, 8),
            range(90, 200, 10),
        ),
        _("What is the least number of whole minutes that this takes?"),
    ),
)
"""Each has its sign, and a question about its solutions. From easy to hard; the place is stored."""


def draw_inequality(level: int, rng: Random) -> list[Any]:
    """Draw an inequality, with the sign and the end of its solutions.

    Beyond easy its coefficient may be negative. A hard one is not whole, and may be on the right.
    """
    size = (
        rng.choice(["0.5", "1.5", "2.5", "1/2", "2/3", "3/4"])
        if level == HARD
        else str(rng.randint(2, 9))
    )
    p = Fraction(size) * (1 if level == EASY else rng.choice([-1, -1, 1]))
    q, x = either_sign(rng, 1, 12), p.denominator * either_sign(rng, 1, 9 // p.denominator + 1)
    sign, decimal = rng.choice("<>≤≥"), has_decimal(size)
    side, result = two_terms(linear(p, decimal=decimal), q, rng), number(p * x + q)
    is_turned = level == HARD and rng.random() < 0.4
    text = f"{result} {TURNED[sign]} {side}" if is_turned else f"{side} {sign} {result}"
    return [text, sign if p > 0 else TURNED[sign], x]


def solve_and_graph(text: str, sign: str, bound: int) -> Exercise:
    return replace(solve(text), step_figures=[ray(sign, bound)])


def draw_graphs(level: int, rng: Random) -> list[Any]:
    return [*draw_inequality(level, rng), draw_order(rng)]


def pick_graph(text: str, sign: str, bound: int, order: str) -> Exercise:
    return Exercise(
        ask=_("Which number line shows the solutions?"),
        given=text,
        steps=[*solve(text).steps, ANSWER_IS.format(answer=LETTERS[order.index(sign)])],
        seconds=60,
        **four_graphs(sign, bound, order),
    )


def draw_story(level: int, rng: Random) -> list[Any]:
    """Draw a story, p, q and the total. Beyond easy, the total may not be reached exactly."""
    place = rng.choice((range(2), range(4), range(1, 5))[level])
    story = STORIES[place][1]
    p, q, x = rng.choice(story.p), rng.choice(story.q), rng.choice(story.x)
    change = p * x + (0 if level == EASY else rng.randrange(0, p, story.p.step))
    return [place, str(p), str(q), str(q - change if "−" in story.side else q + change)]


def write(place: int, p: str, q: str, total: str) -> Exercise:
    sign, story, _question = STORIES[place]
    model = story.model(p, q, total, sign)
    return Exercise(
        ask=joined([story.told(p, q, total), WRITE]),
        answer=Inequality(model),
        steps=[
            _("Follow the story, with x for the unknown: {sum}", sum=story.side.format(p=p, q=q)),
            LIMITS[sign].format(total=total, sum=model),
        ],
        slips={
            WRONG_WAY: story.model(p, q, total, TURNED[sign]),
            BOUNDARY: story.model(p, q, total, OTHER_END[sign]),
            **story.miswritten(p, q, total, sign),
        },
        seconds=60,
    )


def interpret(place: int, p: str, q: str, total: str) -> Exercise:
    sign, story, question = STORIES[place]
    model, bound = story.model(p, q, total, sign), Fraction(abs(int(total) - int(q)), int(p))
    way = TURNED[sign] if "−" in story.side else sign
    found = {"≤": floor(bound), "≥": ceil(bound), ">": floor(bound) + 1}[way]
    if way == "≤":
        last, past = _("The greatest whole number that works is {answer}."), found + 1
    else:
        last, past = _("The least whole number that works is {answer}."), found - 1
    as_mixed = [so(f"x {way} {mixed(bound)}")] if bound % 1 else []
    return Exercise(
        ask=joined([story.told(p, q, total), question]),
        answer=Number(found, COUNT),
        steps=[
            IN_SYMBOLS.format(sum=model),
            *solve(model).steps,
            *as_mixed,
            last.format(answer=found),
        ],
        step_figures=[ray(way, bound)],
        slips={NOT_A_SOLUTION: past, START_IGNORED: int(total) // int(p)},
        seconds=90,
    )


SKILLS = (
    leveled(
        "7.EE.B.4b",
        "inequalities/solve",
        _("Solve and graph inequalities"),
        [*INEQUALITY_MISTAKES, WRONG_WAY, BOUNDARY],
        solve=Variant(draw_inequality, solve_and_graph),
        graph=Variant(draw_graphs, pick_graph),
    ),
    leveled(
        "7.EE.B.4b",
        "inequalities/stories",
        _("Inequality stories"),
        [WRONG_WAY, BOUNDARY, RATE_AND_START, OTHER_OPERATION, NOT_A_SOLUTION, START_IGNORED],
        write=Variant(draw_story, write),
        interpret=Variant(draw_story, interpret),
    ),
)
