"""Stories that take several steps: solving one, matching its equation, and estimating."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import partial
from random import Random
from typing import Any

from app.engine.curriculum.operations.calculations import filled, is_tidy, written
from app.engine.curriculum.operations.group_stories import WHICH_EQUATION
from app.engine.curriculum.operations.step_stories import GRADE_3, GRADE_4, STORIES
from app.engine.curriculum.ratios.mistakes import STOPPED_EARLY
from app.engine.formatting import Exact, formula, in_digits, in_full
from app.engine.messages import Math, Text, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.tapes import Tape, TapeDiagram
from app.engine.quiz.kinds.choose import Choose, yes_or_no
from app.engine.quiz.kinds.notations import LARGE
from app.engine.quiz.kinds.number import Number
from app.engine.quiz.skill import HARD, MIDDLE, Exercise, Variant, drawn, leveled
from app.engine.settings import LABELED
from app.engine.skills.expressions import Token, stages, value

OTHER_OPERATION = Mistake(
    "one-operation-wrong",
    _("The wrong operation in one step"),
    _("Picture what happens in the story, one step at a time."),
)
NOT_ROUNDED = Mistake(
    "exact-for-estimate",
    _("The exact answer given"),
    _("To estimate, round the numbers first. Then work with the rounded numbers."),
)
ALL_DOWN = Mistake(
    "all-rounded-down",
    _("Every number rounded down"),
    _("With 5 or more ones, round up to the next ten."),
)
NOT_COMPARED = Mistake(
    "estimate-not-compared",
    _("The answer not compared with an estimate"),
    _("A reasonable answer is close to your estimate. It need not be equal."),
)
MISTAKEN = {"+": "−", "−": "+", "×": "+", "÷": "×"}
"""The operation that is most often used in place of each."""
SECONDS = 90
Numbers = Mapping[str, int]
Topics = Sequence[Sequence[str]]
"""The keys of some stories, by level."""


def calculation(topic: str, numbers: Numbers) -> list[Token]:
    return filled(STORIES[topic].calculation, numbers)


def told(topic: str, numbers: Numbers) -> Text:
    return STORIES[topic].text.format(**{name: in_digits(each) for name, each in numbers.items()})


def misread(tokens: Sequence[Token]) -> list[list[Token]]:
    """Mistake a calculation's first sign, its last sign, and then both."""
    first, *_middle, last = (place for place, each in enumerate(tokens) if each in MISTAKEN)
    return [
        [MISTAKEN[each] if place in places else each for place, each in enumerate(tokens)]
        for places in ({first}, {last}, {first, last})
    ]


def is_clear(topic: str, numbers: Numbers) -> bool:
    tokens = calculation(topic, numbers)
    return is_tidy(tokens) and value(tokens) not in map(value, misread(tokens))


def draw_story(
    topics: Topics, level: int, rng: Random, is_good: Callable[..., bool] = is_clear
) -> list[Any]:
    def draw() -> list[Any]:
        return [topic, {name: rng.randint(*ends) for name, ends in STORIES[topic].ranges.items()}]

    topic = rng.choice(topics[level])
    return drawn(draw, is_good)


def worked(topic: str, numbers: Numbers) -> list[Text]:
    sums = (
        Math(f"{written(done)} = {in_digits(result)}")
        for done, result, _left in stages(calculation(topic, numbers))
    )
    labeled = zip(STORIES[topic].found, sums, strict=True)
    return [LABELED.format(label=label, value=each) for label, each in labeled]


def last_step(tokens: Sequence[Token]) -> list[TapeDiagram]:
    """Draw a calculation's last step as a whole and its two parts, unless it divides."""
    *_before, (done, result, _left) = stages(tokens)
    first, sign, second = done
    if sign == "÷":
        return []
    if sign == "+":
        return [TapeDiagram([Tape([first, second], result)])]
    return [TapeDiagram([Tape([second, result], first, shaded=1)])]


def solve(topic: str, numbers: Numbers) -> Exercise:
    tokens = calculation(topic, numbers)
    *on_the_way, answer = (result for _done, result, _left in stages(tokens))
    return Exercise(
        ask=told(topic, numbers),
        answer=Number(answer, LARGE),
        steps=worked(topic, numbers),
        step_figures=last_step(tokens),
        slips={
            STOPPED_EARLY: lambda given: given in on_the_way,
            OTHER_OPERATION: lambda given: given in map(value, misread(tokens)[:2]),
        },
        seconds=SECONDS,
    )


def model(topic: str, numbers: Numbers) -> Exercise:
    tokens = calculation(topic, numbers)
    right, first, last, both = (Math(f"n = {written(each)}") for each in [tokens, *misread(tokens)])
    return Exercise(
        ask=joined([told(topic, numbers), _("Call the answer n."), WHICH_EQUATION]),
        answer=Choose(right, first, last, both),
        steps=[
            *worked(topic, numbers),
            _("All the steps in one equation: {equation}", equation=right),
        ],
        slips={OTHER_OPERATION: lambda given: given in {first, last}},
        seconds=SECONDS,
    )


def to_tens(numbers: Numbers) -> dict[str, int]:
    """Round all but the one-digit numbers to the nearest ten, or in the thousands to a hundred."""
    units = {name: 1 if each < 10 else 10 if each < 1000 else 100 for name, each in numbers.items()}
    return {name: (numbers[name] + unit // 2) // unit * unit for name, unit in units.items()}


def farthest_slip(topic: str, numbers: Numbers) -> Exact:
    tokens = calculation(topic, numbers)
    answer = value(tokens)
    slips = [value(each) for each in misread(tokens) if is_tidy(each)]
    return max(slips, key=lambda each: abs(each - answer), default=answer)


def can_be_estimated(topic: str, numbers: Numbers) -> bool:
    """Whether rounding comes close to the answer, and stays far from a wrong one."""
    near = calculation(topic, to_tens(numbers))
    if not (is_clear(topic, numbers) and is_tidy(near)):
        return False
    guess, answer = value(near), value(calculation(topic, numbers))
    error, gap = (abs(Fraction(guess - each)) for each in (answer, farthest_slip(topic, numbers)))
    return 0 < 7 * error <= guess <= 2 * gap


def estimated(topic: str, numbers: Numbers) -> list[Text]:
    near = to_tens(numbers)
    changes = (
        formula(f"{in_digits(each)} ≈ {in_digits(near[name])}")
        for name, each in numbers.items()
        if each != near[name]
    )
    tokens = calculation(topic, near)
    return [
        _("Round first: {numbers}", numbers=in_full(changes)),
        _("Estimate: {sum}", sum=Math(f"{written(tokens)} = {in_digits(value(tokens))}")),
    ]


def estimate(topic: str, numbers: Numbers) -> Exercise:
    near = to_tens(numbers)
    down = {name: each // 10 * 10 or each for name, each in numbers.items()}
    slips = {NOT_ROUNDED: value(calculation(topic, numbers))}
    how = _("Give an estimate. First round each number above 10 to the nearest ten.")
    return Exercise(
        ask=joined([told(topic, numbers), how]),
        answer=Number(value(calculation(topic, near)), LARGE),
        steps=estimated(topic, numbers),
        slips=slips | ({} if down == near else {ALL_DOWN: value(calculation(topic, down))}),
        seconds=SECONDS,
    )


def draw_claim(topics: Topics, level: int, rng: Random) -> list[Any]:
    return [*draw_story(topics, level, rng, can_be_estimated), rng.random() < 0.5]


def judge(topic: str, numbers: Numbers, is_right: bool) -> Exercise:
    claim = in_digits(
        value(calculation(topic, numbers)) if is_right else farthest_slip(topic, numbers)
    )
    ask = _("A student answers {claim}. Estimate to check. Is that reasonable?", claim=claim)
    close = _("{claim} is close to the estimate, so it is reasonable.")
    far = _("{claim} is far from the estimate, so it is not reasonable.")
    return Exercise(
        ask=joined([told(topic, numbers), ask]),
        answer=yes_or_no(is_right, NOT_COMPARED),
        steps=[*estimated(topic, numbers), (close if is_right else far).format(claim=claim)],
        seconds=SECONDS,
    )


ROUNDED_3 = (("bus", "book"), ("bus", "book", "cans"), ("cans", "beads"))
ROUNDED_4 = ((), ("theater", "stadium"), ("theater", "cards"))
"""The stories that stay easy to work out when their numbers are rounded."""

SKILLS = (
    leveled(
        "3.OA.D.8",
        "step-stories/two-steps",
        _("Solve two-step stories"),
        [STOPPED_EARLY, OTHER_OPERATION],
        solve=Variant(partial(draw_story, GRADE_3), solve),
        equation=Variant(partial(draw_story, GRADE_3), model, levels=(MIDDLE, HARD)),
    ),
    leveled(
        "3.OA.D.8",
        "step-stories/estimate",
        _("Is the answer reasonable?"),
        [NOT_ROUNDED, ALL_DOWN, NOT_COMPARED],
        estimate=Variant(partial(draw_story, ROUNDED_3, is_good=can_be_estimated), estimate),
        judge=Variant(partial(draw_claim, ROUNDED_3), judge, levels=(MIDDLE, HARD)),
    ),
    leveled(
        "4.OA.A.3",
        "step-stories/several-steps",
        _("Solve stories with several steps"),
        [STOPPED_EARLY, OTHER_OPERATION, NOT_COMPARED],
        solve=Variant(partial(draw_story, GRADE_4), solve),
        equation=Variant(partial(draw_story, GRADE_4), model, levels=(MIDDLE, HARD)),
        judge=Variant(partial(draw_claim, ROUNDED_4), judge, levels=(MIDDLE, HARD)),
    ),
)
