"""How a view tells the server that it is heavy work."""

from collections.abc import Callable
from typing import Any, TypeVar

View = TypeVar("View", bound=Callable[..., Any])


def heavy(*methods: str) -> Callable[[View], View]:
    """Mark a view whose requests by these methods can take tens of milliseconds, at anyone's wish.

    `recess` serves those from one bounded queue, and answers 429 when that is full. Another WSGI
    server ignores the mark.
    """

    def mark(view: View) -> View:
        vars(view)["heavy_methods"] = methods
        return view

    return mark


def is_heavy(view: Callable[..., Any], method: str) -> bool:
    return ("GET" if method == "HEAD" else method) in getattr(view, "heavy_methods", ())
