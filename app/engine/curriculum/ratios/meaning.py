"""What a ratio says, and ratio stories that a tape diagram solves."""

from fractions import Fraction
from math import gcd
from random import Random
from typing import Any, NamedTuple

from app.engine.curriculum.number_system.writing import worked
from app.engine.curriculum.ratios.groups import GROUPS
from app.engine.messages import Message, Text, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.chance import ShapeBag
from app.engine.quiz.figures.tapes import Tape, TapeDiagram
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.kinds.notations import any_ratio
from app.engine.quiz.kinds.number import COUNT, Number
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled
from app.engine.skills.ratios import ADDED, ONE_PART, OTHER_SHARE, SWAPPED

PART_OR_WHOLE = Mistake(
    "part-or-whole",
    _("A part mixed up with the whole"),
    _("Check whether each number is about one group, or about all of them."),
)
WRONG_PARTS = Mistake(
    "wrong-parts",
    _("Divided by the wrong number of parts"),
    _("On the tape diagram, count just the parts that make the amount you know."),
)
ADD_THE_PARTS = _("Add the parts to get the whole: {sum}")


class Compared(NamedTuple):
    """Two of the counts of circles, squares, stars and all the shapes, by their places."""

    ask: Message
    first: int
    second: int


ALL = 3
SHAPES = (
    Compared(_("What is the ratio of circles to squares?"), 0, 1),
    Compared(_("What is the ratio of squares to circles?"), 1, 0),
    Compared(_("What is the ratio of stars to circles?"), 2, 0),
    Compared(_("What is the ratio of squares to all the shapes?"), 1, ALL),
    Compared(_("What is the ratio of stars to all the shapes?"), 2, ALL),
)


def ratio_of(first: int, second: int, mixed_up: int, *steps: Text) -> dict[str, Any]:
    """Work a ratio out. `mixed_up` is its second number with a part and the whole confused."""
    return {
        "answer": (answer := any_ratio(first, second)),
        "steps": [
            *steps,
            _("The question compares {a} with {b}.", a=first, b=second),
            _("Keep that order: {answer}", answer=answer.right),
        ],
        "slips": {SWAPPED: Fraction(second, first), PART_OR_WHOLE: Fraction(first, mixed_up)},
    }


def draw_bag(level: int, rng: Random) -> list[Any]:
    circles, squares, stars = rng.sample(range(2, 9), 3)
    if level == EASY:
        return [rng.randrange(2), circles, squares, 0]
    return [rng.randrange(len(SHAPES)), circles, squares, stars]


def in_a_bag(wording: int, circles: int, squares: int, stars: int) -> Exercise:
    ask, first, second = SHAPES[wording]
    counts = [circles, squares, stars, total := circles + squares + stars]
    added = [ADD_THE_PARTS.format(sum=f"{circles} + {squares} + {stars} = {total}")]
    mixed_up = total - counts[first] if second == ALL else total
    return Exercise(
        ask=ask,
        figure=ShapeBag(circles=circles, squares=squares, stars=stars),
        **ratio_of(counts[first], counts[second], mixed_up, *added * (second == ALL)),
    )


def draw_counts(level: int, rng: Random) -> list[Any]:
    """Draw two groups. A hard story gives the whole in place of the second."""
    is_to_whole = level == MIDDLE and rng.random() < 0.7
    return [rng.randrange(len(GROUPS)), *rng.sample(range(3, 20), 2), level == HARD, is_to_whole]


def in_a_story(wording: int, a: int, b: int, gives_whole: bool, is_to_whole: bool) -> Exercise:
    story, total = GROUPS[wording], a + b
    facts = (story.whole if gives_whole else story.parts).format(a=a, b=b, total=total)
    if is_to_whole:
        added = ADD_THE_PARTS.format(sum=worked(a, "+", b))
        return Exercise(ask=joined([facts, story.a_to_whole]), **ratio_of(a, total, b, added))
    rest = [_("Subtract to find the other part: {sum}", sum=worked(total, "−", a))] * gives_whole
    return Exercise(ask=joined([facts, story.b_to_a]), **ratio_of(b, a, total, *rest))


def draw_scaled(level: int, rng: Random) -> list[Any]:
    """Draw a story, a ratio in lowest terms with its smaller number first, and a multiplier."""
    terms = drawn(lambda: sorted(rng.sample(range(2, 8), 2)), lambda a, b: gcd(a, b) == 1)
    return [rng.randrange(len(GROUPS)), *terms, rng.randint(2, 6 + level)]


def draw_sentence(level: int, rng: Random) -> list[Any]:
    return [*draw_scaled(EASY, rng), level > EASY and rng.random() < 0.5]


def tapes(wording: int, a: int, b: int, each: int) -> TapeDiagram:
    bars = zip((a, b), GROUPS[wording].names, strict=True)
    return TapeDiagram([Tape([each] * parts, parts * each, name) for parts, name in bars])


def true_sentence(wording: int, a: int, b: int, each: int, is_of_whole: bool) -> Exercise:
    story = GROUPS[wording]
    every, out_of = story.for_every.format, story.out_of.format
    wrong = {SWAPPED: every(a=b, b=a), PART_OR_WHOLE: out_of(a=a, total=b)}
    if is_of_whole:
        answer = Choose(out_of(a=a, total=a + b), wrong, every(a=a, b=a + b))
    else:
        answer = Choose(every(a=a, b=b), wrong, out_of(a=b, total=a + b))
    return Exercise(
        ask=joined([story.parts.format(a=a * each, b=b * each), _("Which sentence is true?")]),
        answer=answer,
        steps=[
            _("Divide both amounts by {number} to get {ratio}.", number=each, ratio=f"{a}:{b}"),
            *[ADD_THE_PARTS.format(sum=worked(a, "+", b))] * is_of_whole,
            answer.right,
        ],
        step_figures=[tapes(wording, a, b, each)],
    )


def draw_known(level: int, rng: Random) -> list[Any]:
    """Draw a story and what it gives: a part, the whole or, if it is hard, the difference."""
    known = ("part", "whole", "difference")[level]
    return [*drawn(lambda: draw_scaled(level, rng), lambda *it: it[2] - it[1] > level // 2), known]


def with_tapes(wording: int, a: int, b: int, each: int, known: str) -> Exercise:
    story = GROUPS[wording]
    ask, parts, wanted, mistaken = {
        "part": (story.from_part, a, b, a + b),
        "whole": (story.from_whole, a + b, b, a),
        "difference": (story.from_difference, b - a, a + b, b),
    }[known]
    amount, (first, second) = parts * each, story.names
    slips = {ONE_PART: each, WRONG_PARTS: Fraction(amount * wanted, mistaken)}
    other = {"part": {ADDED: amount + b - a}, "whole": {OTHER_SHARE: a * each}}.get(known, {})
    bars = [
        Tape([""] * a, amount if known == "part" else "", first),
        Tape([""] * b, "?", second),
    ]
    diagram = TapeDiagram(bars, total=amount if known == "whole" else "")
    counted = {
        "whole": [ADD_THE_PARTS.format(sum=worked(a, "+", b))],
        "difference": [_("Count the extra parts of the longer bar: {sum}", sum=worked(b, "−", a))],
    }
    return Exercise(
        ask=joined([story.for_every.format(a=a, b=b), ask.format(number=amount)]),
        figure=None if known == "difference" else diagram,
        answer=Number(wanted * each, COUNT),
        steps=[
            *counted.get(known, []),
            _("On the tape diagram, {parts} equal parts make {amount}.").format(
                parts=parts, amount=amount
            ),
            _("One part is {sum}", sum=worked(amount, "÷", parts)),
            _("You need {parts} parts: {sum}", parts=wanted, sum=worked(wanted, "×", each)),
        ],
        step_figures=[tapes(wording, a, b, each)],
        slips=slips | other,
    )


SKILLS = (
    leveled(
        "6.RP.A.1",
        "ratios/write",
        _("Write and read ratios"),
        [SWAPPED, PART_OR_WHOLE],
        bag=Variant(draw_bag, in_a_bag, levels=(EASY, MIDDLE)),
        story=Variant(draw_counts, in_a_story),
        sentence=Variant(draw_sentence, true_sentence, levels=(MIDDLE, HARD)),
    ),
    leveled(
        "6.RP.A.3",
        "ratios/tape-diagrams",
        _("Ratio stories with tape diagrams"),
        [ONE_PART, WRONG_PARTS, ADDED, OTHER_SHARE],
        story=Variant(draw_known, with_tapes),
    ),
)
