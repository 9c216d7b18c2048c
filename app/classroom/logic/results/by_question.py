"""The report on a set: for each question, how many gave each answer."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from sqlalchemy import Connection

from app.classroom.logic.results.standings import LOW_MARK
from app.engine.catalog import CATALOG
from app.engine.grading import percent
from app.engine.grouping import grouped
from app.engine.sets.numerals import depends_on_style
from app.engine.sets.questions import Kind, SetQuestion
from app.engine.sets.typed import comparable
from app.play.context import copied_sets
from app.store.queries.activities import Activity
from app.store.queries.results import GivenAnswer


class AnswerCount(NamedTuple):
    texts: Sequence[str]
    """The choices that were ticked, or else one text. Silence in a live round has none."""
    student_ids: Collection[str]
    answer_id: str | None
    """What a ruling names it by. Only a wrong answer that somebody gave has one."""
    counts: bool
    """Whether it is right, or the teacher has accepted it."""
    typed: Sequence[str] = ()
    """How it was typed, if that was like 1,500, which means another number in the other style."""

    @property
    def is_right(self) -> bool:
        return self.counts and not self.answer_id


class QuestionCount(NamedTuple):
    number: int
    question: SetQuestion
    answers: list[AnswerCount]

    @property
    def asked(self) -> int:
        """How many students were asked it, in any number of attempts."""
        return students_in(self.answers)

    @property
    def right(self) -> int:
        return students_in(each for each in self.answers if each.counts)

    @property
    def weak(self) -> bool:
        return percent(self.right, self.asked) < LOW_MARK


def students_in(answers: Iterable[AnswerCount]) -> int:
    return len({student_id for each in answers for student_id in each.student_ids})


def by_question(
    connection: Connection, activity: Activity, answers: Iterable[GivenAnswer]
) -> list[QuestionCount]:
    """Count the answers, with their data, to each question that was asked, in the set's order.

    A question that comes back in a play counts only the first time, before its answer was shown.
    """
    game = CATALOG[activity.game]
    sets = copied_sets(connection, activity.id, game, activity.settings) if game.quiz else {}
    asked = [question for each in sets.values() for question in each.questions]
    repeats = grouped(answers, lambda each: (each.play_id, question_id(each))).values()
    given = grouped((min(same, key=lambda each: each.position) for same in repeats), question_id)
    return [
        QuestionCount(number, each, counted_answers(each, given[each.id]))
        for number, each in enumerate(asked, 1)
        if each.id in given
    ]


def question_id(answer: GivenAnswer) -> str | None:
    return (answer.data or {}).get("question")


def likeness(answer: GivenAnswer) -> str:
    return answer.mistake or comparable(" ".join(sorted(answer.data["given"].splitlines())))


def counted_answers(question: SetQuestion, given: Sequence[GivenAnswer]) -> list[AnswerCount]:
    """Count each answer: the right ones first, and then the commonest."""
    found = []
    for alike in grouped(given, likeness).values():
        first, student_ids = alike[0], {each.student_id for each in alike}
        texts = first.data["given"].splitlines()
        typed = {each.typed for each in alike if question.kind is Kind.NUMBER}
        unclear = sorted(filter(depends_on_style, typed))
        found.append(AnswerCount(texts, student_ids, first.mistake, first.is_right, unclear))
    if question.answer_kind().entry.is_one_tap:
        picked = {each.texts[0] for each in found if each.texts}
        unpicked = (each for each in question.answers if each.text not in picked)
        found += [AnswerCount([each.text], [], None, each.is_right) for each in unpicked]
    elif not any(each.is_right for each in found):
        right = question.answer_kind().right.splitlines()
        found.append(AnswerCount(right, [], None, counts=True))
    return sorted(found, key=lambda e: (not e.is_right, not e.texts, -len(e.student_ids)))
