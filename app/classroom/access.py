"""Who may see or move in a play (its player, their class or teacher), and use a workbench."""

from flask import render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import Connection

from app.classroom.logic.activities import assigning, schedule
from app.classroom.logic.activities.classwork import in_order
from app.classroom.logic.activities.titles import title_of
from app.classroom.logic.activities.ways import way_of
from app.engine.messages import Text, _
from app.extensions import database
from app.play.access import Access, Link
from app.store.queries import activities, classes, students
from app.store.queries.activities import Activity
from app.store.queries.changes import Topic
from app.store.queries.clocks import RESUMABLE, is_recent
from app.store.queries.plays import PlayRow, Status
from app.store.queries.students import Student
from app.together.lockstep.views import call_to_round
from app.together.self_paced.views import as_racer
from app.web.identity import current_player, current_student, current_teacher

CLOSED = _("Your teacher has closed this for now. Your work is saved.")


def access_rule(connection: Connection, play: PlayRow) -> Access | None:
    player = current_player()
    activity = activities.get(connection, play.activity_id) if play.activity_id else None
    if player and player == play.player_id:
        if not activity:
            return as_racer(connection, play, on_their_own(connection, player))
        # Nobody is called away from class work that they are in the middle of.
        done = current_student() if play.status is not Status.PLAYING else None
        call = (
            call_to_round(connection, activities.open_to(connection, done), done) if done else None
        )
        return as_student(play, player, activity)._replace(waiting=call)
    if activity and play.player_id is None and current_student():
        # Read in this transaction, as the student may have been removed a moment ago.
        student = students.get(connection, player)
        if student and assigning.is_assigned(connection, activity, student):
            return as_student(play, student.id, activity)
    return as_teacher(connection, play, activity)


def on_their_own(connection: Connection, player: str) -> Access:
    if not (student := current_student()):
        return Access(seat=player)
    topics = Topic.PLAYER.of(player), Topic.CLASS.of(student.class_id)
    return Access(seat=player, topics=topics, waiting=waiting(connection, student))


def topics_of(play: PlayRow, seat: str, class_id: str) -> tuple[str, ...]:
    shared = () if play.player_id else (Topic.SHARED_PLAY.of(play.id),)
    return Topic.PLAYER.of(seat), Topic.CLASS.of(class_id), *shared


def waiting(connection: Connection, student: Student) -> Link | None:
    """Link to an activity that has opened in this lesson, and that the student has not started.

    A live round comes first, and brings the student in.
    """
    running = activities.open_to(connection, student)
    if call := call_to_round(connection, running, student):
        return call
    for activity in in_order(running):
        is_new = is_recent(activity.opened_at)
        if is_new and way_of(activity).is_waiting_for(connection, student.id):
            return Link(title_of(activity), url_for("lesson.page"))
    return None


def grace_in(activity: Activity | None) -> float:
    """Say for how long a teacher can add to time that has run out. It must be their own limit."""
    return RESUMABLE if activity and activity.minutes else 0


def as_student(play: PlayRow, student_id: str, activity: Activity) -> Access:
    return Access(
        seat=student_id,
        paused="" if schedule.is_open_now(activity) else CLOSED,
        pauses_at=activity.closes_at,
        grace=grace_in(activity),
        # One that all share would let a classmate rehearse, should the activity be reopened.
        hides_number=activity.is_open or activity.number is not None,
        withholds=schedule.withholds(activity),
        is_class_work=True,
        best_try_counts=activity.many_attempts,
        label=title_of(activity),
        back=Link(_("Back to class"), url_for("lesson.page")),
        topics=topics_of(play, student_id, activity.class_id),
    )


def as_teacher(connection: Connection, play: PlayRow, activity: Activity | None) -> Access | None:
    if not (teacher := current_teacher()):
        return None
    asked_for = None if play.player_id else request.args.get("student")
    student = students.get(connection, play.player_id or asked_for)
    if student and (activity is None or activity.class_id == student.class_id):
        class_id, seat = student.class_id, student.id
        label: Text = student.name
        their_report = url_for("teacher.reports.student", student_id=student.id)
        back = Link(_("Back to {name}", name=student.name), their_report)
    elif activity and not asked_for:
        class_id, label, seat = activity.class_id, _("The whole class"), teacher.id
    else:
        return None
    if activity and (activity.is_open or not student):
        back = Link(
            _("Back to the board"), url_for("teacher.boards.board", activity_id=activity.id)
        )
    class_ = classes.get(connection, class_id)
    if class_ is None or class_.teacher_id != teacher.id:
        return None
    return Access(
        seat,
        watching=True,
        student=asked_for,
        grace=grace_in(activity),
        label=label,
        back=back,
        topics=topics_of(play, seat, class_id),
    )


def keep_workbench_closed() -> ResponseReturnValue | None:
    """Turn a student away while they have an open activity that closes the workbenches."""
    if student := current_student():
        with database().read() as connection:
            running = activities.open_to(connection, student)
        if closing := [each for each in running if each.closes_workbench]:
            return render_template("classroom/workbench-closed.html", activity=closing[0]), 403
    return None
