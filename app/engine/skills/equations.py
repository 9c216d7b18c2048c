"""Linear equations: one step, two steps, and x on both sides."""

from dataclasses import replace
from random import Random
from typing import Any

from app.engine.algebra import linear as side
from app.engine.algebra.solving import MULTIPLY, SOLVING_MISTAKES, solve
from app.engine.algebra.work import Work, read_work
from app.engine.messages import Math, _, pgettext
from app.engine.quiz.levels import level_quiz
from app.engine.quiz.skill import Exercise, Variant, varied
from app.engine.workbench import Box, Workbench

TERMS = [*range(-15, 0), *range(1, 16)]


def linear(a: int, b: int, c: int, x: int) -> Exercise:
    """Solve ax + b = cx + d, where d is what makes x the solution."""
    return solve(f"{side(a, b)} = {side(c, (a - c) * x + b)}")


def divided(by: int, result: int) -> Exercise:
    step = MULTIPLY.format(n=by, sum=f"x = {result} × {by} = {by * result}")
    return replace(solve(f"x ÷ {by} = {result}"), steps=[step])


def draw_both_sides(rng: Random) -> list[Any]:
    c, x = rng.randint(1, 5), rng.choice([*range(-6, 0), *range(1, 11)])
    return [c + rng.randint(1, 5), rng.choice(TERMS), c, x]


def draw_added(rng: Random) -> list[Any]:
    term = rng.choice(TERMS)
    return [1, term, 0, rng.randint(1, 20) + max(-term, 0)]


def as_typed(work: Work) -> Math:
    return Math("\n".join(each.text for each in (work.first, *work.lines)))


WORKBENCH = Workbench(
    intro=_(
        "Check your own steps. Recess shows which line goes wrong, and leaves the rest to you."
    ),
    boxes=(
        Box(
            name="steps",
            label=_("Your equation and your steps"),
            hint=_("One equation on each line, in any one letter. Inequalities work too."),
            long=True,
            reader=read_work,
            writer=as_typed,
        ),
    ),
    examples={
        _("Two steps"): (Math("3x + 5 = 20\n3x = 15\nx = 5"),),
        _("Find the slip"): (Math("2(n − 3) = 9\n2n − 3 = 9\n2n = 12\nn = 6"),),
        _("An inequality"): (Math("7 − 0.5y < 10\n−0.5y < 3\ny < −6"),),
    },
    solve=lambda work: work,
    action=pgettext("an answer", "Check"),
)
GAME = level_quiz(
    slug="equations",
    title=_("Equations"),
    tagline=_("Keep the balance, and find x."),
    how_to_play=(_("Find the number that x stands for. Do the same to both sides at every step."),),
    workbench=WORKBENCH,
    levels=(
        varied(
            "equations/one-step",
            _("One step"),
            SOLVING_MISTAKES,
            add=Variant(draw_added, linear),
            multiply=Variant(lambda rng: [rng.randint(2, 12), 0, 0, rng.randint(2, 12)], linear),
            divide=Variant(lambda rng: [rng.randint(2, 9), rng.randint(2, 12)], divided),
        ),
        varied(
            "equations/two-steps",
            _("Two steps"),
            SOLVING_MISTAKES,
            linear=Variant(
                lambda r: [r.randint(2, 9), r.choice(TERMS), 0, r.randint(2, 12)], linear
            ),
        ),
        varied(
            "equations/both-sides",
            _("x on both sides"),
            SOLVING_MISTAKES,
            linear=Variant(draw_both_sides, linear),
        ),
    ),
)
