"""The forms for importing a set, naming it, and editing one of its questions."""

from itertools import zip_longest
from typing import Any

from flask_wtf import FlaskForm
from markupsafe import Markup
from werkzeug.datastructures import MultiDict
from wtforms import HiddenField

from app.classroom.formats.sets import regions
from app.classroom.logic.people.names import read_name
from app.classroom.shared.fields import BatchForm, ReadField
from app.classroom.shared.guard import teacher
from app.classroom.shared.upload_menus import UploadField
from app.engine.answers.decimal_comma import UNCLEAR
from app.engine.errors import BadSetting
from app.engine.messages import _, pgettext
from app.engine.number_style import NumberStyle
from app.engine.quiz.kinds.choices import MAX_CHOICES
from app.engine.quiz.kinds.listed import MAX_ACCEPTED, Answer
from app.engine.sets.questions import MAX_QUESTIONS, SECONDS, Kind, SetQuestion, as_shown, as_stored
from app.engine.settings import Choice, Option, OptionalCount, Switch
from app.files.choices import Menu
from app.play.forms import SettingField, TextsField
from app.web.languages.current import spelling, translator

TYPED_KINDS = {kind for kind in Kind if not kind.has_choices}
KIND = Choice(
    name="kind",
    label=pgettext("of question", "Kind"),
    options=tuple(Option(kind, kind.rules.label, kind.rules.about) for kind in Kind),
)
SAY_WHICH = _("{number} could mean two things. Choose which, and save again.")
FORMULA_HINT = _(
    "Put a formula between {start} and {end}: {example}.",
    start=Markup(r"<kbd>\(</kbd>"),
    end=Markup(r"<kbd>\)</kbd>"),
    example=Markup(r"<kbd>\(\frac{1}{2}\)</kbd>"),
)


class ImportForm(FlaskForm):
    file = UploadField(
        _("Choose a file"),
        description=_("CSV, xlsx, xls, ods, text, or a set from another Recess."),
    )
    text = ReadField(_("Or paste the questions"), kind="lines")


class NewSetForm(BatchForm):
    title = ReadField(_("Title"), read_name)


class SetForm(FlaskForm):
    title = ReadField(_("Title"), read_name)
    ignores_accents = SettingField(
        Switch(
            name="ignores_accents",
            label=_("Accents don't count"),
            hint=_("In a typed answer, cafe is then as good as café."),
        )
    )


class QuestionForm(FlaskForm):
    version = HiddenField()
    """A hash of the question as it was when the editor opened. It is empty for a new one."""
    kind = SettingField(KIND)
    ticked_for = HiddenField()
    """The kind that was chosen when the answers were ticked. A script keeps it up to date."""
    text = ReadField(_("Question"), kind="prose")
    answers = TextsField(_("Answers"), default=list)
    right = TextsField(default=list)
    """The numbers of the answers that are ticked, from 1."""
    whys = TextsField(default=list)
    meaning = HiddenField()
    """The style of an answer such as 1,500, once the teacher has been asked for it."""
    tolerance = ReadField(_("Tolerance"), description=_("Optional. How far off an answer may be."))
    explanation = ReadField(
        _("Explanation"), kind="prose", description=_("Optional. It is shown after the answer.")
    )
    picture = HiddenField()
    file = UploadField(_("Picture"), description=_("A photo, a screenshot or a drawing."))
    picture_description = ReadField(
        _("What the picture shows"),
        description=_("For those who can't see it. Give no answer away."),
    )
    drops_picture = SettingField(Switch(name="drops_picture", label=_("Take the picture out")))
    seconds = SettingField(
        OptionalCount(
            name="seconds",
            label=_("Seconds"),
            hint=_("Optional. Its time in a live round."),
            low=SECONDS[0],
            high=SECONDS[-1],
        )
    )
    place = SettingField(
        OptionalCount(name="place", label=_("Move it to place"), low=1, high=MAX_QUESTIONS)
    )

    def __init__(self, *given: Any) -> None:
        super().__init__(*given)  # type: ignore[no-untyped-call]
        self.meanings: Menu | None = None
        self.text.description = translator().html(FORMULA_HINT)

    def accept_spellings(self) -> None:
        """Tick all of a new question's answers, if they were typed before its kind was chosen."""
        was_choice = self.ticked_for.data not in {*TYPED_KINDS, None, ""}
        is_untouched = not self.version.data and self.right.data == ["1"]
        if was_choice and is_untouched and self.kind.data in TYPED_KINDS:
            rows = enumerate(self.given(), 1)
            self.right.data = [str(n) for n, each in rows if each.is_right or not each.why]

    def given(self) -> list[Answer]:
        """List the rows of answers as they were sent, empty ones too."""
        rows = zip_longest(self.answers.data, self.whys.data, fillvalue="")
        return [
            Answer(text, str(n) in self.right.data, why) for n, (text, why) in enumerate(rows, 1)
        ][:MAX_ACCEPTED]

    def rows_to_show(self) -> list[Answer]:
        """List the rows up to the last that has text, and then some empty ones."""
        rows, is_typed = self.given(), self.kind.data in TYPED_KINDS
        filled = max((n for n, each in enumerate(rows, 1) if each.text or each.why), default=0)
        count = min(max(MAX_CHOICES, filled + 2 * is_typed), MAX_ACCEPTED)
        return [*rows[:filled], *(Answer("", is_typed or n == 0) for n in range(filled, count))]

    def question(self, question_id: str, old: SetQuestion | None) -> SetQuestion:
        """Return a valid form's question, which has still to be checked. Raises `BadSetting`.

        A 1,500 that `old` has too keeps its meaning. A new one is asked about, if any class of the
        teacher's has another style than their browser.
        """
        data = self.data
        typed = SetQuestion(
            kind=Kind(data["kind"]),
            text=data["text"],
            answers=self.given(),
            tolerance=data["tolerance"],
            explanation=data["explanation"],
            seconds=data["seconds"] or None,
            picture=data["picture"] or "",
            picture_description=data["picture_description"],
            id=question_id,
        )
        style, unclear = translator().number_style, unclear_numbers(typed)
        if old and (old.kind, unclear_numbers(as_shown(old, style))) == (typed.kind, unclear):
            return as_stored(typed, spelling())._replace(has_decimal_comma=old.has_decimal_comma)
        example = regions.TWO_WAYS.search(" ".join(unclear))
        if not example or regions.styles_taught(teacher().id) <= {style}:
            return as_stored(typed, spelling())
        self.meanings = regions.meanings(example)
        if data["meaning"] not in self.meanings.options:
            raise BadSetting("answers", SAY_WHICH.format(number=example[0]))
        return regions.as_meant(typed, NumberStyle(data["meaning"]))


def unclear_numbers(question: SetQuestion) -> list[str]:
    """List the numbers such as 1,500 in what students must type, and in its tolerance."""
    texts = [*(each.text for each in question.answers), question.tolerance]
    return [] if question.kind.has_choices else [e[0] for e in UNCLEAR.finditer(" ".join(texts))]


def as_fields(question: SetQuestion) -> MultiDict[str, str]:
    """Return what the editor would send for a question."""
    question = as_shown(question, translator().number_style)
    answers = question.answers
    texts = {name: [str(value)] for name, value in question.as_data().items()}
    return MultiDict(
        texts
        | {
            "answers": [each.text for each in answers],
            "right": [str(n) for n, each in enumerate(answers, 1) if each.is_right],
            "whys": [each.why for each in answers],
        }
    )
