"""Error pages that say what happened in a student's words, and offer a way back."""

import time
from collections.abc import Callable

from flask import Blueprint, Flask, Response, current_app, g, render_template, request
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import BadHost, HTTPException, SecurityError, default_exceptions

from app.config import MAX_REQUEST, MAX_UPLOAD
from app.engine.messages import Text, _
from app.store.errors import Damaged, DataMoved, Unavailable
from app.web.identity import sent_cookie, was_signed_out
from app.web.languages.current import translating
from app.web.languages.translator import Translator
from app.web.last_language import last_translator, note_language
from app.web.responses import protect

WORDS = {
    404: (
        _("That ball went over the fence"),
        _(
            "There is nothing at this address. If it was a game, it opens only for whoever "
            "started it. If it was class work, join your class again to go on."
        ),
    ),
    405: (_("Not that way"), _("This address can't be opened like that.")),
    413: (
        _("That is too much to send"),
        _(
            "Recess takes up to {usual} MiB at a time, and {upload} MiB of a teacher's questions "
            "or pictures. Nothing was counted, so go back and send something shorter.",
            usual=MAX_REQUEST // 2**20,
            upload=MAX_UPLOAD // 2**20,
        ),
    ),
    500: (
        _("Recess tripped"),
        _(
            "Something went wrong on our side. Every move that you saw counted is safe, "
            "so try again."
        ),
    ),
}
NOT_UNDERSTOOD = _("Recess could not use what your browser sent. Go back, reload, and try again.")
NO_COOKIES = (
    _("Recess needs cookies"),
    _(
        "One small cookie remembers which games are yours, and your browser did not send it. "
        "Allow cookies for this site, and then try again."
    ),
)
SIGNED_OUT = (
    _("You are signed out"),
    _("The lesson may have ended. To go on, join your class again."),
)
OUTAGE = (
    _("Recess can't save just now"),
    _(
        "Recess's disk may be full, or its database out of reach. "
        "Nothing that was counted is lost. Tell your teacher, and try again in a moment."
    ),
)
DATA_MOVED = (
    _("Recess has stopped saving"),
    _(
        "Recess can count nothing, since its saved data was deleted, moved or replaced. "
        "Tell your teacher: the window where Recess runs says how to get it back."
    ),
)
DAMAGED = (
    _("Recess's saved data is damaged"),
    _(
        "Recess can't use part of what it has saved. "
        "Tell your teacher: the window where Recess runs says how to get it back."
    ),
)
BUSY = (
    _("Recess is busy"),
    _("Too much has been sent at once. Wait a moment, then reload this page to send yours again."),
)
SECRETS = {"password", "current", "pin"}
STALE = _("This page was out of date, so nothing was counted. Please send it again.")


def init_app(app: Flask) -> None:
    app.register_error_handler(HTTPException, error_page)
    app.register_error_handler(Unavailable, outage_page)
    app.after_request(note_language)


def report_outage(app: Flask, error: Unavailable) -> None:
    """Log an outage, at most once a minute for each cause, however many requests meet it."""
    if app.extensions.get("last_outage") != (outage := (str(error), time.time() // 60)):
        app.extensions["last_outage"] = outage
        app.logger.error("%s", error)


def outage_page(error: Unavailable) -> ResponseReturnValue:
    """Answer 503, and offer to send the form again unless it held a password, PIN or file."""
    report_outage(current_app, error)
    sent = request.form.to_dict(flat=False)
    again = {} if any(request.files.values()) or not SECRETS.isdisjoint(sent) else sent
    words = {DataMoved: DATA_MOVED, Damaged: DAMAGED}.get(type(error), OUTAGE)
    return fault_page(503, *words, again=again), 503, {"Retry-After": "5"}


def fault_page(status: int, heading: Text, sentence: Text, **more: object) -> str:
    """Render an error page without the database, on which this request may have waited already."""
    with translating(g.get("translator") or last_translator()):
        return render_template(
            "error.html", status=status, heading=heading, sentence=sentence, is_fault=True, **more
        )


def busy_page(app: Flask, translator: Translator) -> Response:
    """Render the page for heavy work that is turned away. It names nobody, so it can be cached."""
    with app.test_request_context(), translating(translator):
        return protect(Response(fault_page(429, *BUSY), 429, {"Retry-After": "5"}))


def error_page(error: HTTPException) -> ResponseReturnValue:
    if isinstance(cause := getattr(error, "original_exception", None), Unavailable):
        return outage_page(cause)  # met while another error's page was being made
    status = error.code or 500
    if isinstance(error, BadHost | SecurityError):  # no link can be built for a page
        return Response(last_translator().text(NOT_UNDERSTOOD), status, mimetype="text/plain")
    if status >= 500:
        return fault_page(status, *words_for(error)), status, error.get_headers()
    signed_out = status == 404 and was_signed_out()
    heading, sentence = SIGNED_OUT if signed_out else words_for(error)
    page = render_template(
        "error.html", status=status, heading=heading, sentence=sentence, signed_out=signed_out
    )
    return page, status, error.get_headers()


def words_for(error: HTTPException) -> tuple[Text, Text]:
    """Pick a heading and a sentence. Werkzeug's own are never shown, as they are only English."""
    if isinstance(error, CSRFError):
        # This sets no cookie: another site's form arrives without ours, and must not replace it.
        return (_("Try that again"), STALE) if sent_cookie() else NO_COOKIES
    status = error.code or 500
    is_werkzeugs = error.description == default_exceptions.get(status, HTTPException).description
    sentence = NOT_UNDERSTOOD if is_werkzeugs else error.description or ""
    return WORDS.get(status, (_("That didn't work"), sentence))


def on_stale_form(blueprint: Blueprint, show_again: Callable[..., ResponseReturnValue]) -> None:
    """Show a blueprint's form again, with what was typed, when its CSRF token is out of date.

    That happens to the first of two tabs that were opened with no cookie. `show_again` takes the
    view's arguments, and shows `STALE`.
    """

    @blueprint.errorhandler(CSRFError)
    def handle(error: CSRFError) -> ResponseReturnValue:
        try:
            return show_again(**request.view_args or {}) if sent_cookie() else error_page(error)
        except HTTPException as refusal:  # Flask does not handle what an error handler raises
            return error_page(refusal)
