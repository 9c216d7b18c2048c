"""What a move amounts to, as the rules of coins and badges see it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from app.engine.catalog import ASKING, SYLLABUS
from app.engine.curriculum.standards import Standard
from app.engine.curriculum.start import Start
from app.engine.facts.fluency import FactAnswer
from app.engine.game import Game, Move, Outcome, Result
from app.engine.mastery.states import Mastery, SkillState, Try
from app.engine.quiz.state import UNMARKED
from app.engine.settings import Settings

FAR_BELOW = 3  # grades


@dataclass(frozen=True)
class SkillChange:
    """What one answer meant for its skill."""

    was: SkillState = SkillState.NEW
    was_never_missed: bool = False
    """Whether it had been tried, and none of the latest answers was wrong."""
    is_troubled: bool = False
    """Whether it is now weak, and by more than one slip."""
    is_secured: bool = False
    """Whether it has become secure for the first time."""

    @classmethod
    def of(cls, mastery: Mastery, move: Move, day: date) -> "SkillChange":
        """Add a move to a mastery, and say what that changed."""
        was, never_missed = mastery.state(day), bool(mastery.recent) and all(mastery.recent)
        mastery.add(Try(move.skill, move.right, day))
        is_troubled = mastery.is_weak and mastery.recent.count(False) > 1
        is_secured = was is SkillState.LEARNING and bool(mastery.gap) and len(mastery.turns) == 2
        return cls(was, never_missed, is_troubled, is_secured)


@dataclass(frozen=True, kw_only=True)
class Deed:
    """A move, with what is known of its play and its player."""

    game: Game[Any]
    settings: Settings
    move: Move
    number: int = 1
    """The move's position in its play, from 1."""
    points: int = 0
    """The play's points so far."""
    is_replay: bool = False
    is_class_work: bool = False
    start: Start = Start()  # noqa: RUF009
    change: SkillChange = SkillChange()
    secure: Collection[str] = ()
    """Every skill that the player has secure. It is filled in only if this move secured one."""
    outcome: Outcome | None = None
    """How the play ended, if this move ended it."""
    moves: Sequence[Move] = ()
    """All of the play's moves. They are filled in only if this one won it."""

    @property
    def is_answer(self) -> bool:
        """Whether it is a marked answer to a question, and not a guess, a try or a vote."""
        return self.game in ASKING and self.move.skill != UNMARKED

    @property
    def is_right(self) -> bool:
        return self.is_answer and self.move.right

    @property
    def is_win(self) -> bool:
        """Whether it won a game that asks no questions."""
        return self.game not in ASKING and bool(self.outcome and self.outcome.result is Result.WON)

    @property
    def hints(self) -> int:
        return sum(bool(each.data.get("hint")) for each in self.moves)

    @property
    def level(self) -> int:
        """The level of a game of logic, from 1."""
        return int(self.settings.get("level", 1))

    @property
    def fact(self) -> FactAnswer | None:
        data = self.move.data
        return FactAnswer.from_move(data, self.move.right) if "fact" in data else None

    @property
    def grades_above(self) -> int:
        """How far its skill lies above the player's level. It is 0 unless both are known."""
        standard = standard_of(self.move.skill)
        if not (standard and self.start):
            return 0
        return standard.grade - self.start.level(standard.strand)

    @property
    def is_far_below(self) -> bool:
        """Whether the player chose a skill that is far below their level, and no trouble to them.

        A student who is behind misses some, and so still earns in full where they are.
        """
        is_low = self.grades_above <= -FAR_BELOW
        return is_low and self.change.was_never_missed and not self.is_class_work

    @property
    def is_easy(self) -> bool:
        return self.is_replay or self.change.was is SkillState.SECURE or self.is_far_below


def standard_of(skill: str) -> Standard | None:
    return SYLLABUS.standard_of(skill) if skill in SYLLABUS.skills else None
