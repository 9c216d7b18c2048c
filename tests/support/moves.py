"""Ways to move in any game without knowing which game it is."""

import re
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import urlencode

from app.engine.catalog import TASKS
from app.engine.errors import BadInput
from app.engine.problems import problem_game
from app.engine.settings import complete
from tests.support.english import english
from tests.support.solutions import MATH_CONTEST, SOLUTIONS

# Every game accepts some of these. A new kind of game adds its own.
CANDIDATES = [
    *"zqxjvkwf",
    *["crane", "moist", "fluid", "about", "pitch", "other"],
    *map(str, range(100, -1, -1)),
    *["a1", "a2", "odds", "evens", "none 1", "[1], [2]", "9 " * 4, "9 " * 9, "1:97"],
    *["1122", "3456"],
]
OPENING = ["temperature", "factors", "odds-evens"]
NEEDED = {"skills": {"skills": ["decimals/add", "equations/one-step"]}}
"""The settings that have no default, by the slug of their game."""


def needed_query(slug):
    return f"?{urlencode(NEEDED[slug], doseq=True)}" if slug in NEEDED else ""


class Problem(NamedTuple):
    """A step that is not typed: choose this problem, answer it so, and come back."""

    slug: str
    answers: list[str]


def dealt(game, number, context, **settings):
    settings = NEEDED.get(game.slug, {}) | settings
    return game.deal(number, {**settings, **complete(game.settings, settings)}, context)


def after(game, state, step, context, by=None):
    seated = game.seat(state, by)
    if isinstance(step, Problem):
        move, typed = game.problems.earn(seated, step.slug), ""
    else:
        move, typed = game.read(seated, step, context), step
    return game.play(state, replace(move, by=by, typed=typed))


def problem(game, state, slug, context, *, tries=0, wrong=0):
    (child, settings), number = problem_game(slug), game.problems.number(state, slug, tries)
    return Problem(slug, script(child, number, context, wrong=wrong, **settings))


def opening(game, number, context, **settings):
    """The steps, if any, after which a game takes two wrong answers and then the right one."""
    if not game.problems:
        return []
    state = game.start(dealt(game, number, context, **settings))
    earning = [problem(game, state, slug, context) for slug in OPENING]
    return [*earning, wrong_move(game, after(game, state, earning[0], context), context)[0]]


def first_state(game, number, context, by=None, **settings):
    """After the opening."""
    state = game.start(dealt(game, number, context, **settings))
    for step in opening(game, number, context, **settings):
        state = after(game, state, step, context, by)
    return state


def right_answer(game, state):
    """A task shows its right output alone, and keeps the rest of its answer to itself."""
    part = game.view(state).part.id if game in TASKS else None
    if part == "tests":
        return SOLUTIONS[game.task.of].tests.strip()
    return MATH_CONTEST if part == "source" else english(game.reveal(state))


def wrong_work(game, state):
    """Results that are all None, the examples alone, half a program, and runs that lose."""
    output = re.sub("returned .*", "returned None", english(game.reveal(state)))
    return ["import math", game.task.example, output.replace("Score: ", "Score: 9")]


def near_misses(game, state):
    """A question's own choices, and its right answer with a digit changed, or backwards."""
    entry, right = game.view(state).question.entry, english(game.reveal(state))
    digits = [found.start() for found in re.finditer("[0-9]", right)][::-1]
    changed = [right[:place] + new + right[place + 1 :] for place in digits for new in "127"]
    backwards = ["; ".join(re.split(" [<>] ", right)[::-1])]
    return [*entry.options, *changed, *backwards, "97π", f"{right} + 1"]


def other_totals(game, state):
    """The right calculation's numbers, with one sign between them all."""
    numbers = re.findall(r"\d+", english(game.reveal(state)))
    return [sign.join(numbers) for sign in "+*"]


def wrong_grids(game, state):
    """Full grids that keep their givens, and have one digit in every other square."""
    tiles = game.view(state).tiles
    return ["".join(tile.entry if tile.is_given else digit for tile in tiles) for digit in "12"]


def wrong_move(game, state, context):
    """Some text that counts as a move and is not right, and the move that it makes."""
    candidates = wrong_work(game, state) if game in TASKS else CANDIDATES
    candidates = wrong_grids(game, state) if game.layout == "grids" else candidates
    for typed in [
        *candidates,
        *(near_misses(game, state) if game.quiz else other_totals(game, state)),
    ]:
        with suppress(BadInput):
            if not (move := game.read(state, typed, context)).right:
                return typed, move
    raise AssertionError(f"{game.slug} accepts none of the candidates")


def script(game, number, context, *, wrong, **settings):
    """What to type from the opening to the end: this many wrong answers, then right ones."""
    state, answers = first_state(game, number, context, **settings), []
    while not game.outcome(state):
        right = len(answers) >= (min(wrong, 2) if game.problems else wrong)
        answers.append(right_answer(game, state) if right else wrong_move(game, state, context)[0])
        state = after(game, state, answers[-1], context)
    return answers
