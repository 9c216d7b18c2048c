"""Aids to reading, which a student chooses or their teacher turns on."""

from enum import StrEnum

from flask import Blueprint, Flask, request
from flask.typing import ResponseReturnValue

from app.engine.messages import _
from app.extensions import csrf
from app.web.languages.current import account_at
from app.web.languages.views import keep_choice


class Aid(StrEnum):
    SPEECH = "speech"
    LARGE = "large"
    CALM = "calm"


LABELS = {
    Aid.SPEECH: _("Read questions aloud"),
    Aid.LARGE: _("Larger text"),
    Aid.CALM: _("Calmer pages"),
}
COOKIE = "aids"
"""Holds a visitor's aids, with a space between them."""

blueprint = Blueprint("aids", __name__)


def init_app(app: Flask) -> None:
    app.add_template_global(current_aids)
    app.register_blueprint(blueprint)
    csrf.exempt(blueprint)  # as the language's form is, and for the same reason


def aids_in(stored: str) -> list[Aid]:
    return [each for each in Aid if each in stored.split()]


def current_aids() -> list[Aid]:
    """List the aids of whoever reads this page."""
    account = account_at(request.path)
    return aids_in(account.aids if account else request.cookies.get(COOKIE, ""))


@blueprint.post("/aids")
def switch() -> ResponseReturnValue:
    """Turn one aid on or off, by the button that was pressed."""

    def switched(stored: str) -> str:
        wanted = aids_in(f"{stored} {request.form.get('on')}")
        return " ".join(each for each in wanted if each != request.form.get("off"))

    return keep_choice(COOKIE, switched)
