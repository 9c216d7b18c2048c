"""The names that the programming task still imports from here."""

from app.engine.puzzles.temperature.skills import ADDED_FIRST as ADDED_FIRST
