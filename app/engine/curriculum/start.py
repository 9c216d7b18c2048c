"""Where a player begins: their grade, and any levels that were found for them."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from app.engine.curriculum.domains import GRADES
from app.engine.mastery.states import SkillRecord
from app.engine.messages import Text, _, pgettext
from app.engine.settings import Choice, Option

MIDDLE_GRADE = 5
AGES = _("Grade 3 is for ages 8 to 9, and grade 8 for ages 13 to 14.")


@dataclass(frozen=True)
class Start:
    """What is known of a player's level. It is false if nothing is.

    >>> Start(7, {"data": 4}).level("data"), Start(7).level("data"), Start().level("data")
    (4, 7, 5)
    """

    grade: int | None = None
    levels: Mapping[str, int] = field(default_factory=dict)
    """The grade at which to begin in each strand, as Find my level found it."""

    def __bool__(self) -> bool:
        return bool(self.grade or self.levels)

    def level(self, strand: str) -> int:
        return self.levels.get(strand) or self.grade or MIDDLE_GRADE


@dataclass(frozen=True)
class Learner:
    """What is known of a player's skills and level. It is false if that is nothing."""

    record: SkillRecord
    start: Start

    def __bool__(self) -> bool:
        return bool(self.record or self.start)


def grade_choice(otherwise: Text, hint: Text = AGES) -> Choice:
    """Offer each grade, after the option of leaving it open."""
    options = (Option("", otherwise), *(Option(str(each), str(each)) for each in GRADES))
    return Choice(name="grade", label=pgettext("school year", "Grade"), hint=hint, options=options)


def chosen_grade(value: str | None) -> int | None:
    """Turn the value of a `grade_choice` into a grade."""
    return int(value) if value else None
