"""Math Contest: the adaptive quiz, with doublings of the range as its levels."""

from collections.abc import Mapping, Sequence
from itertools import cycle, islice
from random import Random

from app.engine.errors import BadSetting
from app.engine.game import Context, Deal
from app.engine.games.math_contest.skills import OPERATIONS, PRACTICE_LEVEL, bounds
from app.engine.messages import Math, Text, _, pgettext
from app.engine.quiz.drill import Track, in_any_order
from app.engine.quiz.levels import adaptive_game
from app.engine.quiz.quiz import SHEET_LENGTH, Endless, Levels, Paper, Quiz
from app.engine.quiz.skill import Dealt
from app.engine.settings import Choice, Option, Settings, Subset
from app.engine.spelling import Spelling

WORKSHEET_ROUNDS = 4
OFFERED_LEVELS = range(8)
TOP_LEVEL = 26  # the last at which every product fits the 18 digits that can be typed


def range_name(level: int) -> Text:
    low, high = bounds(level)
    return pgettext("a range", "{low} to {high}", low=low, high=high)


def range_title(level: int) -> Text:
    low, high = bounds(level)
    return _("Range {low} to {high}", low=low, high=high)


RANGES = {str(bounds(level)[1]): level for level in OFFERED_LEVELS}
RANGE_OPTIONS = tuple(Option(top, range_name(level)) for top, level in RANGES.items())


def draw(number: int, rounds: int, operations: list[str], level: int) -> list[Dealt]:
    """Draw the game's questions as if the range never moved.

    Every range is 9 times a power of two wide, so `randrange` uses up the same random bits at
    each, and a round's question at one range does not depend on the ranges before it.
    """
    rng = Random(number)
    bottom, top = bounds(level)
    return [
        [
            OPERATIONS[operations[rng.randrange(0, len(operations))]].id,
            rng.randrange(bottom, top),
            rng.randrange(bottom, top),
        ]
        for _ in range(rounds)
    ]


def highest_level(choice: str, first: int, rounds: int) -> int:
    if choice in RANGES:
        return RANGES[choice]
    if choice == "auto" and rounds > WORKSHEET_ROUNDS:
        return max(first, PRACTICE_LEVEL)
    return TOP_LEVEL


def deal(number: int, rounds: int, settings: Settings) -> Deal:
    first = RANGES[settings["start_range"]]
    highest = highest_level(settings["top_range"], first, rounds)
    if highest < first:
        raise BadSetting("top_range", _("The highest range can't be below the starting range."))
    reachable = range(min(highest, first + rounds - 1) + 1)
    by_level = [draw(number, rounds, settings["operations"], level) for level in reachable]
    return {"questions": list(map(list, zip(*by_level, strict=True))), "level": first}


def tracks(rng: Random, settings: Settings, context: Context) -> list[Track]:
    first = RANGES[settings["start_range"]]
    levels = range(highest_level(settings["top_range"], first, WORKSHEET_ROUNDS + 1) + 1)
    skills = [OPERATIONS[each] for each in settings["operations"]]
    return in_any_order([([(each.id, n) for n in levels], first) for each in skills], rng)


def sheet(
    rng: Random, settings: Settings, sets: Mapping[str, object], spelling: Spelling
) -> list[Dealt]:
    """Draw a printed sheet. A question repeats only if its range has too few, as small roots do."""
    count, level = settings["questions"], RANGES[settings["range"]]
    drawn = draw(rng.getrandbits(64), 10 * count, settings["operations"], level)
    return list(islice(cycle({QUIZ.key(each): each for each in drawn}.values()), count))


def practice(missed: Sequence[tuple[str, int]]) -> Settings:
    """Return settings that practice the missed operations, between the ranges that were missed."""
    tops = [bounds(min(level, OFFERED_LEVELS[-1]))[1] for _, level in missed]
    return {
        "operations": [name for name, each in OPERATIONS.items() if each.id in dict(missed)],
        "start_range": str(min(tops)),
        "top_range": str(max(tops)),
    }


WHICH_OPERATIONS = Subset(
    name="operations",
    label=_("Operations"),
    hint=_("With none checked, you get all four."),
    options=tuple(Option(name, each.name) for name, each in OPERATIONS.items()),
)
PRINTED_RANGE = Choice(name="range", label=_("Range"), options=RANGE_OPTIONS)
QUIZ = Quiz(
    skills={each.id: each for each in OPERATIONS.values()},
    levels=Levels(_("Range"), range_name, range_title, practice),
    paper=Paper((SHEET_LENGTH, WHICH_OPERATIONS, PRINTED_RANGE), sheet),
    endless=Endless(tracks),
    seconds=20,
)

GAME = adaptive_game(
    QUIZ,
    deal,
    slug="math-contest",
    family="math-contest",
    title=_("Math Contest"),
    tagline=_("Get one right and the numbers double. How big can you go?"),
    how_to_play=(
        _("Add, subtract, multiply, or find a square root. A right answer is worth ten points."),
        _("Get one right, and the range of the numbers doubles. Miss one, and it halves."),
        _(
            "For a square root, give only the whole part. "
            "The root of 30 is {root}…, so you type 5.",
            root=Math("5.47"),
        ),
    ),
    rounds=WORKSHEET_ROUNDS,
    settings=(
        WHICH_OPERATIONS,
        Choice(name="start_range", label=_("Starting range"), options=RANGE_OPTIONS),
        Choice(
            name="top_range",
            label=_("Highest range"),
            hint=_("Automatic stops at 8 to 80 in games longer than four rounds."),
            options=(Option("auto", _("Automatic")), *RANGE_OPTIONS, Option("none", _("No limit"))),
        ),
    ),
)
