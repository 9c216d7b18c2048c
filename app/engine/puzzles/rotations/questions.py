"""A sure rotation, then one that may not be, then lists whose items repeat."""

from functools import partial
from random import Random

from app.engine import answers
from app.engine.puzzles.rotations import mistakes, solution
from app.engine.puzzles.rotations.solution import NO_ROTATION, turned
from app.engine.puzzles.shared.levels import AnswerForm, Level, Question
from app.engine.puzzles.shared.lists import Item

UNITS = ("moves", "turns", "rotations", "times")
ANIMALS = ["ant", "bat", "cat", "cow", "dog", "eel", "elk", "fox", "hen", "owl", "pig", "yak"]


def draw_sure(rng: Random) -> list[list[Item]]:
    second = rng.sample(ANIMALS, rng.randint(4, 6))
    return [turned(second, rng.randrange(1, len(second))), [*second]]


def turn_and_maybe_swap(second: list[Item], rng: Random) -> list[list[Item]]:
    """Rotate a list, and sometimes swap two neighbors, which still looks like a rotation."""
    first = turned(second, rng.randrange(len(second)))
    if rng.randrange(3) == 0:
        place = rng.randrange(1, len(first) - 1)
        first[place], first[place + 1] = first[place + 1], first[place]
    return [first, second]


def draw_doubtful(rng: Random) -> list[list[Item]]:
    return turn_and_maybe_swap([*rng.sample("123456789", rng.randint(5, 7))], rng)


def draw_repeats(rng: Random) -> list[list[Item]]:
    """Some repeat a whole pattern, so that several counts work and the smallest is wanted."""
    pattern, times = rng.choice([("AABBC", 1), ("AAABBC", 1), ("AAAABBB", 1), ("AABC", 2)])
    return turn_and_maybe_swap([*rng.sample(pattern, len(pattern))] * times, rng)


def pose(first: list[Item], second: list[Item], *, sure: bool = False) -> Question:
    sketch = solution.both(first, second)
    return Question(
        ask="A move takes the second list's first item to its end. "
        "What is the smallest number of moves that gives the first list?",
        given=sketch.alt,
        hint="Give a number." if sure else f"Give a number, even 0, or answer {NO_ROTATION}.",
        form=AnswerForm("", choices=() if sure else (NO_ROTATION,)),
        sketch=sketch,
    )


LEVELS = tuple(
    Level(
        id=skill,
        name=name,
        draw=draw,
        pose=partial(pose, sure=draw is draw_sure),
        solve=solution.solve,
        read=lambda typed, *_: answers.count_or_none(typed, units=UNITS),
        is_right=lambda given, first, second: given == solution.fewest_moves(first, second),
        slips=mistakes.SLIPS,
    )
    for skill, name, draw in (
        ("counting-turns", "Count the moves", draw_sure),
        ("rotation-or-not", "It may not be a rotation", draw_doubtful),
        ("repeated-items", "Items that repeat", draw_repeats),
    )
)
