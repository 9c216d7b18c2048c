"""What a move pays.

The first coins of a day come fastest, so a slow student ends a lesson close to a quick one. How
hard a question is makes no difference, unless it is easy for this player.
"""

from dataclasses import dataclass, field
from math import ceil

from app.engine.catalog import LOGIC
from app.engine.rewards.deeds import Deed

RATES = ((24, 2), (36, 1), (80, 0.5))
"""What a right answer pays, until so many coins have been earned in the day."""
LITTLE = 0.25
"""What it pays after that, or if it is easy or repeated."""
MOST_FOR_LITTLE = 10
"""The coins that what is easy or repeated can bring in one day."""
FOR_SECURING, FOR_WINNING, FOR_TASK = 5, 3, 10
MOST_HINTS = 3
"""A puzzle that is won with more was easy."""
FRESH_ANSWERS, FRESH_FACTS, FRESH_QUESTIONS, FRESH_WINS = 25, 40, 2, 4
"""How often in a day each pays in full: a skill, a kind of fact, a set's question, a game."""


@dataclass
class Takings:
    """What a player has earned in one day. Coins are counted in quarters, and paid rounded up."""

    coins: float = 0
    for_little: float = 0
    times: dict[str, int] = field(default_factory=dict)
    """How often each thing has paid."""

    def pay(self, deed: Deed) -> int:
        """Count a move, and return the whole coins that it brings."""
        before = ceil(self.coins)
        if deed.is_right or deed.is_win:
            self.coins += self.worth(deed)
        if deed.change.is_secured:
            self.coins += 1 if deed.is_far_below or deed.is_replay else FOR_SECURING
        return ceil(self.coins) - before

    def worth(self, deed: Deed) -> float:
        topic, fresh = topic_of(deed)
        if deed.is_easy or deed.hints > MOST_HINTS or self.times.get(topic, 0) >= fresh:
            little = min(1 if deed.is_win else LITTLE, MOST_FOR_LITTLE - self.for_little)
            self.for_little += little
            return little
        self.times[topic] = self.times.get(topic, 0) + 1
        if deed.is_win:
            return prize(deed)
        rate = next((rate for until, rate in RATES if self.coins < until), LITTLE)
        return max(rate / 2, LITTLE) if deed.fact else rate  # a fact takes only seconds


def topic_of(deed: Deed) -> tuple[str, int]:
    """Name what a move would be a repeat of, and say how often a day that pays in full."""
    if deed.is_win:
        return deed.game.slug, 1 if deed.game.task else FRESH_WINS
    if question := deed.move.data.get("question"):
        return f"{deed.settings.get('set')} {question}", FRESH_QUESTIONS
    return deed.move.skill, FRESH_FACTS if deed.fact else FRESH_ANSWERS


def prize(deed: Deed) -> int:
    """Price a win by about how long it takes."""
    if deed.game.task:
        return FOR_TASK
    if deed.game in LOGIC:
        size = int(deed.settings.get("size", 6))  # only a grid has one
        return (FOR_WINNING + (deed.level - 1 if size > 4 else 0)) * (2 if size > 6 else 1)
    return FOR_WINNING
