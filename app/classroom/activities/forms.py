"""The form for an activity, built from a game's settings."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from werkzeug.datastructures import MultiDict
from wtforms import HiddenField

from app.classroom.activities.plans import Plan, is_together
from app.classroom.activities.terms_form import TermsForm
from app.classroom.fields import ReadField, optional, with_settings
from app.engine.game import Game
from app.engine.settings import Choice, Count, Option, Secret, Setting, Switch, as_query, complete
from app.play.forms import GameNumberField, SettingField

MAX_MINUTES = 180
MINUTES = Count(name="minutes", label="Minutes", low=1, high=MAX_MINUTES, default=1)
ATTEMPTS = Choice(
    name="attempts",
    label="Attempts",
    options=(
        Option("one", "One", "It can be resumed."),
        Option("many", "Many", "Each is new, and the best counts."),
    ),
)


class ActivityForm(TermsForm):
    replaces = HiddenField()
    deal = SettingField(
        Choice(
            name="deal",
            label="Questions",
            options=(
                Option("own", "Their own", "Neighbors get different questions."),
                Option("same", "The same", "One set for all. A quiz still adapts its level."),
            ),
        )
    )
    attempts = SettingField(ATTEMPTS)
    minutes = ReadField(
        "Time limit in minutes",
        optional(lambda typed: MINUTES.read([typed])),
        description="Optional. Each student's clock starts when they do.",
    )
    number = GameNumberField(
        "Game number", description="Optional. Any whole number: it gives everyone the same set."
    )
    # A game that a whole class plays together counts only on request, and any other unless told.
    not_counted = SettingField(Switch(name="not_counted", label="Leave it out of the average"))
    counted = SettingField(Switch(name="counted", label="Count it toward the average"))
    close_workbench = SettingField(
        Switch(
            name="close_workbench",
            label="Close the workbenches",
            hint="A workbench solves any puzzle. This is a nudge, not exam security.",
        )
    )


def plan_from(game: Game[Any], data: Mapping[str, Any]) -> Plan:
    """Make a plan from a valid form's data."""
    settings = complete(game.activity_settings, data)
    return Plan(
        title=data["title"] or game.title,
        game=game,
        settings=settings,
        same_deal=data["deal"] == "same" or data["number"] is not None,
        number=data["number"],
        many_attempts=data["attempts"] == "many",
        minutes=data["minutes"],
        closes_workbench=data["close_workbench"],
        is_counted=data["counted"] if is_together(game, settings) else not data["not_counted"],
    )


def options_of(plan: Plan) -> dict[str, Any]:
    """Return the form's data for a plan, apart from the game's own settings."""
    together = is_together(plan.game, plan.settings)
    return {
        "title": plan.title,
        "deal": "same" if plan.same_deal else "own",
        "number": plan.number,
        "attempts": "many" if plan.many_attempts else "one",
        "minutes": plan.minutes,
        "close_workbench": plan.closes_workbench,
        "counted": together and plan.is_counted,
        "not_counted": not (together or plan.is_counted),
    }


def as_fields(plan: Plan) -> MultiDict[str, str]:
    """Return what the form would send for this plan."""
    options = {name: [as_text(value)] for name, value in options_of(plan).items()}
    return MultiDict(options | as_query(plan.game.activity_settings, plan.settings))


def as_text(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else ""
    return "" if value is None else str(value)


def main_settings(game: Game[Any], pace: str | None) -> list[Setting]:
    """Pick the settings that the form shows unfolded: the first, the pace, and any secret."""
    settings = game.activity_settings
    names = {settings[0].name if settings else ""}
    names |= {"teams", "seconds"} if pace == "live" else set()
    return [
        each for each in settings if each.is_main or each.name in names or isinstance(each, Secret)
    ]


@cache
def activity_form(game: Game[Any]) -> type[ActivityForm]:
    return with_settings(ActivityForm, game.activity_settings)
