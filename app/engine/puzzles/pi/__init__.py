"""Pi: an estimate from random points."""

from random import Random

from app.engine import answers
from app.engine.errors import BadInput
from app.engine.formatting import plain, with_thousands
from app.engine.messages import _, pgettext
from app.engine.puzzles.pi import skills
from app.engine.puzzles.pi.task import TASK as TASK
from app.engine.puzzles.pi.worksheet import estimate_pi
from app.engine.quiz.levels import level_quiz
from app.engine.spelling import Spelling
from app.engine.workbench import Box, Workbench

MAX_POINTS = 100_000


def read_points(typed: str, spelling: Spelling) -> int:
    points = answers.whole_number(typed, spelling, units=[pgettext("typed: unit", "point|points")])
    if not 1 <= points <= MAX_POINTS:
        raise BadInput(_("Throw from 1 to {most} points.", most=with_thousands(MAX_POINTS)))
    return points


def python(points: int, number: int) -> str:
    call = f">>> from random import Random\n>>> estimate_pi({points}, Random({number}))"
    return f"{call}\n{estimate_pi(points, Random(number))}"


GAME = level_quiz(
    slug="pi",
    title=_("Pi"),
    tagline=_("Find π by throwing darts."),
    how_to_play=(
        _("A circle that just fits in a square covers π/4 of it."),
        _("So throw points at random, find the share that land in the circle, and multiply by 4."),
    ),
    levels=skills.SKILLS,
    workbench=Workbench(
        intro=_("Throw random points at a square, and watch the estimate close in on π."),
        boxes=(
            Box(
                name="points",
                label=_("Points"),
                hint=_("Up to {most}.", most=with_thousands(MAX_POINTS)),
                reader=read_points,
                writer=plain,
            ),
            Box(
                name="number",
                label=_("Throw number"),
                hint=_("The same number throws the same points."),
                reader=answers.whole_number,
                writer=plain,
            ),
        ),
        examples={
            _("A thousand"): ("1000", "1"),
            _("Ten"): ("10", "1"),
            _("A hundred"): ("100", "1"),
            _("A hundred thousand"): ("100000", "1"),
        },
        solve=skills.throw,
        python=python,
    ),
)
