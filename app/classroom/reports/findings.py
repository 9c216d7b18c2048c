"""What a report says beyond the marks: accuracy by skill, mistakes, and the questions missed."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from app.classroom.grouping import grouped
from app.classroom.reports.standings import LOW_MARK
from app.engine.catalog import CATALOG
from app.engine.grading import percent
from app.engine.mistakes import Mistake
from app.store.results import Answer, MoveCounts

ENOUGH_TO_JUDGE = 3
MAX_MISSED = 5


@dataclass(frozen=True)
class SkillAccuracy:
    name: str
    right: int
    asked: int

    @property
    def accuracy(self) -> int:
        return percent(self.right, self.asked)

    @property
    def weak(self) -> bool:
        return self.asked >= ENOUGH_TO_JUDGE and self.accuracy < LOW_MARK


@dataclass(frozen=True)
class Missed:
    question: str
    misses: int
    asked: int
    commonest: list[tuple[str, int]]
    """Wrong answers, each with how often it was given."""
    right: str | None
    """As a student typed it, if any did."""


@dataclass(frozen=True)
class Made:
    """A named mistake, and how often it was made."""

    game: str
    mistake: Mistake
    times: int
    student_ids: list[str]


def mistakes(answers: Iterable[Answer]) -> list[Made]:
    """Those that the most students made come first."""
    named = (each for each in answers if each.mistake in CATALOG[each.game].mistakes)
    found = [
        Made(
            CATALOG[slug].title,
            CATALOG[slug].mistakes[str(mistake)],
            len(group),
            list(dict.fromkeys(each.student_id for each in group)),
        )
        for (slug, mistake), group in grouped(named, lambda each: (each.game, each.mistake)).items()
    ]
    return sorted(found, key=lambda each: (-len(each.student_ids), -each.times))


def skills(counts: Iterable[MoveCounts]) -> list[SkillAccuracy]:
    """Weakest first."""
    marked = (each for each in counts if each.skill in CATALOG[each.game].skills)
    found = [
        SkillAccuracy(
            f"{CATALOG[slug].title}: {CATALOG[slug].skills[str(skill)]}",
            sum(each.right for each in group),
            sum(each.moves for each in group),
        )
        for (slug, skill), group in grouped(marked, lambda each: (each.game, each.skill)).items()
    ]
    return sorted(found, key=lambda skill: (skill.accuracy, skill.name))


def most_missed(answers: Iterable[Answer]) -> list[Missed]:
    """With the wrong answers that they got."""
    marked = (each for each in answers if each.skill in CATALOG[each.game].skills)
    found = []
    for question, given in grouped(marked, lambda each: each.question).items():
        wrong = Counter(each.typed.strip() for each in given if not each.is_right)
        right = next((each.typed.strip() for each in given if each.is_right), None)
        if wrong:
            found.append(Missed(question, wrong.total(), len(given), wrong.most_common(3), right))
    return sorted(found, key=lambda each: -each.misses)[:MAX_MISSED]
