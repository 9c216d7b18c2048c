"""The names that the programming task still imports from here."""

from app.engine.puzzles.odds_evens.skills import NEGATIVES as NEGATIVES
from app.engine.puzzles.odds_evens.skills import TOTALS as TOTALS
from app.engine.puzzles.odds_evens.skills import ZERO as ZERO
from app.engine.puzzles.odds_evens.skills import by_totals as by_totals
