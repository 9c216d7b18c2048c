"""Bishop: the fewest moves along diagonals."""

from app.engine.puzzles.bishop import skills
from app.engine.puzzles.bishop.task import TASK as TASK
from app.engine.puzzles.chess.skills import workbench
from app.engine.quiz.levels import level_quiz

GAME = level_quiz(
    slug="bishop",
    title="Bishop",
    tagline="Slide there, if you can.",
    how_to_play=(
        "A bishop slides as far as it likes along a diagonal. The board is empty.",
        "A square is named by its column, a to h, and its row, 1 to 8. The dark corner is a1.",
    ),
    levels=skills.SKILLS,
    workbench=workbench(
        skills.BISHOP,
        skills.on_the_board.work,
        {"Two moves": ("a8", "a6"), "No way": ("a7", "a6"), "Corner to corner": ("a1", "h8")},
    ),
)
