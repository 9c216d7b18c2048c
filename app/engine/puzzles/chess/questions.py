"""The names that the programming task still imports from here."""

from app.engine.puzzles.chess.skills import draw_trip as draw_trip
