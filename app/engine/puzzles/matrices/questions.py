"""Two by two, then a square with signs, then three by three."""

from random import Random

from app.engine.puzzles.matrices import mistakes, solution
from app.engine.puzzles.matrices.worksheet import mmult
from app.engine.puzzles.shared.levels import Level, Question
from app.engine.quiz.kinds.grid import Grid


def draw_two_by_two(rng: Random) -> list[list[int]]:
    return [[rng.randint(1, 6) for _ in range(4)], [rng.randint(0, 5) for _ in range(4)]]


def draw_square(rng: Random) -> list[list[int]]:
    matrix = [rng.randint(-5, -1), rng.randint(-5, 5), rng.randint(1, 5), rng.randint(1, 5)]
    rng.shuffle(matrix)
    return [matrix, matrix]


def draw_three_by_three(rng: Random) -> list[list[int]]:
    """Half of the second matrix is zeros, to keep nine entries within a minute."""
    sparse = [0, 0, 0, 0, 1, 1, 1, 2, rng.choice([2, 3])]
    rng.shuffle(sparse)
    return [[rng.randint(0, 5) for _ in range(9)], sparse]


def pose(first: list[int], second: list[int]) -> Question:
    sketch = solution.factors(first, second)
    return Question(
        ask="Multiply this matrix by itself." if first == second else "Multiply these matrices.",
        given=sketch.alt,
        answer=Grid(mmult(first, second)),
        sketch=sketch,
    )


LEVELS = tuple(
    Level(
        id=skill,
        name=name,
        draw=draw,
        pose=pose,
        solve=solution.solve,
        slips=mistakes.SLIPS,
    )
    for skill, name, draw in (
        ("two-by-two", "Two by two", draw_two_by_two),
        ("squaring", "A matrix times itself, with negatives", draw_square),
        ("three-by-three", "Three by three", draw_three_by_three),
    )
)
