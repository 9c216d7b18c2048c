"""A player's record over many games."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import accumulate

from app.engine.games.wordle.rules import MAX_GUESSES
from app.engine.grading import percent


@dataclass(frozen=True)
class Played:
    won: bool
    guesses: int
    day: date | None = None


@dataclass(frozen=True)
class Statistics:
    played: int
    percent_won: int
    streak: int
    best_streak: int
    daily_streak: int
    wins_by_guesses: dict[int, int]


def daily_streak(games: Sequence[Played], today: date) -> int:
    """Count the days in a row on which a word of the day was won, in any language.

    Today breaks the streak only once its word is lost.
    """
    won = {game.day for game in games if game.won}
    last = today if any(game.day == today for game in games) else today - timedelta(days=1)
    streak = 0
    while last - timedelta(days=streak) in won:
        streak += 1
    return streak


def statistics(games: Sequence[Played], today: date) -> Statistics:
    """Sum up ended games, given oldest first."""
    wins = [game.guesses for game in games if game.won]
    streaks = list(accumulate(games, lambda run, game: run + 1 if game.won else 0, initial=0))
    return Statistics(
        played=len(games),
        percent_won=percent(len(wins), len(games)) if games else 0,
        streak=streaks[-1],
        best_streak=max(streaks),
        daily_streak=daily_streak(games, today),
        wins_by_guesses={count: wins.count(count) for count in range(1, MAX_GUESSES + 1)},
    )
