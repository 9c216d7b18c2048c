"""Geometry, in grades 3 to 8."""

from app.engine.quiz.skill import Skill

SKILLS: tuple[Skill, ...] = ()
