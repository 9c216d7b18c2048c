"""Finding a probability where all outcomes are equally likely."""

from collections.abc import Callable
from fractions import Fraction
from random import Random
from typing import Any

from app.engine.curriculum.statistics import data
from app.engine.curriculum.statistics.mistakes import (
    ALL_AS_LIKELY,
    LIMIT_COUNTED,
    ODDS,
    OPPOSITE_EVENT,
)
from app.engine.formatting import in_full, plain
from app.engine.messages import Math, Message, Text, _, joined
from app.engine.quiz.figures.chance import ShapeBag, Spinner
from app.engine.quiz.kinds.probability import Probability
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Slips, Variant, drawn, leveled

FROM_BAG = _("You take one shape from the bag without looking.")
SHAPES = (
    (_("What is the probability of a circle?"), _("Mark the probability of a circle.")),
    (_("What is the probability of a square?"), _("Mark the probability of a square.")),
    (_("What is the probability of a triangle?"), _("Mark the probability of a triangle.")),
)
EVENTS: dict[str, tuple[Message, Callable[[int, int], bool]]] = {
    "is": (_("What is the probability of spinning {number}?"), lambda n, k: n == k),
    "over": (_("What is the probability of a number greater than {number}?"), lambda n, k: n > k),
    "under": (_("What is the probability of a number less than {number}?"), lambda n, k: n < k),
    "multiple": (_("What is the probability of a multiple of {number}?"), lambda n, k: n % k == 0),
}
PICKS = (
    (
        _("A show has {first} singers, {second} dancers and {third} actors."),
        _("One is picked at random. What is the probability of a singer?"),
        _("One is picked at random. What is the probability that it is not a singer?"),
    ),
    (
        _("A playlist has {first} rock songs, {second} pop songs and {third} rap songs."),
        _("One plays at random. What is the probability that it is rock?"),
        _("One plays at random. What is the probability that it is not rock?"),
    ),
    (
        _("A drawer holds {first} blue pens, {second} black pens and {third} red pens."),
        _("You take one without looking. What is the probability that it is blue?"),
        _("You take one without looking. What is the probability that it is not blue?"),
    ),
    (
        _("In a raffle, you have {first} tickets, a friend has {second}, and others have {third}."),
        _("One ticket is drawn. What is the probability that you win?"),
        _("One ticket is drawn. What is the probability that you do not win?"),
    ),
)
OUT_OF = _("That is {some} out of {every}: {answer}")
THOSE_THAT_FIT = _("The outcomes that fit: {outcomes}")
ALL_OUTCOMES = _("Count all the equally likely outcomes: {sum}")


def written_as(form: str, chance: Fraction) -> Math:
    forms = {"decimal": plain(chance), "fraction": chance, "percent": f"{plain(100 * chance)}%"}
    return Math(forms[form])


def out_of(some: int, every: int, *steps: Text, slips: Slips | None = None) -> dict[str, Any]:
    """Ask for the probability of some outcomes, as an exercise's answer, steps and slips."""
    chance, counted = Fraction(some, every), f"{some}/{every}"
    simpler = counted if str(chance) == counted else f"{counted} = {chance}"
    last = OUT_OF.format(some=some, every=every, answer=simpler)
    usual = {ODDS: Fraction(some, every - some)} | (
        {OPPOSITE_EVENT: 1 - chance} if 2 * some != every else {}
    )
    return {
        "answer": Probability(some, every),
        "steps": [*steps, last],
        "slips": {**usual, **(slips or {})},
    }


def draw_counts(level: int, rng: Random) -> list[Any]:
    return [rng.sample(range(2, 7 + level), 3), rng.randrange(3)]


def from_bag(counts: list[int], shape: int) -> Exercise:
    every = ALL_OUTCOMES.format(sum=data.added(counts))
    return Exercise(
        ask=joined([FROM_BAG, SHAPES[shape][0]]),
        figure=ShapeBag(*counts),
        **out_of(counts[shape], sum(counts), every, slips={ALL_AS_LIKELY: Fraction(1, 3)}),
    )


def draw_spin(level: int, rng: Random) -> list[Any]:
    def draw() -> list[Any]:
        count = rng.choice([6, 8, 10, 12])
        sections = rng.choices(range(1, 10), k=count) if level == HARD else [*range(1, count + 1)]
        event = "is" if level == EASY else rng.choice(["over", "under", "multiple"])
        return [sections, event, rng.randint(2, 4 if event == "multiple" else count - 1)]

    return drawn(draw, lambda every, event, k: len({EVENTS[event][1](n, k) for n in every}) == 2)


def spin(sections: list[int], event: str, number: int) -> Exercise:
    question, fits = EVENTS[event]
    hits, every = sorted(n for n in sections if fits(n, number)), len(sections)
    has_limit = event in {"over", "under"} and number in sections
    limit = {LIMIT_COUNTED: Fraction(len(hits) + sections.count(number), every)}
    listed = _("The numbers on the sections that fit: {numbers}", numbers=in_full(hits))
    return Exercise(
        ask=joined([_("You spin this spinner once."), question.format(number=number)]),
        figure=Spinner(sections),
        **out_of(
            len(hits),
            every,
            _("The spinner has {count} equal sections.", count=every),
            listed,
            slips=limit if has_limit else {},
        ),
    )


def draw_pick(level: int, rng: Random) -> list[Any]:
    return [rng.randrange(len(PICKS)), rng.sample(range(2, 16), 3), level == HARD]


def pick(story: int, counts: list[int], asks_rest: bool) -> Exercise:
    (first, second, third), told = counts, PICKS[story][0]
    steps = [ALL_OUTCOMES.format(sum=data.added(counts))]
    steps += [THOSE_THAT_FIT.format(outcomes=data.added(counts[1:]))] * asks_rest
    slips = {ALL_AS_LIKELY: Fraction(1 + asks_rest, 3)}
    return Exercise(
        ask=joined(
            [told.format(first=first, second=second, third=third), PICKS[story][1 + asks_rest]]
        ),
        **out_of(second + third if asks_rest else first, sum(counts), *steps, slips=slips),
    )


SKILLS = (
    leveled(
        "7.SP.C.7a",
        "probability/equally-likely",
        _("Probability of simple events"),
        [ODDS, OPPOSITE_EVENT, ALL_AS_LIKELY, LIMIT_COUNTED],
        bag=Variant(draw_counts, from_bag, levels=(EASY,)),
        spinner=Variant(draw_spin, spin),
        story=Variant(draw_pick, pick, levels=(MIDDLE, HARD)),
    ),
)
