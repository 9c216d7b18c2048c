"""Ratios and proportional relationships, in grades 6 and 7."""

from app.engine.quiz.skill import Skill

SKILLS: tuple[Skill, ...] = ()
