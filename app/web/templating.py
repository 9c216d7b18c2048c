"""Jinja's set-up. Most of a page is the same on every request, so those parts are kept."""

from collections.abc import MutableMapping
from functools import lru_cache
from typing import Any

from flask import Flask, request
from flask.templating import Environment
from jinja2.runtime import Macro

from app.engine.writing import counted
from app.web.filters import unbroken

MOST_KEPT = 8192


class Templates(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A copy, where Jinja's own is a ChainMap that each import and include walks through."""
        return {**self.globals, **(d or {})}


def init_app(app: Flask) -> None:
    @lru_cache(MOST_KEPT)
    def drawn(root: str, macro: Macro, *arguments: object) -> object:
        return macro(*arguments)

    def once(macro: Macro, *arguments: object) -> object:
        """For a macro that draws the same whenever its arguments are."""
        return macro(*arguments) if app.debug else drawn(request.script_root, macro, *arguments)

    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.filters["unbroken"] = unbroken
    app.jinja_env.globals.update(counted=counted, once=once)
