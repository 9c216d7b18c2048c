"""A row for each student, a column for each activity, and an average."""

import time
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from sqlalchemy import Connection

from app.classroom.logic.activities.titles import title_of
from app.classroom.logic.results import findings
from app.classroom.logic.results.standings import LOW_MARK, OUT_OF_TIME, Standing, standing
from app.engine.formatting import counted
from app.engine.grading import average
from app.engine.grouping import grouped
from app.store.queries import assignments, results, units
from app.store.queries.activities import Activity
from app.store.queries.assignments import USUAL
from app.store.queries.results import MoveCounts
from app.store.queries.students import Student
from app.store.queries.units import Unit


@dataclass(frozen=True)
class GradebookRow:
    student: Student
    activities: list[Activity]
    standings: list[Standing]
    counts: list[MoveCounts]

    @cached_property
    def skills(self) -> list[findings.SkillAccuracy]:
        return findings.skills(self.counts)

    @property
    def work(self) -> list[tuple[Activity, Standing]]:
        """Each activity that was set for them, with their standing in it."""
        pairs = zip(self.activities, self.standings, strict=True)
        return [(activity, each) for activity, each in pairs if each.is_assigned]

    @property
    def counted(self) -> list[tuple[Activity, Standing]]:
        return [(activity, each) for activity, each in self.work if activity.is_counted]

    @property
    def average(self) -> int | None:
        return average([each.mark for _, each in self.counted])

    @property
    def missing(self) -> int:
        return sum(each.is_missing for each in self.standings)

    @property
    def trouble(self) -> str:
        """Why they need help, if they do."""
        # A mark that is still being earned is low only because it is early.
        settled = average([s.mark for a, s in self.counted if not (a.is_open and s.unfinished)])
        reasons = [f"{s.name} ({s.right} of {s.asked} right)" for s in self.skills if s.weak]
        if silent := sum(each.trouble == OUT_OF_TIME for each in self.standings):
            reasons.insert(0, f"{OUT_OF_TIME} in {counted(silent, 'activity', 'activities')}")
        if self.missing:
            reasons.insert(0, f"{counted(self.missing, 'activity', 'activities')} missing")
        if settled is not None and settled < LOW_MARK:
            scope = "" if settled == self.average else " in ended work"
            reasons.insert(0, f"Average of {settled}{scope}")
        return " · ".join(reasons[:3])


@dataclass(frozen=True)
class Gradebook:
    activities: list[Activity]
    """Oldest first."""
    rows: list[GradebookRow]
    units: Mapping[str, Unit]
    """Those that its activities are in, by id."""

    @property
    def has_uncounted_missing(self) -> bool:
        """Whether work was skipped in activities from before missing work counted."""
        return any(e.is_skipped and not e.is_missing for row in self.rows for e in row.standings)

    def unit_of(self, activity: Activity) -> Unit | None:
        return self.units.get(activity.unit_id or "")

    def table(self) -> list[list[str | int | None]]:
        """Lay out the gradebook for a spreadsheet. Headings all differ, as an import needs.

        After the average comes a column of notes for each activity that has any.
        """
        seen: Counter[str] = Counter()
        headings = []
        for activity in self.activities:
            unit = self.unit_of(activity)
            title = f"{title_of(unit)}: {title_of(activity)}" if unit else title_of(activity)
            seen[heading := f"{title} ({activity.day})"] += 1
            headings.append(heading if seen[heading] == 1 else f"{heading} #{seen[heading]}")
        notes = [list(map(note, row.activities, row.standings)) for row in self.rows]
        noted = [place for place in range(len(headings)) if any(row[place] for row in notes)]
        return [
            ["Student", *headings, "Average", *(f"{headings[place]}: note" for place in noted)],
            *(
                [
                    row.student.name,
                    *(each.mark for each in row.standings),
                    row.average,
                    *(theirs[place] or None for place in noted),
                ]
                for row, theirs in zip(self.rows, notes, strict=True)
            ),
        ]


def note(activity: Activity, cell: Standing) -> str:
    words = cell.flags
    if cell.earned is not None and cell.earned != cell.mark:
        words.append(f"earned {cell.earned}")
    if cell.mark is not None and not activity.is_counted:
        words.append("not in the average")
    return ", ".join(words)


def gradebook_rows(
    connection: Connection, chosen: list[Activity], students: Sequence[Student]
) -> list[GradebookRow]:
    """Work out where each of some students stands in each of some activities."""
    ids, only = [each.id for each in chosen], students[0].id if len(students) == 1 else None
    counts = grouped(results.counts(connection, ids, only), lambda each: each.student_id)
    stored = assignments.of_student(connection, only) if only else assignments.of(connection, ids)
    decided, now, rows = {(e.activity_id, e.student_id): e for e in stored}, time.time(), []
    for student in students:
        theirs = grouped(counts[student.id], lambda each: each.activity_id)
        cells = [
            standing(each, student, theirs[each.id], decided.get((each.id, student.id), USUAL), now)
            for each in chosen
        ]
        rows.append(GradebookRow(student, chosen, cells, counts[student.id]))
    return rows


def gradebook_of(
    connection: Connection, chosen: list[Activity], students: Sequence[Student]
) -> Gradebook:
    rows = gradebook_rows(connection, chosen, students)
    return Gradebook(chosen, rows, units.holding(connection, chosen))
