"""Who is ahead, and how many of them the projector may name."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from app.engine.messages import Text, ngettext
from app.engine.modes.arcade.player import Player

MAX_PROJECTED = 5


class Contender(NamedTuple):
    """A player or a team, as a lobby, a track, the standings or a podium shows them."""

    name: Text
    points: int = 0
    gained: int = 0
    """By the last question."""
    team: int | None = None
    shape: str = ""
    """The sign of a contender that is a whole team."""
    place: int | None = None
    rose: int = 0
    """How many rows it has moved up since the last question."""
    lane: int | None = None
    """Its lane in a race, or its seat in an arcade game."""
    progress: int = 0
    result: Sequence[Text] = ()
    is_own: bool = False
    is_bot: bool = False
    character: str = ""
    """Its code. With none, a plain figure stands in."""
    group: Sequence[str] = ()
    """The characters of a whole team, or of all who are tied."""
    side: Player | None = None
    """Its side of an arcade game."""


def places(totals: Iterable[int]) -> dict[int, int]:
    """Find the place that each total has. Equal totals share one. Until someone scores, none has.

    >>> places([5, 9, 9]), places([0, 0])
    ({9: 1, 5: 3}, {})
    """
    found: dict[int, int] = {}
    for place, total in enumerate(sorted(totals, reverse=True), 1):
        found.setdefault(total, place)
    return found if any(found) else {}


def ranked(some: Sequence[Contender]) -> list[Contender]:
    """Put contenders in order, each with its place and its rise."""
    before = sorted(range(len(some)), key=lambda n: some[n].gained - some[n].points)
    row_before = {n: row for row, n in enumerate(before)}
    place_of = places(each.points for each in some)
    return [
        each._replace(place=place_of[each.points], rose=row_before[n] - row)
        for row, (n, each) in enumerate(sorted(enumerate(some), key=lambda pair: -pair[1].points))
        if place_of
    ]


def projected(some: Sequence[Contender]) -> list[Contender]:
    """Rank the top five, but at most the upper half. A tie past that is counted, and not named."""
    most, found = min(max(len(some) // 2, 1), MAX_PROJECTED), list[Contender]()
    scoring = (each for each in ranked(some) if each.points)
    for place, equals in groupby(scoring, lambda each: each.place):
        tied = list(equals)
        if len(found) + len(tied) <= most:
            found += tied
        elif len(found) < most:
            name = ngettext("{count} student, tied", "{count} students, tied", len(tied))
            group = [each.character for each in tied if not each.is_bot]
            return [*found, Contender(name, tied[0].points, place=place, group=group)]
    return found
