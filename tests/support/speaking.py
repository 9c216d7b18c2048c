"""Reading and writing a teacher's files outside a page, where they still need the catalogs."""

import pytest
from flask import Flask

from app import resources
from app.web.languages.catalogs import find_languages

LANGUAGES = find_languages(resources.folder("translations"))


def bare_app():
    """A new app each time, since a request would share `g` with a context that its app has open."""
    app = Flask(__name__)
    app.extensions["languages"] = LANGUAGES
    return app


def speaking(tag="en"):
    """A request from a browser with this language, for the length of a `with`."""
    return bare_app().test_request_context(headers={"Accept-Language": tag})


@pytest.fixture(autouse=True, scope="module")
def _catalogs():
    """Give the catalogs to every test of a module that imports this."""
    with bare_app().app_context():
        yield
