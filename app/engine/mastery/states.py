"""Where a player is in each skill, worked out from all their answers."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from app.engine.messages import Text, pgettext

IN_A_ROW = 4
FIRST_GAP, LONGEST_GAP = 7, 112  # days
RECENT = 6
"""How many of the latest answers tell how weak a skill is."""
WEAK = 1 / 3


class SkillState(StrEnum):
    NEW = "new"
    LEARNING = "learning"
    SECURE = "secure"
    DUE = "due"

    @property
    def label(self) -> Text:
        return STATE_LABELS[self]


STATE_LABELS = {
    SkillState.NEW: pgettext("a skill", "Not tried"),
    SkillState.LEARNING: pgettext("a skill", "Learning"),
    SkillState.SECURE: pgettext("a skill", "Secure"),
    SkillState.DUE: pgettext("a skill", "Due for review"),
}


class Try(NamedTuple):
    """One answer."""

    skill: str
    is_right: bool
    day: date
    level: int | None = None
    mistake: str | None = None


@dataclass
class Mastery:
    """One player's record in one skill. Their answers are added in order."""

    recent: list[bool] = field(default_factory=list)
    streak: int = 0
    streak_began: date = date.min
    last_day: date = date.min
    gap: int = 0
    """The days after which it falls due. It is 0 until it is secure."""
    level: int = 0
    mistake: str | None = None
    """The id of the latest named mistake, unless the skill has become secure since."""
    turns: list[date] = field(default_factory=list)
    """The day on which it was first tried, and then each on which it became secure or was lost."""

    def add(self, answer: Try) -> None:
        """Count the next answer. The result is stored, so a new rule here needs a migration."""
        was_secure = bool(self.gap)
        if not answer.is_right:
            self.streak = self.gap = 0
        else:
            self.streak_began = self.streak_began if self.streak else answer.day
            self.streak += 1
            if self.state(answer.day) is SkillState.DUE:
                self.gap = min(2 * self.gap, LONGEST_GAP)
            elif not self.gap and self.streak >= IN_A_ROW and answer.day > self.streak_began:
                self.gap = FIRST_GAP
        if not self.recent or bool(self.gap) != was_secure:
            self.turns.append(answer.day)
        self.mistake = None if self.gap else answer.mistake or self.mistake
        self.recent = [*self.recent[1 - RECENT :], answer.is_right]
        self.last_day = answer.day
        self.level = self.level if answer.level is None else answer.level

    def days_overdue(self, today: date) -> int:
        return (today - self.last_day).days - self.gap

    def state(self, today: date) -> SkillState:
        if not self.gap:
            return SkillState.LEARNING if self.recent else SkillState.NEW
        return SkillState.DUE if self.days_overdue(today) >= 0 else SkillState.SECURE

    @property
    def share_missed(self) -> float:
        return self.recent.count(False) / len(self.recent) if self.recent else 0

    @property
    def is_weak(self) -> bool:
        return not self.gap and self.share_missed >= WEAK


@dataclass(frozen=True)
class SkillRecord:
    """A player's mastery of the skills that they have tried, by id."""

    skills: Mapping[str, Mastery] = field(default_factory=dict)

    @classmethod
    def of(cls, answers: Iterable[Try]) -> "SkillRecord":
        skills: dict[str, Mastery] = {}
        for each in answers:
            (skills.get(each.skill) or skills.setdefault(each.skill, Mastery())).add(each)
        return cls(skills)

    def __bool__(self) -> bool:
        return bool(self.skills)

    def is_weak(self, skill: str) -> bool:
        return skill in self.skills and self.skills[skill].is_weak

    def state(self, skill: str, today: date) -> SkillState:
        return self.skills[skill].state(today) if skill in self.skills else SkillState.NEW
