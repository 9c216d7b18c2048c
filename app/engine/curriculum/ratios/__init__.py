"""Ratios and proportional relationships, in grades 6 and 7."""

from app.engine.curriculum.ratios import (
    converting,
    equivalent,
    meaning,
    money,
    percents,
    prices_and_speeds,
    proportional,
    recognizing,
    several_steps,
    unit_rates,
)

SKILLS = (
    *meaning.SKILLS,
    *equivalent.SKILLS,
    *unit_rates.SKILLS,
    *prices_and_speeds.SKILLS,
    *percents.SKILLS,
    *converting.SKILLS,
    *recognizing.SKILLS,
    *proportional.SKILLS,
    *money.SKILLS,
    *several_steps.SKILLS,
)
