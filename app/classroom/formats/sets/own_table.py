"""Writing a set as a table that a teacher can edit, and that `table.py` reads back."""

from app.engine.sets.questions import QuestionSet, SetQuestion
from app.files import spreadsheets
from app.files.spreadsheets import Cells

FEWEST_OPTIONS = 4


def as_csv(questions: QuestionSet) -> bytes:
    return spreadsheets.as_csv(as_table(questions))


def as_xlsx(questions: QuestionSet) -> bytes:
    """Write a workbook whose cells stay text. It names its pictures, for this Recess to find."""
    ids = ["Picture id", *(each.picture for each in questions.questions)]
    table = [[*row, picture] for row, picture in zip(as_table(questions), ids, strict=True)]
    return spreadsheets.as_xlsx(table, "Questions", is_for_typing=True)


def as_table(questions: QuestionSet) -> Cells:
    width = max([FEWEST_OPTIONS, *(len(each.answers) for each in questions.questions)])
    numbers = range(1, width + 1)
    headings = ["Question", "Type", *(f"Option {n}" for n in numbers), "Correct answer"]
    headings += ["Time in seconds", "Tolerance", "Explanation", *(f"Why {n}" for n in numbers)]
    accents = "No" if questions.ignores_accents else "Yes"
    rows = ([*as_row(each, width), accents] for each in questions.questions)
    return [[*headings, "Picture", "Accents count"], *rows]


def as_row(question: SetQuestion, width: int) -> list[str | int | None]:
    answers, padding = question.answers, [""] * (width - len(question.answers))
    return [
        question.text,
        question.kind.title(),
        *(each.text for each in answers),
        *padding,
        " and ".join(str(n) for n, each in enumerate(answers, 1) if each.is_right),
        question.seconds,
        question.tolerance,
        question.explanation,
        *(each.why for each in answers),
        *padding,
        question.picture_description,
    ]
