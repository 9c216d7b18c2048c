"""All that a racer sees of a room. While a race is on, nothing in it hints at an answer."""

from typing import NamedTuple

from app.engine.live import race as rules
from app.engine.live.race import Run
from app.races.race import STILL_IN_FOR, Race
from app.store.queries.plays import Status
from app.store.queries.races import Racer


class Lane(NamedTuple):
    name: str
    color: int
    is_own: bool
    wins: int
    progress: int = 0
    result: str = ""
    place: int | None = None


class Track(NamedTuple):
    phase: str
    """lobby, countdown, racing or podium."""
    lanes: list[Lane]
    races: int
    is_in: bool
    is_awaited: bool
    """They were dealt into the race that is on, and have not ended."""
    is_host: bool
    host: str
    own_play: str | None
    clock: float | None
    """When the countdown ends, or the race once somebody has finished."""


def track_of(race: Race, player: str | None, now: float) -> Track:
    room, own, host, runs = race.room, race.racer(player), race.host(now), race.runs
    phase = "podium" if room.races else "lobby"
    clock = None
    if race.is_counting_down(now):
        phase, clock = "countdown", room.starts_at
    elif room.is_racing:
        has_finisher = any(each.ended_at and not each.gave_up for each in runs.values())
        phase, clock = "racing", race.ends_at if has_finisher else None
    places = race.places if phase == "podium" else {}
    here = set(race.seen_within(STILL_IN_FOR, now)) if phase != "racing" else set()
    lanes = [
        lane(race, each, color, runs.get(each), is_own=each == own)._replace(place=places.get(each))
        for color, each in enumerate(race.racers)
        if each in runs or each in here
    ]
    return Track(
        phase=phase,
        lanes=sorted(lanes, key=lambda each: each.place or rules.MAX_RACERS + 1),
        races=room.races,
        is_in=bool(own),
        is_awaited=bool(own and own.status == Status.PLAYING),
        is_host=bool(own) and own == host,
        host=host.name if host else "",
        own_play=own.play_id if own and phase != "countdown" else None,
        clock=clock,
    )


def lane(race: Race, racer: Racer, color: int, run: Run | None, *, is_own: bool) -> Lane:
    found = Lane(racer.name, color, is_own, racer.wins)
    if run is None:
        return found
    settings = race.room.settings
    length = settings["rounds"] if settings.get("mode") == "rounds" else None
    return found._replace(progress=rules.progress(run, length), result=result(race, run))


def result(race: Race, run: Run) -> str:
    if race.room.is_racing:
        return "" if not run.ended_at else "Stopped" if run.gave_up else "Finished"
    seconds = round((run.ended_at or 0) - (race.room.starts_at or 0))
    time = "" if run.gave_up else f" · {seconds // 60}:{seconds % 60:02}"
    best = race.game.scoring.best(run.points, run.moves, race.room.settings)
    return best.text + time if run.points else best.text
