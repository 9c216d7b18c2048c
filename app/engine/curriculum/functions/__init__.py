"""Functions, in grade 8."""

from app.engine.curriculum.functions import (
    comparing,
    linear_or_not,
    meaning,
    models,
    rates,
    story_graphs,
)

SKILLS = (
    *meaning.SKILLS,
    *linear_or_not.SKILLS,
    *rates.SKILLS,
    *models.SKILLS,
    *comparing.SKILLS,
    *story_graphs.SKILLS,
)
