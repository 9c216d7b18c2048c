"""A live round's phases and its clock. Every function is given the time."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from app.engine.game import Deal

MORE_TIME = 15


class Phase(StrEnum):
    LOBBY = "lobby"
    COUNTDOWN = "countdown"
    QUESTION = "question"
    REVEAL = "reveal"
    STANDINGS = "standings"
    PODIUM = "podium"


COUNTDOWN_SECONDS = 3
AUTO_SECONDS = {Phase.REVEAL: 10, Phase.STANDINGS: 5}
"""How long these last in a round that advances by itself."""


class Round(NamedTuple):
    phase: Phase = Phase.LOBBY
    step: int = 0
    """How many phases have gone by. Next names it, and so moves on only once."""
    question_count: int = 0
    levels: Sequence[int] = ()
    """The level of each question so far, the current one included."""
    question: Deal | None = None
    """A deal of just the current question."""
    seconds: float = 0
    """The time that the current question has in all."""
    asked_at: float = 0
    """When it was asked, moved on by the length of any pause."""
    closed_at: float = 0
    ends_at: float | None = None
    """When this phase ends by itself."""
    seconds_left: float | None = None
    """Set in place of `ends_at` while it is paused."""
    is_auto: bool = False
    shows_words: bool = False
    team_count: int = 0
    team_points: Sequence[int] = ()
    is_interrupted: bool = False

    @property
    def position(self) -> int:
        """The current question's number, from 1."""
        return len(self.levels)

    @property
    def is_paused(self) -> bool:
        return self.seconds_left is not None

    @property
    def is_revealed(self) -> bool:
        return self.phase in AUTO_SECONDS

    def is_due(self, now: float) -> bool:
        return self.ends_at is not None and self.ends_at <= now

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> "Round":
        return cls(**{**data, "phase": Phase(data["phase"])})


def following(live: Round) -> Phase:
    """Name the phase that comes next. The podium is the last."""
    if live.phase is Phase.STANDINGS and live.position < live.question_count:
        return Phase.COUNTDOWN
    phases = list(Phase)
    return phases[min(phases.index(live.phase) + 1, len(phases) - 1)]


def enter(live: Round, phase: Phase, now: float) -> Round:
    """Begin a phase, with its clock running."""
    lengths = {Phase.COUNTDOWN: COUNTDOWN_SECONDS, Phase.QUESTION: live.seconds}
    length = (AUTO_SECONDS.get(phase) if live.is_auto else None) or lengths.get(phase)
    was_running = live.phase is Phase.QUESTION and live.ends_at
    return live._replace(
        phase=phase,
        step=live.step + 1,
        asked_at=now if phase is Phase.QUESTION else live.asked_at,
        closed_at=min(now, live.ends_at or now) if was_running else 0,
        ends_at=now + length if length else None,
        seconds_left=None,
        shows_words=False,
    )


def pause(live: Round, now: float) -> Round:
    if live.ends_at is None:
        return live
    return live._replace(ends_at=None, seconds_left=max(live.ends_at - now, 0))


def resume(live: Round, now: float) -> Round:
    if live.seconds_left is None:
        return live
    ends_at = now + live.seconds_left
    asked_at = ends_at - live.seconds if live.phase is Phase.QUESTION else live.asked_at
    return live._replace(asked_at=asked_at, ends_at=ends_at, seconds_left=None)


def after_outage(live: Round, last_seen: float) -> Round:
    """Pause a round as of when Recess was last known to run, or else as its question began."""
    return pause(live, max(last_seen, live.asked_at))


def give_more_time(live: Round) -> Round:
    if live.phase is not Phase.QUESTION:
        return live
    return live._replace(
        seconds=live.seconds + MORE_TIME,
        ends_at=live.ends_at and live.ends_at + MORE_TIME,
        seconds_left=None if live.seconds_left is None else live.seconds_left + MORE_TIME,
    )


def set_auto(live: Round, now: float, *, is_auto: bool) -> Round:
    """Have a round advance by itself, or wait for the teacher."""
    if live.is_revealed and is_auto != live.is_auto:
        ends_at = now + AUTO_SECONDS[live.phase] if is_auto else None
        live = live._replace(ends_at=ends_at, seconds_left=None)
    return live._replace(is_auto=is_auto)


def takes_answer(live: Round, position: int | None, arrived_at: float) -> bool:
    """Whether an answer came in time. It may have waited in a queue while its question ended."""
    if position != live.position:
        return False
    if live.phase is Phase.QUESTION:
        return not live.is_due(arrived_at)
    return live.phase is Phase.REVEAL and arrived_at < live.closed_at
