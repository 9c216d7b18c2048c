"""The names that the programming task still imports from here."""

from app.engine.puzzles.rotations.skills import WRONG_LIST as WRONG_LIST
