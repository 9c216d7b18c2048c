"""Opening, closing and starting activities. Whatever writes runs in a write transaction."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from sqlalchemy import Connection

from app.engine.catalog import CATALOG
from app.engine.errors import BadSetting
from app.engine.game import Context, Game
from app.engine.settings import Settings, secrets_in
from app.play import flow
from app.store import activities, clocks, history, plays, rows
from app.store.activities import Activity
from app.store.plays import PlayRow, Status


@dataclass(frozen=True, kw_only=True)
class Plan:
    """What a teacher asked for, before it is opened for any class."""

    title: str
    game: Game[Any]
    settings: Settings
    same_deal: bool = False
    number: int | None = None
    many_attempts: bool = False
    minutes: int | None = None
    closes_workbench: bool = False

    @classmethod
    def of(cls, activity: Activity) -> "Plan":
        """What was typed is kept, and what was drawn will be drawn afresh."""
        return cls(
            title=activity.title,
            game=CATALOG[activity.game],
            settings=activity.settings,
            same_deal=activity.number is not None,
            number=None if activity.number_drawn else activity.number,
            many_attempts=activity.many_attempts,
            minutes=activity.minutes,
            closes_workbench=activity.closes_workbench,
        )


def is_shared(game: Game[Any], settings: Settings) -> bool:
    return bool(game.sharing and game.sharing.wanted(settings))


def shared_play(connection: Connection, activity: Activity) -> flow.Play | None:
    if not is_shared(CATALOG[activity.game], activity.settings):
        return None
    [shared] = flow.replay_each(connection, history.attempts(connection, None, activity.id))
    return shared


def follows_from_number(game: Game[Any], settings: Settings) -> bool:
    """Whether a game number alone deals it again, and a new number deals it afresh."""
    return not (secrets_in(game.activity_settings, settings) or is_shared(game, settings))


def check(plan: Plan, context: Context) -> None:
    """Raises `BadSetting` for choices that clash."""
    game, settings = plan.game, plan.settings
    game.deal(0, settings, context)
    if plan.many_attempts and (plan.same_deal or not follows_from_number(game, settings)):
        raise BadSetting(
            "attempts",
            "A second attempt would meet the same answers. Allow one attempt, "
            "or give everyone their own deal, with no game number, word or phrases.",
        )
    if plan.minutes and is_shared(game, settings):
        raise BadSetting("minutes", "A whole class plays until you close it. Leave this empty.")


def open_for(
    connection: Connection, plan: Plan, class_ids: Sequence[str], batch: str, context: Context
) -> list[Activity]:
    check(plan, context)
    now, opened = time.time(), []
    for class_id in class_ids:
        # Drawn for each class, since closing it for one shows the number.
        drawn = flow.draw_number() if plan.same_deal else None
        activity = Activity(
            id=rows.new_id(),
            class_id=class_id,
            batch=batch,
            title=plan.title,
            game=plan.game.slug,
            settings=plan.settings,
            number=drawn if plan.number is None else plan.number,
            number_drawn=plan.number is None,
            many_attempts=plan.many_attempts,
            minutes=plan.minutes,
            closes_workbench=plan.closes_workbench,
            created_at=now,
            opened_at=now,
        )
        activities.add(connection, activity)
        if is_shared(plan.game, plan.settings):
            deal(connection, activity, None, context)
        opened.append(activity)
    return opened


def close(connection: Connection, activity: Activity) -> None:
    activities.change(connection, activity.id, is_open=False)
    clocks.stop(connection, activity.id, time.time())


def close_for_repeat(
    connection: Connection, teacher_id: str, activity: Activity, class_ids: Sequence[str]
) -> None:
    """Not for another class that was given it today, which may be in the middle of it."""
    for each in activities.in_batch(connection, teacher_id, activity.batch):
        is_old = date.fromtimestamp(each.opened_at) < date.today()
        if each.id == activity.id or (is_old and each.class_id in class_ids):
            close(connection, each)


def reopen(connection: Connection, activity: Activity) -> None:
    if not activity.is_open:
        activities.change(connection, activity.id, is_open=True, opened_at=time.time())
        clocks.resume(connection, activity.id, time.time())


def start(connection: Connection, activity: Activity, student: str, context: Context) -> str | None:
    """The id of the play that a student goes to: one under way, a new one, or their last."""
    attempts = history.attempts(connection, student, activity.id)
    ended = [each.id for each in attempts if each.status is not Status.PLAYING]
    if ended and not activity.many_attempts:  # even if a merge has brought in an unfinished one
        return ended[0]
    if unfinished := [each.id for each in attempts if each.id not in ended]:
        return unfinished[0]
    if activity.is_open:
        return deal(connection, activity, student, context).id
    return ended[0] if ended else None


def deal(
    connection: Connection, activity: Activity, student: str | None, context: Context
) -> PlayRow:
    game, settings = CATALOG[activity.game], activity.settings
    number = flow.draw_number() if activity.number is None else activity.number
    row = flow.deal(connection, game, student, number, settings, context)
    row = row._replace(
        activity_id=activity.id,
        number=number if follows_from_number(game, settings) else None,
        deadline=row.started_at + 60 * activity.minutes if activity.minutes else None,
    )
    plays.add_play(connection, row)
    return row
