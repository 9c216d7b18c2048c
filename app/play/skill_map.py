"""The skills that a player has tried, arranged for My progress."""

from datetime import date
from typing import NamedTuple

from app.engine.catalog import SKILLS
from app.engine.curriculum.domains import DOMAINS, grade_name
from app.engine.curriculum.standards import STANDARDS
from app.engine.grouping import grouped
from app.engine.mastery.states import SkillRecord, SkillState
from app.engine.messages import Text, _

OTHERS = _("Games and puzzles")


class TriedSkill(NamedTuple):
    id: str
    slug: str
    """Its game's."""
    name: Text
    state: SkillState
    is_weak: bool
    last_day: date
    grade: int | None
    """None for a skill that has no standard."""
    group: Text
    """Its domain, or else its game."""


class GradeSkills(NamedTuple):
    """One grade's skills, or those that have no grade."""

    name: Text
    skills: list[TriedSkill]

    @property
    def groups(self) -> dict[Text, list[TriedSkill]]:
        return dict(grouped(self.skills, lambda each: each.group))


def tried_skill(key: str, record: SkillRecord, today: date) -> TriedSkill:
    listed, mastery = SKILLS[key], record.skills[key]
    standard = STANDARDS.get(listed.skill.standard)
    return TriedSkill(
        id=key,
        slug=listed.game.slug,
        name=listed.name if standard else listed.skill.name,
        state=mastery.state(today),
        is_weak=mastery.is_weak,
        last_day=mastery.last_day,
        grade=standard.grade if standard else None,
        group=DOMAINS[standard.domain] if standard else listed.game.title,
    )


def skill_map(record: SkillRecord, today: date) -> list[GradeSkills]:
    """Arrange the skills by grade. The grade that was practiced last comes first."""
    tried = (tried_skill(key, record, today) for key in SKILLS if key in record.skills)
    shelves = [
        GradeSkills(grade_name(grade) if grade else OTHERS, skills)
        for grade, skills in grouped(tried, lambda each: each.grade).items()
    ]

    def recency(shelf: GradeSkills) -> tuple[date, int]:
        return max((each.last_day, each.grade or 0) for each in shelf.skills)

    return sorted(shelves, key=recency, reverse=True)
