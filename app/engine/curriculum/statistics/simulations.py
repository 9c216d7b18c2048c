"""Designing a simulation of a compound event, and using its results."""

from fractions import Fraction
from random import Random
from typing import Any

from app.engine.curriculum.statistics.chance import out_of
from app.engine.curriculum.statistics.mistakes import (
    LIMIT_COUNTED,
    ODDS,
    OPPOSITE_EVENT,
)
from app.engine.formatting import in_full
from app.engine.measures.units import PERCENT
from app.engine.messages import Math, Text, _, joined, ngettext
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.tables import DataTable
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.skill import HARD, Exercise, Variant, drawn, leveled

TRIAL_LENGTH = Mistake(
    "trial-of-wrong-length",
    _("The wrong number of spins in a trial"),
    _("One trial acts out the whole story, with a spin for each try."),
)
ONE_TRY = Mistake(
    "one-try-only",
    _("The probability of one try given"),
    _("Each group of digits is one trial. Count the groups that fit."),
)
STORIES = (
    _("A player scores on {percent} of shots, and takes {tries} shots. A success is a goal."),
    _("{percent} of cereal boxes hold a prize. You buy {tries}. A success is a prize."),
    _("Each of the next {tries} days has a {percent} chance of rain. A success is a rainy day."),
    _(
        "You pass {tries} traffic lights. Each is green {percent} of the time. "
        "A success is a green light."
    ),
)


def story_of(story: int, percent: int, tries: int) -> Text:
    return STORIES[story].format(percent=PERCENT.of(percent), tries=tries)


def draw_design(level: int, rng: Random) -> list[Any]:
    sections = rng.choice([(10,), (4, 5, 10), (8, 12, 20)][level])
    fits = [n for n in range(1, sections) if 100 * n % sections == 0 and 2 * n != sections]
    return [rng.randrange(len(STORIES)), sections, rng.choice(fits), rng.randint(3, 5)]


def design(story: int, sections: int, some: int, tries: int) -> Exercise:
    def plan(marked: int, spins: int) -> Text:
        return ngettext(
            "Mark {count} section as a success. Spin {spins} times for each trial.",
            "Mark {count} sections as a success. Spin {spins} times for each trial.",
            marked,
            spins=spins,
        )

    percent = 100 * some // sections
    question = _("How can you simulate this with a spinner of {sections} equal sections?")
    other = plan(sections - some, tries)
    wrong = {OPPOSITE_EVENT: other, TRIAL_LENGTH: plan(some, sections)}
    return Exercise(
        ask=joined([story_of(story, percent, tries), question.format(sections=sections)]),
        answer=Choose(plan(some, tries), wrong, plan(sections - some, sections)),
        steps=[
            _(
                "The spinner must give the same probability: {sum}",
                sum=Math(f"{percent}% = {some}/{sections}"),
            ),
            _("One trial needs a spin for each of the {tries} tries.", tries=tries),
            plan(some, tries),
        ],
        seconds=75,
    )


def successes(trial: str, highest: int) -> int:
    return sum(int(digit) <= highest for digit in trial)


def draw_run(level: int, rng: Random) -> list[Any]:
    """Draw trials of a spinner numbered 1 to 5, the highest success, and how many are wanted."""
    tries, count, is_at_least = 2 + level, 12 if level == HARD else 10, level == HARD

    def draw() -> list[Any]:
        trials = ["".join(rng.choices("12345", k=tries)) for _trial in range(count)]
        return [trials, rng.randint(1, 3), rng.randint(1 + is_at_least, 2 + is_at_least)]

    def is_mixed(trials: list[str], highest: int, wanted: int) -> bool:
        found = [successes(each, highest) for each in trials]
        return found.count(wanted) >= 2 and min(found) < wanted

    return [rng.randrange(len(STORIES)), *drawn(draw, is_mixed), is_at_least]


def use(story: int, trials: list[str], highest: int, wanted: int, is_at_least: bool) -> Exercise:
    found = [successes(each, highest) for each in trials]
    enough = range(wanted, 5) if is_at_least else [wanted]
    hits = [each for each in trials if successes(each, highest) in enough]
    how = _(
        "Each group of digits is one trial with a spinner numbered 1 to 5. "
        "Digits that stand for a success: {digits}.",
        digits=in_full(range(1, highest + 1)),
    )
    exactly = ngettext(
        "Use the trials to estimate the probability of exactly {count} success.",
        "Use the trials to estimate the probability of exactly {count} successes.",
        wanted,
    )
    at_least = _(
        "Use the trials to estimate the probability of at least {count} successes.", count=wanted
    )
    slips = {ONE_TRY: Fraction(highest, 5)}
    if is_at_least:
        slips[LIMIT_COUNTED] = Fraction(len(hits) - found.count(wanted), len(trials))
    width = 3 if is_at_least else 5
    counted = _("Count the successes in each trial: {counts}", counts=in_full(found))
    fitting = _("The trials that fit: {trials}", trials=in_full(hits))
    return Exercise(
        ask=joined(
            [
                story_of(story, 20 * highest, len(trials[0])),
                how,
                at_least if is_at_least else exactly,
            ]
        ),
        figure=DataTable([trials[at : at + width] for at in range(0, len(trials), width)]),
        seconds=120,
        **out_of(len(hits), len(trials), counted, fitting, slips=slips),
    )


SKILLS = (
    leveled(
        "7.SP.C.8c",
        "probability/simulations",
        _("Design and use simulations"),
        [OPPOSITE_EVENT, TRIAL_LENGTH, ODDS, ONE_TRY, LIMIT_COUNTED],
        design=Variant(draw_design, design),
        use=Variant(draw_run, use),
    ),
)
