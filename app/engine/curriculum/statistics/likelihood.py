"""Probability as a number from 0 to 1 that says how likely an event is."""

from fractions import Fraction
from random import Random
from typing import Any

from app.engine.curriculum.statistics.chance import FROM_BAG, OUT_OF, SHAPES, written_as
from app.engine.formatting import in_full
from app.engine.messages import Math, _, joined, pgettext
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.chance import ShapeBag
from app.engine.quiz.figures.number_line import NumberLine
from app.engine.quiz.kinds.choose import Choose, ChooseAll
from app.engine.quiz.kinds.on_line import OnLine
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, leveled

NEAR_FOR_SURE = Mistake(
    "nearly-for-certain",
    _("Nearly taken for always or never"),
    _("Only 1 means certain, and only 0 means impossible."),
)
SCALE_TURNED = Mistake(
    "likelihood-turned",
    _("The scale turned around"),
    _("The nearer a probability is to 1, the more likely the event is."),
)
OFF_THE_SCALE = Mistake(
    "off-the-probability-scale",
    _("A number below 0 or above 1 chosen"),
    _("Nothing is less likely than impossible, or more likely than certain."),
)
LIKELIHOODS = (
    (pgettext("an event", "Impossible"), _("{chance} is the least that a probability can be.")),
    (pgettext("an event", "Unlikely"), _("{chance} is more than 0 but less than one half.")),
    (pgettext("an event", "As likely as not"), _("{chance} is halfway between 0 and 1.")),
    (pgettext("an event", "Likely"), _("{chance} is more than one half but less than 1.")),
    (pgettext("an event", "Certain"), _("{chance} is the most that a probability can be.")),
)
SCALE = _("A probability goes from 0, for impossible, to 1, for certain.")


def draw_likelihood(level: int, rng: Random) -> list[Any]:
    """Draw a probability in hundredths, and its form. A hard one may be very near 0 or 1."""
    low = rng.choice([(10, 20, 30), (5, 10, 15, 20, 25), (1, 2, 4, 5, 8, 12)][level])
    forms = ["decimal"] if level == EASY else ["fraction", "percent", "decimal"]
    return [rng.choice([0, low, low, 50, 100 - low, 100 - low, 100]), rng.choice(forms)]


def likelihood(hundredths: int, form: str) -> Exercise:
    chance, place = Fraction(hundredths, 100), sum(hundredths >= n for n in (1, 50, 51, 100))
    words, shown = [each for each, _why in LIKELIHOODS], written_as(form, chance)
    wrong = {SCALE_TURNED: words[4 - place]} if place != 2 else {}
    wrong |= {NEAR_FOR_SURE: words[2 * place - 2]} if place % 2 else {}
    return Exercise(
        ask=_("An event has a probability of {chance}. How likely is it?", chance=shown),
        answer=Choose(words[place], wrong).among(*words),
        steps=[
            SCALE,
            LIKELIHOODS[place][1].format(chance=shown),
            _("So the answer is: {answer}", answer=words[place]),
        ],
        step_figures=[NumberLine(0, 1, Fraction(1, 2), dots=[chance])],
    )


def draw_tenths(level: int, rng: Random) -> list[Any]:
    """Draw the counts of three shapes, of which one may be missing, and which is asked about."""
    total = 10 if level == EASY else 5
    first, second = sorted(rng.choices(range(total + 1), k=2))
    times = 1 if level == EASY else rng.choice([3, 4])
    return [[times * n for n in (first, second - first, total - second)], rng.randrange(3)]


def mark_chance(counts: list[int], shape: int) -> Exercise:
    some, every = counts[shape], sum(counts)
    line = NumberLine(0, 1, Fraction(1, 10), labeled=[0, Fraction(1, 2), 1])
    answer = OnLine(Fraction(some, every), line, is_given=False)
    last = OUT_OF.format(some=some, every=every)
    return Exercise(
        ask=joined([FROM_BAG, SHAPES[shape][1]]),
        figure=ShapeBag(*counts),
        answer=answer,
        steps=[SCALE, last.format(answer=Math(f"{some}/{every} = {answer.right}"))],
        step_figures=[answer.solved],
        slips={SCALE_TURNED: 1 - answer.value} if 2 * some != every else {},
    )


def draw_numbers(level: int, rng: Random) -> list[Any]:
    """Draw five numbers in hundredths, each with its form. Some are from 0 to 1."""
    count, outside = rng.randint(1, 4), [*range(-75, 0, 25), *range(110, 200, 10)]
    numbers = rng.sample(range(0, 101, 10), count) + rng.sample(outside, 5 - count)
    return [[[each, rng.choice(["decimal", "fraction", "percent"])] for each in numbers]]


def possible(numbers: list[tuple[int, str]]) -> Exercise:
    shown = {n: Math(written_as(form, Fraction(n, 100)).replace("-", "−")) for n, form in numbers}
    rights = [text for n, text in shown.items() if 0 <= n <= 100]
    wrong = [text for text in shown.values() if text not in rights]
    return Exercise(
        ask=_("Which of these could be a probability?"),
        answer=(answer := ChooseAll(rights, *({OFF_THE_SCALE: each} for each in wrong))),
        steps=[
            SCALE,
            _("Below 0 or above 1: {numbers}", numbers=in_full(wrong)),
            _("So the answer is: {answer}", answer=answer.right),
        ],
    )


SKILLS = (
    leveled(
        "7.SP.C.5",
        "probability/likelihood",
        _("From impossible to certain"),
        [NEAR_FOR_SURE, SCALE_TURNED, OFF_THE_SCALE],
        word=Variant(draw_likelihood, likelihood),
        mark=Variant(draw_tenths, mark_chance, levels=(EASY, MIDDLE)),
        possible=Variant(draw_numbers, possible, levels=(HARD,)),
    ),
)
