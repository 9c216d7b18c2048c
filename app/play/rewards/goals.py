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
    """
    if not (class_id := rows.value(connection, students.c.class_id, id=player)):
        return
    total, next_step = rewards.goal_in(connection, class_id, week)
    if (total := total + coins) >= next_step:
        if next_step:
            changes.announce(connection, Topic.GOAL.of(class_id))
        next_step = ClassGoal(total, rewards.count_joined(connection, class_id)).next_step
    rows.put(
        connection, class_goals, class_id=class_id, week=week, coins=total, next_step=next_step
    )


def of_class(connection: Connection, class_: Class) -> ClassGoal | None:
    """Load this week's goal, unless the class has rewards turned off."""
    if not class_.has_rewards:
        return None
    coins = rewards.goal_in(connection, class_.id, week_of(date.today())).coins
    return ClassGoal(coins, rewards.count_joined(connection, class_.id))
