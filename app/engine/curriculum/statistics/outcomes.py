"""The sample spaces of compound events, as lists, tables and tree diagrams."""

from itertools import permutations, product
from math import prod
from random import Random
from typing import Any

from app.engine.curriculum.statistics.chance import THOSE_THAT_FIT
from app.engine.curriculum.statistics.mistakes import LIMIT_COUNTED, ORDER_IGNORED
from app.engine.formatting import in_full
from app.engine.messages import Math, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.chance import TreeDiagram
from app.engine.quiz.figures.on_plane import coordinates
from app.engine.quiz.figures.tables import DataTable
from app.engine.quiz.kinds.choose import ChooseAll
from app.engine.quiz.kinds.number import COUNT, Number
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, leveled

STAGES_ADDED = Mistake(
    "stages-added",
    _("The choices added"),
    _("Each first choice goes with every next choice, so multiply."),
)
CARD_TWICE = Mistake(
    "card-used-twice", _("One card used twice"), _("The first card is not put back.")
)
CHOICES = (
    (
        _("You have {first} shirts and {second} pairs of pants. How many outfits can you make?"),
        _(
            "You have {first} shirts, {second} pairs of pants and {third} hats. "
            "How many outfits have one of each?"
        ),
    ),
    (
        _(
            "A lunch is one of {first} soups and one of {second} sandwiches. "
            "How many lunches are possible?"
        ),
        _(
            "A lunch is one of {first} soups, one of {second} sandwiches and one "
            "of {third} drinks. How many lunches are possible?"
        ),
    ),
    (
        _(
            "There are {first} trails up a hill, and {second} others down. "
            "How many routes go up and then down?"
        ),
        _(
            "There are {first} trails to a lake, {second} from there to a hill, "
            "and {third} from there to a camp. How many routes lead to the camp?"
        ),
    ),
    (
        _(
            "You spin a spinner with {first} sections, then one with {second}. "
            "How many outcomes are possible?"
        ),
        _(
            "You spin three spinners, with {first}, {second} and {third} sections. "
            "How many outcomes are possible?"
        ),
    ),
)
"""Each has two stages, or three."""


def multiplied(sizes: list[int]) -> Math:
    return Math(f"{' × '.join(map(str, sizes))} = {prod(sizes)}")


def draw_stages(level: int, rng: Random) -> list[Any]:
    sizes = [rng.randint(2, 4 if level == EASY else 6) for _stage in range(2 + (level == HARD))]
    return [rng.randrange(len(CHOICES)), sizes, level == EASY]


def count_outcomes(story: int, sizes: list[int], has_tree: bool) -> Exercise:
    names = ["ABCDEF", "123456", "PQRSTU"]
    tree = TreeDiagram([[*each[:size]] for each, size in zip(names, sizes, strict=False)])
    numbers = dict(zip(["first", "second", "third"], sizes, strict=False))
    key = _("In the diagram, a letter stands for what comes first, and a number for what follows.")
    return Exercise(
        ask=joined([CHOICES[story][len(sizes) - 2].format(**numbers), key if has_tree else ""]),
        figure=tree if has_tree else None,
        answer=Number(prod(sizes), COUNT),
        steps=[
            _("In a tree diagram, each branch splits into all the next choices."),
            _("Count the ends of the branches: {sum}", sum=multiplied(sizes)),
        ],
        step_figures=[tree] if prod(sizes) <= 16 else [],
        slips={STAGES_ADDED: sum(sizes)},
    )


def draw_cards(level: int, rng: Random) -> list[Any]:
    """Draw some digits, and the two-digit number that is left out of their list."""
    cards = sorted(rng.sample(range(1, 10), 4 if level == HARD else 3))
    return [cards, *rng.sample(cards, 2)]


def complete_list(cards: list[int], tens: int, ones: int) -> Exercise:
    missing, every = 10 * tens + ones, [10 * a + b for a, b in permutations(cards, 2)]
    question = _(
        "You have these cards: {cards}. You take two in turn to make a two-digit number. "
        "Which outcome is missing from this list?"
    )
    step = _("List them by their first digit. Those that start with {digit}: {outcomes}")
    return Exercise(
        ask=question.format(cards=in_full(cards)),
        given=in_full(sorted({*every} - {missing}, key=lambda each: each * 37 % 101)),
        answer=Number(missing, COUNT),
        steps=[
            step.format(digit=tens, outcomes=in_full(n for n in every if n // 10 == tens)),
            _("The list lacks {outcome}", outcome=missing),
        ],
        slips={CARD_TWICE: lambda given: given in [11 * each for each in cards]},
        seconds=60,
    )


def sums_table(first: int, second: int) -> DataTable:
    top, side = range(1, second + 1), range(1, first + 1)
    return DataTable([[a + b for b in top] for a in side], top, side, corner="+")


def draw_rolls(level: int, rng: Random) -> list[Any]:
    """Draw a sum and five rolls of two dice, some of which make it or, if hard, are above it."""
    number, is_over, rolls = rng.randint(5, 9), level == HARD, list(product(range(1, 7), repeat=2))
    a, b = rng.choice([(a, b) for a, b in rolls if a + b == number + is_over and a < b])
    near = [it for it in rolls if abs(sum(it) - number) <= 1 + is_over and {*it} != {a, b}]
    return [[[a, b], [b, a], *map(list, rng.sample(near, 3))][rng.randint(0, 1) :], number, is_over]


def event_outcomes(rolls: list[tuple[int, int]], number: int, is_over: bool) -> Exercise:
    fit = [it for it in rolls if (sum(it) > number if is_over else sum(it) == number)]
    wrong = [
        {LIMIT_COUNTED: coordinates(it)} if sum(it) == number else coordinates(it)
        for it in rolls
        if it not in fit
    ]
    turned = {ORDER_IGNORED: coordinates(rolls[1])} if rolls[0] == rolls[1][::-1] else {}
    question = (
        _("Which of these outcomes have a sum greater than {number}?", number=number)
        if is_over
        else _("Which of these outcomes have a sum of {number}?", number=number)
    )
    return Exercise(
        ask=joined(
            [_("You roll a red die and a blue die. Each pair shows red, then blue."), question]
        ),
        answer=(answer := ChooseAll([*map(coordinates, fit)], *wrong, missed=turned)),
        steps=[
            _("Find each pair's sum in the table. Red gives the row, and blue the column."),
            THOSE_THAT_FIT.format(outcomes=answer.right),
        ],
        step_figures=[sums_table(6, 6)],
    )


SKILLS = (
    leveled(
        "7.SP.C.8b",
        "probability/sample-spaces",
        _("List and count outcomes"),
        [STAGES_ADDED, CARD_TWICE, ORDER_IGNORED, LIMIT_COUNTED],
        count=Variant(draw_stages, count_outcomes),
        list=Variant(draw_cards, complete_list),
        event=Variant(draw_rolls, event_outcomes, levels=(MIDDLE, HARD)),
    ),
)
