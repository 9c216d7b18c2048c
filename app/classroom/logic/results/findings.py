"""What a report says beyond the marks: accuracy by skill, mistakes, and the questions missed."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from app.classroom.logic.results.standings import LOW_MARK
from app.engine.asked import dealt_for
from app.engine.catalog import CATALOG, SKILLS
from app.engine.facts.fluency import Cell, FactAnswer, FactRecord, class_map
from app.engine.game import Deal
from app.engine.grading import percent
from app.engine.grouping import grouped
from app.engine.messages import Text, pgettext
from app.engine.mistakes import Mistake
from app.engine.quiz.question import Question
from app.engine.quiz.skill import Dealt
from app.engine.sets.quiz import OWN
from app.store.queries.collation import sort_key
from app.store.queries.results import GivenAnswer, MoveCounts
from app.web.languages.current import translator
from app.web.languages.translator import Translator

ENOUGH_TO_JUDGE = 3
MAX_MISSED = 5
SILENCE = pgettext("what was answered", "nothing")


class SkillAccuracy(NamedTuple):
    name: Text
    right: int
    asked: int

    @property
    def accuracy(self) -> int:
        return percent(self.right, self.asked)

    @property
    def weak(self) -> bool:
        return self.asked >= ENOUGH_TO_JUDGE and self.accuracy < LOW_MARK


class MissedQuestion(NamedTuple):
    question: Question
    asked: int
    wrong: Counter[Text]
    right: Text


class MistakeCount(NamedTuple):
    """A named mistake, and how often it was made."""

    game: Text
    mistake: Mistake
    times: int
    student_ids: list[str]
    question: Text
    """The one question that it belongs to, if it is from a set."""


def named_mistake(answer: GivenAnswer) -> Mistake | None:
    if answer.is_right or not answer.mistake:  # a teacher may have accepted it
        return None
    return CATALOG[answer.game].scoring.mistake(answer.skill, answer.mistake, answer.data or {})


def mistake_key(answer: GivenAnswer) -> tuple[Text, str | None, Text]:
    """Tell mistakes apart. Two sets can use one id, so there the question counts too."""
    topic = SKILLS[answer.skill].topic if answer.skill in SKILLS else CATALOG[answer.game].title
    return topic, answer.mistake, answer.question if answer.skill == OWN.id else ""


def mistakes(answers: Iterable[GivenAnswer]) -> list[MistakeCount]:
    """Count the named mistakes. Those that the most students made come first."""
    found = []
    for (topic, _id, question), group in grouped(
        filter(named_mistake, answers), mistake_key
    ).items():
        if mistake := named_mistake(group[0]):
            student_ids = list(dict.fromkeys(each.student_id for each in group))
            found.append(MistakeCount(topic, mistake, len(group), student_ids, question))
    return sorted(found, key=lambda each: (-len(each.student_ids), -each.times))


def skills(counts: Iterable[MoveCounts]) -> list[SkillAccuracy]:
    """Work out the accuracy in each skill, weakest first."""
    by_skill = grouped(counts, attrgetter("skill"))
    found = [
        SkillAccuracy(name, sum(e.right for e in group), sum(e.moves for e in group))
        for key, name in skill_names(translator())
        if (group := by_skill.get(key))
    ]
    return sorted(found, key=attrgetter("accuracy"))


@lru_cache(16)
def skill_names(reader: Translator) -> list[tuple[str, Text]]:
    """List every skill's id and name, in the order of the names in one language."""
    names = ((key, each.name) for key, each in SKILLS.items())
    return sorted(names, key=lambda each: sort_key(reader.text(each[1])))


def most_missed(answers: Iterable[GivenAnswer], deals: Mapping[str, Deal]) -> list[MissedQuestion]:
    """Find the generated questions that got the most wrong answers. `deals` is by play id."""

    def dealt(answer: GivenAnswer) -> Dealt:
        return dealt_for(deals[answer.play_id], answer)

    def likeness(answer: GivenAnswer) -> tuple[Text, str]:
        asked = SKILLS[answer.skill]
        return asked.topic, asked.skill.key(dealt(answer))

    alike = grouped((each for each in answers if each.skill in SKILLS), likeness).values()
    found = []
    for given in sorted(alike, key=lambda some: -sum(not e.is_right for e in some))[:MAX_MISSED]:
        said = (each.typed for each in given if not each.is_right)
        trimmed = (each.strip() if isinstance(each, str) else each for each in said)
        if wrong := Counter[Text](each or SILENCE for each in trimmed):
            exercise = SKILLS[given[-1].skill].skill.exercise(dealt(given[-1]))
            found.append(
                MissedQuestion(exercise.question, len(given), wrong, exercise.answer.right)
            )
    return found


def fact_map(answers: Iterable[GivenAnswer]) -> dict[Cell, int]:
    """Map how quick and sure a class was of each number fact that it was asked."""
    of_facts = (each for each in answers if "fact" in (each.data or {}))
    return class_map(
        FactRecord.of(FactAnswer.from_move(each.data, each.is_right) for each in theirs)
        for theirs in grouped(of_facts, lambda each: each.student_id).values()
    )
