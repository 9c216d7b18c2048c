"""Fragments: a page's main part without its frame, for a script to swap in."""

from typing import NamedTuple

from flask import request

from app.web.languages.current import account_at, translator
from app.web.languages.translator import Translator

FRAGMENT = "Recess-Fragment"
"""The header with which a script asks for a fragment, and by which it knows one."""


class Readership(NamedTuple):
    """How pages are written for someone. A fragment fits only a frame that has the same."""

    translator: Translator
    aids: str
    """An account's, as they are stored."""

    @property
    def key(self) -> str:
        return f"{self.translator.key} {self.aids}".rstrip()


def wants_fragment() -> bool:
    return FRAGMENT in request.headers


def current_reader() -> Readership:
    account = account_at(request.path)
    return Readership(translator(), account.aids if account else "")
