"""Word problems in which a fraction or a mixed number is multiplied."""

from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import Any

from app.engine.curriculum.fractions.mistakes import ADDED_FOR_TIMES, only_wrong
from app.engine.curriculum.fractions.multiples import BOTH_MULTIPLIED, OF_MULTIPLES, multiple
from app.engine.curriculum.fractions.products import HALF_DONE, SAME_BOTTOM_KEPT, SMALL, product
from app.engine.curriculum.fractions.stories import FractionStory
from app.engine.curriculum.fractions.writing import GRADE_4, THE_ANSWER, proper
from app.engine.measures.units import FT, HOUR, KG, KM, LB, LITER, MI, YD
from app.engine.messages import _, joined
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.kinds.number import mixed
from app.engine.quiz.skill import EASY, HARD, Exercise, Variant, drawn, leveled
from app.engine.skills.fractions import APART, CROSSED

REPEATED = _("The same amount is repeated, so multiply: {sum}")
TIMES_AS_MUCH = _("The amount is taken that many times, so multiply: {sum}")
PART_OF = _("To find a fraction of an amount, multiply: {sum}")
STORIES = {
    "laps": FractionStory(
        _("One lap of a park is {second}. You run {first} laps. How far do you run?"),
        REPEATED,
        (None, KM, KM),
    ),
    "bottles": FractionStory(
        _("One bottle holds {second} of juice. How much do {first} bottles hold?"),
        REPEATED,
        (None, LITER, LITER),
    ),
    "bows": FractionStory(
        _("You make {first} bows. Each takes {second} of ribbon. How much ribbon do you use?"),
        REPEATED,
        (None, YD, YD),
    ),
    "reading": FractionStory(
        _("You read for {second} each day. How long do you read in {first} days?"),
        REPEATED,
        (None, HOUR, HOUR),
    ),
    "plant": FractionStory(
        _("A plant was {second} tall. Now it is {first} times as tall. How tall is it now?"),
        TIMES_AS_MUCH,
        (None, FT, FT),
    ),
    "path": FractionStory(
        _("A path is {second} long. You walk {first} of it. How far do you walk?"),
        PART_OF,
        (None, KM, KM),
    ),
    "cheese": FractionStory(
        _("A cook has {second} of cheese, and uses {first} of it. How much cheese is used?"),
        PART_OF,
        (None, LB, LB),
    ),
    "paint": FractionStory(
        _("A can has {second} of paint. You use {first} of it. How much paint do you use?"),
        PART_OF,
        (None, LITER, LITER),
    ),
    "garden": FractionStory(
        _(
            "Flowers fill {second} of a garden. Roses fill {first} of that space. "
            "What fraction of the garden is roses?"
        ),
        PART_OF,
        (None, None, None),
    ),
    "recipe": FractionStory(
        _(
            "A recipe takes {second} of flour. A baker makes {first} times as much. "
            "How much flour is needed?"
        ),
        TIMES_AS_MUCH,
        (None, KG, KG),
    ),
    "hike": FractionStory(
        _("You hike {second} each hour. How far do you hike in {first}?"),
        _("Multiply the time by the distance for each hour: {sum}"),
        (HOUR, MI, MI),
    ),
}
WHOLE_TIMES = ("laps", "bottles", "bows", "reading", "plant")
BY_LEVEL = (
    ("path", "cheese", "paint", "garden"),
    ("path", "cheese", "paint", "hike"),
    ("laps", "plant", "recipe", "hike"),
)
"""The stories for two fractions, for a fraction of a mixed number, and for two mixed numbers."""


def story_for(bottom: int, rng: Random) -> str:
    return rng.choice([key for key in WHOLE_TIMES if STORIES[key].suits(1, bottom)])


def draw_multiple(level: int, rng: Random) -> list[Any]:
    """Draw a story, a count and a fraction. Only an easy one is a unit fraction."""
    fraction = drawn(lambda: proper(rng, GRADE_4[level]), lambda a, b: (a == 1) == (level == EASY))
    return [story_for(fraction[1], rng), rng.randint(2 + level, 7 + level), *fraction]


def multiple_story(key: str, count: int, top: int, bottom: int) -> Exercise:
    return STORIES[key].told(str(count), f"{top}/{bottom}", multiple(count, top, bottom))


def draw_between(level: int, rng: Random) -> list[Any]:
    count, top, bottom = drawn(
        lambda: [rng.randint(3, 5), *proper(rng, GRADE_4[level])],
        lambda count, top, bottom: top > 1 and count * top % bottom,
    )
    return [story_for(bottom, rng), count, top, bottom]


def between_wholes(key: str, count: int, top: int, bottom: int) -> Exercise:
    worked, low = multiple_story(key, count, top, bottom), count * top // bottom
    options = [_("Between {low} and {high}", low=n, high=n + 1) for n in range(count)]
    answer = Choose(options[low], only_wrong(options[low], {BOTH_MULTIPLIED: options[0]}))
    return replace(
        worked,
        ask=joined([worked.ask, _("Between which whole numbers is the answer?")]),
        answer=answer.among(*options),
        steps=[*worked.steps, THE_ANSWER.format(answer=answer.right)],
        slips={},
    )


def draw_product(level: int, rng: Random) -> list[Any]:
    first = proper(rng, SMALL[:3], rng.randint(1, 2)) if level == HARD else proper(rng, SMALL)
    second = proper(rng, SMALL[:4], 0 if level == EASY else rng.randint(1, 2))
    return [rng.choice(BY_LEVEL[level]), *first, *second]


def product_story(key: str, a: int, b: int, c: int, d: int) -> Exercise:
    return STORIES[key].told(mixed(Fraction(a, b)), mixed(Fraction(c, d)), product(a, b, c, d))


SKILLS = (
    leveled(
        "4.NF.B.4c",
        "fractions/multiple-stories",
        _("Word problems with repeated fractions"),
        OF_MULTIPLES,
        story=Variant(draw_multiple, multiple_story),
        between=Variant(draw_between, between_wholes, levels=(HARD,)),
    ),
    leveled(
        "5.NF.B.6",
        "fractions/product-stories",
        _("Fraction multiplication word problems"),
        [ADDED_FOR_TIMES, CROSSED, SAME_BOTTOM_KEPT, HALF_DONE, APART],
        story=Variant(draw_product, product_story),
    ),
)
