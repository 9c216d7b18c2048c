"""The names that the programming task still imports from here."""

from app.engine.puzzles.bishop.skills import BISHOP as BISHOP
