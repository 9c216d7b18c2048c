"""The names that the programming task still imports from here."""

from app.engine.puzzles.bishop.skills import COLORS_IGNORED as COLORS_IGNORED
from app.engine.puzzles.bishop.skills import ONE_DIAGONAL as ONE_DIAGONAL
from app.engine.puzzles.bishop.skills import SQUARES_COUNTED as SQUARES_COUNTED
from app.engine.puzzles.bishop.skills import squares_apart as squares_apart
