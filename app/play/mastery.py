"""Storing what a player's answers in each skill add up to, so that no page need read them all.

Whatever adds moves calls `count`, by way of `rewards/paying.py`. Whatever deletes them or gives
them away uses `recounting` or `recount`. Each runs in that same write. A player's rows are deleted
with the player.
"""

from bisect import bisect_left
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date, timedelta
from functools import cache
from typing import NamedTuple

from sqlalchemy import Connection

from app.engine.catalog import PRACTICE, QUIZZES, SKILLS
from app.engine.grouping import grouped
from app.engine.mastery.states import Mastery, SkillState, Try
from app.store.queries import learning, rows
from app.store.queries.learning import AnswerRow, MasteryRow
from app.store.queries.plays import MoveRow, PlayRow
from app.store.tables import masteries

COUNTED = frozenset(game.slug for game in (*QUIZZES, PRACTICE))
"""The games whose answers count toward mastery."""


class Glance(NamedTuple):
    """As much of one mastery as a class's grid shows."""

    state: SkillState = SkillState.NEW
    was: SkillState = SkillState.NEW
    """Its state before some day. One that was due is given as secure."""
    is_weak: bool = False
    is_weak_lately: bool = False
    """Whether it is weak, and has been tried since that day."""


glance = cache(Glance)  # equal ones are then one object, which is quicker to compare


def of_player(connection: Connection, player: str) -> dict[str, Mastery]:
    """Load a player's mastery of each skill that they have tried."""
    found = rows.find(connection, masteries, MasteryRow, player_id=player)
    return {row.skill: from_row(row) for row in found if row.skill in SKILLS}


def secure_skills(connection: Connection, player: str) -> list[str]:
    """List the skills that a player has secure, or due for review."""
    return [skill for skill, each in of_player(connection, player).items() if each.gap]


def glances(
    connection: Connection,
    players: Collection[str],
    skills: Collection[str],
    since: date,
    today: date,
) -> dict[str, dict[str, Glance]]:
    """Load a glance at each of these skills that was tried, by player and then by skill.

    A class has thousands, so days are compared as they are stored.
    """
    new, learn, secure, due = SkillState
    then, now = str(since), str(today)
    found: dict[str, dict[str, Glance]] = {player: {} for player in players}
    for player, skill, turns, due_on, weak_on in learning.days_of(connection, players, skills):
        if turns[-len(then) :] < then:  # as most have not turned since
            was = secure if due_on else learn
        else:
            turned = bisect_left(turns.split(), then)
            was = learn if turned % 2 else secure if turned else new
        if weak_on:
            found[player][skill] = glance(learn, was, True, weak_on >= then)
        else:
            state = learn if not due_on else due if due_on <= now else secure
            found[player][skill] = glance(state, was)
    return found


def count(connection: Connection, play: PlayRow, moves: Iterable[MoveRow]) -> dict[str, Mastery]:
    """Count some moves that have just been stored, and return their skills' masteries before."""
    before: dict[str, Mastery] = {}
    if not (player := play.player_id) or play.game not in COUNTED:
        return before
    answers = sorted(
        AnswerRow(m.made_at, play.id, m.position, m.skill, m.is_right, m.level, m.mistake)
        for m in moves
        if m.typed
    )
    for skill, new in grouped(answers, lambda each: each.skill).items():
        row = rows.get(connection, masteries, MasteryRow, player_id=player, skill=skill)
        before[skill] = from_row(row) if row else Mastery()
        if row and row.answered_at >= new[0].made_at:
            # A round's answers are stored when it ends, and two servers' clocks can differ.
            recount(connection, player, [skill])
        else:
            save(connection, player, from_row(row) if row else Mastery(), new)
    return before


def recount(connection: Connection, player: str, skills: Collection[str] | None = None) -> None:
    """Work out a player's mastery of some skills, or of all, from the first of their moves."""
    tried = rows.values(connection, masteries.c.skill, player_id=player)
    for skill in tried if skills is None else skills:
        rows.delete(connection, masteries, player_id=player, skill=skill)
    answers = sorted(learning.answers(connection, player, COUNTED, skills))
    for some in grouped(answers, lambda each: each.skill).values():
        save(connection, player, Mastery(), some)


@contextmanager
def recounting(
    connection: Connection, activity_ids: Collection[str], only: str | None = None
) -> Iterator[None]:
    """Recount after a block that deletes the plays of some activities, or `only` one player's."""
    answered = grouped(learning.answered_in(connection, activity_ids), lambda each: each[0])
    yield
    for player, pairs in answered.items():
        if only in (None, player):
            recount(connection, player, [skill for _player, skill in pairs])


def save(
    connection: Connection, player: str, mastery: Mastery, answers: Sequence[AnswerRow]
) -> None:
    """Add some answers in one skill to a mastery, and store it."""
    for each in answers:
        day = date.fromtimestamp(each.made_at)
        mastery.add(Try(each.skill, each.is_right, day, each.level, each.mistake))
    row = MasteryRow(
        player_id=player,
        skill=answers[-1].skill,
        turns=" ".join(map(str, mastery.turns)),
        due_on=str(mastery.last_day + timedelta(mastery.gap)) if mastery.gap else None,
        weak_on=str(mastery.last_day) if mastery.is_weak else None,
        recent="".join("+" if is_right else "-" for is_right in mastery.recent),
        streak=mastery.streak,
        streak_began=str(mastery.streak_began),
        last_day=str(mastery.last_day),
        level=mastery.level,
        mistake=mastery.mistake,
        answered_at=answers[-1].made_at,
    )
    rows.put(connection, masteries, **row._asdict())


def from_row(row: MasteryRow) -> Mastery:
    last_day = date.fromisoformat(row.last_day)
    return Mastery(
        recent=[sign == "+" for sign in row.recent],
        streak=row.streak,
        streak_began=date.fromisoformat(row.streak_began),
        last_day=last_day,
        gap=(date.fromisoformat(row.due_on) - last_day).days if row.due_on else 0,
        level=row.level,
        mistake=row.mistake,
        turns=list(map(date.fromisoformat, row.turns.split())),
    )
