"""Plans, and which of their choices go together. A plan is an `Activity` that has no class yet."""

from sqlalchemy import Connection

from app.classroom.logic import library
from app.classroom.logic.activities.ways import way_of
from app.engine.catalog import CATALOG
from app.engine.messages import _
from app.engine.picks import sets_in
from app.engine.problems import check_problems
from app.engine.settings import Count
from app.play.context import context_for
from app.store.queries.activities import Activity

MAX_MINUTES = 180
MINUTES = Count(name="minutes", label=_("Minutes"), low=1, high=MAX_MINUTES, default=1)
TO_DRAW = 0
"""Stands in a plan for a game number that is drawn when the plan is set."""
OPTIONS = ("many_attempts", "minutes", "closes_workbench", "is_counted", "is_bonus")


def plan_of(activity: Activity) -> Activity:
    """Plan a repeat of an activity: what was typed stays, and what was drawn is drawn anew."""
    options = {name: getattr(activity, name) for name in OPTIONS}
    plan = Activity(activity.title, activity.game, activity.settings, **options)
    if activity.number is None:
        return plan
    number = TO_DRAW if activity.number_drawn else activity.number
    return plan._replace(number=number, number_drawn=activity.number_drawn)


def is_together(activity: Activity) -> bool:
    return way_of(activity).is_together


def checked(connection: Connection, teacher_id: str, plan: Activity) -> Activity:
    """Return a plan, or raise `BadSetting` for choices that clash. Its trial deal can be slow.

    A quiz on one set that was given no title takes the set's.
    """
    game, settings = CATALOG[plan.game], plan.settings
    check_problems(settings)
    sets = library.playable(connection, teacher_id, sets_in(game.activity_settings, settings))
    game.deal(0, settings, context_for(connection, game, sets))
    way_of(plan).check()
    if game.quiz and sets and not plan.title:
        return plan._replace(title=next(iter(sets.values())).title)
    return plan
