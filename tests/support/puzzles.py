from app.engine.catalog import PUZZLES

WORKSHEET_PUZZLES = [game for game in PUZZLES if game.workbench]
"""Those that have three levels, figures and a workbench, which another quiz need not have."""
