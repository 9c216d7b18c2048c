"""What the programming tasks of the two games share."""

from app.engine.coding.spec import whole_numbers
from app.engine.games.guessing import HIGHEST, LOWEST

A_GUESS = whole_numbers(LOWEST, HIGHEST)
TAKES = {"guess": A_GUESS, "secret": A_GUESS}
