"""Moving a live round on, at the teacher's command or by its clock.

Nothing has to be running when a phase's time is up. Whoever next looks moves it on.
"""

import time
from collections.abc import Iterator

from sqlalchemy import Connection

from app.classroom.rounds import ending
from app.classroom.rounds.hosted import Hosted, load, save
from app.classroom.rounds.scoring import close_question, recount
from app.engine.live import phases, scoring
from app.engine.live.phases import Phase, Round
from app.engine.quiz import lockstep
from app.play import dealing
from app.play.context import copied_sets
from app.store.database.base import Database
from app.store.queries import activities, live_rounds, students


def obey(
    connection: Connection, hosted: Hosted, command: str, step: int | None, now: float
) -> Hosted:
    """Carry out a command, if it applies. `step` is that of the page on which it was given."""
    live = hosted.live
    is_next = command == "next" and step in {None, live.step}
    # A page that was drawn in the countdown is one step behind its question.
    is_asking = live.phase is Phase.QUESTION and step in {None, live.step, live.step - 1}
    if not hosted.activity.is_open or live.phase is Phase.PODIUM:
        return hosted
    if is_next or (command == "reveal" and is_asking):
        return move_on(connection, hosted, now)
    match command:
        case "end":
            return ending.end(connection, hosted, now)
        case "pause":
            live = phases.pause(live, now)
        case "resume":
            live = phases.resume(live, now)
        case "more-time" if is_asking:
            live = phases.give_more_time(live)
        case "auto" | "manual":
            live = phases.set_auto(live, now, is_auto=command == "auto")
        case "show-words" | "hide-words" if live.phase is Phase.REVEAL:
            live = live._replace(shows_words=command == "show-words")
    return save(connection, hosted, live)


def move_on(connection: Connection, hosted: Hosted, now: float) -> Hosted:
    live = hosted.live
    match phase := phases.following(live):
        case Phase.COUNTDOWN:
            live = with_next_question(connection, hosted)
        case Phase.QUESTION:
            await_answers(connection, hosted)
        case Phase.REVEAL:
            live = close_question(connection, hosted, now)
        case Phase.PODIUM:
            return ending.end(connection, hosted, now)
    return save(connection, hosted, phases.enter(live, phase, now))


def with_next_question(connection: Connection, hosted: Hosted) -> Round:
    activity, live = hosted.activity, hosted.live
    deal = live_rounds.deal_of(connection, hosted.id)
    if deal is None:  # only now, so that a set can be mended while the lobby fills
        sets = copied_sets(connection, hosted.id, hosted.game, activity.settings)
        number = dealing.draw_number() if activity.number is None else activity.number
        deal = dealing.deal(connection, hosted.game, number, activity.settings, sets).deal
        live_rounds.save(connection, hosted.id, {"deal": deal})
    last = live_rounds.answers_to(connection, hosted.id, live.position)
    change = scoring.level_change(sum(each.move["right"] for each in last), len(last))
    level = lockstep.level_after(deal, live.levels[-1] if live.levels else None, change)
    question = lockstep.deal_of(deal, [(live.position + 1, level)])
    own_time = hosted.quiz.exercise(question["questions"][0][level]).seconds
    factors = (each.time_factor for each in students.in_class(connection, activity.class_id))
    return live._replace(
        question_count=len(deal["questions"]),
        levels=[*live.levels, level],
        question=question,
        seconds=activity.settings["seconds"]
        or scoring.time_for_all(own_time or hosted.quiz.seconds, factors),
    )


def await_answers(connection: Connection, hosted: Hosted) -> None:
    """Wait for those who have answered lately, or for everyone if nobody has."""
    playing = [each for each in live_rounds.members(connection, hosted.id) if not each.is_out]
    awake = [each for each in playing if each.silences < scoring.SILENCES]
    live_rounds.save_members(
        connection, (each._replace(is_awaited=True) for each in awake or playing)
    )


def reveal_if_all_answered(connection: Connection, hosted: Hosted, now: float) -> Hosted:
    if hosted.live.phase is Phase.QUESTION and not live_rounds.is_anyone_awaited(
        connection, hosted.id
    ):
        return move_on(connection, hosted, now)
    return hosted


def go_on_without(connection: Connection, hosted: Hosted, now: float) -> None:
    """Bring places up to date after someone has left, and end a question that waited for them."""
    hosted = recount(connection, hosted)
    if hosted.live.phase is not Phase.QUESTION:
        return
    if live_rounds.answer_count(connection, hosted.id, hosted.live.position):
        reveal_if_all_answered(connection, hosted, now)
    elif not live_rounds.is_anyone_awaited(connection, hosted.id):
        await_answers(connection, hosted)


def act_on_time(connection: Connection, hosted: Hosted) -> Hosted:
    now = time.time()
    return move_on(connection, hosted, now) if hosted.live.is_due(now) else hosted


def catch_up(database: Database, activity_id: str) -> None:
    """Move a round on if its time is up. Call it when a read has found that it is."""
    with database.write() as connection:
        activity = activities.get(connection, activity_id)
        if activity and (hosted := load(connection, activity)):
            act_on_time(connection, hosted)


def timed_rounds(connection: Connection, now: float) -> Iterator[Hosted]:
    """Load the rounds, of any class, that an outage or a change of the clock would upset."""
    for activity_id in live_rounds.timed(connection, now):
        activity = activities.get(connection, activity_id)
        if activity and (hosted := load(connection, activity)):
            yield hosted
