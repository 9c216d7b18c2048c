"""A row for each student and a column for each standard or skill, with what has changed."""

from collections.abc import Mapping, Sequence
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from sqlalchemy import Connection

from app.classroom.logic.results.gradebook import DAY_IN_A_FILE
from app.classroom.logic.results.skill_columns import GridColumn
from app.engine.grouping import grouped
from app.engine.mastery.states import SkillState
from app.engine.messages import Text, _, pgettext
from app.files.spreadsheets import Cells
from app.play import mastery
from app.play.mastery import Glance
from app.store.queries.students import Student
from app.web.languages.current import translate
from app.web.time_zones import day

MASTERED = {SkillState.SECURE, SkillState.DUE}
WEAK = pgettext("a skill", "weak")
STATES = {
    SkillState.NEW: pgettext("a skill", "new"),
    SkillState.LEARNING: pgettext("a skill", "learning"),
    SkillState.SECURE: pgettext("a skill", "secure"),
    SkillState.DUE: pgettext("a skill", "due"),
}
UNTRIED = Glance()


class SkillCell(NamedTuple):
    state: SkillState
    is_weak: bool
    is_weak_lately: bool
    change: int
    """1 if it has become secure since the day, and -1 if it has been lost."""
    was: SkillState | None
    """Its state before that change."""
    part: tuple[int, int] | None
    """How many of how many skills are secure, if only some are and none is weak."""

    @property
    def label(self) -> Text:
        now = WEAK if self.is_weak else STATES[self.state]
        if self.part:
            # Translators: How many of a standard's skills a student has mastered.
            now = _("secure skills: {some} of {all}", some=self.part[0], all=self.part[1])
        # Translators: Each is the state of a skill, such as "secure" or "learning".
        return _("{now} (was {before})", now=now, before=STATES[self.was]) if self.was else now


def together(states: set[SkillState]) -> SkillState:
    """Find the state of a standard from those of its skills. It is secure only if they all are."""
    if states <= MASTERED:
        return SkillState.DUE if SkillState.DUE in states else SkillState.SECURE
    return SkillState.NEW if states == {SkillState.NEW} else SkillState.LEARNING


@lru_cache(4096)  # a thousand cells have few different contents
def cell_of(skills: tuple[Glance, ...]) -> SkillCell:
    state, was = together({each.state for each in skills}), together({each.was for each in skills})
    is_weak, secure = any(e.is_weak for e in skills), sum(e.state in MASTERED for e in skills)
    change = (state in MASTERED) - (was in MASTERED)
    part = (secure, len(skills)) if 0 < secure < len(skills) and not is_weak else None
    lately = any(each.is_weak_lately for each in skills)
    return SkillCell(state, is_weak, lately, change, was if change else None, part)


class SkillRow(NamedTuple):
    student: Student
    cells: list[SkillCell]

    @property
    def totals(self) -> tuple[int, int, int]:
        """How many columns they have mastered, have gained and have lost."""
        changes = [each.change for each in self.cells]
        mastered = sum(each.state in MASTERED for each in self.cells)
        return mastered, changes.count(1), changes.count(-1)

    def as_values(self) -> list[str | int]:
        return [self.student.name, *self.totals, *(translate(each.label) for each in self.cells)]


class SkillGrid(NamedTuple):
    columns: Sequence[GridColumn]
    rows: list[SkillRow]
    since: date

    @property
    def groups(self) -> Mapping[Text, list[GridColumn]]:
        return grouped(self.columns, lambda each: each.group)

    @property
    def is_begun(self) -> bool:
        return any(each.state is not SkillState.NEW for row in self.rows for each in row.cells)

    @property
    def contents(self) -> set[SkillCell]:
        """Each different cell, so that a page can draw it just once."""
        return set().union(*(row.cells for row in self.rows))

    def table(self) -> Cells:
        since = day(self.since, DAY_IN_A_FILE)
        changes = _("Gained since {day}", day=since), _("Lost since {day}", day=since)
        heading = [
            _("Student"),
            pgettext("skills", "Mastered"),
            *changes,
            *(each.heading for each in self.columns),
        ]
        return [list(map(translate, heading)), *(row.as_values() for row in self.rows)]


def grid(
    connection: Connection,
    students: Sequence[Student],
    columns: Sequence[GridColumn],
    since: date,
    today: date,
) -> SkillGrid:
    skills = [key for column in columns for key in column.skills]
    found = mastery.glances(connection, [each.id for each in students], skills, since, today)

    def row(student: Student) -> SkillRow:
        own = found[student.id]
        glances = ([own.get(key, UNTRIED) for key in e.skills] for e in columns)
        return SkillRow(student, [cell_of(tuple(each)) for each in glances])

    return SkillGrid(columns, list(map(row, students)), since)
