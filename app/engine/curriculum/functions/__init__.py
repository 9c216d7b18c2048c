"""Functions, in grade 8."""

from app.engine.quiz.skill import Skill

SKILLS: tuple[Skill, ...] = ()
