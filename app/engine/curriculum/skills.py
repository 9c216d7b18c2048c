"""Every skill that was written for a standard."""

from app.engine.curriculum import (
    equations,
    fractions,
    functions,
    geometry,
    measurement,
    number_system,
    operations,
    place_value,
    ratios,
    statistics,
)

SKILLS = (
    *operations.SKILLS,
    *place_value.SKILLS,
    *fractions.SKILLS,
    *measurement.SKILLS,
    *ratios.SKILLS,
    *number_system.SKILLS,
    *equations.SKILLS,
    *functions.SKILLS,
    *geometry.SKILLS,
    *statistics.SKILLS,
)
