"""Tug of war: two teams pull a rope with their right answers, for the best of three rounds."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil, sqrt
from typing import Self

from app.engine.messages import _
from app.engine.modes.arcade.arcade import Arcade
from app.engine.modes.arcade.player import Player

PULL = 10  # points, for a right answer at the usual pace
STREAKS = {0: 1, 3: 1.5, 6: 2}
"""How many times as hard a player pulls, from each length of streak."""
TOWARD = (-1, 1)
"""Where each team's line is. The flag starts at 0."""

ROUND_ENDS = (0.38, 0.78, 1)
"""As shares of the game's time. So a round that is won early leaves its time to the next."""
TO_WIN = 2
LAST_STRETCH, LONGEST_STRETCH = 0.08, 30
"""Pulls count double at a round's end: for this share of the game, up to so many seconds."""
REST, LONGEST_REST = 0.07, 6
"""The celebration between rounds, likewise."""

# These were tuned by benchmarks/tug_of_war.py.
HEFT, FOR_LENGTH, SHORTEST = 3.6, 0.65, 30
"""A round of s seconds, taken as at least the shortest, needs a lead of HEFT * s ** FOR_LENGTH
points between two players."""
DIG_IN = 0.3
"""At its rivals' line a lone player pulls harder by this share, and the rival less hard."""
MOST_WEIGHT = 3
HEAD_START = 0.8
"""The farthest that the flag can be pulled before a round has begun."""

GRACE, LONGEST_SILENCE, TICK = 20, 180, 10  # seconds


@dataclass(frozen=True)
class Puller(Player):
    """A player at the rope. Their `score` is how much they have pulled."""

    pull: int = 0
    """The points of their last right answer."""
    pulled_at: float = 0
    hold: Sequence[int] = ()
    """The team that counts them as holding its rope, and until when."""

    @property
    def boost(self) -> float:
        """How many times as hard their streak makes them pull.

        >>> [Puller(0, streak=each).boost for each in (2, 3, 5, 6, 40)]
        [1, 1.5, 1.5, 2, 2]
        """
        return max(boost for streak, boost in STREAKS.items() if self.streak >= streak)


@dataclass(frozen=True)
class TugOfWar(Arcade[Puller]):
    """A round is won by pulling the flag over the line, or by leading when its time is up."""

    name = "tug-of-war"
    team_counts = (2,)
    player_type = Puller
    title = _("Tug of war")
    tagline = _("Two teams, one rope and a lot of mud.")
    how_to_play = (
        _("Every right answer pulls the rope. Three in a row pull harder."),
        _("Pull the flag over your line, or be ahead when the round ends."),
        _("Win two rounds to win the game. A smaller team gets stronger pulls."),
    )

    team_count: int = 2
    rope: float = 0
    """Where the flag is, between the lines at -1 and 1."""
    results: Sequence[int | None] = ()
    """The team that won each round so far, or None for a draw."""
    round_starts_at: float = 0
    weight: float = 1
    """The rope is heavier after a quick win, so that uneven teams still get a whole game."""
    totals: Sequence[float] = (0, 0)
    """Each team's points for each of its players, which settle a game that is level on rounds."""
    holds: Sequence[Sequence[int]] = ()
    """A team, a time, and how many players have that `hold`. The list is short in any crowd."""
    pulls: int = 0
    last_move: float = 0
    """How far the latest pull moved the flag."""

    # The rounds

    @property
    def round_number(self) -> int:
        return min(len(self.results) + 1, len(ROUND_ENDS))

    @property
    def round_ends_at(self) -> float:
        return ROUND_ENDS[self.round_number - 1] * self.seconds

    @property
    def round_seconds(self) -> float:
        return self.round_ends_at - self.round_starts_at

    @property
    def doubles_at(self) -> float:
        return self.round_ends_at - min(LAST_STRETCH * self.seconds, LONGEST_STRETCH)

    @property
    def is_doubled(self) -> bool:
        return self.at >= self.doubles_at

    @property
    def is_resting(self) -> bool:
        """Whether a round is being celebrated. Pulls then are a head start in the next."""
        return self.at < self.round_starts_at

    @property
    def leader(self) -> int | None:
        return ahead(-self.rope, self.rope)

    @property
    def wins(self) -> list[int]:
        return [self.results.count(team) for team in (0, 1)]

    @property
    def winner(self) -> int | None:
        """The team with more rounds, or else the one that pulled more."""
        return ahead(*self.totals) if ahead(*self.wins) is None else ahead(*self.wins)

    @property
    def is_decided(self) -> bool:
        return TO_WIN in self.wins or len(self.results) == len(ROUND_ENDS)

    @property
    def next_event(self) -> float:
        coming = (each for each in (self.round_starts_at, self.doubles_at) if each > self.at)
        return min(coming, default=self.round_ends_at)

    def on_event(self) -> Self:
        return self.with_round_over() if self.at >= self.round_ends_at else self

    def with_round_over(self) -> Self:
        lasted = (self.at - self.round_starts_at) / self.round_seconds
        return replace(
            self,
            rope=0,
            results=[*self.results, self.leader],
            round_starts_at=self.at + min(REST * self.seconds, LONGEST_REST),
            weight=1 if self.results else 1 / max(lasted, 1 / MOST_WEIGHT),
        )

    def ended(self) -> Self:
        """End the game. A round that is cut short goes to the team that is ahead."""
        if self.is_on and self.rope and not self.is_resting:
            return self.with_round_over().ended()
        return super().ended()

    # The pulls

    def on_seat(self, player: Puller) -> tuple[Self, Puller]:
        return self.with_hold_renewed(player)

    def on_wrong(self, player: Puller) -> tuple[Self, Puller]:
        return self.with_hold_renewed(player)

    def on_right(self, player: Puller) -> tuple[Self, Puller]:
        game, player = self.with_hold_renewed(player)
        pull = round(PULL * player.power * player.boost) * (2 if self.is_doubled else 1)
        player = replace(player, score=player.score + pull, pull=pull, pulled_at=self.at)
        return game.pulled(player.team or 0, pull), player

    def pulled(self, team: int, pull: int) -> Self:
        """Move the flag by a pull, which is shared among those who hold that team's rope."""
        share = pull / self.holding(team)
        # Two averages differ less in a crowd, by its square root. This keeps any size as tense.
        crowd = sqrt(max(self.headcount / 2, 1))
        lead = HEFT * max(self.round_seconds, SHORTEST) ** FOR_LENGTH * self.weight / crowd
        footing = 1 - DIG_IN / crowd * self.rope * TOWARD[team]
        move = TOWARD[team] * share * footing / lead
        reach = HEAD_START if self.is_resting else 1
        totals = [*self.totals]
        totals[team] = round(totals[team] + share, 3)
        rope = round(min(max(self.rope + move, -reach), reach), 5)
        game = replace(self, rope=rope, totals=totals, pulls=self.pulls + 1, last_move=move)
        return game.with_round_over() if abs(rope) == 1 else game

    def holding(self, team: int) -> float:
        """Count a team without those who have gone silent, but as at least half of its size."""
        heard = sum(count for side, until, count in self.holds if side == team and until > self.at)
        return max(min(heard, self.sizes[team]), self.sizes[team] / 2, 1)

    def with_hold_renewed(self, player: Puller) -> tuple[Self, Puller]:
        """Count a player in their team until well after their next answer is to be expected."""
        silence = min(GRACE + 2 * max(player.pace, self.at - player.since), LONGEST_SILENCE)
        hold = player.team or 0, TICK * ceil((self.at + silence) / TICK)
        counts = Counter[tuple[int, ...]]({(team, until): n for team, until, n in self.holds})
        counts[tuple(player.hold)] -= 1
        counts[hold] += 1
        holds = [[*each, n] for each, n in counts.items() if n > 0 and each[1] > self.at]
        return replace(self, holds=holds), replace(player, hold=[*hold])


def ahead(first: float, second: float) -> int | None:
    """Return the number of the team that has more, if either does."""
    return None if first == second else int(second > first)
