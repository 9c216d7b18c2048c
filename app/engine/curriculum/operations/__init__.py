"""Operations and algebraic thinking, in grades 3 to 5."""

from app.engine.quiz.skill import Skill

SKILLS: tuple[Skill, ...] = ()
