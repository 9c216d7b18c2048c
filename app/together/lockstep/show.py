"""All that the host's page shows of a live round. It is projected, so no lower place is in it."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection

from app.engine.characters.character import worn
from app.engine.modes import standings, teams
from app.engine.modes.lockstep import Lockstep
from app.engine.modes.mode import Phase
from app.engine.modes.reveal import Reveal, reveal
from app.engine.modes.standings import Contender
from app.engine.spelling import Spelling
from app.store.queries import rooms
from app.store.queries.rooms import Member
from app.together.lockstep.scoring import exercise_of, verdict_of
from app.together.room import Room
from app.web.languages.catalogs import languages


class Show(NamedTuple):
    headcount: int
    contenders: Sequence[Contender] = ()
    answered: int = 0
    reveal: Reveal | None = None


def entered(member: Member, gained: int = 0) -> Contender:
    character = worn(member.player_id, member.character)
    return Contender(member.name, member.points, gained, member.team, character=character)


def gather(connection: Connection, room: Room[Lockstep]) -> Show:
    live = room.state
    if live.phase in {Phase.COUNTDOWN, Phase.QUESTION}:
        answered = rooms.who_answered(connection, room.id, live.position)
        return Show(len(rooms.totals(connection, room.id)), answered=len(answered))
    playing = rooms.playing(connection, room.id)
    if live.phase is Phase.LOBBY:
        return Show(len(playing), [entered(each) for each in playing])
    found = rooms.answers(connection, room.id, position=live.position) if live.is_revealed else []
    last = {each.player_id: each for each in found}
    if live.phase is Phase.REVEAL:
        answers = [last[each.player_id] for each in playing if each.player_id in last]
        given = [verdict_of(room, each) for each in answers if each.typed]
        key, as_stored = exercise_of(room).answer, Spelling(translations=languages().translations)
        counted = reveal(key, given, room.game.scoring, as_stored, shows_words=live.shows_words)
        return Show(len(answers), reveal=counted)
    if live.team_count:
        gains = teams.totals(live.team_count, ((1, a.team, a.points) for a in last.values()))
        totals = enumerate(zip(teams.TEAMS, live.team_points, gains, strict=False))
        some = []
        for n, (team, points, gain) in totals:
            group = [entered(each).character for each in playing if each.team == n]
            some.append(Contender(team.name, points, gain, n, team.shape, group=group))
        return Show(len(playing), standings.ranked(some))
    gained = {player: each.points for player, each in last.items()}
    some = [entered(each, gained.get(each.player_id, 0)) for each in playing]
    return Show(len(playing), standings.projected(some))
