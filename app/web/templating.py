"""Jinja's set-up. Most of a page is the same on every request, so those parts are kept."""

from functools import lru_cache

from flask import Flask, request
from jinja2.runtime import Macro

from app.engine.formatting import counted
from app.web.filters import unbroken

MOST_KEPT = 8192


def init_app(app: Flask) -> None:
    @lru_cache(MOST_KEPT)
    def drawn(root: object, macro: Macro, *arguments: object) -> object:
        return macro(*arguments)

    def once(macro: Macro, *arguments: object) -> object:
        """For a macro that draws the same whenever its arguments are."""
        return (
            macro(*arguments)
            if app.debug
            else drawn(request.environ.get("SCRIPT_NAME"), macro, *arguments)
        )

    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.filters["unbroken"] = unbroken
    app.jinja_env.globals.update(counted=counted, once=once)
