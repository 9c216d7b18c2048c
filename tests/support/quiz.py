"""One question of a quiz, with no game around it."""

from typing import NamedTuple

from app.engine.catalog import SKILLS


class Verdict(NamedTuple):
    right: bool
    mistakes: list


def exercise(slug, skill, *arguments):
    return SKILLS[f"{slug}/{skill}"].skill.work(*arguments)


def mark(exercise, typed):
    marked = exercise.answer.mark(typed)
    return Verdict(marked.is_right, [] if marked.is_right else exercise.diagnose(marked.value))


def mistakes_of(game):
    return {each.id for skill in game.quiz.skills.values() for each in skill.mistakes}
