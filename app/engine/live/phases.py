"""A live round's phases and its clock. Every function is given the time."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from app.engine.game import Deal

MORE_TIME = 15
AFTER_A_PAUSE = 3
"""The least seconds that a question goes on for, so that answers held by a pause can come in."""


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
    """When the current question stopped taking answers."""
    ends_at: float | None = None
    """When this phase ends by itself."""
    seconds_left: float | None = None
    """Set in place of `ends_at` while it is paused."""
    is_auto: bool = False
    shows_words: bool = False
    team_count: int = 0
    team_points: Sequence[int] = ()
    is_interrupted: bool = False
    """It was paused by an outage, and not by the teacher, so it still takes answers."""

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

    def has_scored(self, position: int) -> bool:
        """Whether a question is over, so that its answers have their points."""
        return position < self.position or self.phase is not Phase.QUESTION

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
    closed_at = 0 if phase is Phase.COUNTDOWN else live.closed_at
    if live.phase is Phase.QUESTION and live.ends_at:
        closed_at = min(now, live.ends_at)
    return live._replace(
        phase=phase,
        step=live.step + 1,
        asked_at=now if phase is Phase.QUESTION else live.asked_at,
        closed_at=closed_at,
        ends_at=now + length if length else None,
        seconds_left=None,
        is_interrupted=False,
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
    live = live._replace(asked_at=asked_at, ends_at=ends_at, seconds_left=None)
    return held_until(live, now + AFTER_A_PAUSE)._replace(is_interrupted=False)


def interrupt(live: Round, now: float) -> Round:
    """Pause a round after an outage, so that the teacher decides when it goes on."""
    return pause(live, now)._replace(is_interrupted=True) if live.ends_at else live


def moved(live: Round, gap: float, now: float) -> Round:
    """Move a round's clock on by an outage's length, or back with a clock that was set back."""
    gap = min(gap, now - live.asked_at)  # a question may have begun after the last heartbeat
    return live._replace(
        asked_at=live.asked_at + gap,
        closed_at=live.closed_at + min(gap, 0),
        ends_at=live.ends_at and live.ends_at + gap,
    )


def held_until(live: Round, moment: float) -> Round:
    """Lengthen a running question that would end before this moment."""
    return give_more_time(live, max(moment - live.ends_at, 0)) if live.ends_at else live


def give_more_time(live: Round, more: float = MORE_TIME) -> Round:
    if live.phase is not Phase.QUESTION:
        return live
    return live._replace(
        seconds=live.seconds + more,
        ends_at=live.ends_at and live.ends_at + more,
        seconds_left=None if live.seconds_left is None else live.seconds_left + more,
    )


def set_auto(live: Round, now: float, *, is_auto: bool) -> Round:
    """Have a round advance by itself, or wait for the teacher."""
    if live.is_revealed and is_auto != live.is_auto:
        ends_at = now + AUTO_SECONDS[live.phase] if is_auto else None
        live = live._replace(ends_at=ends_at, seconds_left=None, is_interrupted=False)
    return live._replace(is_auto=is_auto)


def takes_answer(live: Round, position: int | None, arrived_at: float) -> bool:
    """Whether an answer came in time. It may have waited in a queue while its question ended."""
    if position != live.position:
        return False
    if live.phase is Phase.QUESTION:
        return not live.is_due(arrived_at)
    return arrived_at < live.closed_at


def seconds_taken(live: Round, arrived_at: float) -> float:
    """Work out for how long the question's clock had run when an answer came."""
    if live.seconds_left is not None and live.phase is Phase.QUESTION:
        return live.seconds - live.seconds_left
    return arrived_at - live.asked_at
