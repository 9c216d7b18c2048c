"""Counting moves toward mastery, coins, badges and the class's goal, in the write that stores them.

Players earn even while their class has rewards turned off, so turning them on loses nothing.
"""

import threading
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date

from cachetools import LRUCache, cached
from sqlalchemy import Connection

from app.engine.catalog import CATALOG
from app.engine.curriculum.start import Start
from app.engine.game import Outcome, Result
from app.engine.mastery.states import Mastery
from app.engine.quiz.rules import withholds
from app.engine.rewards.deeds import Deed, SkillChange
from app.engine.rewards.earner import Earner
from app.play import mastery
from app.play.levels import start_of
from app.play.replay import as_move
from app.play.rewards import goals
from app.store import tables
from app.store.queries import plays, purses, rewards, rows
from app.store.queries.activities import Activity
from app.store.queries.plays import MoveRow, PlayRow, Status


def count(
    connection: Connection, play: PlayRow, moves: Sequence[MoveRow], *, can_end: bool = True
) -> None:
    """Count one player's moves, which have just been stored. `play` is as they have left it.

    Coins would give a withheld verdict away, so those wait for `pay_withheld`. A play that grows
    with each answer, and looks finished after every one, passes `can_end=False`.
    """
    before = mastery.count(connection, play, moves)
    if not (play.activity_id and withholds(play.settings)):
        pay(connection, play, moves, before, can_end=can_end)


def pay_withheld(connection: Connection, activity: Activity) -> None:
    """Pay for an activity's answers whose verdicts were kept back. This is idempotent."""
    if not withholds(activity.settings):
        return
    for play_id in rows.values(connection, tables.plays.c.id, activity_id=activity.id):
        if play := plays.get_play(connection, play_id):
            first = rewards.earning(connection, play.player_id, play_id).position + 1
            pay(connection, play, plays.get_moves(connection, play_id, first), {}, can_end=True)


def pay(
    connection: Connection,
    play: PlayRow,
    moves: Sequence[MoveRow],
    before: Mapping[str, Mastery],
    *,
    can_end: bool,
) -> None:
    """Reward some moves. `before` has the mastery of their skills as it was before them."""
    if not (moves and (player := moves[0].player_id)):
        return
    today, purse = date.today(), rewards.purse_of(connection, player)
    earner, coins, latest, for_goal = Earner.on(today, purse.record), 0, 0, 0
    for made in moves:
        deed = deed_of(connection, play, made, before.get(made.skill), can_end=can_end)
        reward = earner.reward(deed)
        coins, latest, for_goal = coins + reward.coins, reward.coins, for_goal + reward.for_goal
        for badge in reward.badges:
            rewards.award(connection, player, badge, play.id)
    earned, record = purse.earned + coins, earner.as_data()
    rows.put(connection, tables.purses, player_id=player, earned=earned, record=record)
    if coins or withholds(play.settings):
        coins += rewards.earning(connection, player, play.id).coins
        paid = {"position": moves[-1].position, "coins": coins, "latest": latest}
        rows.put(connection, tables.earnings, player_id=player, play_id=play.id, **paid)
    if for_goal:
        goals.add(connection, player, for_goal, earner.week)


def deed_of(
    connection: Connection, play: PlayRow, made: MoveRow, skill: Mastery | None, *, can_end: bool
) -> Deed:
    """Gather what the rules need to know of a move. Only a rare move reads many rows."""
    move, player = as_move(made), made.player_id or ""
    day = date.fromtimestamp(made.made_at)
    change = SkillChange.of(skill, move, day) if skill and made.typed else SkillChange()
    needs_start = change.is_secured or (change.was_never_missed and not play.activity_id)
    has_ended = can_end and made.position == play.move_count and play.status is not Status.PLAYING
    deed = Deed(
        game=CATALOG[play.game],
        settings=play.settings,
        move=move,
        number=made.position,
        points=play.points,
        is_replay=play.seen_before and play.number is not None,
        is_class_work=bool(play.activity_id),
        start=start_in(connection, player, play.id) if needs_start else Start(),
        change=change,
        secure=mastery.secure_skills(connection, player) if change.is_secured else (),
        outcome=outcome_of(play) if has_ended else None,
    )
    if deed.is_win:
        return replace(deed, moves=list(map(as_move, plays.get_moves(connection, play.id))))
    return deed


def outcome_of(play: PlayRow) -> Outcome | None:
    """Tell how a play ended, unless it was given up or ran out of time."""
    if play.status not in {Status.WON, Status.LOST, Status.FINISHED}:
        return None
    return Outcome(Result(play.status.value), play.points, play.maximum or 0)


@cached(LRUCache(1024), key=lambda _connection, *ids: ids, lock=threading.Lock())
def start_in(connection: Connection, player: str, play_id: str) -> Start:
    """Load a player's level once for each play, since that takes longer than the rest of a move."""
    return start_of(connection, player)


def hand_over(connection: Connection, source: str, target: str) -> None:
    """Give one player's coins, badges and parts to another. A part that both have is refunded."""
    today = date.today()
    given, kept = (rewards.purse_of(connection, each) for each in (source, target))
    record = Earner.on(today, kept.record).joined_with(Earner.on(today, given.record)).as_data()
    earned = given.earned + kept.earned
    rows.put(connection, tables.purses, player_id=target, earned=earned, record=record)
    rows.delete(connection, tables.purses, player_id=source)
    rewards.move_rows(connection, source, target, tables.earnings, tables.purchases, tables.badges)
    characters = (purses.character_of(connection, each) for each in (target, source))
    purses.set_character(connection, target, next(filter(None, characters), None))
    purses.set_character(connection, source, None)
