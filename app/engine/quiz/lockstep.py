"""Asking a quiz of a whole class, one question at a time."""

from collections.abc import Sequence

from app.engine.game import Deal
from app.engine.quiz.rules import start


def level_after(deal: Deal, last: int | None, change: int) -> int:
    """Return the next level, from the last if there was one, and a change of 1, 0 or -1."""
    state = start(deal)
    return state.level if last is None else state._replace(level=last).next_level(change)


def deal_of(deal: Deal, asked: Sequence[tuple[int, int]]) -> Deal:
    """Make a deal that asks just these questions, each named by its position and level."""
    # Only the level that was asked has a question.
    rounds = [[*[None] * level, deal["questions"][n - 1][level]] for n, level in asked]
    levels = [level for _, level in asked]
    return {"questions": rounds, "level": levels[0], "levels": levels, "title": start(deal).title}
