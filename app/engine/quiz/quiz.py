"""What one quiz has of its own. `rules.py` plays any of them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from app.engine.messages import Text, _
from app.engine.quiz.drill import Track
from app.engine.quiz.skill import Dealt, Exercise, Skill
from app.engine.sets.questions import QuestionSet
from app.engine.settings import Count, Setting, Settings
from app.engine.spelling import Spelling

SHEET_LENGTH = Count(name="questions", label=_("Questions"), low=1, high=40, default=10)


class Levels(NamedTuple):
    """The levels of an adaptive quiz."""

    label: Text
    name: Callable[[int], Text]
    """What stands under the label, such as "2 of 3"."""
    title: Callable[[int], Text]
    """Names a level where it has no label, as in "Level 2 of 3"."""
    like: Callable[[Sequence[tuple[str, int]]], Settings]
    """From the skill and level of each missed question, the settings that ask more like them."""
    apply_to: Callable[[Skill], object] = lambda skill: True
    """Whether they make a difference to a skill. If they do to none in a play, it shows none."""


class Paper(NamedTuple):
    """How a quiz is printed."""

    settings: tuple[Setting, ...]
    sheet: Callable[[Random, Settings, Mapping[str, QuestionSet], Spelling], Sequence[Dealt]]
    """Deals one version, given the sets that the settings name."""


class Endless(NamedTuple):
    """How a quiz is asked as a drill. Its functions are given a game's `Context`."""

    tracks: Callable[[Random, Settings, Any], Sequence[Track]]
    skill: Callable[[Settings, Any, str], Skill] | None = None
    """Finds a skill by a rung's key, where that is not its id."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Quiz:
    skills: Mapping[str, Skill]
    """All that it can ask, by id."""
    levels: Levels | None = None
    paper: Paper | None = None
    endless: Endless | None = None
    seconds: int = 45
    """The usual time for a question in a live round."""
    length_setting: str = "rounds"
    """The name of the setting that says how many questions it asks."""

    def exercise(self, dealt: Dealt) -> Exercise:
        return self.skills[dealt[0]].exercise(dealt)

    def key(self, dealt: Dealt) -> str:
        return self.skills[dealt[0]].key(dealt)
