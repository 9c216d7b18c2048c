"""The columns of a class's grid. It shows one grade, one standard, or what has no standard."""

from collections.abc import Collection, Mapping
from functools import cache
from typing import NamedTuple

from app.engine.catalog import SKILLS
from app.engine.curriculum.domains import DOMAINS
from app.engine.curriculum.standards import STANDARDS
from app.engine.grouping import grouped
from app.engine.messages import Text, _


class GridColumn(NamedTuple):
    """A standard with all of its skills, or one skill."""

    code: str
    """Its standard's, if it has one."""
    title: Text
    skills: tuple[str, ...]
    group: Text
    """What it stands under, such as its domain."""

    @property
    def heading(self) -> Text:
        """Name it in a file."""
        if not self.code:
            return SKILLS[self.skills[0]].name
        return _("{label}: {value}", label=self.code, value=self.title)


@cache
def by_standard() -> Mapping[str, tuple[str, ...]]:
    """Map each standard that has skills to their ids, in the Common Core's order."""
    found = grouped(SKILLS, lambda key: SKILLS[key].skill.standard)
    return {code: tuple(found[code]) for code in STANDARDS if code in found}


def grade_of_skill(key: str) -> int | None:
    standard = STANDARDS.get(SKILLS[key].skill.standard)
    return standard.grade if standard else None


def of_grade(grade: int) -> list[GridColumn]:
    return [
        GridColumn(code, standard.title, skills, DOMAINS[standard.domain])
        for code, skills in by_standard().items()
        if (standard := STANDARDS[code]).grade == grade
    ]


def of_standard(code: str) -> list[GridColumn]:
    title = STANDARDS[code].title
    return [GridColumn(code, SKILLS[key].name, (key,), title) for key in by_standard()[code]]


def without_standard(tried: Collection[str]) -> list[GridColumn]:
    return [
        GridColumn("", each.skill.name, (key,), each.game.title)
        for key, each in SKILLS.items()
        if key in tried and not each.skill.standard
    ]


def of_every_skill(tried: Collection[str]) -> list[GridColumn]:
    graded = (each for code in by_standard() for each in of_standard(code))
    return [*(each for each in graded if each.skills[0] in tried), *without_standard(tried)]
