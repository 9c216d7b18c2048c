"""A student's side of a live round, for one who asks, or for all who listen at once.

Members who read alike and have the same `Side` see the same page but for a few numbers. So it is
rendered once, with blanks, and those are filled in for each member.
"""

import re
import time
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any, NamedTuple

from flask import get_template_attribute, render_template, url_for
from markupsafe import Markup, escape
from sqlalchemy import Connection

from app.engine.characters.character import worn
from app.engine.modes import standings
from app.engine.modes.lockstep import Lockstep
from app.engine.modes.mode import Phase
from app.engine.modes.teams import TEAMS
from app.store.queries import activities, classes, paces, rewards, rooms, students
from app.store.queries.activities import Activity
from app.store.queries.changes import Topic
from app.store.queries.rooms import Member, RoomAnswer
from app.together import hosted
from app.together.lockstep.flow import activity_of
from app.together.lockstep.scoring import verdict_of
from app.together.room import Room, find_room
from app.web.characters import character_url
from app.web.fragments import Readership
from app.web.languages.catalogs import Language
from app.web.languages.current import students_translator, translating
from app.web.languages.translator import Translator
from app.web.pushed import Pushed
from app.web.templating import ordinal

AFTER_THE_HOST = 2
"""The seconds for which a page leaves it to the host's to notice that a phase's time is up."""
WAITING = {Phase.LOBBY, Phase.PODIUM}
"""The phases from which another round can call a student away."""
BLANK = re.compile(r"<blank (\w+)>")  # which nobody can type, since their < is escaped


class Side(NamedTuple):
    """What the template may branch on. Members for whom it is equal share one rendering."""

    is_out: bool
    given: str | None
    """It is empty for one who was silent, and None for one who has not been asked or answered."""
    streak: int
    """Right answers in a row, once the last has been revealed."""
    has_place: bool
    step: int
    """Their place on the podium, or 0."""
    has_team_won: bool
    has_character: bool
    has_review: bool
    has_coins: bool


class Own(NamedTuple):
    """What the template only shows of one member. A place is 0 while there is none."""

    points: int
    gained: int
    place: int
    team: int | None
    team_place: int
    review: str
    character: str
    """The address of its picture."""
    coins: int


class RoundScene(NamedTuple):
    """One member's part of the page."""

    side: Side
    answer: RoomAnswer | None
    own: Own


def scenes(
    connection: Connection, room: Room[Lockstep], some: Sequence[Member]
) -> Iterator[RoundScene]:
    """Gather these members' scenes, in a few queries however many they are."""
    live, is_over = room.state, room.state.phase is Phase.PODIUM
    whose = {"player_id": some[0].player_id} if len(some) == 1 else {}
    found = [] if is_over else rooms.answers(connection, room.id, position=live.position, **whose)
    answers = {each.player_id: each for each in found}
    totals = rooms.totals(connection, room.id) if is_over or live.is_revealed else []
    paid = rewards.coins_in_room(connection, room.id) if is_over else {}
    places = standings.places(totals)
    shows_streak = live.is_revealed and not is_over
    streaks = paces.streaks(connection, room.id, live.position, **whose) if shows_streak else {}
    team_places = standings.places(live.team_points)
    for member in some:
        answer = answers.get(member.player_id)
        place = places.get(member.points, 0) if answer or is_over else 0
        gained = answer.points if answer else 0  # which has none until the reveal
        team, review = member.team, ""
        team_place = team_places[live.team_points[team]] if team_places and team is not None else 0
        if member.play_id:
            review = url_for(f"{room.game.slug}.review_page", play_id=member.play_id)
        step = place if is_over and member.points > 0 and place <= 3 else 0
        character = worn(member.player_id, member.character) if live.phase in WAITING else ""
        given, has_review = answer.move["data"]["given"] if answer else None, bool(member.play_id)
        coins = paid.get(member.player_id, 0)
        side = Side(
            is_out=member.is_out,
            given=given,
            streak=streaks.get(member.player_id, 0),
            has_place=place > 0,
            step=step,
            has_team_won=is_over and team_place == 1,
            has_character=bool(character),
            has_review=has_review,
            has_coins=coins > 0,
        )
        picture = character_url(character)
        own = Own(member.points, gained, place, team, team_place, review, picture, coins)
        yield RoundScene(side, answer, own)


def blanks_of(own: Own, translator: Translator) -> dict[str, object]:
    """Word a member's values. Any word that must agree with one of them is part of its blank."""
    blanks = own._asdict()
    blanks |= {"so_far": so_far(own.points, translator), "place": nth(own.place, translator)}
    if own.team is not None:
        name, shape = TEAMS[own.team]
        team_place = nth(own.team_place, translator)
        blanks |= {"team_name": translator.text(name), "shape": shape, "team_place": team_place}
    return blanks


@lru_cache(4096)  # a member's points stay the same through most of a round's scenes
def so_far(points: int, translator: Translator) -> Markup:
    with translating(translator):
        return Markup(get_template_attribute("together/pieces.html", "points_so_far")(points))


@lru_cache(1024)
def nth(place: int, translator: Translator) -> str:
    with translating(translator):
        return ordinal(place)


def watching(
    connection: Connection, activity: Activity, room: Room[Lockstep], own: object, *topics: str
) -> Pushed:
    """Say how a student's page stays up to date. `own` is what it shows of them alone."""
    state, ends_at = (activity, replace(room.state, question=None), own), room.state.ends_at
    topics = Topic.ROOM.of(room.id), Topic.CLASS.of(activity.class_id), *topics
    return Pushed.of(connection, state, topics, [ends_at and ends_at + AFTER_THE_HOST], room.id)


def render(
    activity: Activity,
    room: Room[Lockstep],
    scene: RoundScene,
    own: dict[str, object],
    **context: Any,
) -> str:
    live = room.state
    return render_template(
        "live/student.html",
        game=room.game,
        activity=activity,
        round=live,
        view=room.game.view(live.asked) if live.is_asking else None,
        side=scene.side,
        own=own,
        last=verdict_of(room, scene.answer) if scene.answer and live.is_revealed else None,
        now=time.time(),
        **context,
    )


def draw(
    connection: Connection, room_id: str, audience: Mapping[str, Collection[Language]]
) -> dict[tuple[str, Language], str]:
    """Render the page of each of these players who is in a round. Any other must ask for it.

    Each comes with their browsers' languages, which count if they and their class have none.
    """
    if not (room := find_room(connection, Lockstep, id=room_id)):
        return {}
    activity = activity_of(connection, room)
    running = activities.open_in(connection, activity.class_id)
    others = (each for each in running if each != activity and not hosted.is_over(connection, each))
    if room.state.phase in WAITING and hosted.latest(connection, others):
        return {}
    listening = (each for each in rooms.playing(connection, room_id) if each.player_id in audience)
    some = hosted.assigned(connection, activity, listening)
    class_ = classes.get(connection, activity.class_id)
    assert class_, "an activity is deleted with its class"
    preferences = students.preferences_in(connection, class_.id)
    translator_for = cache(lambda own, browsers: students_translator(own, class_, browsers))
    pushed = watching(connection, activity, room, None)
    rendered: dict[tuple[Readership, Side], list[str]] = {}
    drawn = {}
    for member, scene in zip(some, scenes(connection, room, some), strict=True):
        student = preferences[member.player_id]
        for browsers in audience[student.id]:
            reader = Readership(translator_for(student.language, browsers), student.aids)
            blanks = blanks_of(scene.own, reader.translator)
            if (alike := (reader, scene.side)) not in rendered:
                empty: dict[str, object] = {name: Markup(f"<blank {name}>") for name in blanks}
                theirs = replace(pushed, reader=reader)
                with translating(reader.translator):
                    html = render(activity, room, scene, empty, pushed=theirs, fragment=True)
                rendered[alike] = BLANK.split(html)
            drawn[student.id, browsers] = filled(rendered[alike], blanks)
    return drawn


def filled(pieces: list[str], blanks: dict[str, object]) -> str:
    """Join up a page that has been split at its blanks, so that every other piece names one."""
    pieces = pieces.copy()
    pieces[1::2] = [escape(blanks[name]) for name in pieces[1::2]]
    return "".join(pieces)
