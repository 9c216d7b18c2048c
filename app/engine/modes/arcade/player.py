"""One player's side of an arcade game, and what an answer does to it in every mode."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Self

from app.engine.modes.mode import MAX_FACTOR

USUAL_PACE, QUICKEST, SLOWEST = 10, 2, 90  # seconds for an answer
MEMORY = 0.7
"""How much of a player's pace carries over from one answer to the next."""
FOR_TIME = 0.75
"""A right answer's power is its player's pace to this exponent. So long questions pay as well as
short ones, and someone who is twice as quick earns only a fifth more in a minute."""
FIRST_WAIT, MORE_WAIT, LONGEST_WAIT = 4, 2, 10  # seconds, after one miss and each further one
HASTY, HASTY_WAIT = 3, 4  # a miss within those seconds waits these longer


class Prompt(StrEnum):
    """What a player is being asked to do."""

    ANSWER = auto()
    CHOOSE = auto()
    GO_ON = auto()


@dataclass(frozen=True)
class Player:
    """One player's state, stored as JSON. A mode adds fields. Times are by the game's clock."""

    seat: int
    """Their number in order of arrival, which with the game's seed decides their luck."""
    team: int | None = None
    score: int = 0
    """What they are ranked by."""
    turn: int = 1
    """The number of their next answer or choice. A form sends it, so a resend counts once."""
    prompt: str = Prompt.ANSWER
    since: float = 0
    """When they were given that prompt."""
    wait: float = 0
    """How long they must stay with the explanation of their last miss."""
    answers: int = 0
    right: int = 0
    streak: int = 0
    best_streak: int = 0
    misses: int = 0
    """Their wrong answers in a row."""
    pace: float = USUAL_PACE
    """A moving average of the seconds that they take for an answer."""
    power: float = 0
    """What their last right answer is worth. It is 1 at the usual pace."""

    @property
    def ready_at(self) -> float:
        return self.since + (self.wait if self.prompt == Prompt.GO_ON else 0)

    def answered(self, at: float, *, is_right: bool, time_factor: float = 1) -> Self:
        """Count an answer. With extra time, a slower pace earns as much as the usual one.

        >>> [round(Player(0).answered(at, is_right=True).power, 1) for at in (2, 10, 60)]
        [0.8, 1.0, 2.0]
        >>> Player(0).answered(20, is_right=True, time_factor=2).power
        2.0
        >>> [Player(0).answered(at, is_right=False).wait for at in (1, 10)]
        [8, 4]
        """
        taken, factor = at - self.since, min(time_factor, MAX_FACTOR)
        pace = MEMORY * self.pace + (1 - MEMORY) * min(max(taken / factor, QUICKEST), SLOWEST)
        counted = replace(self, answers=self.answers + 1, pace=round(pace, 2))
        if not is_right:
            wait = FIRST_WAIT + MORE_WAIT * self.misses + (HASTY_WAIT if taken < HASTY else 0)
            wait = min(wait, LONGEST_WAIT)
            return replace(counted, streak=0, misses=self.misses + 1, power=0, wait=wait)
        return replace(
            counted,
            right=self.right + 1,
            streak=self.streak + 1,
            best_streak=max(self.best_streak, self.streak + 1),
            misses=0,
            power=round(factor * (pace / USUAL_PACE) ** FOR_TIME, 3),
        )

    def prompted(self, prompt: Prompt, at: float) -> Self:
        return replace(self, prompt=prompt, since=at, turn=self.turn + 1)
