"""Knight: the fewest L-shaped jumps."""

from app.engine.messages import _
from app.engine.puzzles.chess.skills import workbench
from app.engine.puzzles.knight import skills
from app.engine.puzzles.knight.task import TASK as TASK
from app.engine.quiz.levels import level_quiz

GAME = level_quiz(
    slug="knight",
    title=_("Knight"),
    tagline=_("Get there in the fewest jumps."),
    how_to_play=(
        _("A knight jumps in an L: two squares one way, and one to the side. The board is empty."),
        _("A square is named by its column, a to h, and its row, 1 to 8."),
    ),
    levels=skills.SKILLS,
    workbench=workbench(
        skills.KNIGHT,
        skills.trip,
        {
            _("Next door"): ("a7", "a6"),
            _("Two moves"): ("a8", "a6"),
            _("The corner trap"): ("a1", "b2"),
            _("The longest trip"): ("a1", "h8"),
        },
    ),
)
