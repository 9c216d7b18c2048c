"""Joining a class: the code, then a name, then a PIN if the name is taken."""

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from sqlalchemy import Connection

from app.classroom.fields import refuse
from app.classroom.people import letting_in, members
from app.classroom.people.devices import note_device
from app.classroom.people.forms import JoinForm
from app.classroom.throttle import TooManyTries
from app.engine.errors import BadInput
from app.extensions import database
from app.store.queries import classes, history, join_requests, students
from app.store.queries.changes import Topic
from app.store.queries.classes import Class
from app.store.queries.quotas import Quota
from app.store.queries.students import Student
from app.web import identity
from app.web.errors import STALE, on_stale_form
from app.web.live import Live

blueprint = Blueprint("join", __name__)

WRONG_CODES = Quota("wrong codes from a browser", 30, 5 * 60)


class TooManyCodes(Exception):
    """This browser may try no more class codes for now, not even a right one."""

    def __init__(self, form: JoinForm) -> None:
        self.form = form


@blueprint.get("/join")
def page() -> ResponseReturnValue:
    """Ask for the class code. The QR code leads here with that filled in."""
    form = JoinForm(request.args)
    room = find_class(form) if "code" in request.args else None
    signed_in = identity.current_student()
    if signed_in and (room.id == signed_in.class_id if room else not request.args):
        return redirect(url_for("lesson.page"), 303)
    return render(form, room)


@blueprint.post("/join")
def send() -> ResponseReturnValue:
    form = JoinForm()
    if not (room := find_class(form)):
        return render(form, None)
    signed_in = identity.current_student()
    has_nickname = signed_in and signed_in.class_id == room.id and not form.name.data
    if has_nickname or "name" not in request.form:
        return redirect(url_for(".page", code=room.code), 303)
    try:
        with database().write() as connection:
            room = classes.get(connection, room.id) or abort(404)
            student = members.join(
                connection, room, form.name.data or "", identity.ensure_visitor()
            )
            sign_in(connection, student)
    except members.NeedsPin as taken:
        return with_pin(form, room, taken.student)
    except (BadInput, TooManyTries) as error:
        refuse(form.name, error)
        return render(form, room, 429 if isinstance(error, TooManyTries) else 422)
    return to_lesson()


def with_pin(form: JoinForm, room: Class, student: Student) -> ResponseReturnValue:
    signed_in = identity.current_student()
    if signed_in and signed_in.id == student.id:
        return to_lesson()
    if "pin" not in request.form:
        if "ask" in request.form or not student.claimed:  # whoever is new may well have no PIN
            with database().write() as connection:
                student = students.get(connection, student.id) or abort(404)
                letting_in.ask(connection, student, identity.ensure_visitor())
        return ask_for_pin(form, room, student)
    try:
        members.check_pin(database(), student, form.pin.data or "")
    except (BadInput, TooManyTries) as error:
        refuse(form.pin, error)
        return ask_for_pin(form, room, student, 429 if isinstance(error, TooManyTries) else 422)
    with database().write() as connection:
        if students.get(connection, student.id) is None:  # removed a moment ago
            abort(404)
        sign_in(connection, student)
    return to_lesson()


@blueprint.get("/join/waiting")
def waiting() -> ResponseReturnValue:
    """Show the page that asks for a PIN again, to a browser that has asked to be let in."""
    with database().read() as connection:
        asked = join_requests.from_visitor(connection, identity.ensure_visitor())
        student = students.get(connection, asked.student_id if asked else None)
        room = classes.get(connection, student.class_id) if student else None
    if not (student and room):
        return redirect(url_for(".page", code=request.args.get("code")), 303)
    return ask_for_pin(JoinForm(), room, student)


def ask_for_pin(
    form: JoinForm, room: Class, student: Student, status: int = 200
) -> ResponseReturnValue:
    """Render the field for the PIN, and any request to be let in, which keeps itself up to date."""
    visitor, live = identity.ensure_visitor(), None
    with database().read() as connection:
        if asked := letting_in.request_for(connection, student, visitor):
            live = Live.of(connection, asked, [Topic.PLAYER.of(visitor)], [asked.expires_at])
    return render(form, room, status, taken=student, asked=asked, live=live)


def sign_in(connection: Connection, student: Student) -> None:
    identity.sign_in(connection, student)
    letting_in.withdraw(connection, identity.ensure_visitor())
    letting_in.turn_away(connection, student)


def to_lesson() -> ResponseReturnValue:
    return redirect(url_for("lesson.page"), 303)


@blueprint.get("/leave")
def ask_leave() -> ResponseReturnValue:
    if not (student := identity.current_student()):
        return redirect(url_for(".page"), 303)
    with database().read() as connection:
        may_see_pin = not history.has_begun_any(connection, student.id)
    return render_template("classroom/leave.html", student=student, may_see_pin=may_see_pin)


@blueprint.post("/leave")
def leave() -> ResponseReturnValue:
    """Sign the student out. The next one on this device is most likely in the same class."""
    student, room = identity.current_student(), None
    with database().write() as connection:
        identity.sign_out(connection, "student")
        if student:
            students.change(connection, student, newcomer=None, seen_at=None)
            room = classes.get(connection, student.class_id)
    return redirect(url_for(".page", code=room and room.code), 303)


def ask_again() -> ResponseReturnValue:
    if request.endpoint != "join.send":
        raise CSRFError
    form = JoinForm()
    try:
        return render(form, find_class(form), 400, error=STALE)
    except TooManyCodes as error:  # Flask does not handle what an error handler raises
        return refuse_more_codes(error)


on_stale_form(blueprint, ask_again)


def find_class(form: JoinForm) -> Class | None:
    """Look up the form's class code, or put an error on the field. Wrong codes are limited."""
    if not form.code.validate(form):
        return None
    # Requests with no cookie share their address's allowance, and get a cookie with the answer.
    guesser = identity.ensure_visitor() if identity.sent_cookie() else request.remote_addr or ""
    with database().read() as connection:
        if WRONG_CODES.used(connection, guesser) >= WRONG_CODES.limit:
            raise TooManyCodes(form)
        room = classes.with_code(connection, form.data["code"])
    if room and room.is_archived:
        refuse(form.code, "That class has ended. Ask your teacher for this year's code.")
        return None
    if room:
        note_device(room)
    else:
        with database().write() as connection:
            WRONG_CODES.spend(connection, guesser)
        refuse(form.code, "No class has that code. Check it against the board.")
    return room


@blueprint.errorhandler(TooManyCodes)
def refuse_more_codes(error: TooManyCodes) -> ResponseReturnValue:
    wait = f"Wait {WRONG_CODES.seconds // 60} minutes, then try again."
    sentence = f"That was {WRONG_CODES.limit} wrong codes. {wait}"
    refuse(error.form.code, sentence if identity.sent_cookie() else "Press Next to go on.")
    return render(error.form, None, 429)


def render(
    form: JoinForm, room: Class | None, status: int | None = None, **shown: object
) -> ResponseReturnValue:
    identity.ensure_visitor()
    with database().read() as connection:
        everyone = students.in_class(connection, room.id) if room else []
    page = render_template(
        "classroom/join.html",
        form=form,
        room=room,
        names=[each.name for each in everyone],
        any_unclaimed=not all(each.claimed for each in everyone),
        **shown,
    )
    return page, status or (422 if form.errors else 200)
