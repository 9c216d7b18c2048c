"""The ways in which a class plays an activity. `way_for` chooses one, and the rest ask it."""

from typing import Any

from app.classroom.logic.activities.ways.arcade_game import ArcadeGame
from app.classroom.logic.activities.ways.live_round import LiveRound
from app.classroom.logic.activities.ways.way import Way
from app.classroom.logic.activities.ways.whole_class import WholeClass
from app.engine.catalog import CATALOG
from app.engine.game import Game
from app.engine.modes.arcade import ARCADE
from app.engine.settings import Settings
from app.store.queries.activities import Activity

PACES: dict[str, type[Way]] = {"live": LiveRound, **dict.fromkeys(ARCADE, ArcadeGame)}
"""The way for each value of the setting `pace`, other than each student's own."""


def way_for(game: Game[Any], settings: Settings) -> type[Way]:
    if game.sharing and game.sharing.wanted(settings):
        return WholeClass
    return PACES.get(settings.get("pace", ""), Way)


def way_of(activity: Activity) -> Way:
    return way_for(CATALOG[activity.game], activity.settings)(activity)
