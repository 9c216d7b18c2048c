"""A row for each student, a column for each activity, and an average."""

import time
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from sqlalchemy import Connection

from app.classroom.logic.activities.titles import title_of
from app.classroom.logic.results import findings
from app.classroom.logic.results.standings import LOW_MARK, Standing, standing
from app.engine.grading import average
from app.engine.grouping import grouped
from app.engine.messages import Text, _, joined, ngettext, pgettext
from app.files.spreadsheets import Cells
from app.store.queries import assignments, results, units
from app.store.queries.activities import Activity
from app.store.queries.assignments import USUAL
from app.store.queries.results import MoveCounts
from app.store.queries.students import Student
from app.store.queries.units import Unit
from app.web.languages.current import translate
from app.web.time_zones import day

# Translators: A date in a spreadsheet's heading, as one of Babel's patterns.
DAY_IN_A_FILE = pgettext("date pattern", "yyyy-MM-dd")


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

    @cached_property
    def trouble(self) -> Text:
        """Why they need help, if they do."""
        # A mark that is still being earned is low only because it is early.
        settled = average([s.mark for a, s in self.counted if not (a.is_open and s.unfinished)])
        reasons: list[Text] = []
        if settled is not None and settled < LOW_MARK:
            is_overall = settled == self.average
            low = _("Average of {mark}") if is_overall else _("Average of {mark} in ended work")
            reasons.append(low.format(mark=settled))
        if missing := self.missing:
            reasons.append(
                ngettext("{count} activity missing", "{count} activities missing", missing)
            )
        if silent := sum(each.ran_out_unanswered for each in self.standings):
            reasons.append(
                ngettext(
                    "Ran out of time with no answer in {count} activity",
                    "Ran out of time with no answer in {count} activities",
                    silent,
                )
            )
        reasons += [
            _("{skill} ({right} of {asked} right)", skill=s.name, right=s.right, asked=s.asked)
            for s in self.skills
            if s.weak
        ]
        return joined(reasons[:3], " · ")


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

    def title_in_unit(self, activity: Activity) -> Text:
        if unit := self.unit_of(activity):
            return _("{unit}: {activity}", unit=title_of(unit), activity=title_of(activity))
        return title_of(activity)

    def table(self) -> Cells:
        """Lay out the gradebook for a spreadsheet. Headings all differ, as an import needs.

        After the average comes a column of notes for each activity that has any.
        """
        seen: Counter[str] = Counter()
        headings = []
        for each in self.activities:
            heading = f"{translate(self.title_in_unit(each))} ({day(each.day, DAY_IN_A_FILE)})"
            seen[heading] += 1
            headings.append(heading if seen[heading] == 1 else f"{heading} #{seen[heading]}")
        notes = [list(map(note, row.activities, row.standings)) for row in self.rows]
        noted = [place for place in range(len(headings)) if any(row[place] for row in notes)]
        of_notes = [_("{activity}: note", activity=headings[place]) for place in noted]
        return [
            list(map(translate, [_("Student"), *headings, _("Average"), *of_notes])),
            *(
                [
                    row.student.name,
                    *(each.mark for each in row.standings),
                    row.average,
                    *(translate(theirs[place]) if theirs[place] else None for place in noted),
                ]
                for row, theirs in zip(self.rows, notes, strict=True)
            ),
        ]


def note(activity: Activity, cell: Standing) -> Text:
    """Say what a reader of the bare mark must also know."""
    has_mark, was_earned = cell.mark is not None, cell.earned in (None, cell.mark)
    words = [
        "" if cell.is_assigned else _("not assigned"),
        _("excused") if cell.is_excused else "",
        _("missing") if cell.is_missing else "",
        _("unfinished") if cell.unfinished and has_mark else "",
        _("late") if cell.is_late else "",
        pgettext("a mark", "changed") if cell.by_teacher else "",
        cell.doubt,
        "" if was_earned else _("earned {mark}", mark=cell.earned),
        _("not in the average") if has_mark and not activity.is_counted else "",
    ]
    return joined(words, ", ")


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
