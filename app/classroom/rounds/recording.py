"""Storing an ended round's answers as ordinary plays, so that reports know nothing of rounds."""

from collections.abc import Sequence

from sqlalchemy import Connection

from app.classroom.grouping import grouped
from app.classroom.rounds.hosted import Hosted, move_of
from app.engine.game import Deal
from app.engine.quiz import lockstep
from app.engine.quiz.state import POINTS
from app.play import dealing
from app.store.queries import history, live_rounds, plays
from app.store.queries.live_rounds import LiveAnswer, Member
from app.store.queries.plays import MoveRow, Status


def record_plays(connection: Connection, hosted: Hosted, members: Sequence[Member]) -> None:
    """Give each of these members one finished play, in place of any that they have."""
    theirs = grouped(live_rounds.answers_in(connection, hosted.id), lambda each: each.member_id)
    if not theirs:
        return
    deal, game = live_rounds.deal_of(connection, hosted.id), hosted.game
    prompts = {
        position: game.view(game.start(lockstep.deal_of(deal, [(position, level)]))).prompt
        for position, level in enumerate(hosted.live.levels, 1)
    }
    for member in members:
        if answers := theirs[member.id]:
            record_play(connection, hosted, deal, prompts, member, answers)


def record_play(
    connection: Connection,
    hosted: Hosted,
    deal: Deal,
    prompts: dict[int, str],
    member: Member,
    answers: Sequence[LiveAnswer],
) -> None:
    """Store a finished play of just the questions that this member was asked."""
    made = [
        MoveRow(
            position=turn,
            player_id=member.student_id,
            turn=turn,
            question=prompts[answer.position],
            typed=answer.typed,
            data=(move := move_of(answer)).data,
            is_right=move.right,
            points=move.points,
            skill=move.skill,
            level=move.level,
            mistake=move.mistake,
            made_at=answer.made_at,
        )
        for turn, answer in enumerate(answers, 1)
    ]
    asked = [(each.position, hosted.live.levels[each.position - 1]) for each in answers]
    dealt = lockstep.deal_of(deal, asked)
    row = dealing.new_row(hosted.game, None, hosted.activity.settings, dealt)._replace(
        player_id=member.student_id,
        activity_id=hosted.id,
        status=Status.FINISHED,
        points=sum(each.points for each in made),
        maximum=POINTS * len(made),
        move_count=len(made),
        started_at=member.joined_at,
        updated_at=made[-1].made_at,
    )
    if earlier := history.attempts(connection, member.student_id, hosted.id):
        row = row._replace(id=earlier[0].id)  # so that a link to its review still works
        live_rounds.drop_plays(connection, member)
    plays.add_whole(connection, row, made)
