"""Place value and written methods, in grades 3 to 6."""

from app.engine.quiz.skill import Skill

SKILLS: tuple[Skill, ...] = ()
