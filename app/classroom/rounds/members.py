"""Who is in a live round, and in which team. It runs in a write transaction."""

import time
from collections.abc import Collection, Iterable
from random import SystemRandom

from sqlalchemy import Connection

from app.classroom.rounds import hosting
from app.classroom.rounds.hosted import Hosted, load
from app.engine.live import teams
from app.engine.live.phases import Phase
from app.engine.modes.settings import is_live
from app.store.queries import activities, assignments, changes, live_rounds, rows
from app.store.queries.activities import Activity
from app.store.queries.changes import Topic
from app.store.queries.clocks import is_recent
from app.store.queries.live_rounds import Member
from app.store.queries.students import Student

RNG = SystemRandom()


def is_joinable(hosted: Hosted) -> bool:
    return hosted.activity.is_open and hosted.live.phase is not Phase.PODIUM


def join(connection: Connection, hosted: Hosted, student: Student) -> None:
    """Bring a student in. This is idempotent."""
    if not is_joinable(hosted) or live_rounds.member(connection, hosted.id, student.id):
        return
    team = team_for(connection, hosted, student) if hosted.live.team_count else None
    new = Member(rows.new_id(), hosted.id, student.id, time.time(), team)
    live_rounds.add_member(connection, new._replace(is_awaited=hosted.live.phase is Phase.QUESTION))


def team_for(connection: Connection, hosted: Hosted, student: Student) -> int | None:
    """Choose a newcomer's team: the one that they had in this lesson, or else the smallest."""
    count = hosted.live.team_count
    for last in live_rounds.memberships(connection, student.id)[:1]:
        before = live_rounds.get(connection, last.activity_id)
        if is_recent(last.joined_at) and before and before["team_count"] == count:
            return last.team
    return teams.smallest(count, live_rounds.teams_taken(connection, hosted.id), RNG)


def shuffle_teams(connection: Connection, hosted: Hosted, count: int) -> None:
    """Deal everyone in the lobby into this many teams, or into none."""
    if hosted.live.phase is not Phase.LOBBY:
        return
    everyone = sorted(live_rounds.members(connection, hosted.id), key=lambda each: each.is_out)
    playing = sum(not each.is_out for each in everyone)
    dealt = teams.shuffled(count, playing, RNG) + teams.shuffled(
        count, len(everyone) - playing, RNG
    )
    moved = (each._replace(team=team) for each, team in zip(everyone, dealt, strict=True))
    live_rounds.save_members(connection, moved)
    live_rounds.save(connection, hosted.id, {"team_count": count})
    settings = {**hosted.activity.settings, "teams": str(count)}  # which Play again repeats
    activities.change(connection, hosted.activity, settings=settings)


def move_to_team(connection: Connection, member: Member, team: int) -> None:
    live_rounds.save_members(connection, [member._replace(team=team)])
    live_rounds.announce_member(connection, member)


def set_out(connection: Connection, hosted: Hosted, some: Iterable[tuple[Member, bool]]) -> None:
    """Take out each member who comes with True, with any unscored answer. Put the others back."""
    live, is_asking = hosted.live, hosted.live.phase is Phase.QUESTION
    changing = [each._replace(is_out=is_out) for each, is_out in some if each.is_out != is_out]
    if not changing or live.phase is Phase.PODIUM:
        return
    for member in changing:
        is_awaited = is_asking and not member.is_out
        live_rounds.save_members(connection, [member._replace(is_awaited=is_awaited)])
        live_rounds.announce_member(connection, member)
        # This ends their stream, and the next one that they open is sent no questions.
        changes.announce(connection, Topic.SIGN_OUT.of(member.student_id))
        if is_asking:
            live_rounds.drop_answer(connection, member.id, live.position)
    hosting.go_on_without(connection, hosted, time.time())


def reassign(connection: Connection, activity: Activity, chosen: Collection[str] | None) -> None:
    """Take out of a round those whom it will no longer be for, and put back those added again.

    Call it before the change is stored. `chosen` is None if it will be for the whole class.
    """
    if hosted := load(connection, activity):
        everyone = live_rounds.members(connection, activity.id)
        staying = {each for each in everyone if chosen is None or each.student_id in chosen}
        changing = staying.symmetric_difference(assigned(connection, hosted))
        set_out(connection, hosted, ((each, each not in staying) for each in changing))


def assigned(connection: Connection, hosted: Hosted) -> list[Member]:
    """Fetch the members whom a round is still for."""
    everyone = live_rounds.members(connection, hosted.id)
    if not hosted.activity.is_for_chosen:
        return everyone
    chosen = assignments.chosen_for(connection, hosted.id)
    return [each for each in everyone if each.student_id in chosen]


def latest_round(running: Iterable[Activity]) -> Activity | None:
    """Find the live round that was opened last in this lesson. Only that one brings anyone in."""
    rounds = (each for each in running if is_live(each.settings) and is_recent(each.opened_at))
    return max(rounds, key=lambda each: each.opened_at or 0, default=None)


def is_calling(connection: Connection, hosted: Hosted | None, student: Student) -> bool:
    """Whether there is a round that a student should be brought into."""
    if not (hosted and is_joinable(hosted)):
        return False
    return live_rounds.member(connection, hosted.id, student.id) is None
