"""What a report says beyond the marks: accuracy by skill, mistakes, and the questions missed."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from operator import attrgetter
from typing import NamedTuple

from app.classroom.reports.standings import LOW_MARK
from app.engine.catalog import CATALOG, SKILLS
from app.engine.facts.fluency import Answered, Cell, FactRecord, class_map
from app.engine.game import Deal
from app.engine.grading import percent
from app.engine.grouping import grouped
from app.engine.mistakes import Mistake
from app.engine.quiz.question import Authored
from app.engine.quiz.skill import Skill
from app.engine.sets.quiz import OWN
from app.store.queries.results import GivenAnswer, MoveCounts, MoveData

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
    misses: int
    asked: int
    commonest: list[tuple[str, int]]
    """Wrong answers, each with how often it was given."""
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
    """Find the questions that got the most wrong answers. `deals` is by play id."""
    by_question: defaultdict[tuple[str, str], list[GivenAnswer]] = defaultdict(list)
    asked = {}
    for each in answers:
        if each.skill in SKILLS:
            game, skill = SKILLS[each.skill]
            dealt = deals[each.play_id]["questions"][each.position - 1][each.level or 0]
            asked[key := (game.slug, skill.key(dealt))] = skill, dealt
            by_question[key].append(each)
    wrong = {
        key: Counter(each.typed.strip() or SILENCE for each in given if not each.is_right)
        for key, given in by_question.items()
    }
    worst = sorted(filter(wrong.get, wrong), key=lambda key: -wrong[key].total())[:MAX_MISSED]
    return [
        MissedQuestion(
            question=by_question[key][-1].question,
            misses=wrong[key].total(),
            asked=len(by_question[key]),
            commonest=wrong[key].most_common(3),
            right=Skill.exercise(*asked[key]).answer.right,
        )
        for key in worst
    ]


def fact_map(given: Iterable[MoveData]) -> dict[Cell, int]:
    """Map how quick and sure a class was of each fact in some sprints."""
    theirs = grouped(given, lambda each: each.student_id).values()
    return class_map(
        FactRecord.of(Answered.from_move(each.data, each.is_right) for each in moves)
        for moves in theirs
    )
