"""Probabilities that come from trials, and how a model compares with what happened."""

from fractions import Fraction
from random import Random
from typing import Any, NamedTuple

from app.engine.curriculum.statistics import data
from app.engine.curriculum.statistics.chance import THOSE_THAT_FIT, out_of, written_as
from app.engine.curriculum.statistics.mistakes import ALL_AS_LIKELY, ODDS, OPPOSITE_EVENT
from app.engine.formatting import in_full
from app.engine.messages import Math, Message, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.graphs import BarGraph
from app.engine.quiz.figures.tables import DataTable
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.kinds.number import COUNT, Number
from app.engine.quiz.kinds.rounded import Estimate
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled


class Experiment(NamedTuple):
    seen: Message
    expected: Message
    twentieths: range
    """The probabilities that make sense."""


SHORT_RUN = Mistake(
    "short-run-trusted",
    _("A few trials trusted"),
    _("The more trials there are, the nearer the relative frequency tends to be."),
)
EXACT_EXPECTED = Mistake(
    "exact-counts-expected",
    _("Exactly equal counts expected"),
    _("Even a fair spinner gives counts that differ a little."),
)
GAP_MISJUDGED = Mistake(
    "model-gap-misjudged",
    _("The differences misjudged"),
    _("Compare each count with the expected one. Chance explains only small differences."),
)
TRIALS = (
    Experiment(
        _(
            "A paper cup is tossed {trials} times, and lands on its side {some} times. "
            "Estimate the probability that it lands on its side."
        ),
        _(
            "A paper cup lands on its side with probability {chance}. "
            "How many times would you expect that in {trials} tosses?"
        ),
        range(12, 18),
    ),
    Experiment(
        _(
            "A player scores on {some} of {trials} free throws. "
            "Estimate the probability of scoring on the next one."
        ),
        _(
            "A player scores on a free throw with probability {chance}. "
            "How many baskets would you expect in {trials} throws?"
        ),
        range(7, 18),
    ),
    Experiment(
        _(
            "In {trials} trips, a bus was late {some} times. "
            "Estimate the probability that it is late on its next trip."
        ),
        _(
            "A bus is late with probability {chance}. "
            "In {trials} trips, how many times would you expect it to be late?"
        ),
        range(2, 8),
    ),
    Experiment(
        _(
            "A gardener plants {trials} seeds, and {some} sprout. "
            "Estimate the probability that such a seed sprouts."
        ),
        _(
            "A gardener plants {trials} seeds. Each sprouts with probability {chance}. "
            "How many would you expect to sprout?"
        ),
        range(11, 20),
    ),
)
SECTIONS = "ABCD"
FITS = _("Yes. Differences this small come by chance.")
TOO_OFTEN = _("No. Section {letter} is probably larger than the rest.")
NOT_EQUAL = _("No. Equal sections would give exactly equal counts.")
USE_TRIALS = _("The relative frequency in the trials estimates the probability.")


def draw_trials(level: int, rng: Random) -> list[Any]:
    """Draw a story, its probability in twentieths, a number of trials, and a form of number."""
    story, trials = rng.randrange(len(TRIALS)), rng.randrange(20, 101 + 150 * level, 20)
    form = rng.choice(["fraction"] if level == EASY else ["decimal", "percent"])
    return [story, rng.choice([n for n in TRIALS[story].twentieths if n != 10]), trials, form]


def observed(story: int, twentieths: int, trials: int) -> Exercise:
    some = trials * twentieths // 20
    return Exercise(
        ask=TRIALS[story].seen.format(trials=trials, some=some),
        **out_of(some, trials, USE_TRIALS, slips={ALL_AS_LIKELY: Fraction(1, 2)}),
    )


def predict(story: int, twentieths: int, trials: int, form: str) -> Exercise:
    chance, some = Fraction(twentieths, 20), trials * twentieths // 20
    product = Math(f"{written_as(form.replace('percent', 'decimal'), chance)} × {trials} = {some}")
    return Exercise(
        ask=TRIALS[story].expected.format(chance=written_as(form, chance), trials=trials),
        answer=Number(some, COUNT),
        steps=[
            _("In many trials, the relative frequency is close to the probability."),
            _("Multiply the probability by the number of trials: {sum}", sum=product),
        ],
        note=_("The real count will probably be near this, but not exactly the same."),
        slips={OPPOSITE_EVENT: trials - some, ALL_AS_LIKELY: trials // 2},
    )


def draw_long_run(level: int, rng: Random) -> list[Any]:
    """Draw running counts after 10, 50, 200 and 500 tosses, which settle down."""
    percent, side = rng.choice([*range(30, 45), *range(56, 72)]), rng.choice([-1, 1])
    first, second = round(percent / 10) + 2 * side, percent // 2 - side * rng.randint(2, 4)
    return [[first, second, 2 * percent + rng.randint(-3, 3), 5 * percent]]


def long_run(counts: list[int]) -> Exercise:
    chance, leeway = Fraction(counts[-1], 500), Fraction(2, 100)
    rows = [[*row] for row in zip([10, 50, 200, 500], counts, strict=True)]
    return Exercise(
        ask=_(
            "A bottle cap is tossed many times. "
            "Estimate the probability that it lands face up, as a decimal."
        ),
        figure=DataTable(rows, [_("Tosses so far"), _("Times face up")]),
        answer=Estimate(chance, chance - leeway, chance + leeway),
        steps=[
            _("The longest run of trials gives the best estimate."),
            _("Find its relative frequency: {sum}", sum=data.divided(counts[-1], 500)),
        ],
        slips={SHORT_RUN: Fraction(counts[0], 10), ALL_AS_LIKELY: Fraction(1, 2)},
    )


def draw_results(level: int, rng: Random) -> list[Any]:
    """Draw how often each section came up, and which are asked about. Easy ones are graphed."""
    counts = rng.sample(range(2, 12) if level == EASY else range(5, 36), 4)
    return [counts, sorted(rng.sample(range(4), 1 + (level == HARD))), level == EASY]


def from_results(counts: list[int], asked: list[int], is_graph: bool) -> Exercise:
    letters, hits = [SECTIONS[n] for n in asked], [counts[n] for n in asked]
    told = _("A spinner has four sections of different sizes. These are the results of some spins.")
    question = (
        _(
            "Estimate the probability of spinning {first} or {second}.",
            first=letters[0],
            second=letters[1],
        )
        if letters[1:]
        else _("Estimate the probability of spinning {letter}.", letter=letters[0])
    )
    steps = [USE_TRIALS, _("Count all the spins: {sum}", sum=data.added(counts))]
    steps += [THOSE_THAT_FIT.format(outcomes=data.added(hits))] * (len(hits) > 1)
    return Exercise(
        ask=joined([told, question]),
        figure=BarGraph(dict(zip(SECTIONS, counts, strict=True)), counted=data.FREQUENCY)
        if is_graph
        else results(counts),
        **out_of(sum(hits), sum(counts), *steps, slips={ALL_AS_LIKELY: Fraction(len(hits), 4)}),
    )


def results(counts: list[int]) -> DataTable:
    return DataTable([counts], [*SECTIONS], title=data.FREQUENCY)


def draw_check(level: int, rng: Random) -> list[Any]:
    """Draw the counts of four sections, which are near one another unless one is much larger."""
    each = rng.choice([50, 60, 75, 100])
    off = drawn(lambda: rng.sample(range(-6, 7), 4), lambda *it: sum(it) == 0)
    lean = each // 5 * rng.randint(0, 1)
    counts = [each + 3 * lean + off[0], *(each - lean + n for n in off[1:])]
    return [rng.sample(counts, 4)]


def check_model(counts: list[int]) -> Exercise:
    spins, most = sum(counts), max(counts)
    larger, off = (
        TOO_OFTEN.format(letter=SECTIONS[counts.index(most)]),
        [abs(n - spins // 4) for n in counts],
    )
    right, wrong = (FITS, larger) if max(off) < 10 else (larger, FITS)
    return Exercise(
        ask=_(
            "A model says that a spinner has four equal sections. "
            "Do the results of these {spins} spins fit it?",
            spins=spins,
        ),
        figure=results(counts),
        answer=Choose(right, {GAP_MISJUDGED: wrong, EXACT_EXPECTED: NOT_EQUAL}),
        steps=[
            _("The model expects about this many of each: {sum}", sum=data.divided(spins, 4)),
            _("The counts differ from that by: {differences}", differences=in_full(off)),
            right,
        ],
        seconds=60,
    )


SKILLS = (
    leveled(
        "7.SP.C.6",
        "probability/relative-frequency",
        _("Experimental probability and predictions"),
        [ODDS, OPPOSITE_EVENT, ALL_AS_LIKELY, SHORT_RUN],
        observed=Variant(
            lambda level, rng: draw_trials(level, rng)[:3], observed, levels=(EASY, MIDDLE)
        ),
        predict=Variant(draw_trials, predict),
        run=Variant(draw_long_run, long_run, levels=(HARD,)),
    ),
    leveled(
        "7.SP.C.7b",
        "probability/models-from-data",
        _("Build and check probability models"),
        [ODDS, OPPOSITE_EVENT, ALL_AS_LIKELY, GAP_MISJUDGED, EXACT_EXPECTED],
        results=Variant(draw_results, from_results),
        check=Variant(draw_check, check_model, levels=(MIDDLE, HARD)),
    ),
)
