"""Suggesting small groups of students who are weak in the same standard."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import Connection

from app.classroom.logic.results.skill_columns import GridColumn
from app.classroom.logic.results.skill_grid import SkillGrid
from app.engine.catalog import SKILLS
from app.engine.mistakes import Mistake
from app.store.queries import learning
from app.store.queries.students import Student

MOST_GROUPS, LARGEST = 4, 6


class SmallGroup(NamedTuple):
    column: GridColumn
    """What they need."""
    members: list[Student]
    others: list[Student]
    """Those who need it too, but do not fit or are in another group."""
    skills: list[str]
    """Those in which any member is weak."""
    mistake: Mistake | None
    """The one that most members made last."""


def suggest(connection: Connection, grid: SkillGrid) -> Iterator[SmallGroup]:
    """Form the largest groups first. Nobody is in two, so they can all meet at once.

    Trouble since the grid's day comes before older trouble. A tie goes to the earlier standard.
    """
    waiting = {
        place: [(row.student, row.cells[place]) for row in grid.rows if row.cells[place].is_weak]
        for place, column in enumerate(grid.columns)
        if column.code
    }
    everyone = dict(waiting)

    def urgency(place: int) -> tuple[int, int]:
        return sum(cell.is_weak_lately for _student, cell in waiting[place]), len(waiting[place])

    for _group in range(MOST_GROUPS):
        best = max(waiting, key=urgency, default=None)
        if best is None or not waiting[best]:
            return
        needy = [student for student, _cell in everyone[best]]
        lately = {student.id: cell.is_weak_lately for student, cell in waiting.pop(best)}
        yield (group := form(connection, grid.columns[best], needy, lately))
        placed = {each.id for each in group.members}
        for place, pairs in waiting.items():
            waiting[place] = [pair for pair in pairs if pair[0].id not in placed]


def form(
    connection: Connection, column: GridColumn, needy: Sequence[Student], free: Mapping[str, bool]
) -> SmallGroup:
    """Make a group of those who miss the most.

    `free` has those of the needy who are in no group yet, and whether their trouble is recent.
    """
    weak = learning.weaknesses(connection, free, column.skills)
    missed = Counter[str]()
    for each in weak:
        missed[each.player_id] += each.misses
    chosen = sorted(free, key=lambda player: (not free[player], -missed[player]))[:LARGEST]
    theirs = sorted(each for each in weak if each.player_id in chosen)
    made = {
        (each.player_id, mistake.id): mistake
        for each in theirs
        for mistake in SKILLS[each.skill].skill.mistakes
        if mistake.id == each.mistake
    }
    commonest = Counter(made.values()).most_common(1)
    return SmallGroup(
        column,
        members=[each for each in needy if each.id in chosen],
        others=[each for each in needy if each.id not in chosen],
        skills=[key for key in column.skills if any(each.skill == key for each in theirs)],
        mistake=commonest[0][0] if commonest else None,
    )
