"""Mistakes that have a name. An exercise's `slips` say which wrong answer each one leads to."""

from collections.abc import Iterable
from dataclasses import dataclass

from app.engine.messages import Text


@dataclass(frozen=True)
class Mistake:
    id: str
    """It is stored with the move, so it never changes."""
    name: Text
    advice: Text


def the_only(mistakes: Iterable[Mistake]) -> str | None:
    """Return the id of the one mistake among these. To pick one of several would be a guess."""
    ids = {mistake.id for mistake in mistakes}
    return ids.pop() if len(ids) == 1 else None


def by_id(mistakes: Iterable[Mistake]) -> dict[str, Mistake]:
    return {mistake.id: mistake for mistake in mistakes}
