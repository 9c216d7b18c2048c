"""Temperature as a programming task."""

from random import Random

from app.engine.coding.results import one_number
from app.engine.coding.spec import A_NUMBER, Function, FunctionTask, fault, fault_of
from app.engine.messages import _
from app.engine.puzzles.temperature.skills import ADDED_FIRST
from app.engine.puzzles.temperature.worksheet import C_to_F, F_to_C


def draw(rng: Random) -> list[list[float]]:
    awkward = 45 * rng.randint(1, 4) + rng.choice([1, 2, 3, 4])  # whole on neither other scale
    tenths = (rng.randint(-400, 1200) / 10 for _ in range(6))
    return [[each] for each in (awkward, 0, 32, -40, *rng.sample(range(-99, 500), 10), *tenths)]


TASK = FunctionTask(
    functions=(
        Function(
            name="F_to_C",
            takes={"f": A_NUMBER},
            about=_("Return f degrees Fahrenheit in Celsius, not rounded: C = 5(F - 32)/9."),
            right=F_to_C,
            draw=draw,
            read=one_number,
        ),
        Function(
            name="C_to_F",
            takes={"c": A_NUMBER},
            about=_("Return c degrees Celsius in Fahrenheit, not rounded: F = 9C/5 + 32."),
            right=C_to_F,
            draw=draw,
            read=one_number,
        ),
    ),
    examples=("assert round(F_to_C(212), 2) == 100", "assert round(C_to_F(100), 2) == 212"),
    hints=(
        _(
            "Try each formula on paper. Water boils at 212 degrees Fahrenheit, which is 100 "
            "degrees Celsius. Which step did you do first?"
        ),
        _(
            "Python multiplies and divides before it adds and subtracts, unless you use brackets. "
            "It also needs a * for every multiplication, even where math leaves the sign out."
        ),
        _(
            "In F_to_C, first take away 32, then multiply by 5, and then divide by 9.\n"
            "In C_to_F, undo those steps, starting with the last.\n"
            "Divide with a single slash, which keeps the decimals.\n"
            "Return each answer, and don't print or round it."
        ),
    ),
    faults=(
        fault(
            "no-brackets",
            _("The brackets left out"),
            _("Python multiplies before it subtracts, so put f - 32 in brackets."),
            _("Test F_to_C."),
            F_to_C=lambda f: f - 32 * 5 / 9,
        ),
        fault_of(
            ADDED_FIRST,
            _("Test C_to_F."),
            C_to_F=lambda c: (c + 32) * 9 / 5,
        ),
        fault(
            "whole-division",
            _("Whole-number division"),
            _("// drops the decimals. Use /."),
            _("Try F_to_C where the answer is not whole. round(call, 2) helps to write it."),
            F_to_C=lambda f: 5 * (f - 32) // 9,
        ),
        fault(
            "rounded",
            _("The answer rounded"),
            _("Return it as it is, with all its decimals."),
            _("Try C_to_F where the answer is not whole."),
            C_to_F=lambda c: round(C_to_F(c)),
        ),
    ),
    shortcuts=("scipy.constants.convert_temperature", "pint.UnitRegistry"),
)
