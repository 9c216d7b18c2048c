"""The names that the programming task still imports from here."""

from app.engine.puzzles.rotations.skills import turned as turned
