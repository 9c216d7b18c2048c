"""Negative, rational and irrational numbers, in grades 6 to 8."""

from app.engine.quiz.skill import Skill

SKILLS: tuple[Skill, ...] = ()
