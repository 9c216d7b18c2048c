"""A row for each student and a column for each skill, with what has changed since a day."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from sqlalchemy import Connection

from app.classroom.logic.results.gradebook import DAY_IN_A_FILE
from app.engine.catalog import SKILLS, CatalogSkill
from app.engine.mastery.states import SkillRecord, SkillState
from app.engine.messages import Text, _, pgettext
from app.files.spreadsheets import Cells
from app.play import records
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


class SkillCell(NamedTuple):
    state: SkillState
    was: SkillState
    is_weak: bool

    @property
    def label(self) -> Text:
        now = WEAK if self.is_weak else STATES[self.state]
        # Translators: Each is the state of a skill, such as "secure" or "learning".
        return _("{now} (was {before})", now=now, before=STATES[self.was]) if self.change else now

    @property
    def change(self) -> int:
        """How it has changed: 1 if the skill has become secure, and -1 if it has been lost."""
        return (self.state in MASTERED) - (self.was in MASTERED)


class SkillRow(NamedTuple):
    student: Student
    cells: list[SkillCell]

    def count_changed(self, change: int) -> int:
        return sum(each.change == change for each in self.cells)

    @property
    def mastered(self) -> int:
        return sum(each.state in MASTERED for each in self.cells)

    def as_values(self) -> list[str | int]:
        totals = (self.mastered, self.count_changed(1), self.count_changed(-1))
        return [self.student.name, *totals, *(translate(each.label) for each in self.cells)]


class SkillGrid(NamedTuple):
    skills: list[CatalogSkill]
    """Those that anyone has tried."""
    rows: list[SkillRow]
    since: date

    def table(self) -> Cells:
        since = day(self.since, DAY_IN_A_FILE)
        changes = _("Gained since {day}", day=since), _("Lost since {day}", day=since)
        heading = [
            _("Student"),
            pgettext("skills", "Mastered"),
            *changes,
            *(each.name for each in self.skills),
        ]
        return [list(map(translate, heading)), *(row.as_values() for row in self.rows)]


def grid(
    connection: Connection, students: Sequence[Student], since: date, today: date
) -> SkillGrid:
    tries = records.tries(connection, [each.id for each in students])
    now = {each.id: SkillRecord.of(tries[each.id]) for each in students}
    keys = [key for key in SKILLS if any(key in record.skills for record in now.values())]
    rows = []
    for student in students:
        own, then = now[student.id], SkillRecord.of(e for e in tries[student.id] if e.day < since)
        cells = [SkillCell(own.state(k, today), then.state(k, since), own.is_weak(k)) for k in keys]
        rows.append(SkillRow(student, cells))
    return SkillGrid([SKILLS[key] for key in keys], rows, since)
