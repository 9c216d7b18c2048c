from app.engine.catalog import PROGRAMMED

WORKSHEET_PUZZLES = [module.GAME for module in PROGRAMMED]
"""Those that have three levels, pictures and a workbench, which another quiz need not have."""
