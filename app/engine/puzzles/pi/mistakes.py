"""The names that the programming task still imports from here."""

from app.engine.puzzles.pi.skills import NOT_TIMES_FOUR as NOT_TIMES_FOUR
