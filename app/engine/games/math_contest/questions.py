"""The names that the programming task still imports from here."""

from app.engine.games.math_contest.skills import OPERATIONS as OPERATIONS
