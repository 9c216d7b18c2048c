"""Numbers from the times tables, then primes and their look-alikes, then counting alone."""

from fractions import Fraction

from app.engine import answers
from app.engine.puzzles.factors import mistakes, solution
from app.engine.puzzles.factors.worksheet import factorize
from app.engine.puzzles.shared.levels import AnswerForm, Level, Question
from app.engine.puzzles.shared.lists import NO_THOUSANDS

FAMILIAR = [n for n in range(6, 81) if len(factorize(n)) > 2 and (n % 2 == 0 or n < 50)]
LOOK_PRIME = [n for n in range(23, 170) if n % 2 and n % 5 and n not in FAMILIAR]
FRIENDLY = [
    n
    for a in range(6)
    for b in range(4)
    for c in range(3)
    for d in range(2)
    if 72 <= (n := 2**a * 3**b * 5**c * 7**d) <= 1000
]


def pose_list(n: int) -> Question:
    return Question(
        ask="List every factor of",
        given=str(n),
        hint="In any order, with commas between them.",
        form=AnswerForm(","),
    )


def read_list(typed: str, n: int) -> set[Fraction]:
    return set(answers.number_list(typed, whole=True, largest=NO_THOUSANDS))


def is_list(given: set[Fraction], n: int) -> bool:
    return sorted(given) == factorize(n)


def pose_count(n: int) -> Question:
    return Question(
        ask="How many factors does this number have?",
        given=str(n),
        hint="Give one number. Splitting it into primes is quicker than listing them.",
        form=AnswerForm(""),
    )


def listing(skill: str, name: str, numbers: list[int]) -> Level:
    return Level(
        id=skill,
        name=name,
        draw=lambda rng: [rng.choice(numbers)],
        pose=pose_list,
        solve=solution.solve,
        read=read_list,
        is_right=is_list,
        slips=mistakes.LISTING,
    )


LEVELS = (
    listing("factor-pairs", "Factor pairs", FAMILIAR),
    listing("prime-or-not", "Primes, and numbers that only look it", LOOK_PRIME),
    Level(
        id="counting-factors",
        name="Count them without listing them",
        draw=lambda rng: [rng.choice(FRIENDLY)],
        pose=pose_count,
        solve=solution.count,
        read=lambda typed, n: answers.number(typed, whole=True, units=["factors"]),
        is_right=lambda given, n: given == len(factorize(n)),
        slips=mistakes.COUNTING,
    ),
)
