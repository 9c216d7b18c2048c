"""The grades and the domains of the Common Core, and the strands that run through them."""

from collections.abc import Mapping

from app.engine.messages import Text, _, pgettext

GRADES = range(3, 9)

DOMAINS: Mapping[str, Text] = {
    "OA": _("Operations and patterns"),
    "NBT": _("Place value and arithmetic"),
    "NF": _("Fractions"),
    "MD": _("Measurement and data"),
    "RP": _("Ratios and percents"),
    "NS": _("The number system"),
    "EE": _("Expressions and equations"),
    "F": pgettext("in math", "Functions"),
    "G": _("Geometry"),
    "SP": _("Statistics and probability"),
}
"""Each one's name, by its letters in a standard's code."""

STRANDS: Mapping[str, Text] = {
    "numbers": _("Numbers and arithmetic"),
    "fractions": _("Fractions, ratios and functions"),
    "algebra": _("Operations and algebra"),
    "geometry": _("Shapes and measurement"),
    "data": _("Data and chance"),
}
"""Each one's name, by an id that is stored. A student has a level in each.

Most domains end or begin at grade 6, but a strand has standards in every grade.
"""

STRAND_OF = {
    "NBT": "numbers",
    "NS": "numbers",
    "NF": "fractions",
    "RP": "fractions",
    "F": "fractions",
    "OA": "algebra",
    "EE": "algebra",
    "MD": "geometry",
    "G": "geometry",
    "MD.B": "data",
    "SP": "data",
}
"""By domain, or by a cluster that leaves its domain."""


def grade_name(grade: int) -> Text:
    """Name a grade.

    >>> print(grade_name(4))
    Grade 4
    """
    # Translators: a school year in the US. Students in grade 3 are 8 or 9 years old.
    return _("Grade {grade}", grade=grade)
