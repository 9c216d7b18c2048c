"""The adaptive quiz with its settings, and the usual way to write one: a skill for each level."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from app.engine.errors import BadSetting
from app.engine.game import Context, Deal, Game
from app.engine.messages import Text, _, pgettext
from app.engine.modes.settings import PACE_SETTINGS, is_live
from app.engine.quiz import orders
from app.engine.quiz.drill import Track
from app.engine.quiz.quiz import SHEET_LENGTH, Endless, Levels, Paper, Quiz
from app.engine.quiz.rules import LIVES, MAX_ROUNDS, quiz_game
from app.engine.quiz.skill import Dealt, Skill
from app.engine.quiz.state import State
from app.engine.settings import LABELED, Choice, Count, Option, Setting, Settings, Subset
from app.engine.spelling import Spelling

SURVIVAL_ROUNDS = 40
MODE = Choice(
    name="mode",
    label=_("Mode"),
    options=(
        Option("rounds", _("Classic"), _("A set number of rounds.")),
        Option("survival", _("Survival"), _("Three lives. How far can you go?")),
    ),
)
ROUNDS = Count(
    name="rounds",
    label=_("Rounds"),
    hint=_("1 to {most}. Survival has up to {longest}.", most=MAX_ROUNDS, longest=SURVIVAL_ROUNDS),
    low=1,
    high=MAX_ROUNDS,
    default=5,
    only_if=("mode", "rounds"),
)
RULE = _("A right answer is worth ten points and moves you up a level. A miss moves you down.")


def adaptive_game(
    quiz: Quiz,
    ladder: Callable[[int, int, Settings], Deal],
    settings: Sequence[Setting],
    rounds: int = ROUNDS.default,
    first: Sequence[Setting] = (),
    **fields: Any,
) -> Game[State]:
    """Build a quiz with levels. `ladder` deals it from a game number and a count of rounds.

    Its form has the settings `first`, then the mode and the rounds, and then `settings`.
    """

    def deal(number: int, chosen: Settings, context: Context) -> Deal:
        if chosen["mode"] == "survival" and is_live(chosen):
            raise BadSetting(
                "mode", _("A live round has a set number of questions. Choose Classic.")
            )
        if chosen["mode"] == "survival":
            return {**ladder(number, SURVIVAL_ROUNDS, chosen), "lives": LIVES}
        return {**ladder(number, chosen["rounds"], chosen), "goal": chosen.get("goal")}

    own = (*first, MODE, replace(ROUNDS, default=rounds), *settings)
    return quiz_game(quiz, deal, settings=own, class_settings=(*own, *PACE_SETTINGS), **fields)


def numbered_levels(count: int, like: Callable[[Sequence[tuple[str, int]]], Settings]) -> Levels:
    return Levels(
        _("Level"),
        name=lambda level: _("{number} of {total}", number=level + 1, total=count),
        title=lambda level: _("Level {number} of {total}", number=level + 1, total=count),
        like=like,
    )


def levels_in(settings: Settings) -> tuple[list[int], int]:
    """List the levels that some settings use, and find the one of them to start at."""
    used, wanted = [int(each) - 1 for each in settings["levels"]], int(settings["level"]) - 1
    return used, min((each for each in used if each >= wanted), default=max(used))


def level_quiz(
    *, levels: Sequence[Skill], how_to_play: Sequence[Text], **fields: Any
) -> Game[State]:
    """Build an adaptive quiz from some skills, easiest first."""
    numbered = {str(n): each.name for n, each in enumerate(levels, 1)}

    def ladder(number: int, rounds: int, settings: Settings) -> Deal:
        used, first = levels_in(settings)
        return {
            "questions": orders.adaptive(levels, Random(number), rounds),
            "level": first,
            "skipped": [each for each in range(len(levels)) if each not in used],
        }

    def tracks(rng: Random, settings: Settings, context: Context) -> list[Track]:
        used, first = levels_in(settings)
        return [([(levels[each].id, each) for each in used], used.index(first))]

    def sheet(
        rng: Random, settings: Settings, sets: Mapping[str, object], spelling: Spelling
    ) -> list[Dealt]:
        count, level = settings["questions"], settings["level"]
        rounds = orders.adaptive(levels, Random(rng.getrandbits(64)), count)
        return [
            each[place * len(each) // count if level == "all" else int(level) - 1]
            for place, each in enumerate(rounds)
        ]

    printed = [Option(n, LABELED.format(label=n, value=name)) for n, name in numbered.items()]
    printed.insert(0, Option("all", _("All levels, easiest first")))
    quiz = Quiz(
        skills={each.id: each for each in levels},
        levels=numbered_levels(
            len(levels), lambda missed: {"levels": sorted({str(n + 1) for _skill, n in missed})}
        ),
        paper=Paper(
            (SHEET_LENGTH, Choice(name="level", label=_("Level"), options=(*printed,))), sheet
        ),
        endless=Endless(tracks),
    )
    starts = tuple(
        Option(n, _("From level {number}", number=n), name) for n, name in numbered.items()
    )
    every = tuple(Option(n, _("Level {number}", number=n)) for n in numbered)
    settings = (
        Choice(name="level", label=pgettext("the level to start at", "Start"), options=starts),
        Subset(name="levels", label=_("Levels to use"), options=every),
    )
    return adaptive_game(quiz, ladder, settings, how_to_play=(*how_to_play, RULE), **fields)
