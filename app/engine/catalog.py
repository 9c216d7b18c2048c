"""Every game, puzzle and programming task, in the order that the home page shows them."""

from collections.abc import Mapping
from typing import Any

from app.engine.coding.functions import function_task
from app.engine.game import Game
from app.engine.games import higher_lower, hot_cold, math_contest, the_game, wordle
from app.engine.games.higher_lower.task import TASK as HIGHER_LOWER
from app.engine.games.hot_cold.task import TASK as HOT_COLD
from app.engine.games.math_contest import program
from app.engine.games.wordle.task import TASK as WORDLE
from app.engine.puzzles import (
    bishop,
    factors,
    first_digits,
    knight,
    matrices,
    odds_evens,
    pi,
    quadratics,
    rotations,
    sublists,
    temperature,
    word_count,
)

GAMES: tuple[Game[Any], ...] = (
    math_contest.GAME,
    higher_lower.GAME,
    hot_cold.GAME,
    wordle.GAME,
    the_game.GAME,
)

SHELVED = {
    "Numbers": (temperature, factors, odds_evens, first_digits),
    "Logic and lists": (bishop, knight, rotations, word_count),
    "Bigger math": (sublists, pi, quadratics, matrices),
}
SHELVES: Mapping[str, tuple[Game[Any], ...]] = {
    name: tuple(puzzle.GAME for puzzle in shelf) for name, shelf in SHELVED.items()
}
PUZZLES = tuple(puzzle for shelf in SHELVES.values() for puzzle in shelf)

TASKS: tuple[Game[Any], ...] = (
    program.GAME,
    function_task(higher_lower.GAME, HIGHER_LOWER),
    function_task(hot_cold.GAME, HOT_COLD),
    function_task(wordle.GAME, WORDLE),
    *(function_task(puzzle.GAME, puzzle.TASK) for shelf in SHELVED.values() for puzzle in shelf),
)

CATALOG: Mapping[str, Game[Any]] = {game.slug: game for game in (*GAMES, *PUZZLES, *TASKS)}
