"""The ways in which a class plays an activity. `way_of` chooses one, and the rest ask it."""

from app.classroom.logic.activities.ways.in_a_room import LiveRound
from app.classroom.logic.activities.ways.way import Way
from app.classroom.logic.activities.ways.whole_class import WholeClass
from app.engine.catalog import CATALOG
from app.store.queries.activities import Activity

PACES: dict[str, type[Way]] = {"live": LiveRound}
"""The way for each value of the setting `pace`, other than each student's own."""


def way_of(activity: Activity) -> Way:
    sharing = CATALOG[activity.game].sharing
    if sharing and sharing.wanted(activity.settings):
        return WholeClass(activity)
    return PACES.get(activity.settings.get("pace", ""), Way)(activity)
