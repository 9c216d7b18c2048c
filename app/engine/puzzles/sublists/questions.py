"""All the lists from a few items, then those of one length, then only their count."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any

from app.engine import answers
from app.engine.errors import BadInput
from app.engine.formatting import in_full
from app.engine.puzzles.shared.levels import AnswerForm, Level, Question
from app.engine.puzzles.shared.lists import read_groups
from app.engine.puzzles.sublists import mistakes, solution

Shape = tuple[str, int | None]
"""Which items are equal, as in "aab", and the one length that is asked about, if any."""

HOW = "Put commas between items and semicolons between lists, like 1, 2; 2, 1."
ALL: list[Shape] = [("ab", None), ("ab", None), ("aab", None)]
ONE_LENGTH: list[Shape] = [("abc", 2), ("aabc", 2), ("aabb", 2), ("aaab", 3), ("aabb", 3)]
COUNTS: list[Shape] = [
    *((pattern, None) for pattern in ("abc", "aaab", "aabb", "abcd")),
    *((pattern, 3) for pattern in ("abcd", "abcde", "aabc")),
    *((pattern, 2) for pattern in ("abcde", "aabcd", "abcdef")),
]


def draw(shapes: Sequence[Shape], rng: Random) -> list[Any]:
    pattern, length = rng.choice(shapes)
    digits = dict(zip("abcdef", rng.sample("123456789", 6), strict=True))
    return [[digits[letter] for letter in rng.sample(pattern, len(pattern))], length]


def wanted(length: int | None) -> str:
    return f"of exactly {length} items" if length else "of one or more items"


def pose_lists(items: list[str], length: int | None) -> Question:
    return Question(
        ask=f"Write every different list {wanted(length)} that these can make. Order matters.",
        given=f"[{in_full(items)}]",
        hint=HOW,
        form=AnswerForm(",;"),
    )


def read_lists(typed: str, *_: Any) -> list[list[str]]:
    given = read_groups(typed, HOW)
    # Every item is one digit, so 12 is two of them run together.
    if any(item >= 10 for each in given for item in each):
        raise BadInput(HOW)
    return sorted([str(item) for item in each] for each in given)


def are_lists(given: list[list[str]], items: list[str], length: int | None) -> bool:
    return given == sorted(solution.of_length(items, length))


def pose_count(items: list[str], length: int | None) -> Question:
    return Question(
        ask=f"How many different lists {wanted(length)} can these make? Order matters.",
        given=f"[{in_full(items)}]",
        hint="Give one number.",
        form=AnswerForm(""),
    )


LEVELS = (
    Level(
        id="every-list",
        name="Write them all",
        draw=partial(draw, ALL),
        pose=pose_lists,
        solve=lambda items, _: solution.list_all(items),
        read=read_lists,
        is_right=are_lists,
        slips=mistakes.LISTING,
    ),
    Level(
        id="one-length",
        name="Just one length",
        draw=partial(draw, ONE_LENGTH),
        pose=pose_lists,
        solve=solution.list_some,
        read=read_lists,
        is_right=are_lists,
        slips=mistakes.LISTING,
    ),
    Level(
        id="counting-lists",
        name="Count them without writing them",
        draw=partial(draw, COUNTS),
        pose=pose_count,
        solve=solution.count,
        read=lambda typed, *_: answers.number(typed, whole=True, units=["lists"]),
        is_right=lambda given, items, length: given == len(solution.of_length(items, length)),
        slips=mistakes.COUNTING,
    ),
)
