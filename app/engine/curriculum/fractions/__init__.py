"""Fractions, in grades 3 to 6."""

from app.engine.curriculum.fractions import equal_or_larger, meaning

SKILLS = (*meaning.SKILLS, *equal_or_larger.SKILLS)
