"""Opening a room, joining and leaving it, and starting and ending a race. All of it writes."""

from random import SystemRandom
from typing import Any

from sqlalchemy import Connection

from app.classroom.names import name_key
from app.classroom.people.nicknames import new_nickname
from app.engine.errors import BadInput
from app.engine.game import Game
from app.engine.live import race as rules
from app.engine.settings import Settings
from app.play import dealing
from app.races.race import HERE_FOR, IDLE, STILL_IN_FOR, Race
from app.store.queries import plays, races, rows
from app.store.queries.plays import PlayRow, Status
from app.store.queries.quotas import Quota
from app.store.queries.races import Racer, Room

MAX_ROOMS = 2000
NEW_ROOMS = Quota("race rooms from a student or an address", 120, 60 * 60)


def open_room(
    connection: Connection, game: Game[Any], settings: Settings, player: str, owner: str, now: float
) -> Room:
    """Make a room with its first racer, or raise `BadInput`. It counts to `owner`'s limit."""
    races.delete_idle(connection, now - IDLE)
    if races.count(connection) >= MAX_ROOMS:
        raise BadInput(
            f"Recess can have {MAX_ROOMS:,} race rooms at once, and they are all in use. "
            "Join one, or try again later."
        )
    if not NEW_ROOMS.spend(connection, owner):
        raise BadInput(
            f"Up to {NEW_ROOMS.limit} race rooms can be made from here in an hour. "
            "Join one, or try again later."
        )
    while races.with_code(connection, code := rules.new_code(SystemRandom())):
        pass
    races.add(connection, room := Room(rows.new_id(), code, game.slug, settings, now))
    join(connection, Race(room, []), player, now)
    return room


def join(connection: Connection, race: Race, player: str, now: float) -> None:
    """Bring a player in, or raise `BadInput`. This is idempotent."""
    if race.racer(player):
        return
    is_full = len(race.seen_within(STILL_IN_FOR, now)) >= rules.MAX_RACERS
    if is_full or len(race.racers) >= 5 * rules.MAX_RACERS:
        raise BadInput(f"This room is full. A race can have {rules.MAX_RACERS} players.")
    if any(each.player_id == player for each in race.racers):
        races.change_racer(
            connection, race.room, player, has_left=False, joined_at=now, seen_at=now
        )
        races.announce(connection, race.room)
    else:
        nickname = new_nickname({name_key(each.name) for each in race.racers})
        plays.ensure_player(connection, player, now)
        races.add_racer(connection, race.room, player, nickname, now)


def leave(connection: Connection, race: Race, racer: Racer, now: float) -> None:
    races.stop(connection, racer, Status.GAVE_UP, now)
    races.change_racer(connection, race.room, racer.player_id, has_left=True)
    races.announce(connection, race.room)


def note_seen(connection: Connection, race: Race, racer: Racer, now: float) -> None:
    races.note_seen(connection, race.room, racer.player_id, now)
    if now - racer.seen_at >= HERE_FOR:  # they may be the host again
        races.announce(connection, race.room)


def start(connection: Connection, race: Race, dealt: PlayRow, now: float) -> None:
    """Give everyone who is in a play of this deal, or raise `BadInput`."""
    starting = race.seen_within(STILL_IN_FOR, now)[: rules.MAX_RACERS]
    if len(starting) < rules.MIN_RACERS:
        raise BadInput("A race needs two players. Give a friend the code.")
    room, starts_at = race.room, now + rules.COUNTDOWN_SECONDS
    for each in race.racers:
        play_id = dealing.new_id() if each in starting else None
        races.change_racer(connection, room, each.player_id, play_id=play_id)
        if play_id:
            own = dealt._replace(id=play_id, player_id=each.player_id, race_room_id=room.id)
            plays.add_whole(connection, own, ())
    begun = {"number": dealt.number, "starts_at": starts_at, "is_racing": True, "held_until": None}
    races.change(connection, room, races=room.races + 1, **begun)


def settle(connection: Connection, race: Race, now: float) -> None:
    """End a race whose time has come: stop whoever is still playing, and count the win."""
    if not race.is_due(now):
        return
    for racer, place in race.places.items():
        races.stop(connection, racer, Status.TIMED_OUT, now)
        if place == 1:
            races.change_racer(connection, race.room, racer.player_id, wins=racer.wins + 1)
    races.change(connection, race.room, is_racing=False)
