"""How a bot plays. Simulated students play in the same way."""

from random import Random
from typing import NamedTuple

from app.engine.modes.arcade.player import Player, Prompt


class Habit(NamedTuple):
    """How accurately, how quickly and how thoughtfully a bot plays."""

    accuracy: float
    seconds: float
    """For an answer, on average."""
    glance: float = 2
    """The seconds for a choice."""
    thinks: bool = True
    """Whether it chooses as its mode advises, and not at random."""
    time_factor: float = 1

    def acts_at(self, player: Player, rng: Random) -> float:
        """Draw the moment at which it will answer or choose."""
        usual = self.seconds if player.prompt == Prompt.ANSWER else self.glance
        return max(player.since + usual * rng.uniform(0.5, 1.5), player.ready_at)


BOTS = (Habit(0.75, 11), Habit(0.7, 12), Habit(0.65, 9))
"""Each is a little less accurate than a child who is trying, or slower."""
