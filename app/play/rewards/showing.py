"""What pages show of the asker's rewards. `templates/rewards/pieces.html` draws it."""

from datetime import date
from typing import NamedTuple

from flask import Flask
from sqlalchemy import Connection

from app.engine.rewards.badges import BADGES
from app.engine.rewards.earner import Earner
from app.engine.rewards.goal import FOR_EACH, MOST_FROM_ONE
from app.extensions import database
from app.store.queries import purses, rewards
from app.store.queries.rewards import BadgeRow, Earning
from app.web.identity import current_player, shows_rewards
from app.web.templating import macros_of


class Holdings(NamedTuple):
    """What a student's class page shows of their own."""

    coins: int
    share: int
    """What they have added to this week's goal."""
    has_new_badge: bool
    character: str | None


def init_app(app: Flask) -> None:
    app.jinja_env.globals.update(
        rewards=macros_of(app, "rewards/pieces.html"),
        all_badges=BADGES,
        goal_for_each=FOR_EACH,
        goal_most_from_one=MOST_FROM_ONE,
    )
    for each in (earning_in, badges_won_in, look_at_badges):
        app.add_template_global(each)


def holdings(connection: Connection, player: str) -> Holdings:
    badges = rewards.badges_of(connection, player)
    return Holdings(
        coins=purses.balance(connection, player),
        share=Earner.on(date.today(), rewards.purse_of(connection, player).record).share,
        has_new_badge=not all(each.is_seen for each in badges),
        character=purses.character_of(connection, player),
    )


def earning_in(play_id: str | None) -> Earning:
    """Load what a play has paid whoever is asking."""
    if not (play_id and shows_rewards()):
        return Earning()
    player = current_player()
    with database().read() as connection:
        return rewards.earning(connection, player, play_id)


def own_badges() -> list[BadgeRow]:
    if not shows_rewards():
        return []
    player = current_player()
    with database().read() as connection:
        return rewards.badges_of(connection, player)


def badges_won_in(play_id: str | None) -> list[str]:
    """List the asker's badges from a play, until they have seen them among the rest."""
    return [each.badge for each in own_badges() if each.play_id == play_id and not each.is_seen]


def look_at_badges() -> dict[str, BadgeRow]:
    """Load the asker's badges by id, and note that none is new any longer."""
    own = own_badges()
    if (player := current_player()) and not all(each.is_seen for each in own):
        with database().write() as connection:
            rewards.note_badges_seen(connection, player)
    return {each.badge: each for each in own}
