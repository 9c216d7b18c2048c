"""Writing a set as a table in the teacher's language, which `table.py` reads back in any."""

from app.classroom.formats.sets.columns import NO, WRITTEN, YES, Role
from app.classroom.formats.sets.keys import AND
from app.classroom.formats.vocabulary import own_word
from app.engine.messages import _
from app.engine.number_style import NumberStyle
from app.engine.sets.numerals import depends_on_style
from app.engine.sets.questions import Kind, QuestionSet, SetQuestion, as_shown
from app.files import spreadsheets
from app.files.spreadsheets import Cells
from app.web.languages.current import translate, translator

FEWEST_OPTIONS = 4


def as_csv(questions: QuestionSet) -> bytes:
    return spreadsheets.as_csv(as_table(questions), translator().number_style)


def as_xlsx(questions: QuestionSet) -> bytes:
    """Write a workbook whose cells stay text. It names its pictures, for this Recess to find."""
    ids = [heading(Role.PICTURE_ID), *(each.picture for each in questions.questions)]
    table = [[*row, picture] for row, picture in zip(as_table(questions), ids, strict=True)]
    return spreadsheets.as_xlsx(table, translate(_("Questions")), is_for_typing=True)


def as_table(questions: QuestionSet) -> Cells:
    width = max([FEWEST_OPTIONS, *(len(each.answers) for each in questions.questions)])
    numbers = range(1, width + 1)
    headings = [heading(Role.QUESTION), heading(Role.KIND)]
    headings += [f"{heading(Role.OPTION)} {n}" for n in numbers]
    headings += map(heading, [Role.KEY, Role.SECONDS, Role.TOLERANCE, Role.EXPLANATION])
    headings += [f"{heading(Role.WHY)} {n}" for n in numbers]
    headings += map(heading, [Role.PICTURE, Role.ACCENTS])
    accents = own_word(NO if questions.ignores_accents else YES)
    rows = ([*as_row(each, width), accents] for each in questions.questions)
    table: Cells = [headings, *rows]
    styles = list(map(style_of, questions.questions))
    if NumberStyle.COMMA not in styles:
        return table
    examples = [heading(Role.NUMBER_STYLE), *(each.write("0.5") for each in styles)]
    return [[*row, example] for row, example in zip(table, examples, strict=True)]


def style_of(question: SetQuestion) -> NumberStyle:
    """Tell how a question's row writes numbers, without which 1,250 could be read in two ways."""
    if question.kind is Kind.TYPED and any(depends_on_style(e.text) for e in question.answers):
        return NumberStyle.COMMA if question.has_decimal_comma else NumberStyle.POINT
    return translator().number_style


def heading(role: Role) -> str:
    return own_word(WRITTEN[role])


def as_row(question: SetQuestion, width: int) -> list[str | int | None]:
    question = as_shown(question, translator().number_style)
    answers, padding = question.answers, [""] * (width - len(question.answers))
    return [
        question.text,
        translate(question.kind.rules.label),
        *(each.text for each in answers),
        *padding,
        f" {own_word(AND)} ".join(str(n) for n, each in enumerate(answers, 1) if each.is_right),
        question.seconds,
        question.tolerance,
        question.explanation,
        *(each.why for each in answers),
        *padding,
        question.picture_description,
    ]
