"""The names that the programming task still imports from here."""

from app.engine.puzzles.factors.skills import PRIME as PRIME
