"""Fragments: a page's main part without its frame, for a script to swap in."""

from flask import request

FRAGMENT = "Recess-Fragment"
"""The header with which a script asks for a fragment, and by which it knows one."""


def wants_fragment() -> bool:
    return FRAGMENT in request.headers
