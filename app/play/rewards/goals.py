"""Adding to a class's goal, and reading how far it has got."""

from datetime import date

from sqlalchemy import Connection

from app.engine.rewards.goal import ClassGoal, week_of
from app.store.queries import changes, rewards, rows
from app.store.queries.changes import Topic
from app.store.queries.classes import Class
from app.store.tables import class_goals, students


def add(connection: Connection, player: str, coins: int, week: str) -> None:
    """Add a player's coins to their class's goal, if they have a class.

    Open pages are told only at each quarter, or else every answer would refresh them all.
    A goal that is reached keeps the class's size, so a student who joins later can't undo it.
    """
    if not (class_id := rows.value(connection, students.c.class_id, id=player)):
        return
    total, next_step, reached_by = rewards.goal_in(connection, class_id, week)
    if (total := total + coins) >= next_step:
        if next_step:
            changes.announce(connection, Topic.GOAL.of(class_id))
        goal = ClassGoal(total, reached_by or rewards.count_joined(connection, class_id))
        next_step, reached_by = goal.next_step, goal.students if goal.is_reached else 0
    row = rewards.GoalRow(total, next_step, reached_by)
    rows.put(connection, class_goals, class_id=class_id, week=week, **row._asdict())


def of_class(connection: Connection, class_: Class) -> ClassGoal | None:
    """Load this week's goal, unless the class has rewards turned off."""
    if not class_.has_rewards:
        return None
    row = rewards.goal_in(connection, class_.id, week_of(date.today()))
    return ClassGoal(row.coins, row.reached_by or rewards.count_joined(connection, class_.id))
