"""The names that the programming task still imports from here."""

from app.engine.puzzles.quadratics.skills import NOT_2A as NOT_2A
from app.engine.puzzles.quadratics.skills import SIGN_OF_B as SIGN_OF_B
from app.engine.puzzles.quadratics.skills import ZERO_AS_NONE as ZERO_AS_NONE
