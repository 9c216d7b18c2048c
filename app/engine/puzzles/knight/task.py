"""Knight as a programming task."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from app.engine.coding.spec import FunctionTask, fault, fault_of
from app.engine.messages import _
from app.engine.puzzles.chess.board import Square
from app.engine.puzzles.chess.task import fewest, function, never_stays
from app.engine.puzzles.knight.skills import KNIGHT, START_COUNTED
from app.engine.puzzles.knight.worksheet import JUMPS, jumps

ABOUT = _(
    "Return the fewest moves that take a knight from start to end on an empty board. A knight "
    "jumps in an L: two squares along a row or a column, and one to either side."
)
CORNERS = [["a1", "b2"], ["h8", "g7"], ["b7", "a8"], ["g2", "h1"]]


def moving(moves: Callable[[Square], list[Square]]) -> Callable[[str, str], int]:
    return partial(fewest, replace(KNIGHT, moves=moves))


def past_the_edge(here: Square) -> list[Square]:
    """Two squares of margin are all that a shortest trip could use."""
    landings = (Square(here.file + across, here.rank + up) for across, up in JUMPS)
    return [each for each in landings if all(-2 <= place < 10 for place in each)]


def tall_jumps(here: Square) -> list[Square]:
    return [each for each in jumps(here) if abs(each.rank - here.rank) == 2]


TASK = FunctionTask(
    functions=(function(KNIGHT, ABOUT, [2, 1, 3, 4, 5, 0], ["a1", "c2"], *CORNERS, ["a1", "h8"]),),
    examples=("assert minmovesKnight('a8', 'a6') == 2", "assert minmovesKnight('a7', 'a6') == 3"),
    hints=(
        _(
            "Draw a board, and write 0 on the start. Write 1 on every square that is one jump "
            "away. How would you find the squares that get a 2?"
        ),
        _(
            "Spread out one move at a time: from all the squares that you have just reached, find "
            "all the squares that are one jump farther. The first time you meet the end, you have "
            "the fewest moves. This is called breadth-first search."
        ),
        _(
            "Turn each square into a column number and a row number. ord() turns a letter into a "
            "number.\n"
            "List the eight jumps, each as a change of column and a change of row.\n"
            "Keep a list of the squares just reached, at first only the start, and a count of "
            "moves.\n"
            "While the end is not in that list, make a new list by trying every jump from every "
            "square in it. Skip squares that are off the board or already seen.\n"
            "Carry on with the new list, and add 1 to the count.\n"
            "When the end turns up, return the count."
        ),
    ),
    faults=(
        fault_of(
            START_COUNTED,
            _("Any trip will do."),
            minmovesKnight=lambda start, end: fewest(KNIGHT, start, end) + 1,
        ),
        fault(
            "jumps-missing",
            _("Only four of the eight jumps"),
            _("A knight can also go two squares sideways and one up or down."),
            _("Try single jumps in several directions."),
            minmovesKnight=moving(tall_jumps),
        ),
        fault(
            "off-the-board",
            _("Jumps off the board allowed"),
            _("Skip any jump that lands outside a to h, or 1 to 8."),
            _("A corner is cramped. Try a very short diagonal trip from one."),
            minmovesKnight=moving(past_the_edge),
        ),
        fault(
            "stops-early",
            _("The search stops too soon"),
            _("Some trips take five or six moves. Keep going until you reach the end."),
            _("Try the longest trip that you can think of."),
            minmovesKnight=lambda start, end: min(fewest(KNIGHT, start, end), 4),
        ),
        never_stays(KNIGHT, 2),
    ),
)
