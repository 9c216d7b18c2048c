"""Every game, puzzle and programming task, in the order that the home page shows them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from app.engine.coding.functions import function_task
from app.engine.curriculum import skills as curriculum
from app.engine.curriculum.earlier import with_standard
from app.engine.curriculum.quiz import skills_quiz
from app.engine.curriculum.syllabus import Syllabus
from app.engine.facts import sprint
from app.engine.game import Game
from app.engine.games import (
    code_breaker,
    grids,
    higher_lower,
    hot_cold,
    make_24,
    math_contest,
    the_game,
    wordle,
)
from app.engine.games.higher_lower.task import TASK as HIGHER_LOWER
from app.engine.games.hot_cold.task import TASK as HOT_COLD
from app.engine.games.math_contest import program
from app.engine.games.wordle.task import TASK as WORDLE
from app.engine.messages import Text, _
from app.engine.placement import placement_quiz
from app.engine.practice import practice_quiz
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
from app.engine.quiz.skill import Skill
from app.engine.sets import quiz as set_quiz
from app.engine.settings import LABELED
from app.engine.skills import (
    decimals,
    equations,
    fractions,
    negatives,
    order_of_operations,
    percents,
    ratios,
)

GAMES: tuple[Game[Any], ...] = (
    math_contest.GAME,
    higher_lower.GAME,
    hot_cold.GAME,
    wordle.GAME,
    the_game.GAME,
)

LOGIC: tuple[Game[Any], ...] = (grids.SUDOKU, grids.CAGES, make_24.GAME, code_breaker.GAME)

TOPICS: tuple[Game[Any], ...] = (
    fractions.GAME,
    decimals.GAME,
    percents.GAME,
    ratios.GAME,
    negatives.GAME,
    order_of_operations.GAME,
    equations.GAME,
)
FACTS = sprint.GAME

PUZZLE_PACKAGES = {
    _("Numbers"): (temperature, factors, odds_evens, first_digits),
    _("Logic and lists"): (bishop, knight, rotations, word_count),
    _("Bigger math"): (sublists, pi, quadratics, matrices),
}
"""By shelf. Each has a `GAME`, and may have a programming `TASK`."""
SHELVES: Mapping[Text, tuple[Game[Any], ...]] = {
    name: tuple(each.GAME for each in shelf) for name, shelf in PUZZLE_PACKAGES.items()
}
PUZZLES = tuple(puzzle for shelf in SHELVES.values() for puzzle in shelf)
PROGRAMMED = [each for shelf in PUZZLE_PACKAGES.values() for each in shelf if hasattr(each, "TASK")]

TASKS: tuple[Game[Any], ...] = (
    program.GAME,
    function_task(higher_lower.GAME, HIGHER_LOWER),
    function_task(hot_cold.GAME, HOT_COLD),
    function_task(wordle.GAME, WORDLE),
    *(function_task(puzzle.GAME, puzzle.TASK) for puzzle in PROGRAMMED),
)

TASK_FOR: Mapping[str, Game[Any]] = {game.task.of: game for game in TASKS if game.task}
"""Each programming task, by the slug of the game or puzzle that it programs."""
OWN_SKILLS = tuple(game for game in (*GAMES, *TOPICS, *PUZZLES) if game.quiz)
"""The quizzes that have skills of their own."""


class CatalogSkill(NamedTuple):
    """A skill, with the game that tests it."""

    game: Game[Any]
    skill: Skill

    @property
    def topic(self) -> Text:
        """What its mistakes are listed under: its game, or else the skill itself."""
        return self.game.title if self.game in OWN_SKILLS else self.skill.name

    @property
    def name(self) -> Text:
        """A name that makes sense away from its game."""
        if self.game in OWN_SKILLS:
            return LABELED.format(label=self.game.title, value=self.skill.name)
        return self.skill.name


IN_QUIZZES = [
    CatalogSkill(game, with_standard(skill))
    for game in OWN_SKILLS
    if game.quiz
    for skill in game.quiz.skills.values()
]
WITH_STANDARD = (
    *curriculum.SKILLS,
    *(replace(each.skill, name=each.name) for each in IN_QUIZZES if each.skill.standard),
)
"""Every skill that practices a standard, under its full name."""
BY_GRADE = skills_quiz(WITH_STANDARD)
QUIZZES = (BY_GRADE, *OWN_SKILLS)
"""Those whose questions Recess makes, skill by skill."""
SKILLS: Mapping[str, CatalogSkill] = {
    each.skill.id: each
    for each in (*IN_QUIZZES, *(CatalogSkill(BY_GRADE, skill) for skill in curriculum.SKILLS))
}
"""Every skill that counts toward mastery, by id."""
SYLLABUS = Syllabus([replace(each.skill, name=each.name) for each in SKILLS.values()])
PRACTICE = practice_quiz(SYLLABUS)
PLACEMENT = placement_quiz(SYLLABUS)
OWN_QUESTIONS = set_quiz.GAME

PUBLIC: Mapping[str, Game[Any]] = {
    game.slug: game for game in (*GAMES, *LOGIC, BY_GRADE, FACTS, *TOPICS, *PUZZLES, *TASKS)
}
"""Those that anyone can start."""
CATALOG: Mapping[str, Game[Any]] = {
    **PUBLIC,
    **{game.slug: game for game in (PRACTICE, PLACEMENT, OWN_QUESTIONS)},
}
PROBLEMS = tuple(game for game in (*GAMES, *TOPICS, *PUZZLES) if not game.problems)
"""Those that a teacher can choose as The GAME's problems, besides their sets."""
RACED = (*QUIZZES, higher_lower.GAME, hot_cold.GAME, wordle.GAME, *LOGIC)
"""Those in which friends can race."""
ASKING = (*QUIZZES, FACTS, PRACTICE, PLACEMENT, OWN_QUESTIONS)
"""Those whose moves are answers to questions, and not guesses or tries."""
