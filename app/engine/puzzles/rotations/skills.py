"""A sure rotation, then one that may not be, then lists whose items repeat."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import Random

from app.engine.formatting import counted, listed
from app.engine.messages import pgettext
from app.engine.mistakes import Mistake
from app.engine.puzzles.rotations.figure import MAX_SHOWN, TileRow, Turns, both, tiles
from app.engine.puzzles.rotations.worksheet import check_cyclic_equality
from app.engine.puzzles.shared.lists import Item
from app.engine.quiz.kinds.parsed import move_count
from app.engine.quiz.question import Button, Entry
from app.engine.quiz.skill import Exercise, Skill, Slips

WRONG_LIST = Mistake(
    "wrong-list",
    "The wrong list rotated",
    "Turn the second list, and move its first item to its end. The first list stays still.",
)
FIRST_ITEM_ONLY = Mistake(
    "first-item-only",
    "Only the first item checked",
    "After those moves the lists start alike, but they differ further on. Compare every item.",
)
NOT_SMALLEST = Mistake(
    "not-the-smallest", "Not the smallest count", "That many moves works, but fewer do too."
)
EQUAL_AS_NONE = Mistake(
    "equal-as-none",
    "Equal lists called no rotation",
    "Lists that match already are a rotation, of 0 moves.",
)
START_COUNTED = Mistake(
    "start-counted", "The start counted as a move", "The list as it is given is 0 moves."
)
MISTAKES = (WRONG_LIST, FIRST_ITEM_ONLY, NOT_SMALLEST, EQUAL_AS_NONE, START_COUNTED)

NO_ROTATION = Button("no rotation", pgettext("answer", "no rotation"))
SURE = Entry(hint="Give a number.", keys="")
MAYBE = Entry(
    hint=f"Give a number, even 0, or answer {NO_ROTATION.label}.", keys="", buttons=(NO_ROTATION,)
)
UNITS = (pgettext("typed: unit", "turn|turns|rotation|rotations|time|times"),)
ANIMALS = ["ant", "bat", "cat", "cow", "dog", "eel", "elk", "fox", "hen", "owl", "pig", "yak"]


def fewest_moves(first: Sequence[Item], second: Sequence[Item]) -> int | None:
    # Two long lists can take half a million comparisons, which is slow for fractions.
    codes = {item: code for code, item in enumerate([*first, *second])}
    moves = check_cyclic_equality([codes[each] for each in first], [codes[each] for each in second])
    return None if moves is False else moves


def turned(items: Sequence[Item], moves: int) -> list[Item]:
    return [*items[moves:], *items[:moves]]


def how_split(first: Sequence[Item], second: Sequence[Item]) -> list[str]:
    """Point out an item of several words that only one list has, since it may lack its commas."""
    shared = set(first) & set(second)
    wordy = [each for each in [*first, *second] if " " in str(each) and each not in shared]
    return [
        f"“{each}” was read as one item. If it is more than one, put commas between them."
        for each in wordy[:1]
    ]


def solve(first: Sequence[Item], second: Sequence[Item], line: Entry = MAYBE) -> Exercise:
    moves = fewest_moves(first, second)
    answer = move_count(moves, NO_ROTATION, line, UNITS)
    right, last = answer.right, moves or 0
    if moves is None and len(first) == len(second):
        last = len(second) - 1
    shown = [*range(min(last, MAX_SHOWN - 1)), last]

    known = [*dict.fromkeys([*first, *second])]
    steps, rows = [f"The goal is [{listed(first)}]."], [TileRow("Goal", tiles(first, known))]
    if moves is None:
        steps[:0] = how_split(first, second)
    for turn in shown:
        items, after = turned(second, turn), counted(turn, "move")
        skipped = turn - (MAX_SHOWN - 1)
        gap = f"{counted(skipped, 'move')} not shown" if skipped > 0 else ""
        if gap:
            steps.append(f"There is no match in the next {counted(skipped, 'move')}.")
        steps.append(f"{f'After {after}' if turn else 'At the start'}: [{listed(items)}]")
        label = after if turn else "Start"
        rows.append(TileRow(label, tiles(items, known), turn - 1 in shown, turn == moves, gap))
    if moves is not None:
        steps.append(f"That is the first match, after {right}.")
    elif len(first) == len(second):
        steps.append(f"None matched, and one more move is back at the start, so there is {right}.")
    else:
        steps.append(f"The lists differ in length, so there is {right}.")
    alt = f"The second list, turning one item at a time below the goal. {steps[-1]}"
    return Exercise(answer=answer, steps=steps, step_figures=[Turns(alt, tuple(rows))])


def slips(first: list[Item], second: list[Item]) -> Slips:
    works = [moves for moves in range(1, len(second) + 1) if turned(second, moves) == first]
    start_alike = [moves for moves, item in enumerate(second) if item == first[0]]
    return {
        WRONG_LIST: fewest_moves(second, first),
        FIRST_ITEM_ONLY: lambda given: given in start_alike and given not in works,
        NOT_SMALLEST: lambda given: given in works,
        EQUAL_AS_NONE: lambda given: given is None and first == second,
        START_COUNTED: lambda given: given and given - 1 == fewest_moves(first, second),
    }


def turning(first: list[Item], second: list[Item], line: Entry = MAYBE) -> Exercise:
    figure = both(first, second)
    return replace(
        solve(first, second, line),
        ask="A move takes the second list's first item to its end. "
        "What is the smallest number of moves that gives the first list?",
        given=figure.alt,
        figure=figure,
        slips=partial(slips, first, second),
    )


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


SKILLS = (
    Skill(
        "rotations/counting-turns",
        "Count the moves",
        draw_sure,
        partial(turning, line=SURE),
        [WRONG_LIST, START_COUNTED],
    ),
    Skill(
        "rotations/rotation-or-not", "It may not be a rotation", draw_doubtful, turning, MISTAKES
    ),
    Skill("rotations/repeated-items", "Items that repeat", draw_repeats, turning, MISTAKES),
)
