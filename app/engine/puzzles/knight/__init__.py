"""Knight: the fewest L-shaped jumps."""

from app.engine.puzzles.chess.questions import counting_level, stop_level, workbench
from app.engine.puzzles.knight.mistakes import SLIPS
from app.engine.puzzles.knight.solution import KNIGHT, solve
from app.engine.puzzles.knight.task import TASK as TASK
from app.engine.puzzles.shared.levels import level_quiz

GAME = level_quiz(
    slug="knight",
    title="Knight",
    tagline="Get there in the fewest jumps.",
    how_to_play=(
        "A knight jumps in an L: two squares one way, and one to the side. The board is empty.",
        "A square is named by its column, a to h, and its row, 1 to 8.",
    ),
    levels=(
        counting_level(
            KNIGHT,
            solve,
            SLIPS,
            skill="short-hops",
            name="Short hops",
            lengths=[1, 2, 3],
            board=True,
        ),
        stop_level(KNIGHT, lengths=[2, 2, 2, 2, 2, 2, 3, 4]),
        counting_level(
            KNIGHT,
            solve,
            SLIPS,
            skill="long-trips",
            name="Long trips, where colors help",
            lengths=[3, 3, 3, 4, 4, 4, 5, 5, 5, 6],
            board=True,
        ),
    ),
    workbench=workbench(
        KNIGHT,
        solve,
        {
            "Next door": ("a7", "a6"),
            "Two moves": ("a8", "a6"),
            "The corner trap": ("a1", "b2"),
            "The longest trip": ("a1", "h8"),
        },
    ),
)
