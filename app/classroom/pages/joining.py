"""Joining a class: the code, then a name, then a PIN if the name is taken."""

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue
from flask_wtf import FlaskForm
from flask_wtf.csrf import CSRFError
from sqlalchemy import Connection
from wtforms import Field

from app.classroom.logic.people import members, names, signing_in
from app.classroom.logic.people.throttle import TooManyTries
from app.classroom.shared.devices import note_device
from app.classroom.shared.fields import ReadField, refuse
from app.classroom.shared.responses import go_to
from app.engine.errors import BadInput
from app.engine.messages import Text, _
from app.extensions import database
from app.store.queries import classes, history, join_requests, students
from app.store.queries.changes import Topic
from app.store.queries.classes import Class
from app.store.queries.quotas import Quota
from app.store.queries.students import Student
from app.web import identity
from app.web.errors import STALE, on_stale_form
from app.web.languages.catalogs import languages
from app.web.languages.current import (
    COOKIE,
    account_at,
    translating,
    translator,
)
from app.web.languages.translator import Translator
from app.web.pushed import Pushed

blueprint = Blueprint("join", __name__)

WRONG_CODES = Quota("wrong codes from a browser", 30, 5 * 60)
TOO_MANY_CODES = _(
    "That was {tries} wrong codes. Wait {minutes} minutes, then try again.",
    tries=WRONG_CODES.limit,
    minutes=WRONG_CODES.seconds // 60,
)


class JoinForm(FlaskForm):
    """The form for every step of joining. A field is read only if the class needs it."""

    code = ReadField(_("Class code"), description=_("It is on the board."))
    name = ReadField(_("Your name"))
    pin = ReadField(_("Your PIN"), kind="pin")
    status = 200

    def refuse(self, field: Field, error: BadInput) -> None:
        refuse(field, error)
        self.status = 429 if isinstance(error, TooManyTries) else 422


@blueprint.get("/join")
def page() -> ResponseReturnValue:
    """Ask for the class code. The QR code leads here with that filled in."""
    form = JoinForm(request.args)
    class_ = find_class(form) if "code" in request.args else None
    signed_in = identity.current_student()
    if signed_in and (class_.id == signed_in.class_id if class_ else not request.args):
        return go_to("lesson.page")
    return render(form, class_)


@blueprint.post("/join")
def send() -> ResponseReturnValue:
    form = JoinForm()
    if not (class_ := find_class(form)):
        return render(form, None)
    signed_in = identity.current_student()
    has_nickname = signed_in and signed_in.class_id == class_.id and not form.name.data
    if has_nickname or "name" not in request.form:
        return go_to(".page", code=class_.code)
    try:
        # A nickname is drawn in the language of the page.
        with translating(translator_for(class_)), database().write() as connection:
            class_ = classes.get(connection, class_.id) or abort(404)
            visitor = identity.ensure_visitor()
            sign_in(connection, members.join(connection, class_, form.name.data or "", visitor))
    except members.NeedsPin as taken:
        return with_pin(form, class_, taken.student)
    except BadInput as error:
        form.refuse(form.name, error)
        return render(form, class_)
    return go_to("lesson.page")


def with_pin(form: JoinForm, class_: Class, student: Student) -> ResponseReturnValue:
    """Go on with a name that is taken: ask for its PIN, or check the one that was sent."""
    signed_in = identity.current_student()
    if signed_in and signed_in.id == student.id:
        return go_to("lesson.page")
    if "pin" not in request.form:
        if "ask" in request.form or not student.claimed:  # whoever is new may well have no PIN
            with database().write() as connection:
                student = students.get(connection, student.id) or abort(404)
                join_requests.ask(connection, student.id, identity.ensure_visitor())
        return render(form, class_, student)
    try:
        members.check_pin(database(), student, form.pin.data or "")
    except BadInput as error:
        form.refuse(form.pin, error)
        return render(form, class_, student)
    with database().write() as connection:
        if students.get(connection, student.id) is None:  # removed a moment ago
            abort(404)
        sign_in(connection, student)
    return go_to("lesson.page")


@blueprint.get("/join/waiting")
def waiting() -> ResponseReturnValue:
    """Show the page that asks for a PIN again, to a browser that has asked to be let in."""
    with database().read() as connection:
        asked = join_requests.from_visitor(connection, identity.ensure_visitor())
        student = students.get(connection, asked.student_id) if asked else None
        class_ = classes.get(connection, student.class_id) if student else None
    if not class_:
        return go_to(".page", code=request.args.get("code"))
    return render(JoinForm(), class_, student)


@blueprint.get("/leave")
def ask_leave() -> ResponseReturnValue:
    if not (student := identity.current_student()):
        return go_to(".page")
    with database().read() as connection:
        may_see_pin = not history.has_begun_any(connection, student.id)
    return render_template("classroom/leave.html", student=student, may_see_pin=may_see_pin)


@blueprint.post("/leave")
def leave() -> ResponseReturnValue:
    """Sign the student out. The next one on this device is most likely in the same class."""
    student, class_ = identity.current_student(), None
    with database().write() as connection:
        identity.sign_out(connection, "student")
        if student:
            students.change(connection, student, newcomer=None, seen_at=None)
            class_ = classes.get(connection, student.class_id)
    return go_to(".page", code=class_ and class_.code)


def sign_in(connection: Connection, student: Student) -> None:
    signing_in.sign_in(connection, student)
    join_requests.drop(connection, visitor=identity.ensure_visitor())
    join_requests.drop(connection, student_id=student.id)


def find_class(form: JoinForm) -> Class | None:
    """Look up the form's class code, or put an error on the field."""
    try:
        return class_with_code(names.read_code(form.code.data or ""))
    except BadInput as error:
        form.refuse(form.code, error)
        return None


def class_with_code(code: str) -> Class:
    """Fetch a class that can be joined, or raise `BadInput`. Wrong codes are limited."""
    # Requests with no cookie share their address's allowance, and get a cookie with the answer.
    has_cookie = identity.sent_cookie()
    guesser = identity.ensure_visitor() if has_cookie else request.remote_addr or ""
    with database().read() as connection:
        if WRONG_CODES.used(connection, guesser) >= WRONG_CODES.limit:
            raise TooManyTries(TOO_MANY_CODES if has_cookie else _("Press Next to go on."))
        class_ = classes.with_code(connection, code)
    if class_ is None:
        with database().write() as connection:
            WRONG_CODES.spend(connection, guesser)
        raise BadInput(_("No class has that code. Check it against the board."))
    if class_.is_archived:
        raise BadInput(_("That class has ended. Ask your teacher for this year's code."))
    note_device(class_)
    return class_


def render(
    form: JoinForm, class_: Class | None, taken: Student | None = None, error: Text | None = None
) -> ResponseReturnValue:
    """Render the next step. A request to be let in as `taken` keeps itself up to date."""
    visitor, pushed = identity.ensure_visitor(), None
    with translating(translator_for(class_)):
        with database().read() as connection:
            everyone = students.in_class(connection, class_.id) if class_ else []
            asked = taken and join_requests.from_visitor(connection, visitor, student_id=taken.id)
            if asked:
                pushed = Pushed.of(
                    connection, asked, [Topic.PLAYER.of(visitor)], [asked.expires_at]
                )
        shown = {"class_": class_, "students": everyone, "taken": taken, "asked": asked}
        html = render_template(
            "classroom/join.html", form=form, pushed=pushed, error=error, **shown
        )
    return html, 400 if error else form.status


def translator_for(class_: Class | None) -> Translator:
    """Speak the language of the class that is being joined, unless its reader has chosen one."""
    account, own = account_at(request.path), translator()
    if not class_ or (account.language if account else request.cookies.get(COOKIE)) in languages():
        return own
    return own._replace(language=languages().get(class_.language or "", own.language))


def ask_again() -> ResponseReturnValue:
    if request.endpoint != "join.send":
        raise CSRFError
    form = JoinForm()
    return render(form, find_class(form), error=STALE)


on_stale_form(blueprint, ask_again)
