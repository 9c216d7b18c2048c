"""The names that the programming task still imports from here."""

from app.engine.puzzles.sublists.skills import ORDER_IGNORED as ORDER_IGNORED
from app.engine.puzzles.sublists.skills import TWINS as TWINS
from app.engine.puzzles.sublists.skills import made as made
from app.engine.puzzles.sublists.skills import one_order_each as one_order_each
