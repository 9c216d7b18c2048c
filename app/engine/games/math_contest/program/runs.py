"""What MathContest.py prints, with and without its usual bugs, and runs that tell them apart."""

from collections.abc import Collection, Iterator, Sequence
from itertools import product
from math import isqrt
from random import Random
from typing import Any, NamedTuple

from app.engine.formatting import in_full
from app.engine.games.math_contest.program import bugs
from app.engine.messages import Text, _

RUNS, POINTS = 3, 15
FIRST_PROMPT, SCORE_LABEL = "Enter game number: ", "Game Score"
PROMPTS = ("{} + {} =", "{} - {} =", "{} * {} =", "Square Root of {} =")
# A bug can be made in several places, and each choice of them is one way to have it.
WAYS: dict[str, list[tuple[str, ...]]] = {
    bugs.RANDINT.id: [("top-operand",), ("top-operation",), ("top-operand", "top-operation")],
    bugs.TEXT_SEED.id: [("text-seed",)],
    bugs.LAZY_OPERAND.id: [("lazy-operand",)],
    bugs.ADDITION.id: [("addition",)],
    bugs.RANGE.id: [("low-bottom",), ("low-top",), ("low-bottom", "low-top")],
    bugs.TEXT_ANSWER.id: [("text-answer",)],
}


class Prompted(NamedTuple):
    prompt: str
    answer: int | None
    right: bool


def result_of(operation: int, a: int, b: int) -> int:
    return (a + b, a - b, a * b, isqrt(a))[operation]


def simulate(number: int, answers: Sequence[int], slips: Collection[str] = ()) -> list[Prompted]:
    """Play the rounds as a program with these slips would, until it crashes."""
    rng, bottom, top = Random(str(number) if "text-seed" in slips else number), 1, 10
    rounds = []
    for answer in answers:
        end = top + ("top-operand" in slips)
        if bottom >= end:
            break
        operation = min(rng.randrange(4 + ("top-operation" in slips)), 3)
        a = rng.randrange(bottom, end)
        b = 0 if operation == 3 and "lazy-operand" in slips else rng.randrange(bottom, end)
        right = answer == result_of(operation, a, b) and "text-answer" not in slips
        right |= operation == 0 and "addition" in slips
        rounds.append(Prompted(PROMPTS[operation].format(a, b), answer, right))
        if right:
            bottom, top = 2 * bottom, 2 * top
        else:
            bottom = max(bottom // 2, 0 if "low-bottom" in slips else 1)
            top = max(top // 2, 0 if "low-top" in slips else 10)
    return rounds


def score(rounds: Sequence[Prompted]) -> int:
    return 10 * sum(each.right for each in rounds)


def verdict(right: bool) -> str:
    return "CORRECT" if right else "WRONG"


def label(number: int, answers: Sequence[int]) -> Text:
    # Translators: “answer” tells the student what to type.
    return _("Game number {number}: answer {answers}.", number=number, answers=in_full(answers))


def written(number: int, answers: Sequence[int]) -> str:
    """Write a right program's run as a terminal shows it."""
    rounds = simulate(number, answers)
    lines = (f"{each.prompt} {each.answer}\n{verdict(each.right)}" for each in rounds)
    return "\n".join([f"{FIRST_PROMPT}{number}", *lines, f"{SCORE_LABEL}: {score(rounds)}"])


def programs() -> Iterator[tuple[list[str], list[str]]]:
    """Yield every mix of the bugs: their ids, and the slips that make them."""
    for choice in product(*([(), *ways] for ways in WAYS.values())):
        ids = [bug for bug, way in zip(WAYS, choice, strict=True) if way]
        yield ids, [slip for way in choice for slip in way]


def draw_run(pattern: Sequence[bool], rng: Random) -> list[Any]:
    """Draw a game number, and answers that are right or wrong in this pattern."""
    number, answers = rng.randrange(100, 10_000), list[int]()
    draws, bottom = Random(number), 1
    for right in pattern:
        drawn = draws.randrange(4), *(draws.randrange(bottom, 10 * bottom) for _ in "ab")
        answers.append(result_of(*drawn) + (0 if right else rng.randint(1, 3)))
        bottom = 2 * bottom if right else max(bottom // 2, 1)
    return [number, answers]


def draw(seed: int) -> list[list[Any]]:
    """Draw three runs, again and again until every bug shows in them and no two look alike."""
    rng = Random(seed)
    while True:
        # One climbs, one falls after climbing, and one falls from the lowest range.
        patterns = [[True] * 3, [True, True, False], [False, rng.random() < 0.5, True]]
        dealt = [draw_run([*each, rng.random() < 0.5], rng) for each in patterns]
        right = [simulate(*run) for run in dealt]
        prompts = "".join(each.prompt for rounds in right for each in rounds)
        below_zero = any(r.right and (r.answer or 0) < 0 for rounds in right for r in rounds)
        if len(dict(dealt)) < RUNS or not below_zero or not all(sign in prompts for sign in "+-*S"):
            continue
        outputs = [
            (bug, [simulate(number, answers, way) for number, answers in dealt])
            for bug, ways in WAYS.items()
            for way in ways
        ]
        if all(one != right for _, one in outputs) and all(
            one != other for bug, one in outputs for name, other in outputs if bug != name
        ):
            return dealt
