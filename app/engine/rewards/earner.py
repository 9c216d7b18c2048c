"""All that the rules of rewards remember of one player, from one move to the next."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple

from app.engine.rewards import badges, goal
from app.engine.rewards.badges import Feats
from app.engine.rewards.coins import Takings
from app.engine.rewards.deeds import Deed


class Reward(NamedTuple):
    coins: int
    for_goal: int
    """Those of the coins that count toward the class's goal."""
    badges: list[str]
    """Some may have been earned before."""


@dataclass
class Earner:
    """What a player has earned and done lately. It is stored, so a rename takes a migration."""

    day: str = ""
    today: Takings = field(default_factory=Takings)
    week: str = ""
    share: int = 0
    """What they have added to that week's goal."""
    feats: Feats = field(default_factory=Feats)

    @classmethod
    def on(cls, day: date, data: Mapping[str, Any]) -> "Earner":
        """Read a stored record, as it stands on a day. An empty one is a new player's."""
        week = goal.week_of(day)
        return cls(
            day=str(day),
            today=Takings(**data["today"]) if data.get("day") == str(day) else Takings(),
            week=week,
            share=data["share"] if data.get("week") == week else 0,
            feats=Feats(**data.get("feats", {})),
        )

    def as_data(self) -> dict[str, Any]:
        return vars(self) | {"today": vars(self.today), "feats": vars(self.feats)}

    def reward(self, deed: Deed) -> Reward:
        """Count a move, and return what it has earned."""
        coins = self.today.pay(deed)
        for_goal = min(coins, goal.MOST_FROM_ONE - self.share)
        self.share += for_goal
        return Reward(coins, for_goal, badges.earned_by(deed, self.feats))

    def joined_with(self, other: "Earner") -> "Earner":
        """Make one record of two that turn out to be the same student's, as of one day."""
        feats, tables = self.feats, {*self.feats.tables, *other.feats.tables}
        return Earner(
            day=self.day,
            today=max(self.today, other.today, key=lambda each: each.coins),
            week=self.week,
            share=min(self.share + other.share, goal.MOST_FROM_ONE),
            feats=Feats(
                right=feats.right + other.feats.right,
                streak=max(feats.streak, other.feats.streak),
                troubles=[*dict.fromkeys(feats.troubles + other.feats.troubles)],
                tables={n: feats.tables.get(n, 0) | other.feats.tables.get(n, 0) for n in tables},
            ),
        )
