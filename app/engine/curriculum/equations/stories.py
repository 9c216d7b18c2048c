"""Stories that lead to an equation, which is either written or solved."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from random import Random
from typing import Any

from app.engine.algebra import polynomial
from app.engine.algebra.solving import SOLVING_MISTAKES, solve
from app.engine.curriculum.equations.mistakes import GROUP_LOST, OTHER_OPERATION, RATE_AND_START
from app.engine.curriculum.equations.modeling import EquationStory
from app.engine.formatting import plain
from app.engine.measures.units import CM, DOLLAR, HOUR, KG, KM, LITER, MINUTE, M
from app.engine.messages import Math, _, joined
from app.engine.quiz.kinds.equation import Equation
from app.engine.quiz.skill import EASY, HARD, Exercise, Variant, drawn, leveled

ONE_STEP = (
    EquationStory(
        "x + {q}",
        CM,
        _(
            "A plant grows {extra}. Now it is {total} tall. How many centimeters tall was it "
            "before?"
        ),
        x=range(12, 60),
        q=range(3, 15),
    ),
    EquationStory(
        "{p}x",
        DOLLAR,
        _("Tickets cost {rate} each. A group pays {total}. How many tickets does it buy?"),
        x=range(3, 13),
        p=range(4, 13),
    ),
    EquationStory(
        "x + {q}",
        KM,
        _("You walk {extra} of a trail that is {total} long. How many kilometers are left?"),
        x=range(3, 13),
        q=range(2, 10),
    ),
    EquationStory(
        "{p}x",
        KG,
        _("{rate} identical boxes weigh {total} in all. How many kilograms does each weigh?"),
        x=range(3, 20),
        p=range(3, 9),
        counts=True,
    ),
    EquationStory(
        "x − {q}",
        DOLLAR,
        _("You spend {extra} and have {total} left. How many dollars did you have at first?"),
        x=range(20, 60),
        q=range(4, 18),
    ),
    EquationStory(
        "x/{p}",
        M,
        _(
            "A rope is cut into {rate} equal pieces. Each is {total} long. How many meters long "
            "was the rope?"
        ),
        x=range(12, 41),
        p=range(3, 9),
        counts=True,
    ),
)
TWO_STEPS = (
    EquationStory(
        "{p}x + {q}",
        DOLLAR,
        _(
            "Renting a bike costs {extra}, plus {rate} for each hour. You pay {total}. For how "
            "many hours do you rent it?"
        ),
        x=range(2, 9),
        p=range(3, 9),
        q=range(5, 16),
        time=HOUR,
    ),
    EquationStory(
        "{p}x + {q}",
        DOLLAR,
        _(
            "You buy {rate} identical notebooks, and a ruler for {extra}. You pay {total}. How "
            "many dollars does each notebook cost?"
        ),
        x=range(2, 8),
        p=range(3, 8),
        q=range(1, 4),
        counts=True,
    ),
    EquationStory(
        "{p}(x + {q})",
        DOLLAR,
        _(
            "{rate} friends each buy a ticket and a snack. A snack costs {extra}. They pay "
            "{total} in all. How many dollars does a ticket cost?"
        ),
        x=range(7, 16),
        p=range(3, 5),
        q=range(2, 7),
        counts=True,
    ),
    EquationStory(
        "{p}(x + {q})",
        CM,
        _(
            "A rectangle is {extra} wide. Its perimeter is {total}. How many centimeters long is "
            "it?"
        ),
        x=range(12, 30),
        p=range(2, 3),
        q=range(3, 11),
        counts=True,
    ),
    EquationStory(
        "{q} − {p}x",
        LITER,
        _(
            "A tank holds {extra}. It loses {rate} each minute. After how many minutes does it "
            "hold {total}?"
        ),
        x=range(3, 12),
        p=range(2, 8),
        q=range(90, 200, 10),
        time=MINUTE,
    ),
    EquationStory(
        "{p}(x − {q})",
        DOLLAR,
        _(
            "You buy {rate} identical shirts, and get {extra} off each. You pay {total}. How many "
            "dollars was a shirt before the discount?"
        ),
        x=range(12, 26),
        p=range(2, 6),
        q=range(2, 7),
        counts=True,
    ),
)
"""The first four of each are the easier ones. A story's place is stored."""


def draw_story(stories: Sequence[EquationStory], level: int, rng: Random) -> list[Any]:
    """Draw a story, p, q and the total. The amounts of a hard one are decimals."""
    place = rng.randrange(4 if level == EASY else len(stories))
    story = stories[place]

    def numbers() -> list[Fraction]:
        p, q, x = (Fraction(rng.choice(each)) for each in (story.p, story.q, story.x))
        if level == HARD:
            p += Fraction(1, 2) * (not story.counts)
            q += Fraction(rng.choice([2, 5, 8]), 10)
            x += Fraction(rng.choice([4, 5, 6]), 10) * story.asks_amount
        side = polynomial(story.side.format(p=plain(p), q=plain(q)))
        return [p, q, side.at(x=x)]

    def is_tidy(p: Fraction, q: Fraction, total: Fraction) -> bool:
        return p != q and total * (10 if level == HARD else 1) % 1 == 0

    return [place, *(str(plain(each)) for each in drawn(numbers, is_tidy))]


def write(stories: Sequence[EquationStory], place: int, *numbers: str) -> Exercise:
    story = stories[place]
    model = story.model(*numbers)
    side, _sign, total = model.partition(" = ")
    return Exercise(
        ask=joined(
            [story.told(*numbers), _("Write an equation for this, with x for the unknown.")]
        ),
        answer=Equation(model),
        steps=[
            _("Follow the story, with x for the unknown: {sum}", sum=Math(side)),
            _("That comes to {total}: {sum}", total=Math(total), sum=model),
        ],
        step_figures=story.tapes(*numbers),
        slips=story.miswritten(*numbers),
        seconds=60,
    )


def answer(stories: Sequence[EquationStory], place: int, *numbers: str) -> Exercise:
    story = stories[place]
    unit = story.unit if story.asks_amount else story.time
    exercise = solve(story.model(*numbers), story=story.told(*numbers), unit=unit)
    return replace(exercise, step_figures=story.tapes(*numbers), seconds=90)


def variants(stories: Sequence[EquationStory]) -> dict[str, Variant]:
    draw = partial(draw_story, stories)
    return {
        "write": Variant(draw, partial(write, stories)),
        "solve": Variant(draw, partial(answer, stories)),
    }


SKILLS = (
    leveled(
        "6.EE.B.7",
        "equations/one-step-stories",
        _("One-step equation stories"),
        [*SOLVING_MISTAKES, OTHER_OPERATION],
        **variants(ONE_STEP),
    ),
    leveled(
        "7.EE.B.4a",
        "equations/two-step-stories",
        _("Two-step equation stories"),
        [*SOLVING_MISTAKES, OTHER_OPERATION, RATE_AND_START, GROUP_LOST],
        **variants(TWO_STEPS),
    ),
)
