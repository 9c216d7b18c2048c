"""The names that the programming task still imports from here."""

from app.engine.puzzles.knight.skills import KNIGHT as KNIGHT
