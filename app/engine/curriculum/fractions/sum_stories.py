"""Word problems in which fractions are added or subtracted."""

from fractions import Fraction
from random import Random
from typing import Any

from app.engine.curriculum.fractions.like_sums import (
    OF_FRACTIONS,
    OF_REGROUPING,
    like_mixed,
    like_parts,
    like_sum,
)
from app.engine.curriculum.fractions.stories import SECONDS, FractionStory
from app.engine.curriculum.fractions.unlike_sums import (
    OF_UNLIKE,
    unlike_mixed,
    unlike_parts,
    unlike_sum,
)
from app.engine.curriculum.fractions.writing import USUAL, any_form, counted, equation
from app.engine.measures.units import KG, KM, LB, LITER, MI, YD
from app.engine.messages import _
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.parts import Parts
from app.engine.quiz.kinds.number import mixed
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled
from app.engine.skills.fractions import BOTTOMS_ADDED, renamed

REST_NOT_FOUND = Mistake(
    "rest-not-found",
    _("Stopped after adding"),
    _("That is the two parts together. Take it from one whole to find the rest."),
)
JOINED = _("Add to join the two amounts: {sum}")
SUMS = {
    "walk": FractionStory(
        _("You walk {first} to a park, and then {second} to a lake. How far do you walk in all?"),
        JOINED,
        (KM, KM, KM),
    ),
    "drink": FractionStory(
        _("You mix {first} of juice with {second} of water. How much is that in all?"),
        JOINED,
        (LITER, LITER, LITER),
    ),
    "flour": FractionStory(
        _("A baker uses {first} of flour, and has {second} left. How much was there at first?"),
        _("Add what was used and what is left: {sum}"),
        (KG, KG, KG),
    ),
    "fruit": FractionStory(
        _(
            "Some pears weigh {first}. That is {second} less than some apples. "
            "What do the apples weigh?"
        ),
        _("The apples weigh more, so add: {sum}"),
        (LB, LB, LB),
    ),
}
DIFFERENCES = {
    "soup": FractionStory(
        _("A pot has {first} of soup. You serve {second}. How much soup is left?"),
        _("Subtract to find what is left: {sum}"),
        (LITER, LITER, LITER),
    ),
    "ribbons": FractionStory(
        _(
            "A red ribbon is {first} long. A blue one is {second} long. "
            "How much longer is the red one?"
        ),
        _("Subtract to find the difference: {sum}"),
        (YD, YD, YD),
    ),
    "trail": FractionStory(
        _("A trail is {first} long. You have walked {second}. How much more must you walk?"),
        _("Subtract to find what is left: {sum}"),
        (MI, MI, MI),
    ),
}
STORIES = {"+": SUMS, "−": DIFFERENCES}
RESTS = (
    _("Beans fill {first} of a garden, and corn fills {second}. What fraction of it is empty?"),
    _("You read {first} of a book on Monday, and {second} on Tuesday. What fraction is left?"),
    _(
        "In a school, {first} of the students walk and {second} take a bus. "
        "What fraction do neither?"
    ),
)


def draw_story(level: int, rng: Random) -> tuple[str, str]:
    """Draw a sign and a story. An easy one is of the first two, whose words suit its sign."""
    sign = rng.choice("+−")
    return sign, rng.choice(list(STORIES[sign])[: 2 if level == EASY else None])


def draw_like(level: int, rng: Random) -> list[Any]:
    sign, key = draw_story(level, rng)
    numbers = like_mixed(sign, MIDDLE, rng) if level == HARD else like_parts(sign, level, rng)
    return [sign, key, *numbers]


def like_story(sign: str, key: str, first: int, second: int, bottom: int) -> Exercise:
    worked = like_sum(sign, first, second, bottom, False)
    return STORIES[sign][key].told(counted(first, bottom), counted(second, bottom), worked)


def draw_unlike(level: int, rng: Random) -> list[Any]:
    sign, key = draw_story(level, rng)
    draw = unlike_mixed if level == HARD else unlike_parts
    numbers = drawn(
        lambda: draw(sign, min(level, MIDDLE), rng), lambda a, b, c, d: {b, d} <= set(USUAL)
    )
    return [sign, key, *numbers]


def unlike_story(sign: str, key: str, a: int, b: int, c: int, d: int) -> Exercise:
    worked = unlike_sum(sign, a, b, c, d, False)
    return STORIES[sign][key].told(mixed(Fraction(a, b)), mixed(Fraction(c, d)), worked)


def draw_rest(level: int, rng: Random) -> list[Any]:
    parts = drawn(lambda: unlike_parts("+", MIDDLE, rng), lambda a, b, c, d: a * d + c * b < b * d)
    return [rng.randrange(len(RESTS)), *parts]


def rest_story(wording: int, a: int, b: int, c: int, d: int) -> Exercise:
    first, second, common, step = renamed(a, b, c, d)
    both = first + second
    answer = any_form(1 - Fraction(both, common))
    rest = equation(
        f"{common}/{common} − {both}/{common}", f"{common - both}/{common}", answer.right
    )
    return Exercise(
        ask=RESTS[wording].format(first=f"{a}/{b}", second=f"{c}/{d}"),
        answer=answer,
        steps=[
            step,
            JOINED.format(sum=f"{first}/{common} + {second}/{common} = {both}/{common}"),
            _("Take that from one whole: {sum}", sum=rest),
        ],
        step_figures=[Parts(first, common, more=second)],
        slips={REST_NOT_FOUND: Fraction(both, common), BOTTOMS_ADDED: 1 - Fraction(a + c, b + d)},
        seconds=SECONDS,
    )


SKILLS = (
    leveled(
        "4.NF.B.3d",
        "fractions/like-stories",
        _("Word problems with like fractions"),
        [*OF_FRACTIONS, *OF_REGROUPING],
        story=Variant(draw_like, like_story),
    ),
    leveled(
        "5.NF.A.2",
        "fractions/unlike-stories",
        _("Word problems with unlike fractions"),
        [*OF_UNLIKE, *OF_REGROUPING, REST_NOT_FOUND],
        story=Variant(draw_unlike, unlike_story),
        rest=Variant(draw_rest, rest_story, levels=(HARD,)),
    ),
)
