"""The form for an activity, built from a game's settings."""

from functools import cache
from typing import Any

from flask_wtf import FlaskForm
from werkzeug.datastructures import MultiDict
from wtforms import HiddenField
from wtforms.validators import Regexp

from app.classroom.activities.assigning import Plan
from app.classroom.fields import ReadField, optional, with_settings
from app.classroom.names import read_name
from app.engine.game import Game
from app.engine.settings import Choice, Count, Option, Switch, as_query, complete
from app.play.forms import GameNumberField, SettingField

MAX_MINUTES = 180
MINUTES = Count(name="minutes", label="Minutes", low=1, high=MAX_MINUTES, default=1)


class BatchForm(FlaskForm):
    batch = HiddenField(
        validators=[Regexp("[0-9a-f]{16}$", message="Reload this page, and try again.")]
    )


class ActivityForm(BatchForm):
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
    attempts = SettingField(
        Choice(
            name="attempts",
            label="Attempts",
            options=(
                Option("one", "One", "It can be resumed."),
                Option("many", "Many", "Each is new, and the best counts."),
            ),
        )
    )
    minutes = ReadField(
        "Time limit in minutes",
        optional(lambda typed: MINUTES.read([typed])),
        description="Optional. Each student's clock starts when they do.",
    )
    number = GameNumberField(
        "Game number", description="Optional. Any whole number: it gives everyone the same set."
    )
    title = ReadField("Title", optional(read_name), description="Optional. Students see it.")
    close_workbench = SettingField(
        Switch(
            name="close_workbench",
            label="Close the workbenches",
            hint="A workbench solves any puzzle. This is a nudge, not exam security.",
        )
    )

    def plan(self, game: Game[Any]) -> Plan:
        data = self.data
        return Plan(
            title=data["title"] or game.title,
            game=game,
            settings=complete(game.activity_settings, data),
            same_deal=data["deal"] == "same" or data["number"] is not None,
            number=data["number"],
            many_attempts=data["attempts"] == "many",
            minutes=data["minutes"],
            closes_workbench=data["close_workbench"],
        )


def as_fields(plan: Plan) -> MultiDict[str, str]:
    """Return what the form would send for this plan."""
    options = {
        "title": plan.title,
        "deal": "same" if plan.same_deal else "own",
        "number": "" if plan.number is None else str(plan.number),
        "attempts": "many" if plan.many_attempts else "one",
        "minutes": str(plan.minutes or ""),
        "close_workbench": "on" if plan.closes_workbench else "",
    }
    settings = as_query(plan.game.activity_settings, plan.settings)
    return MultiDict({name: [text] for name, text in options.items()} | settings)


@cache
def activity_form(game: Game[Any]) -> type[ActivityForm]:
    return with_settings(ActivityForm, game.activity_settings)
