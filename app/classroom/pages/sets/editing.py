"""Changes to the questions of a set. Each is idempotent, since a form may be sent twice."""

from app.engine.sets.questions import QuestionSet, SetQuestion
from app.store.queries import rows


def find(questions: QuestionSet, question_id: str) -> SetQuestion | None:
    return next((each for each in questions.questions if each.id == question_id), None)


def next_id(questions: QuestionSet) -> str:
    """Return the id for a new question. It stays the same until the set's questions change."""
    return rows.id_from(sorted(each.id for each in questions.questions))


def version(question: SetQuestion | None) -> str:
    return rows.id_from(question.as_data()) if question else ""


def without(questions: QuestionSet, question_id: str) -> QuestionSet:
    kept = [each for each in questions.questions if each.id != question_id]
    return questions._replace(questions=kept)


def place_of(questions: QuestionSet, question_id: str) -> int:
    """Count a question's place from 1. One that is not in the set comes last."""
    ids = [each.id for each in questions.questions]
    return [*ids, question_id].index(question_id) + 1


def put(questions: QuestionSet, question: SetQuestion, place: int | None = None) -> QuestionSet:
    """Add or replace a question, and move it to a place if one is given."""
    before = (place or place_of(questions, question.id)) - 1
    others = without(questions, question.id).questions
    return questions._replace(questions=[*others[:before], question, *others[before:]])


def put_after(questions: QuestionSet, question: SetQuestion, new_id: str) -> QuestionSet:
    """Add a question under a new id, after the one that has its own."""
    if find(questions, new_id):
        return questions
    return put(questions, question._replace(id=new_id), place_of(questions, question.id) + 1)
