"""The forms for an activity, which is built from a game's settings, and for a unit."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from sqlalchemy import Connection
from werkzeug.datastructures import MultiDict
from wtforms import Field, HiddenField, SelectMultipleField

from app.classroom.logic.activities.classwork import MAX_ITEMS
from app.classroom.logic.activities.plans import MINUTES, TO_DRAW, checked, is_together
from app.classroom.logic.activities.titles import WORKSHEET_TITLES
from app.classroom.logic.people.names import name_key
from app.classroom.pages.planning.cards import ITEMS
from app.classroom.pages.planning.terms_form import TermsForm
from app.classroom.shared.fields import ReadField, optional, with_settings
from app.engine.catalog import CATALOG
from app.engine.errors import BadSetting
from app.engine.game import Game
from app.engine.messages import Text, _, pgettext
from app.engine.modes.arcade import ARCADE
from app.engine.modes.arcade.arcade import USUAL_MINUTES
from app.engine.modes.settings import NOT_IN_THE_ARCADE
from app.engine.picks import picked, sets_in
from app.engine.settings import (
    MAX_PICK,
    Choice,
    Option,
    Secret,
    Setting,
    Switch,
    as_query,
    complete,
)
from app.play.forms import GameNumberField, LabeledField, SettingField
from app.play.words import own_words
from app.store.queries.activities import Activity
from app.store.queries.units import Unit
from app.web.languages.catalogs import languages
from app.web.languages.current import spelling, translator

SPARE_ROWS = 3
IN_THE_ARCADE = _(
    "Optional. At their own pace, each student's clock starts when they do. "
    "Boss, Treasure and Tug of war last {count} minutes unless you say.",
    count=USUAL_MINUTES,
)
ATTEMPTS = Choice(
    name="attempts",
    label=_("Attempts"),
    options=(
        Option("one", pgettext("attempts", "One"), _("It can be resumed.")),
        Option("many", pgettext("attempts", "Many"), _("Each is new, and the best counts.")),
    ),
)


def minutes_field(hint: Text) -> Field:
    read = optional(lambda typed: MINUTES.read([typed], spelling()))
    return ReadField(_("Time limit in minutes"), read, description=hint)


class ActivityForm(TermsForm):
    """The options of any activity. `activity_form` adds a game's own settings."""

    game: Game[Any]
    replaces = HiddenField()
    deal = SettingField(
        Choice(
            name="deal",
            label=_("Questions"),
            options=(
                Option("own", _("Their own"), _("Neighbors get different questions.")),
                Option("same", _("The same"), _("One set for all. A quiz still adapts its level.")),
            ),
        )
    )
    attempts = SettingField(ATTEMPTS)
    minutes = minutes_field(_("Optional. Each student's clock starts when they do."))
    number = GameNumberField(
        _("Game number"),
        description=_("Optional. Any whole number: it gives everyone the same set."),
    )
    # A game that a whole class plays together counts only on request, and any other unless told.
    not_counted = SettingField(Switch(name="not_counted", label=_("Leave it out of the average")))
    counted = SettingField(Switch(name="counted", label=_("Count it toward the average")))
    close_workbench = SettingField(
        Switch(
            name="close_workbench",
            label=_("Close the workbenches"),
            hint=_("A workbench solves any puzzle. This is a nudge, not exam security."),
        )
    )

    def setting_fields(self, *, folded: bool) -> list[Field]:
        """List the fields of the game's settings that are, or are not, under More options."""
        settings = self.game.activity_settings
        return [self[each.name] for each in settings if self.is_folded(each) == folded]

    def is_folded(self, setting: Setting) -> bool:
        has_effect = not setting.only_if or self[setting.only_if[0]].data == setting.only_if[1]
        is_first = setting is self.game.activity_settings[0]
        return not (is_first or isinstance(setting, Secret) or (setting.is_main and has_effect))

    @property
    def offers_same_deal(self) -> bool:
        """Whether all could get one deal. A quiz on each student's own weak skills has none."""
        return not (self.game.quiz and self.game.recalls)

    @property
    def only_if(self) -> dict[str, str]:
        """The choices that mean "alone", "together" and "timed", and that some fields need."""
        if sharing := self.game.sharing:
            alone, together = (f"{sharing.setting}={way}" for way in ("alone", "together"))
            return {"alone": alone, "together": together, "timed": alone}
        arcade = "|".join(ARCADE)
        paces = {"alone": "own", "together": f"live|{arcade}", "timed": f"own|{arcade}"}
        paces |= dict.fromkeys(NOT_IN_THE_ARCADE, "own|live")
        return {way: f"pace={values}" for way, values in paces.items() if "pace" in self}


def plan_from(game: Game[Any], data: Mapping[str, Any]) -> Activity:
    """Make a plan from a valid form's data."""
    number = data["number"]
    plan = Activity(
        title=data["title"] or "",
        game=game.slug,
        settings=complete(game.activity_settings, data),
        number=TO_DRAW if number is None and data["deal"] == "same" else number,
        number_drawn=number is None,
        many_attempts=data["attempts"] == "many",
        minutes=data["minutes"],
        closes_workbench=data["close_workbench"],
    )
    is_counted = data["counted"] if is_together(plan) else not data["not_counted"]
    return plan._replace(is_counted=is_counted and game.scoring.is_counted)


def options_of(activity: Activity) -> dict[str, Any]:
    """Return the form's data for an activity, apart from its terms and the game's own settings."""
    together = is_together(activity)
    return {
        "title": activity.title,
        "deal": "own" if activity.number is None else "same",
        "number": None if activity.number_drawn else activity.number,
        "attempts": "many" if activity.many_attempts else "one",
        "minutes": activity.minutes,
        "close_workbench": activity.closes_workbench,
        "counted": together and activity.is_counted,
        "not_counted": not (together or activity.is_counted),
    }


def as_fields(activity: Activity) -> MultiDict[str, str]:
    """Return what the form would send for an activity, apart from its terms."""
    options = {name: [as_text(value)] for name, value in options_of(activity).items()}
    settings = as_query(CATALOG[activity.game].activity_settings, activity.settings)
    return MultiDict(options | settings)


def as_text(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else ""
    return "" if value is None else str(value)


@cache
def activity_form(game: Game[Any]) -> type[ActivityForm]:
    own = {"minutes": minutes_field(IN_THE_ARCADE)} if game.quiz and game.quiz.endless else {}
    return with_settings(ActivityForm, game.activity_settings, game=game, **own)


class ItemsField(LabeledField, SelectMultipleField):
    """The menus of a unit's items, which share one name."""


class UnitForm(TermsForm):
    item = ItemsField(_("Items"), validate_choice=False)
    """A pick for each row, or nothing for an empty row."""
    bonus = SelectMultipleField(validate_choice=False)
    """The numbers of the rows that are a bonus, from 1."""
    attempts = SettingField(ATTEMPTS)
    worksheet = HiddenField()
    """The ready-made unit that the form was filled in from, title and all."""

    def unit(self) -> Unit:
        """Plan the unit of a valid form. A title that was left as it was offered is not typed."""
        typed, name = self.title.data or "", self.worksheet.data or ""
        if not (offered := WORKSHEET_TITLES.get(name)):
            return Unit(typed)
        # In any language, since that can be changed while the form is open.
        wordings = (translator()._replace(language=e).text(offered) for e in languages().values())
        return Unit("" if name_key(typed) in map(name_key, wordings) else typed, name)

    def rows(self) -> list[tuple[str, bool]]:
        """List the pick in each row that is filled in, with whether it is a bonus."""
        picks, bonus = self.item.data or [], self.bonus.data or []
        sent = ((pick[:MAX_PICK], str(n) in bonus) for n, pick in enumerate(picks, 1))
        return [(pick, is_bonus) for pick, is_bonus in sent if picked(pick)[0] in ITEMS]

    def rows_to_show(self) -> list[tuple[str, bool]]:
        spare = SPARE_ROWS if self.rows() else MAX_ITEMS
        return [*self.rows(), *[("", False)] * spare][:MAX_ITEMS]

    def plans(self, connection: Connection, teacher_id: str) -> list[Activity]:
        """Plan the items of a valid form, each with its usual settings, or raise `BadSetting`."""
        if not 1 <= len(self.rows()) <= MAX_ITEMS:
            raise BadSetting("item", _("Choose from 1 to {most} items.", most=MAX_ITEMS))
        plans = []
        for pick, is_bonus in self.rows():
            slug, named = picked(pick)
            game = CATALOG[slug]
            plan = Activity("", slug, complete(game.activity_settings, own_words() | named))
            if sets_in(game.activity_settings, plan.settings):
                try:
                    plan = checked(connection, teacher_id, plan)
                except BadSetting as error:
                    raise BadSetting("item", error.message) from error
            many = self.attempts.data == "many"
            is_counted = game.scoring.is_counted and not is_bonus
            plans.append(
                plan._replace(many_attempts=many, is_bonus=is_bonus, is_counted=is_counted)
            )
        return plans
