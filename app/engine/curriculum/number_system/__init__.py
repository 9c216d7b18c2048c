"""Negative, rational and irrational numbers, in grades 6 to 8."""

from app.engine.curriculum.number_system import (
    adding,
    distances,
    estimating,
    expansions,
    irrational,
    meaning,
    multiplying,
    on_a_line,
    ordering,
    plane,
    problems,
    shortcuts,
    signed_stories,
    subtracting,
)

SKILLS = (
    *meaning.SKILLS,
    *on_a_line.SKILLS,
    *plane.SKILLS,
    *ordering.SKILLS,
    *signed_stories.SKILLS,
    *distances.SKILLS,
    *adding.SKILLS,
    *subtracting.SKILLS,
    *multiplying.SKILLS,
    *shortcuts.SKILLS,
    *expansions.SKILLS,
    *problems.SKILLS,
    *irrational.SKILLS,
    *estimating.SKILLS,
)
