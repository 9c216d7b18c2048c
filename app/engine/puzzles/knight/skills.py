"""A knight's trips, worked out by a search that spreads a move at a time."""

from collections.abc import Sequence
from functools import partial

from app.engine.mistakes import Mistake
from app.engine.puzzles.chess.board import Square
from app.engine.puzzles.chess.skills import counting, draw_trip, same_trip, stop_skill
from app.engine.puzzles.chess.trips import Piece, distances, names, ring
from app.engine.puzzles.knight.worksheet import jumps, minmovesKnight
from app.engine.quiz.question import Entry, number_buttons
from app.engine.quiz.skill import Exercise, Skill

START_COUNTED = Mistake(
    "start-counted",
    "The first square counted",
    "Count the jumps, and not the squares. The one that the knight starts on is no move.",
)
NOT_SHORTEST = Mistake(
    "not-the-shortest",
    "A longer way around",
    "There is a shorter way. Try every first jump, even those that lead away from the goal.",
)
WRONG_COLOR = Mistake(
    "wrong-color",
    "Ends on the wrong color",
    "Each jump changes color. The same color takes an even count, and the other an odd one.",
)

KNIGHT = Piece("knight", minmovesKnight, jumps)
MAX_NAMED = 8
# Buttons take less room than a keypad, which a board would push off a phone's screen.
LINE = Entry(template="hops", hint="Give a number.", buttons=number_buttons(*range(1, 7)))


def trip(start: str, end: str) -> Exercise:
    here, there = Square.named(start), Square.named(end)
    fewest = distances(KNIGHT, here)[there]
    reasons = [
        f"Every move changes color. From {here.color} {start} to {there.color} {end} "
        f"takes an {'even' if here.color == there.color else 'odd'} number of moves."
    ]
    for moves in range(1, fewest + 1):
        new = ring(KNIGHT, here, moves)
        reached = names(new) if len(new) <= MAX_NAMED else f"{len(new)} new squares"
        verdict = f"That includes {end}." if moves == fewest else f"Not {end} yet."
        reasons.append(f"Move {moves} reaches {reached}. {verdict}")
    slips = {
        START_COUNTED: fewest + 1,
        NOT_SHORTEST: lambda given: given in {fewest + 2, fewest + 4},
        WRONG_COLOR: fewest - 1,
    }
    return counting(KNIGHT, start, end, LINE, reasons, slips)


def trip_skill(id: str, name: str, lengths: Sequence[int]) -> Skill:
    draw, mistakes = partial(draw_trip, KNIGHT, lengths), [START_COUNTED, NOT_SHORTEST, WRONG_COLOR]
    return Skill(id, name, draw, trip, mistakes, identity=same_trip)


SKILLS = (
    trip_skill("knight/short-hops", "Short hops", [1, 2, 3]),
    stop_skill("knight/the-stop", KNIGHT, [2, 2, 2, 2, 2, 2, 3, 4]),
    trip_skill(
        "knight/long-trips", "Long trips, where colors help", [3, 3, 3, 4, 4, 4, 5, 5, 5, 6]
    ),
)
