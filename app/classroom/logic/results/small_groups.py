"""Suggesting small groups of students who are weak in the same standard."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import Connection

from app.classroom.logic.results.skill_columns import GridColumn
from app.classroom.logic.results.skill_grid import SkillGrid
from app.engine.catalog import SKILLS
from app.engine.mistakes import Mistake
from app.play import mastery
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
    column_of = {key: each for each in grid.columns if each.code for key in each.skills}
    is_recent: dict[GridColumn, dict[str, bool]] = {each: {} for each in column_of.values()}
    by_skill, since = defaultdict(list), str(grid.since)
    for (player, key), last_day in grid.weak.items():
        by_skill[key].append((player, last_day >= since))
    for key, column in column_of.items():
        needy = is_recent[column]
        needy |= {player: now or needy.get(player, False) for player, now in by_skill[key]}
    students, placed = [row.student for row in grid.rows], set[str]()

    def urgency(column: GridColumn) -> tuple[int, int]:
        free = [now for player, now in is_recent[column].items() if player not in placed]
        return sum(free), len(free)

    for _place in range(MOST_GROUPS):
        best = max(is_recent, key=urgency, default=None)
        if not best or not any(urgency(best)):
            return
        needy = is_recent.pop(best)
        group = form(
            connection, best, [each for each in students if each.id in needy], needy, placed
        )
        placed.update(each.id for each in group.members)
        yield group


def form(
    connection: Connection,
    column: GridColumn,
    needy: Sequence[Student],
    is_recent: Mapping[str, bool],
    placed: set[str],
) -> SmallGroup:
    """Make a group of those who are not yet placed, and who miss the most."""
    free = [each.id for each in needy if each.id not in placed]
    found = mastery.of_players(connection, free, column.skills)
    weak = {pair: each for pair, each in sorted(found.items()) if each.is_weak}
    missed = Counter[str]()
    for (player, _key), each in weak.items():
        missed[player] += each.recent.count(False)
    chosen = sorted(free, key=lambda player: (not is_recent[player], -missed[player]))[:LARGEST]
    theirs = [(player, key, each) for (player, key), each in weak.items() if player in chosen]
    made = {
        (player, mistake.id): mistake
        for player, key, each in theirs
        for mistake in SKILLS[key].skill.mistakes
        if mistake.id == each.mistake
    }
    commonest = Counter(made.values()).most_common(1)
    return SmallGroup(
        column,
        members=[each for each in needy if each.id in chosen],
        others=[each for each in needy if each.id not in chosen],
        skills=[key for key in column.skills if any((player, key) in weak for player in chosen)],
        mistake=commonest[0][0] if commonest else None,
    )
