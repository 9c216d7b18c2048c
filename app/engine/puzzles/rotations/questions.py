"""The names that the programming task still imports from here."""

from app.engine.puzzles.rotations.skills import ANIMALS as ANIMALS
from app.engine.puzzles.rotations.skills import draw_repeats as draw_repeats
from app.engine.puzzles.rotations.skills import turn_and_maybe_swap as turn_and_maybe_swap
