"""The forms for a name, a class's settings, a student's supports, and a roster."""

from flask_wtf import FlaskForm

from app.classroom.logic.people import names
from app.classroom.logic.people.members import MAX_STUDENTS
from app.classroom.shared.fields import EditForm, ReadField, with_settings
from app.classroom.shared.languages import language_choice, number_style_choice
from app.classroom.shared.upload_menus import UploadField
from app.engine.curriculum.start import AGES, grade_choice
from app.engine.errors import BadInput
from app.engine.formatting import with_thousands
from app.engine.messages import _, joined, pgettext
from app.engine.number_style import NumberStyle
from app.engine.settings import Choice, Option, Subset, Switch
from app.files.rows import COLOR_CODE
from app.play.forms import SettingField
from app.store.queries.classes import Naming
from app.store.queries.students import ExtraTime
from app.web.aids import LABELS, aids_in


class NameForm(FlaskForm):
    name = ReadField(_("Name"), names.read_name)


class NewClassForm(NameForm):
    grade = SettingField(
        grade_choice(_("Mixed, or another"), joined([_("Practice starts there."), AGES]))
    )


class ClassForm(NewClassForm, EditForm):
    naming = SettingField(
        Choice(
            name="naming",
            label=_("New students"),
            options=(
                Option(Naming.TYPED, _("Type a name"), _("Whatever they type.")),
                Option(Naming.NICKNAMES, _("Get a nickname"), _("Such as Brave Otter.")),
                Option(Naming.ROSTER, _("Pick from the roster"), _("Only names that you added.")),
            ),
        )
    )
    locked = SettingField(
        Switch(
            name="locked", label=_("Close to newcomers"), hint=_("Everyone then needs their PIN.")
        )
    )
    no_rewards = SettingField(
        Switch(
            name="no_rewards",
            label=_("Turn off coins and characters"),
            hint=_("This also hides badges, the class goal and ghosts. Nothing is lost."),
        )
    )
    number_style = SettingField(
        number_style_choice(
            NumberStyle.POINT, _("It is the same for the whole class, in every language.")
        )
    )


def class_form() -> type[ClassForm]:
    language = language_choice(_("As each student's browser"), _("Any student can choose another."))
    return with_settings(ClassForm, [language])


class AnyNumberOf(Subset):
    """Check boxes, of which none need be checked."""

    @property
    def default(self) -> list[str]:
        return []


class SupportsForm(EditForm):
    grade = SettingField(
        grade_choice(
            _("As the class"),
            _("Practice starts there, until the student chooses another or takes Find my level."),
        )
    )
    extra_time = SettingField(
        Choice(
            name="extra_time",
            label=_("Extra time"),
            hint=_("It applies to every time limit. No classmate is told."),
            options=(
                Option(ExtraTime.NO_EXTRA.value, pgettext("no extra time", "None")),
                Option(ExtraTime.HALF_AGAIN.value, _("Time and a half")),
                Option(ExtraTime.DOUBLE.value, _("Double time")),
                Option(ExtraTime.NO_LIMIT.value, _("No time limit")),
            ),
        )
    )
    aids = SettingField(
        AnyNumberOf(
            name="aids",
            label=_("Easier reading"),
            options=tuple(Option(aid.value, label) for aid, label in LABELS.items()),
        )
    )

    def aids_after(self, stored: str) -> str:
        """Switch only the aids whose boxes were changed, since the student can switch them too."""
        before, after = set(self.shown_texts.get("aids", [])), set(self.aids.data)
        wanted = (set(stored.split()) - (before - after)) | (after - before)
        return " ".join(aids_in(" ".join(wanted)))


def supports_form() -> type[SupportsForm]:
    language = language_choice(_("As the class"), _("The student can change this too."))
    return with_settings(SupportsForm, [language])


class RosterForm(FlaskForm):
    roster = UploadField(
        _("Choose a file"), id="roster-file", description=_("CSV, xlsx, xls, ods or text.")
    )
    pasted = ReadField(_("Or paste the names"), kind="lines", description=_("One on each line."))


def read_lines(typed: str) -> list[str]:
    found: list[str] = []
    for number, line in enumerate(COLOR_CODE.sub("", typed).splitlines(), 1):
        if len(found) > MAX_STUDENTS:
            raise BadInput(
                _("A class can have up to {most} students.", most=with_thousands(MAX_STUDENTS))
            )
        try:
            found += [names.read_name(line)] if line.strip() else []
        except BadInput as error:
            raise BadInput(
                _("Line {number}: {problem}", number=number, problem=error.message)
            ) from error
    if not found:
        raise BadInput(
            _("There are no names in the box, so nothing was added. Type one on each line.")
        )
    return names.told_apart(found)


class RosterConfirmForm(FlaskForm):
    names = ReadField(
        _("Names"), read_lines, "lines", description=_("You can change or delete any line.")
    )
    only_these = SettingField(
        Switch(
            name="only_these",
            label=_("Roster only"),
            hint=_("Students can't join under other names."),
        )
    )
