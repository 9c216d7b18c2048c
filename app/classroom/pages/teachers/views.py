"""Making a teacher's account, signing in and out, and changing a password."""

import hmac
from collections.abc import Callable
from functools import partial

from flask import (
    Blueprint,
    Flask,
    Response,
    abort,
    current_app,
    redirect,
    render_template,
    request,
    url_for,
)
from flask.typing import ResponseReturnValue
from flask_wtf import FlaskForm
from flask_wtf.csrf import CSRFError

from app.classroom.logic.people import accounts, names, signing_in
from app.classroom.logic.people.throttle import TooManyTries
from app.classroom.shared.fields import ReadField, refuse, refusing
from app.classroom.shared.guard import require_teacher, teacher
from app.classroom.shared.responses import go_to
from app.engine.messages import Text, _, pgettext
from app.extensions import database
from app.store.queries import invitations
from app.store.queries.teachers import Teacher
from app.web import identity
from app.web.errors import STALE, on_stale_form
from app.web.load import heavy
from app.web.urls import TEACHERS_PAGES

blueprint = Blueprint("account", __name__, url_prefix=TEACHERS_PAGES)

AT_LEAST = _("At least {least} characters.", least=accounts.MIN_PASSWORD_LENGTH)


class SetupForm(FlaskForm):
    name = ReadField(
        pgettext("of a teacher", "Your name"),
        names.read_name,
        "username",
        description=_("You sign in with it."),
    )
    password = ReadField(
        _("Choose a password"), accounts.read_password, "new-password", description=AT_LEAST
    )


class LoginForm(FlaskForm):
    name = ReadField(pgettext("of a teacher", "Your name"), names.read_name, "username")
    password = ReadField(_("Password"), kind="current-password")


class PasswordForm(FlaskForm):
    current = ReadField(_("Current password"), kind="current-password")
    password = ReadField(
        _("New password"), accounts.read_password, "new-password", description=AT_LEAST
    )


def setup_token(app: Flask) -> str:
    """Derive the set-up link's token. It works only until there is a teacher, so is not stored."""
    return identity.derived(app, "first teacher")[:20]


def setup_path(app: Flask) -> str | None:
    if accounts.any_teacher(app.extensions["database"]):
        return None
    return app.url_map.bind("").build("account.setup", {"token": setup_token(app)})


@blueprint.route("/setup/<token>", methods=["GET", "POST"])
def setup(token: str, error: Text | None = None) -> ResponseReturnValue:
    if not hmac.compare_digest(token.encode(), setup_token(current_app).encode()):
        abort(404)
    if accounts.any_teacher(database()):
        return go_to(".login")
    return new_account(partial(accounts.add, database(), only_first=True), error=error)


@blueprint.route("/invitation/<token>", methods=["GET", "POST"])
def invited(token: str, error: Text | None = None) -> ResponseReturnValue:
    def closed() -> Response:
        page = render_template("classroom/invitation-closed.html", days=invitations.LIFETIME.days)
        return Response(page, 400 if error else 404)

    def add(name: str, password: str) -> Teacher:
        return accounts.add_invited(database(), token, name, password) or abort(closed())

    with database().read() as connection:
        is_open = invitations.is_open(connection, token)
    return new_account(add, error=error, is_invited=True) if is_open else closed()


def new_account(
    add: Callable[[str, str], Teacher], error: Text | None, **shown: bool
) -> ResponseReturnValue:
    """Ask for a name and a password, `add` a teacher with those, and sign them in."""
    form = SetupForm()
    if not error and form.validate_on_submit():
        with refusing(form, "name"):
            sign_in(add(form.data["name"], form.data["password"]))
            return go_to("teacher.classes.index")
    identity.ensure_visitor()
    page = render_template("classroom/new-account.html", form=form, error=error, **shown)
    return page, 400 if error else 422 if form.errors else 200


@blueprint.route("/login", methods=["GET", "POST"])
@heavy("POST")
def login(error: Text | None = None) -> ResponseReturnValue:
    form, status = LoginForm(), 400 if error else 200
    if not error and form.validate_on_submit():
        try:
            if found := verify(form.data["name"], form.data["password"]):
                sign_in(found)
                return redirect(next_page(), 303)
            refuse(form.password, _("That name and password don't match."))
        except TooManyTries as refusal:
            error, status = refusal.message, 429
    identity.ensure_visitor()
    is_set_up = accounts.any_teacher(database())
    page = render_template("classroom/login.html", form=form, error=error, is_set_up=is_set_up)
    return page, 422 if form.errors else status


def verify(name: str, password: str) -> Teacher | None:
    browser, known_to = identity.ensure_visitor(), identity.known_to()
    return accounts.verify(database(), name, password, browser, known_to)


def sign_in(account: Teacher) -> None:
    with database().write() as connection:
        signing_in.sign_in(connection, account)


def next_page() -> str:
    """Return where to go after signing in, which is only ever one of the teacher's pages."""
    home, asked = url_for("teacher.classes.index"), request.args.get("next", "")
    return asked if asked.startswith(home) and asked.isprintable() else home


@blueprint.post("/logout")
def logout() -> ResponseReturnValue:
    with database().write() as connection:
        identity.sign_out(connection, "teacher")
    return go_to(".login")


@blueprint.route("/password", methods=["GET", "POST"])
def password() -> ResponseReturnValue:
    if refusal := require_teacher():
        return refusal
    form, status = PasswordForm(), 422
    if form.validate_on_submit():
        try:
            if verify(teacher().name, form.data["current"]):
                sign_in(accounts.set_password(database(), teacher(), form.data["password"]))
                return go_to("teacher.classes.index", done="password")
            refuse(form.current, _("That is not your current password."))
        except TooManyTries as error:
            refuse(form.current, error)
            status = 429
    return render_template("classroom/password.html", form=form), status if form.errors else 200


def ask_again(token: str = "") -> ResponseReturnValue:
    """Show a form again. Only these three can be opened with no cookie."""
    if request.endpoint == "account.login":
        return login(STALE)
    if request.endpoint == "account.invited":
        return invited(token, STALE)
    if request.path == setup_path(current_app):
        return setup(token, STALE)
    raise CSRFError


on_stale_form(blueprint, ask_again)
