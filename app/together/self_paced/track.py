"""All that a racer sees of a room. While a race is on, nothing in it hints at an answer."""

from typing import NamedTuple

from app.engine.characters.character import worn
from app.engine.modes.mode import Phase
from app.engine.modes.standings import Contender
from app.together.friends.flow import MAX_MEMBERS, STILL_IN_FOR
from app.together.self_paced.flow import Racing


class Track(NamedTuple):
    phase: Phase
    step: int
    contenders: list[Contender]
    is_in: bool
    is_awaited: bool
    """They were dealt into the race that is on, and have not ended."""
    is_host: bool
    host: str
    own_play: str | None
    last_call: float | None
    """When the race ends, once somebody has finished."""

    def in_view(self, lanes: int) -> tuple[list[Contender], list[int]]:
        """Choose who has a lane: the viewer, the leader and the nearest, or else those in front.

        The rest are the pack, of which only the spots where there is somebody are given.
        """
        own = next((each for each in self.contenders if each.is_own), None)
        by_progress = sorted(self.contenders, key=lambda each: -each.progress)
        leader = next((each for each in by_progress if not each.is_own), None)
        mark = own.progress if own else 100
        ranked = sorted(
            by_progress,
            key=lambda each: (each is not own, each is not leader, abs(each.progress - mark)),
        )
        pack = sorted({each.progress for each in ranked[lanes:]})
        return sorted(ranked[:lanes], key=lambda each: each.lane or 0), pack


def track_of(racing: Racing, player: str | None) -> Track:
    party = racing.party
    room, race, own, host = racing.room, racing.room.state, party.member(player), party.host
    phase = race.phase_at(party.now)
    places = racing.places if phase is Phase.PODIUM else {}
    waiting = [] if phase is Phase.RACING else party.seen_within(STILL_IN_FOR)
    contenders = []
    for lane, member in enumerate(party.members):
        place = places.get(member.player_id)
        one = Contender(member.name, member.points, place=place, lane=lane, is_own=member == own)
        one = one._replace(character=worn(member.player_id, member.character))
        if effort := racing.efforts.get(member.player_id):
            result = race.result(effort, room.game.scoring, room.settings)
            progress = race.progress(effort, room.game.scoring, room.settings)
            one = one._replace(progress=progress, result=result)
        if effort or member in waiting:
            contenders.append(one)
    own_effort = racing.efforts.get(own.player_id) if own else None
    return Track(
        phase=phase,
        step=race.step,
        contenders=sorted(contenders, key=lambda each: each.place or MAX_MEMBERS + 1),
        is_in=bool(own),
        is_awaited=bool(own_effort and not own_effort.ended_at),
        is_host=bool(own) and own == host,
        host=host.name if host else "",
        own_play=own.play_id if own and phase is not Phase.COUNTDOWN else None,
        last_call=racing.ends_at if any(e.finished_at for e in racing.efforts.values()) else None,
    )
