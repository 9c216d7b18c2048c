"""Some skills, laid out along the prerequisites of their standards."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property
from itertools import chain

from app.engine.curriculum.prerequisites import prerequisites
from app.engine.curriculum.standards import STANDARDS, Standard
from app.engine.grouping import grouped
from app.engine.quiz.skill import Skill


@cache
def depth(code: str) -> int:
    """Count the standards of its own grade that lead up to one, by the longest way.

    >>> depth("4.G.A.1"), depth("4.G.A.2")
    (0, 1)
    """
    grade = STANDARDS[code].grade
    before = (each for each in prerequisites(code) if STANDARDS[each].grade == grade)
    return max((depth(each) + 1 for each in before), default=0)


class Syllabus:
    """The order in which to learn some skills. A standard that has none is stepped over."""

    def __init__(self, source: Sequence[Skill]) -> None:
        self.skills = {each.id: each for each in source}

    @cached_property
    def by_standard(self) -> Mapping[str, list[Skill]]:
        """Each standard comes after all that it builds on."""
        found = grouped(self.skills.values(), lambda each: each.standard)
        codes = sorted(STANDARDS, key=lambda code: (STANDARDS[code].grade, depth(code)))
        return {code: found[code] for code in codes if code in found}

    def standard_of(self, skill_id: str) -> Standard | None:
        return STANDARDS.get(self.skills[skill_id].standard)

    @cached_property
    def by_grade(self) -> Mapping[tuple[str, int], list[Skill]]:
        def place(skill: Skill) -> tuple[str, int]:
            return STANDARDS[skill.standard].strand, STANDARDS[skill.standard].grade

        return grouped(chain(*self.by_standard.values()), place)

    def in_grade(self, strand: str, grade: int) -> list[Skill]:
        """List a strand's skills in one grade, in order."""
        return self.by_grade.get((strand, grade), [])

    def before(self, skill_id: str) -> list[Skill]:
        """List the skills that one builds on most directly: its own strand's, and latest, first."""
        if not (own := self.standard_of(skill_id)):
            return []
        nearest = [STANDARDS[code] for code in dict.fromkeys(self.practiced_before(own.code))]
        nearest.sort(key=lambda each: (each.strand != own.strand, -each.grade))
        return [skill for each in nearest for skill in self.by_standard[each.code]]

    def practiced_before(self, code: str) -> Iterator[str]:
        for each in prerequisites(code):
            yield from [each] if each in self.by_standard else self.practiced_before(each)
