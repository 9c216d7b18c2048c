"""The names that the programming task still imports from here."""

from app.engine.puzzles.first_digits.skills import LAST_DIGIT as LAST_DIGIT
from app.engine.puzzles.first_digits.skills import MINUS_SIGN as MINUS_SIGN
from app.engine.puzzles.first_digits.skills import grouped_by as grouped_by
