"""What a teacher asks for: a game with its options, and when and for whom it is set."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any
from zoneinfo import ZoneInfo

from sqlalchemy import Connection

from app.classroom.activities.times import Times
from app.classroom.sets import library
from app.engine.catalog import CATALOG, OWN_QUESTIONS, PROBLEMS
from app.engine.coding.coding_task import TASK_SUFFIX
from app.engine.errors import BadSetting
from app.engine.game import Game
from app.engine.live.settings import is_live
from app.engine.picks import picked, sets_in
from app.engine.quiz.rules import withholds
from app.engine.settings import Settings, secrets_in
from app.play.context import context_for
from app.store.queries.activities import Activity


@dataclass(frozen=True, kw_only=True)
class Plan:
    """What a teacher asked for, before it is opened for any class."""

    title: str
    game: Game[Any]
    settings: Settings
    same_deal: bool = False
    number: int | None = None
    many_attempts: bool = False
    minutes: int | None = None
    closes_workbench: bool = False
    is_counted: bool = True
    is_bonus: bool = False

    @classmethod
    def of(cls, activity: Activity) -> "Plan":
        """Plan a repeat of an activity: what was typed stays, and what was drawn is drawn anew."""
        return cls(
            title=activity.title,
            game=CATALOG[activity.game],
            settings=activity.settings,
            same_deal=activity.number is not None,
            number=None if activity.number_drawn else activity.number,
            many_attempts=activity.many_attempts,
            minutes=activity.minutes,
            closes_workbench=activity.closes_workbench,
            is_counted=activity.is_counted,
            is_bonus=activity.is_bonus,
        )


@dataclass(frozen=True, kw_only=True)
class Terms:
    """When an activity or a unit is open, and to whom. The defaults are now, and everyone."""

    is_planned: bool = False
    times: Times = field(default_factory=Times)
    zone: ZoneInfo | None = None
    chosen: Mapping[str, list[str]] = field(default_factory=dict)
    """The chosen students' ids, by class. A class that is missing has it for everyone."""
    own: str = ""
    """For a unit's item, the names of the terms that are its own."""


def is_shared(game: Game[Any], settings: Settings) -> bool:
    return bool(game.sharing and game.sharing.wanted(settings))


def is_together(game: Game[Any], settings: Settings) -> bool:
    """Whether a whole class plays at once. That counts toward the average only on request."""
    return is_shared(game, settings) or is_live(settings)


def follows_from_number(game: Game[Any], settings: Settings) -> bool:
    """Whether a game number alone deals it again, and a new number deals it afresh."""
    return not (secrets_in(game.activity_settings, settings) or is_shared(game, settings))


def checked(connection: Connection, teacher_id: str, plan: Plan) -> Plan:
    """Raise `BadSetting` for choices that clash. It tries a deal, which can be slow.

    A quiz on a set that was given no title takes the set's.
    """
    game, settings = plan.game, plan.settings
    check_problems(settings)
    sets = library.playable(connection, teacher_id, sets_in(game.activity_settings, settings))
    game.deal(0, settings, context_for(connection, game, sets))
    if plan.many_attempts and (plan.same_deal or not follows_from_number(game, settings)):
        raise BadSetting(
            "attempts",
            "A second attempt would meet the same answers. Allow one attempt, "
            "or give everyone their own deal, with no game number, word or phrases.",
        )
    if is_live(settings):
        check_live(plan)
    if plan.minutes and game.time_limit:
        raise BadSetting("minutes", "A sprint has its own length. Leave this empty.")
    if plan.minutes and is_shared(game, settings):
        raise BadSetting("minutes", "A whole class plays until you close it. Leave this empty.")
    if game is OWN_QUESTIONS and plan.title == game.title:
        return replace(plan, title=sets[settings["set"]].title)
    return plan


def check_live(plan: Plan) -> None:
    if plan.settings.get("mode") == "survival":
        raise BadSetting("mode", "A live round has a set number of questions. Choose Classic.")
    if withholds(plan.settings):
        raise BadSetting("feedback", "A live round shows what was right at once. Choose that.")
    if plan.many_attempts:
        raise BadSetting("attempts", "A live round is played once. Choose One.")
    if plan.minutes:
        raise BadSetting("minutes", "A live round times each question. Leave this empty.")


def check_problems(settings: Settings) -> None:
    """Check the problems that a teacher has picked for The GAME."""
    for slug, named in map(picked, settings.get("problems", ())):
        if CATALOG.get(slug) not in ([OWN_QUESTIONS] if named else PROBLEMS):
            raise BadSetting("problems", "Choose among the problems shown.")
        if settings.get("only_code") and slug + TASK_SUFFIX not in CATALOG:
            raise BadSetting("only_code", "Some of the chosen problems have no programming task.")
