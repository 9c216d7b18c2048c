"""Measurement and data, in grades 3 to 5."""

from app.engine.curriculum.measurement import (
    angles,
    areas,
    boxes,
    clocks,
    conversions,
    graphs,
    line_plots,
    mass_and_liquid,
    perimeter_or_area,
    perimeters,
    protractors,
    rectangle_formulas,
    rulers,
    unit_cubes,
    unit_squares,
    unit_stories,
)
from app.engine.quiz.skill import Skill

SKILLS: tuple[Skill, ...] = (
    *clocks.SKILLS,
    *mass_and_liquid.SKILLS,
    *graphs.SKILLS,
    *rulers.SKILLS,
    *unit_squares.SKILLS,
    *areas.SKILLS,
    *perimeters.SKILLS,
    *perimeter_or_area.SKILLS,
    *conversions.SKILLS,
    *unit_stories.SKILLS,
    *rectangle_formulas.SKILLS,
    *line_plots.SKILLS,
    *angles.SKILLS,
    *protractors.SKILLS,
    *unit_cubes.SKILLS,
    *boxes.SKILLS,
)
