"""Mistakes that are made in several of geometry's topics."""

from app.engine.messages import _
from app.engine.mistakes import Mistake

TURNED = Mistake(
    "turned-shape", _("A turned figure not recognized"), _("Turning a figure does not change it.")
)
SQUARE_APART = Mistake(
    "square-apart",
    _("A square taken to have just one name"),
    _("A square has 4 right angles and 4 equal sides, so it is a rectangle and a rhombus too."),
)
ACUTE_OR_OBTUSE = Mistake(
    "acute-or-obtuse",
    _("Acute and obtuse mixed up"),
    _("An acute angle is smaller than a right angle. An obtuse angle is larger."),
)
PARALLEL_OR_PERPENDICULAR = Mistake(
    "parallel-or-perpendicular",
    _("Parallel and perpendicular mixed up"),
    _("Parallel lines never meet. Perpendicular lines meet at a right angle."),
)
NOT_HALVED = Mistake(
    "triangle-not-halved",
    _("A triangle's area not halved"),
    _("Base times height gives a parallelogram. A triangle is half of it."),
)
SLANT_USED = Mistake(
    "slant-for-height",
    _("A slanted side used as the height"),
    _("The height makes a right angle with the base."),
)
BASE_ONLY = Mistake(
    "base-area-only",
    _("Only the area of the base found"),
    _("Multiply the area of the base by the third measure too."),
)
VOLUME_FOUND = Mistake(
    "volume-for-surface",
    _("The volume found, and not the surface area"),
    _("Surface area covers the outside. Add the areas of the faces."),
)
FACES_MISSED = Mistake(
    "faces-missed", _("Some faces left out"), _("List the faces, and check off each as you add it.")
)
