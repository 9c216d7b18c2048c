"""Which times and students are a unit's, and which are an item's own.

A term is an item's own once it has been edited there. The unit's are those of the other items.
Where these disagree, as in a unit from an older database, only a majority speaks for the unit.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection

from app.classroom.logic.activities import assigning
from app.classroom.logic.activities.assigning import Audience
from app.classroom.pages.planning.times import TIMES
from app.store.queries import assignments
from app.store.queries.activities import Activity

TERMS = frozenset({*TIMES, "audience"})


class UnitItem(NamedTuple):
    activity: Activity
    audience: Audience
    kept: frozenset[str]
    """Those who have started it or been given a mark, and so keep their place."""

    def term(self, name: str) -> Any:
        if name == "audience":
            return self.audience
        return getattr(self.activity, "planned_opening" if name == "opens_at" else name)

    def has(self, name: str, value: Any) -> bool:
        """Whether it has this term, apart from any students who kept their place."""
        if name == "audience" and self.audience is not None and value is not None:
            return bool(value <= self.audience <= value | self.kept)
        return bool(self.term(name) == value)

    def was_given(self, name: str) -> bool:
        """Whether a term was set for this item alone. An opening time is spent once it opens."""
        activity = self.activity
        is_spent = name == "opens_at" and not (activity.is_planned or activity.planned_opening)
        return name in activity.own_terms.split() and not is_spent


class UnitTerms(NamedTuple):
    """Some items, and the terms that they have as a unit."""

    items: list[UnitItem]
    terms: dict[str, Any]
    """The unit's value of each term, by name. A term is left out if every item has its own."""

    def matches(self, item: UnitItem, name: str) -> bool:
        return name in self.terms and item.has(name, self.terms[name])

    def own_terms(self, item: UnitItem) -> set[str]:
        """Name the terms in which an item does not follow the unit."""
        not_all_given = {name for name in TERMS if not all(e.was_given(name) for e in self.items)}
        own = {name for name in TERMS if not self.matches(item, name)}
        own |= set(filter(item.was_given, not_all_given))
        return own - {"opens_at"} if item.activity.is_open else own

    @property
    def followed(self) -> set[str]:
        """The terms in which a change to the unit would reach some item."""
        return {
            name
            for item in self.items
            for name in TERMS - self.own_terms(item)
            if not (name == "opens_at" and item.activity.is_open)
        }


def load_item(connection: Connection, activity: Activity) -> UnitItem:
    decided = assignments.in_activity(connection, activity.id)
    chosen = frozenset(student_id for student_id, each in decided.items() if each.is_chosen)
    marked = {student_id for student_id, each in decided.items() if each.mark is not None}
    kept = frozenset(marked | assigning.who_started(connection, activity))
    return UnitItem(activity, chosen if activity.is_for_chosen else None, kept)


def shared_by(connection: Connection, some: Sequence[Activity]) -> UnitTerms:
    items = [load_item(connection, each) for each in some]
    return UnitTerms(items, {name: value for name in TERMS for value in agreed(items, name)[:1]})


def agreed(items: Sequence[UnitItem], name: str) -> list[Any]:
    """List the values of a term that could be the unit's."""
    following = [each for each in items if not each.was_given(name)]
    if name == "opens_at":
        closed = [each for each in following if not each.activity.is_open]
        following = [each for each in closed if each.activity.is_planned] or closed or following
    voters = following or items
    needed = len(following) // 2 + 1 if following else len(items)
    values = [each.term(name) for each in voters]
    if name == "audience" and values and all(values):
        values.append(frozenset.intersection(*values))
    return [value for value in values if sum(each.has(name, value) for each in voters) >= needed]
