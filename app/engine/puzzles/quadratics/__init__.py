"""Quadratics: the real roots of ax² + bx + c."""

from functools import partial

from app.engine import answers
from app.engine.formatting import formula
from app.engine.messages import _
from app.engine.puzzles.quadratics import skills, solution
from app.engine.puzzles.quadratics.task import TASK as TASK
from app.engine.puzzles.quadratics.worksheet import quadsolve
from app.engine.puzzles.shared.lists import write_number
from app.engine.puzzles.shared.python_call import python_call
from app.engine.quiz.levels import level_quiz
from app.engine.workbench import Box, Workbench

GENERAL = formula("ax² + bx + c")

GAME = level_quiz(
    slug="quadratics",
    title=_("Quadratics"),
    tagline=_("Where does the curve hit zero?"),
    how_to_play=(
        _(
            "A root is a value of x that makes {polynomial} equal 0. "
            "There may be two, one or none.",
            polynomial=GENERAL,
        ),
        _("Factor it, or use the formula: {formula}.", formula=solution.FORMULA),
    ),
    levels=skills.SKILLS,
    workbench=Workbench(
        intro=_("Solve {polynomial} = 0, and see its parabola.", polynomial=GENERAL),
        boxes=tuple(
            Box(name=name, label=name, reader=answers.number, writer=write_number) for name in "abc"
        ),
        examples={
            _("Two roots"): ("1", "4", "-5"),
            _("A double root"): ("4", "-12", "9"),
            _("No roots"): ("1", "2", "5"),
            _("The golden ratio"): ("1", "-1", "-1"),
        },
        solve=solution.solve,
        python=partial(python_call, quadsolve),
    ),
)
