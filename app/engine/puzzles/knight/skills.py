"""A knight's trips, worked out by a search that spreads a move at a time."""

from collections.abc import Sequence
from functools import partial

from app.engine.messages import Text, _, joined, ngettext
from app.engine.mistakes import Mistake
from app.engine.puzzles.chess.board import Color, Square
from app.engine.puzzles.chess.skills import counting, draw_trip, same_trip, stop_skill
from app.engine.puzzles.chess.trips import Piece, Wording, distances, names, ring
from app.engine.puzzles.knight.worksheet import jumps, minmovesKnight
from app.engine.quiz.question import Entry, number_buttons
from app.engine.quiz.skill import Exercise, Skill

START_COUNTED = Mistake(
    "start-counted",
    _("The first square counted"),
    _("Count the jumps, and not the squares. The one that the knight starts on is no move."),
)
NOT_SHORTEST = Mistake(
    "not-the-shortest",
    _("A longer way around"),
    _("There is a shorter way. Try every first jump, even those that lead away from the goal."),
)
WRONG_COLOR = Mistake(
    "wrong-color",
    _("Ends on the wrong color"),
    _("Each jump changes color. The same color takes an even count, and the other an odd one."),
)

KNIGHT = Piece(
    "knight",
    minmovesKnight,
    jumps,
    Wording(
        how_many=_("What is the smallest number of moves for a knight from {start} to {end}?"),
        where_to_stop=_(
            "A knight must go from {start} to {end} in two moves. Where can it stop on the way?"
        ),
        on_the_board=_("A chessboard with a knight on {start} and a ring on {end}."),
        intro=_("Find a knight's shortest path, and its distance to every square."),
        click_to_go=_("Click a square to go there, or click the knight to move it."),
        click_to_stand=_("Now click where the knight should stand."),
    ),
)
COLORS = {
    (Color.DARK, Color.DARK): _("From dark {start} to dark {end} takes an even number of moves."),
    (Color.DARK, Color.LIGHT): _("From dark {start} to light {end} takes an odd number of moves."),
    (Color.LIGHT, Color.DARK): _("From light {start} to dark {end} takes an odd number of moves."),
    (Color.LIGHT, Color.LIGHT): _(
        "From light {start} to light {end} takes an even number of moves."
    ),
}
MAX_NAMED = 8
# Buttons take less room than a keypad, which a board would push off a phone's screen.
LINE = Entry(template="hops", hint=_("Give a number."), buttons=number_buttons(*range(1, 7)))


def reaching(move: int, new: Sequence[Square]) -> Text:
    """Say which squares a move is the first to reach, or how many if they are too many to name."""
    if len(new) <= MAX_NAMED:
        return _("Move {move} reaches {squares}.", move=move, squares=names(new))
    return ngettext(
        "Move {move} reaches {count} new square.",
        "Move {move} reaches {count} new squares.",
        len(new),
        move=move,
    )


def trip(start: str, end: str) -> Exercise:
    here, there = Square.named(start), Square.named(end)
    fewest = distances(KNIGHT, here)[there]
    colors = COLORS[here.color, there.color].format(start=start, end=end)
    reasons = [joined([_("Every move changes color."), colors])]
    for move in range(1, fewest + 1):
        verdict = _("That includes {end}.") if move == fewest else _("Not {end} yet.")
        reasons.append(joined([reaching(move, ring(KNIGHT, here, move)), verdict.format(end=end)]))
    slips = {
        START_COUNTED: fewest + 1,
        NOT_SHORTEST: lambda given: given in {fewest + 2, fewest + 4},
        WRONG_COLOR: fewest - 1,
    }
    return counting(KNIGHT, start, end, LINE, reasons, slips)


def trip_skill(id: str, name: Text, lengths: Sequence[int]) -> Skill:
    draw, mistakes = partial(draw_trip, KNIGHT, lengths), [START_COUNTED, NOT_SHORTEST, WRONG_COLOR]
    return Skill(id, name, draw, trip, mistakes, identity=same_trip)


SKILLS = (
    trip_skill("knight/short-hops", _("Short hops"), [1, 2, 3]),
    stop_skill("knight/the-stop", KNIGHT, [2, 2, 2, 2, 2, 2, 3, 4]),
    trip_skill(
        "knight/long-trips", _("Long trips, where colors help"), [3, 3, 3, 4, 4, 4, 5, 5, 5, 6]
    ),
)
