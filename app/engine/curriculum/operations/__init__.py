"""Operations and algebraic thinking, in grades 3 to 5."""

from app.engine.curriculum.operations import (
    calculations,
    comparing,
    comparison_stories,
    factors,
    facts,
    group_stories,
    in_words,
    meaning,
    missing_numbers,
    primes,
    properties,
    remainders,
    rules,
    several_steps,
    table_patterns,
    two_patterns,
)

SKILLS = (
    *meaning.SKILLS,
    *group_stories.SKILLS,
    *missing_numbers.SKILLS,
    *facts.SKILLS,
    *properties.SKILLS,
    *table_patterns.SKILLS,
    *comparing.SKILLS,
    *comparison_stories.SKILLS,
    *several_steps.SKILLS,
    *remainders.SKILLS,
    *factors.SKILLS,
    *primes.SKILLS,
    *rules.SKILLS,
    *calculations.SKILLS,
    *in_words.SKILLS,
    *two_patterns.SKILLS,
)
