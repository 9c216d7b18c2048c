"""Flask itself, less the work that would come out the same on every request."""

from collections.abc import Callable, MutableMapping
from functools import cached_property, lru_cache
from typing import Any

from flask import Flask, has_request_context, request
from flask.templating import Environment

MOST_KEPT = 8192
LONGEST_KEPT = 100


class Templates(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A copy, where Jinja's own is a ChainMap that each import and include walks through."""
        return {**self.globals, **(d or {})}


class Application(Flask):
    jinja_environment = Templates

    def url_for(self, /, endpoint: str, **values: Any) -> str:
        is_plain = all(type(each) is str and len(each) <= LONGEST_KEPT for each in values.values())
        if self.debug or not (is_plain and has_request_context()) or "_scheme" in values:
            return super().url_for(endpoint, **values)
        within = request.blueprint if endpoint[0] == "." else None
        return self.built(request.environ.get("SCRIPT_NAME"), within, endpoint, **values)

    @cached_property
    def built(self) -> Callable[..., str]:
        @lru_cache(MOST_KEPT)
        def build(root: object, within: object, endpoint: str, /, **values: Any) -> str:
            return Flask.url_for(self, endpoint, **values)

        return build
