"""First Digits as a programming task."""

from collections.abc import Iterator
from itertools import groupby
from random import Random

from app.engine.coding.results import groups
from app.engine.coding.spec import NUMBERS, Function, FunctionTask, fault, fault_of
from app.engine.messages import English, _
from app.engine.puzzles.first_digits.skills import LAST_DIGIT, MINUS_SIGN, grouped_by
from app.engine.puzzles.first_digits.worksheet import first_digit, group_by_first


def draw(rng: Random) -> list[list[list[float]]]:
    a, b, c = rng.sample(range(1, 10), 3)
    edges: list[list[float]] = [
        [10 * a + b, a, 100 * b + c, c],
        [a, b, 11 * a],
        [-a, 11 * a, -11 * b],
        [c, c, 11 * c],
        [0, 0.5, a + 0.5, a],
        [b],
        [],
    ]
    others: Iterator[list[float]] = (
        [rng.randint(1, 10 ** rng.randint(1, 6)) for _ in range(n)] for n in range(6, 19)
    )
    return [[each] for each in (*edges, *others)]


TASK = FunctionTask(
    functions=(
        Function(
            name="group_by_first",
            takes={"numbers": NUMBERS},
            about=_(
                "Return a list of lists, one for each first digit that occurs, with every number "
                "that starts with it. Any order is fine. A minus sign is not a digit, and {half} "
                "starts with 0.",
                half="0.5",
            ),
            right=group_by_first,
            draw=draw,
            read=groups,
        ),
    ),
    examples=(
        "assert sorted(map(sorted, group_by_first([80, 9, 8, 107, 65, 601, 1009, 600019]))) == "
        "[[8, 80], [9], [65, 601, 600019], [107, 1009]]",
    ),
    hints=(
        _(
            "Split the job in two: finding the first digit of one number, and putting the number "
            "in the right group. Get the first part working alone."
        ),
        _(
            "str() turns a number into text, whose first character is easy to take, and abs() "
            "removes a minus sign. There are only ten digits, so there are at most ten groups."
        ),
        _(
            "Start with an empty list for the result.\n"
            "Take each digit from 0 to 9 in turn.\n"
            "Go through all the numbers, and collect those that start with this digit in a new "
            "list. Compare text with text, or a number with a number.\n"
            "If you collected any, add that list to the result.\n"
            "Return the result after the last digit."
        ),
    ),
    faults=(
        fault_of(
            LAST_DIGIT,
            _("Try numbers that start alike and end differently."),
            advice=_("n % 10 is the last digit. You want the one on the far left."),
            group_by_first=lambda numbers: grouped_by(lambda text: text[-1], numbers, str),
        ),
        fault(
            "neighbors-only",
            _("Only neighbors grouped"),
            _("A number may belong in any earlier group, and not only the latest."),
            _("Keep the numbers of one group apart in the list."),
            group_by_first=lambda numbers: [list(run) for _, run in groupby(numbers, first_digit)],
        ),
        fault_of(
            MINUS_SIGN,
            _("Not every number starts with a digit when it is written."),
            advice=_("{code} is {sign}. Use abs() first.", code=English("str(-42)[0]"), sign="'-'"),
            group_by_first=lambda numbers: grouped_by(lambda text: text[0], numbers, str),
        ),
        fault(
            "repeats-dropped",
            _("Repeated numbers dropped"),
            _("A number that comes twice goes in its group twice."),
            _("Are the numbers all different in every test of yours?"),
            group_by_first=lambda numbers: group_by_first([*dict.fromkeys(numbers)]),
        ),
    ),
    shortcuts=("itertools.groupby", "pandas.DataFrame", "pandas.Series"),
)
