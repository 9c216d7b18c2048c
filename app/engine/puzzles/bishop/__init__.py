"""Bishop: the fewest moves along diagonals."""

from app.engine.messages import _
from app.engine.puzzles.bishop import skills
from app.engine.puzzles.bishop.task import TASK as TASK
from app.engine.puzzles.chess.skills import workbench
from app.engine.quiz.levels import level_quiz

GAME = level_quiz(
    slug="bishop",
    title=_("Bishop"),
    tagline=_("Slide there, if you can."),
    how_to_play=(
        _("A bishop slides as far as it likes along a diagonal. The board is empty."),
        _("A square is named by its column, a to h, and its row, 1 to 8. The dark corner is a1."),
    ),
    levels=skills.SKILLS,
    workbench=workbench(
        skills.BISHOP,
        skills.on_the_board.work,
        {
            _("Two moves"): ("a8", "a6"),
            _("No way"): ("a7", "a6"),
            _("Corner to corner"): ("a1", "h8"),
        },
    ),
)
