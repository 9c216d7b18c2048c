"""Answering input that was refused: with 422, or with 429 if it is past a limit."""

from flask import Response, make_response
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import TooManyRequests

from app.engine.errors import BadInput
from app.play.flow import OverLimit
from app.web.errors import error_page
from app.web.languages.current import translate


def refused(page: ResponseReturnValue, error: BadInput) -> Response:
    """Answer with a page that shows why some input was refused."""
    if isinstance(error, OverLimit):
        return make_response(page, 429, {"Retry-After": error.seconds})
    return make_response(page, 422)


def over_limit_page(error: OverLimit) -> ResponseReturnValue:
    """Answer for a view that has no form to show the refusal on."""
    return error_page(TooManyRequests(translate(error.message), retry_after=error.seconds))
