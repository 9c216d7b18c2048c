"""The search spreading out, a move at a time."""

from app.engine.puzzles.chess.board import Square
from app.engine.puzzles.chess.trips import Piece, distances, names, ring, trip
from app.engine.puzzles.knight.worksheet import jumps, minmovesKnight
from app.engine.workbench import Solution

KNIGHT = Piece("knight", minmovesKnight, jumps)
MAX_NAMED = 8


def solve(start: str, end: str) -> Solution:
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
    return trip(KNIGHT, here, there, reasons)
