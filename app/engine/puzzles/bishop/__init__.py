"""Bishop: the fewest moves along diagonals."""

from app.engine.puzzles.bishop.mistakes import SLIPS
from app.engine.puzzles.bishop.solution import BISHOP, solve
from app.engine.puzzles.bishop.task import TASK as TASK
from app.engine.puzzles.chess.questions import counting_level, stop_level, workbench
from app.engine.puzzles.shared.levels import level_quiz

GAME = level_quiz(
    slug="bishop",
    title="Bishop",
    tagline="Slide there, if you can.",
    how_to_play=(
        "A bishop slides as far as it likes along a diagonal. The board is empty.",
        "A square is named by its column, a to h, and its row, 1 to 8. The dark corner is a1.",
    ),
    levels=(
        counting_level(
            BISHOP,
            solve,
            SLIPS,
            skill="on-the-board",
            name="Count moves on the board",
            lengths=[1, 2, -1],
            board=True,
        ),
        stop_level(BISHOP, lengths=[2, 2, 2, 2, -1]),
        counting_level(
            BISHOP,
            solve,
            SLIPS,
            skill="blindfold",
            name="Blindfold, with no board",
            lengths=[0, *[1, 2, -1] * 5],
            board=False,
        ),
    ),
    workbench=workbench(
        BISHOP,
        solve,
        {"Two moves": ("a8", "a6"), "No way": ("a7", "a6"), "Corner to corner": ("a1", "h8")},
    ),
)
