"""The form with which anyone starts one of the arcade's games."""

from dataclasses import replace

from wtforms import Form

from app.engine.catalog import PRACTICE, QUIZZES
from app.engine.curriculum.start import grade_choice
from app.engine.messages import _, ngettext
from app.engine.modes.settings import ARCADE_GAMES, PACE
from app.engine.settings import Choice, Option
from app.play.forms import SettingField

QUIZ = Choice(
    name="quiz",
    label=_("Questions"),
    options=(
        Option(PRACTICE.slug, _("Math at my level")),
        *(Option(each.slug, each.title) for each in QUIZZES),
    ),
)
MINUTES = Choice(
    name="minutes",
    label=_("Length"),
    options=tuple(
        Option(str(n), ngettext("{count} minute", "{count} minutes", n)) for n in (3, 5, 10)
    ),
)


class ArcadeForm(Form):
    """It comes by GET too, so it is no FlaskForm. CSRFProtect checks the token."""

    pace = SettingField(replace(PACE, options=ARCADE_GAMES))
    quiz = SettingField(QUIZ)
    grade = SettingField(replace(grade_choice(_("Not sure"), ""), only_if=("quiz", PRACTICE.slug)))
    minutes = SettingField(MINUTES)
