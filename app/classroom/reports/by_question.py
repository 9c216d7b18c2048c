"""The report on a set: for each question, how many gave each answer."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from sqlalchemy import Connection

from app.classroom.reports.standings import LOW_MARK
from app.engine.catalog import CATALOG
from app.engine.grading import percent
from app.engine.grouping import grouped
from app.engine.sets.questions import SetQuestion
from app.engine.sets.typed import comparable
from app.play.context import copied_sets
from app.store.queries import results, rulings
from app.store.queries.activities import Activity
from app.store.queries.results import MoveData


class AnswerCount(NamedTuple):
    texts: Sequence[str]
    """The choices that were ticked, or else one text. Silence in a live round has none."""
    student_ids: Sequence[str]
    answer_id: str | None
    """What a ruling names it by. Only a wrong answer that somebody gave has one."""
    is_right: bool
    is_accepted: bool = False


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
        return students_in(each for each in self.answers if each.is_right or each.is_accepted)

    @property
    def weak(self) -> bool:
        return percent(self.right, self.asked) < LOW_MARK


def students_in(answers: Iterable[AnswerCount]) -> int:
    return len({student_id for each in answers for student_id in each.student_ids})


def by_question(connection: Connection, activity: Activity) -> list[QuestionCount]:
    """Count the answers to each question that anybody was asked, in the set's order."""
    game = CATALOG[activity.game]
    if not (game.quiz and game.quiz.takes_rulings):
        return []
    [asked] = copied_sets(connection, activity.id, game, activity.settings).values()
    given = grouped(results.given_in(connection, activity.id), lambda each: each.data["question"])
    accepted = rulings.accepted_in(connection, activity.id)
    return [
        QuestionCount(number, each, counted_answers(each, given[each.id], accepted))
        for number, each in enumerate(asked.questions, 1)
        if each.id in given
    ]


def counted_answers(
    question: SetQuestion, given: Sequence[MoveData], accepted: Collection[str]
) -> list[AnswerCount]:
    """Count each answer: the right ones first, and then the commonest."""
    alike = grouped(
        given,
        lambda each: each.mistake or comparable(" ".join(sorted(each.data["given"].splitlines()))),
    )
    found = [
        AnswerCount(
            first.data["given"].splitlines(),
            list(dict.fromkeys(each.student_id for each in (first, *others))),
            first.mistake,
            is_right=first.is_right,
            is_accepted=first.mistake in accepted,
        )
        for first, *others in alike.values()
    ]
    if question.kind.is_one_choice:
        picked = {each.texts[0] for each in found if each.texts}
        unpicked = (each for each in question.answers if each.text not in picked)
        found += [AnswerCount([each.text], [], None, each.is_right) for each in unpicked]
    elif not any(each.is_right for each in found):
        right = question.answer_kind().right.splitlines()
        found.append(AnswerCount(right, [], None, is_right=True))
    return sorted(found, key=lambda e: (not e.is_right, not e.texts, -len(e.student_ids)))
