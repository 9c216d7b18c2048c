"""Who may see or move in a play. `create_app` supplies the rule."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, Protocol

from sqlalchemy import Connection

from app.engine.messages import Text
from app.store.queries.plays import PlayRow


class Link(NamedTuple):
    """A link that leads away from a play."""

    text: Text
    url: str
    is_urgent: bool = False
    """The page follows it by itself."""


class Banner(Protocol):
    """A part above a play and its review, which keeps itself up to date."""

    def render(self) -> str: ...


class Hold(NamedTuple):
    """Why a play that has ended shows neither its answer nor its outcome yet."""

    heading: Text
    reason: Text
    heading_if: Mapping[str, Text] = {}
    """Other headings, by the play's status."""


class Access(NamedTuple):
    """The terms on which whoever is asking has a play."""

    seat: str | None = None
    """The player whose side of it they see."""
    watching: bool = False
    """Whether they only look on, as a teacher does."""
    student: str | None = None
    """Whose side of a shared play a teacher has asked for, by `?student=`."""
    paused: Text = ""
    """Why it takes no moves for now, though it has not ended."""
    pauses_at: float | None = None
    grace: float = 0
    """For how many seconds after its time has run out it can still be given more."""
    hides_number: bool = False
    withholds: bool = False
    """Whether they may not yet learn which answers were right."""
    hold: Hold | None = None
    """Keeps back the answer and the review even once it has ended, as others are playing it."""
    is_class_work: bool = False
    best_try_counts: bool = False
    label: Text = ""
    """What to call it, in place of its settings."""
    back: Link | None = None
    """Where it leads, in place of another game."""
    topics: tuple[str, ...] = ()
    """What others can change, as a teacher who pauses class work does. With any, it is pushed."""
    waiting: Link | None = None
    """Class work that they may not have noticed."""
    banner: Banner | None = None


AccessRule = Callable[[Connection, PlayRow], Access | None]
