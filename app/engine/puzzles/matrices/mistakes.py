"""The names that the programming task still imports from here."""

from app.engine.puzzles.matrices.skills import ENTRY_BY_ENTRY as ENTRY_BY_ENTRY
from app.engine.puzzles.matrices.skills import ORDER_SWAPPED as ORDER_SWAPPED
from app.engine.puzzles.matrices.skills import Flat as Flat
from app.engine.puzzles.matrices.skills import entry_by_entry as entry_by_entry
