"""What a report says beyond the marks: accuracy by skill, mistakes, and the questions missed."""

from collections import Counter
from collections.abc import Iterable, Mapping
from operator import attrgetter
from typing import NamedTuple

from app.classroom.logic.results.standings import LOW_MARK
from app.engine.catalog import CATALOG, SKILLS
from app.engine.facts.fluency import Cell, FactAnswer, FactRecord, class_map
from app.engine.game import Deal
from app.engine.grading import percent
from app.engine.grouping import grouped
from app.engine.mistakes import Mistake
from app.engine.quiz.question import Authored
from app.engine.quiz.skill import Dealt
from app.engine.sets.quiz import OWN
from app.store.queries.results import GivenAnswer, MoveCounts

ENOUGH_TO_JUDGE = 3
MAX_MISSED = 5
SILENCE = "nothing"


class SkillAccuracy(NamedTuple):
    name: str
    right: int
    asked: int

    @property
    def accuracy(self) -> int:
        return percent(self.right, self.asked)

    @property
    def weak(self) -> bool:
        return self.asked >= ENOUGH_TO_JUDGE and self.accuracy < LOW_MARK


class MissedQuestion(NamedTuple):
    question: str
    asked: int
    wrong: Counter[str]
    right: str


class MistakeCount(NamedTuple):
    """A named mistake, and how often it was made."""

    game: str
    mistake: Mistake
    times: int
    student_ids: list[str]
    question: str
    """The one question that it belongs to, if it is from a set."""


def named_mistake(answer: GivenAnswer) -> Mistake | None:
    if answer.is_right or not answer.mistake:  # a teacher may have accepted it
        return None
    return CATALOG[answer.game].scoring.mistake(answer.skill, answer.mistake, answer.data or {})


def mistake_key(answer: GivenAnswer) -> tuple[str, str | None, str]:
    """Tell mistakes apart. Two sets can use one id, so there the question counts too."""
    game = SKILLS[answer.skill].game if answer.skill in SKILLS else CATALOG[answer.game]
    return game.title, answer.mistake, Authored(answer.question) if answer.skill == OWN.id else ""


def mistakes(answers: Iterable[GivenAnswer]) -> list[MistakeCount]:
    """Count the named mistakes. Those that the most students made come first."""
    found = []
    for (title, _, question), group in grouped(filter(named_mistake, answers), mistake_key).items():
        if mistake := named_mistake(group[0]):
            student_ids = list(dict.fromkeys(each.student_id for each in group))
            found.append(MistakeCount(title, mistake, len(group), student_ids, question))
    return sorted(found, key=lambda each: (-len(each.student_ids), -each.times))


def skills(counts: Iterable[MoveCounts]) -> list[SkillAccuracy]:
    """Work out the accuracy in each skill, weakest first."""
    by_skill = grouped((each for each in counts if each.skill in SKILLS), attrgetter("skill"))
    found = [
        SkillAccuracy(SKILLS[key].name, sum(e.right for e in group), sum(e.moves for e in group))
        for key, group in by_skill.items()
    ]
    return sorted(found, key=lambda skill: (skill.accuracy, skill.name))


def most_missed(answers: Iterable[GivenAnswer], deals: Mapping[str, Deal]) -> list[MissedQuestion]:
    """Find the generated questions that got the most wrong answers. `deals` is by play id."""

    def dealt(answer: GivenAnswer) -> Dealt:
        question: Dealt = deals[answer.play_id]["questions"][answer.position - 1][answer.level or 0]
        return question

    def likeness(answer: GivenAnswer) -> tuple[str, str]:
        game, skill = SKILLS[answer.skill]
        return game.slug, skill.key(dealt(answer))

    alike = grouped((each for each in answers if each.skill in SKILLS), likeness).values()
    found = []
    for given in sorted(alike, key=lambda some: -sum(not e.is_right for e in some))[:MAX_MISSED]:
        if wrong := Counter(each.typed.strip() or SILENCE for each in given if not each.is_right):
            right = SKILLS[given[-1].skill].skill.exercise(dealt(given[-1])).answer.right
            found.append(MissedQuestion(given[-1].question, len(given), wrong, right))
    return found


def fact_map(answers: Iterable[GivenAnswer]) -> dict[Cell, int]:
    """Map how quick and sure a class was of each number fact that it was asked."""
    of_facts = (each for each in answers if "fact" in (each.data or {}))
    return class_map(
        FactRecord.of(FactAnswer.from_move(each.data, each.is_right) for each in theirs)
        for theirs in grouped(of_facts, lambda each: each.student_id).values()
    )
