"""Teams. Each has a name and a shape, so its color is never the only sign."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from app.engine.messages import Text, _


class Team(NamedTuple):
    name: Text
    shape: str


TEAMS = (
    Team(_("Orange Foxes"), "▲"),
    Team(_("Blue Whales"), "●"),
    Team(_("Yellow Bees"), "◆"),
    Team(_("Green Frogs"), "■"),
    Team(_("Violet Owls"), "★"),
    Team(_("Pink Flamingos"), "✚"),
)


def smallest(count: int, taken: Iterable[int | None], rng: Random) -> int | None:
    """Choose a newcomer's team, given everyone else's. With no teams there is none."""
    sizes = Counter(taken)
    return min(rng.sample(range(count), count), key=sizes.__getitem__, default=None)


def shuffled(count: int, players: int, rng: Random) -> list[int | None]:
    """Deal each player a team, so that the sizes differ by one at most."""
    order = rng.sample(range(count), count)
    return rng.sample([order[n % count] if count else None for n in range(players)], players)


def totals(count: int, scored: Iterable[tuple[int, int | None, int]]) -> list[int]:
    """Add up each team's average for each question, from each answer's question, team and points.

    >>> totals(2, [(1, 0, 900), (1, 0, 0), (1, 1, 800), (2, 0, 1000)])
    [1450, 800]
    """
    by_team: list[defaultdict[int, list[int]]] = [defaultdict(list) for _team in range(count)]
    for position, team, points in scored:
        if team is not None:
            by_team[team][position].append(points)
    return [round(sum(sum(each) / len(each) for each in team.values())) for team in by_team]
