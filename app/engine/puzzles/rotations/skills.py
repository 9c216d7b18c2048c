"""A sure rotation, then one that may not be, then lists whose items repeat."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import Random

from app.engine.formatting import listed
from app.engine.messages import Message, Text, _, joined, ngettext, pgettext
from app.engine.mistakes import Mistake
from app.engine.puzzles.rotations.figure import (
    MAX_SHOWN,
    Shown,
    TileRow,
    Turns,
    both,
    tiles,
)
from app.engine.puzzles.rotations.worksheet import check_cyclic_equality
from app.engine.puzzles.shared.lists import SOME_ITEMS, Item, Member, show_items
from app.engine.quiz.kinds.parsed import move_count
from app.engine.quiz.question import Button, Entry
from app.engine.quiz.skill import Exercise, Skill, Slips

WRONG_LIST = Mistake(
    "wrong-list",
    _("The wrong list rotated"),
    _("Turn the second list, and move its first item to its end. The first list stays still."),
)
FIRST_ITEM_ONLY = Mistake(
    "first-item-only",
    _("Only the first item checked"),
    _("After those moves the lists start alike, but they differ further on. Compare every item."),
)
NOT_SMALLEST = Mistake(
    "not-the-smallest", _("Not the smallest count"), _("That many moves works, but fewer do too.")
)
EQUAL_AS_NONE = Mistake(
    "equal-as-none",
    _("Equal lists called no rotation"),
    _("Lists that match already are a rotation, of 0 moves."),
)
START_COUNTED = Mistake(
    "start-counted", _("The start counted as a move"), _("The list as it is given is 0 moves.")
)
MISTAKES = (WRONG_LIST, FIRST_ITEM_ONLY, NOT_SMALLEST, EQUAL_AS_NONE, START_COUNTED)

NO_ROTATION = Button("no rotation", pgettext("answer", "no rotation"))
SURE = Entry(hint=_("Give a number."), keys="")
MAYBE = Entry(
    hint=_("Give a number, even 0, or answer {no_rotation}.", no_rotation=NO_ROTATION.label),
    keys="",
    buttons=(NO_ROTATION,),
)
UNITS = (pgettext("typed: unit", "turn|turns|rotation|rotations|time|times"),)
ANIMAL_NAMES: dict[str, Message] = {
    # Translators: these twelve must all differ. Six share a line, so take another animal in place
    # of one whose name has more than five letters.
    "ant": pgettext("animal", "ant"),
    "bat": pgettext("animal", "bat"),
    "cat": pgettext("animal", "cat"),
    "cow": pgettext("animal", "cow"),
    "dog": pgettext("animal", "dog"),
    "eel": pgettext("animal", "eel"),
    "elk": pgettext("animal", "elk"),
    "fox": pgettext("animal", "fox"),
    "hen": pgettext("animal", "hen"),
    "owl": pgettext("animal", "owl"),
    "pig": pgettext("animal", "pig"),
    "yak": pgettext("animal", "yak"),
}
"""By the name that is dealt and stored."""
ANIMALS = [*ANIMAL_NAMES]


def fewest_moves(first: Sequence[Shown], second: Sequence[Shown]) -> int | None:
    # Two long lists can take half a million comparisons, which is slow for fractions.
    codes = {item: code for code, item in enumerate([*first, *second])}
    moves = check_cyclic_equality([codes[each] for each in first], [codes[each] for each in second])
    return None if moves is False else moves


def turned(items: Sequence[Member], moves: int) -> list[Member]:
    return [*items[moves:], *items[:moves]]


def how_split(first: Sequence[Shown], second: Sequence[Shown]) -> list[Text]:
    """Point out an item of several words that only one list has, since it may be several items."""
    shared = set(first) & set(second)
    wordy = [
        each
        for each in [*first, *second]
        if isinstance(each, str) and " " in each and each not in shared
    ]
    told = _("“{item}” was read as one item. If it is more than one, separate them like {example}.")
    return [told.format(item=each, example=SOME_ITEMS) for each in wordy[:1]]


def conclusion(moves: int | None, same_length: bool) -> Text:
    if moves is not None:
        return ngettext(
            "That is the first match, after {count} move.",
            "That is the first match, after {count} moves.",
            moves,
        )
    if same_length:
        return _("None matched, and one more move is back at the start, so there is no rotation.")
    return _("The lists differ in length, so there is no rotation.")


def solve(first: Sequence[Shown], second: Sequence[Shown], line: Entry = MAYBE) -> Exercise:
    moves, same_length = fewest_moves(first, second), len(first) == len(second)
    last = len(second) - 1 if moves is None and same_length else moves or 0
    shown = [*range(min(last, MAX_SHOWN - 1)), last]

    known = [*dict.fromkeys([*first, *second])]
    steps = how_split(first, second) if moves is None else []
    steps.append(_("The goal is [{items}].", items=listed(first, show_items)))
    rows = [TileRow(pgettext("list", "Goal"), tiles(first, known))]
    for turn in shown:
        items = turned(second, turn)
        gap: Text = ""
        if (skipped := turn - (MAX_SHOWN - 1)) > 0:
            gap = ngettext("{count} move not shown", "{count} moves not shown", skipped)
            steps.append(
                ngettext(
                    "There is no match in the next {count} move.",
                    "There is no match in the next {count} moves.",
                    skipped,
                )
            )
        if turn:
            label = ngettext("{count} move", "{count} moves", turn)
            step = ngettext("After {count} move: [{items}]", "After {count} moves: [{items}]", turn)
        else:
            label, step = pgettext("list", "Start"), _("At the start: [{items}]")
        steps.append(step.format(items=listed(items, show_items)))
        rows.append(TileRow(label, tiles(items, known), turn - 1 in shown, turn == moves, gap))
    steps.append(conclusion(moves, same_length))
    alt = joined([_("The second list, turning one item at a time below the goal."), steps[-1]])
    return Exercise(
        answer=move_count(moves, NO_ROTATION, line, UNITS),
        steps=steps,
        step_figures=[Turns(alt, tuple(rows))],
    )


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


def named(items: Sequence[Item]) -> list[Shown]:
    """Give each animal its name in the reader's language, which changes no count."""
    return [ANIMAL_NAMES.get(each, each) if isinstance(each, str) else each for each in items]


def turning(first: list[Item], second: list[Item], line: Entry = MAYBE) -> Exercise:
    figure = both(named(first), named(second))
    return replace(
        solve(named(first), named(second), line),
        ask=_(
            "A move takes the second list's first item to its end. "
            "What is the smallest number of moves that gives the first list?"
        ),
        given=figure.alt,
        figure=figure,
        slips=partial(slips, first, second),
    )


def draw_sure(rng: Random) -> list[list[Item]]:
    second: list[Item] = [*rng.sample(ANIMALS, rng.randint(4, 6))]
    return [turned(second, rng.randrange(1, len(second))), second]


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
        _("Count the moves"),
        draw_sure,
        partial(turning, line=SURE),
        [WRONG_LIST, START_COUNTED],
    ),
    Skill(
        "rotations/rotation-or-not", _("It may not be a rotation"), draw_doubtful, turning, MISTAKES
    ),
    Skill("rotations/repeated-items", _("Items that repeat"), draw_repeats, turning, MISTAKES),
)
