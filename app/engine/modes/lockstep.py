"""A live round, in which everyone answers each question together: its phases, clock and points."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from app.engine.game import Deal
from app.engine.modes.mode import COUNTDOWN_SECONDS, LONG_OUTAGE, MAX_FACTOR, Mode, Phase
from app.engine.modes.teams import TEAMS
from app.engine.quiz.state import State, deal_asking

RIGHT_POINTS, SPEED_POINTS = 800, 200
UP_FROM, DOWN_BELOW = 70, 40  # percent of the class who were right
SILENCES = 2
"""After this many questions in a row with no answer, nobody waits for that student."""
# The rest are in seconds.
MORE_TIME = 15
AFTER_A_PAUSE = 3
"""The least that a question goes on for, so that answers held by a pause can come in."""
AUTO_SECONDS = {Phase.REVEAL: 10, Phase.STANDINGS: 5}
"""How long these last in a round that advances by itself."""
ORDER = (Phase.LOBBY, Phase.COUNTDOWN, Phase.QUESTION, Phase.REVEAL, Phase.STANDINGS, Phase.PODIUM)


@dataclass(frozen=True)
class Lockstep(Mode):
    name = "live"
    team_counts = (0, *range(2, len(TEAMS) + 1))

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
    """When it stopped taking answers."""
    ends_at: float | None = None
    """When this phase ends by itself."""
    seconds_left: float | None = None
    """Set in place of `ends_at` while it is paused."""
    is_interrupted: bool = False
    """It was paused by an outage, and not by the teacher, so it still takes answers."""
    is_auto: bool = False
    shows_words: bool = False
    team_points: Sequence[int] = ()

    @property
    def position(self) -> int:
        """The current question's number, from 1."""
        return len(self.levels)

    @property
    def asked(self) -> State:
        """The current question, as a quiz that has no other."""
        assert self.question, "there is one from the first countdown on"
        return State(**self.question)

    @property
    def has_asked(self) -> bool:
        return bool(self.asked_at)

    @property
    def is_asking(self) -> bool:
        return self.phase is Phase.QUESTION

    @property
    def is_revealed(self) -> bool:
        return self.phase in AUTO_SECONDS

    @property
    def is_paused(self) -> bool:
        return self.seconds_left is not None

    def is_due(self, now: float) -> bool:
        return self.ends_at is not None and self.ends_at <= now

    def following(self) -> Phase:
        """Name the phase that comes next. Nothing comes after the podium."""
        if self.phase is Phase.STANDINGS and self.position < self.question_count:
            return Phase.COUNTDOWN
        return ORDER[ORDER.index(self.phase) + 1]

    def is_asking_at(self, step: int) -> bool:
        """Whether a page of this step is about an open question, as its countdown's is too."""
        return self.is_asking and step in {self.step, self.step - 1}

    def entering(self, phase: Phase, now: float) -> Self:
        """Begin a phase, with its clock running."""
        lengths = {Phase.COUNTDOWN: COUNTDOWN_SECONDS, Phase.QUESTION: self.seconds}
        length = (AUTO_SECONDS.get(phase) if self.is_auto else None) or lengths.get(phase)
        closed_at = 0 if phase is Phase.COUNTDOWN else self.closed_at
        return replace(
            self,
            phase=phase,
            step=self.step + 1,
            asked_at=now if phase is Phase.QUESTION else self.asked_at,
            closed_at=min(now, self.ends_at) if self.is_asking and self.ends_at else closed_at,
            ends_at=now + length if length else None,
            seconds_left=None,
            is_interrupted=False,
            shows_words=False,
        )

    def obeying(self, command: str, step: int, now: float) -> Self:
        """Carry out a command that stays within the phase, if it applies."""
        match command:
            case "pause":
                return self.paused(now)
            case "resume":
                return self.resumed(now)
            case "more-time" if self.is_asking_at(step):
                return self.lengthened(MORE_TIME)
            case "show-words" | "hide-words" if self.phase is Phase.REVEAL:
                return replace(self, shows_words=command == "show-words")
            case "auto" | "manual" if self.is_auto != (command == "auto"):
                switched = replace(self, is_auto=not self.is_auto)
                if not self.is_revealed:
                    return switched
                ends_at = now + AUTO_SECONDS[self.phase] if switched.is_auto else None
                return replace(switched, ends_at=ends_at, seconds_left=None, is_interrupted=False)
        return self

    def paused(self, now: float, *, is_interrupted: bool = False) -> Self:
        if self.ends_at is None:
            return self
        left = max(self.ends_at - now, 0)
        return replace(self, ends_at=None, seconds_left=left, is_interrupted=is_interrupted)

    def resumed(self, now: float) -> Self:
        if self.seconds_left is None:
            return self
        ends_at = now + self.seconds_left
        asked_at = ends_at - self.seconds if self.is_asking else self.asked_at
        going = replace(self, asked_at=asked_at, ends_at=ends_at, seconds_left=None)
        return replace(going, is_interrupted=False).lengthened(AFTER_A_PAUSE - self.seconds_left)

    def lengthened(self, more: float) -> Self:
        """Give an open question more time."""
        if not self.is_asking or more <= 0:
            return self
        left = None if self.seconds_left is None else self.seconds_left + more
        ends_at = self.ends_at and self.ends_at + more
        return replace(self, seconds=self.seconds + more, ends_at=ends_at, seconds_left=left)

    def shifted(self, gap: float, now: float, held_until: float) -> Self:
        closed_at = self.closed_at and self.closed_at + min(gap, 0)
        if self.ends_at is None:
            return replace(self, closed_at=closed_at)
        own = min(gap, now - self.asked_at)  # a question may have begun after the last heartbeat
        asked_at, ends_at = self.asked_at and self.asked_at + own, self.ends_at + own
        moved = replace(self, asked_at=asked_at, closed_at=closed_at, ends_at=ends_at)
        held = moved.lengthened(held_until - ends_at)
        return held.paused(now, is_interrupted=True) if gap > LONG_OUTAGE else held

    def with_next_question(self, deal: Deal, were_right: Sequence[bool]) -> Self:
        """Pick the next question, at the level to which the last one's verdicts lead."""
        state = State(**deal)
        level = state.level
        if self.levels:
            level = state._replace(level=self.levels[-1]).next_level(level_change(were_right))
        question, count = deal_of(deal, [(self.position + 1, level)]), len(state.questions)
        return replace(self, question=question, question_count=count, levels=[*self.levels, level])

    def is_in_time(self, position: int | None, arrived_at: float) -> bool:
        """Whether an answer came in time. It may have been queued while its question ended."""
        is_open = not self.is_due(arrived_at) if self.is_asking else arrived_at < self.closed_at
        return position == self.position and is_open

    def seconds_counted(self, arrived_at: float, factor: float) -> float:
        """Work out how long an answer took by the question's clock, allowing for extra time."""
        taken = arrived_at - self.asked_at
        if self.is_asking and self.seconds_left is not None:
            taken = self.seconds - self.seconds_left
        return max(taken, 0) / min(factor, MAX_FACTOR)

    def worth(self, seconds: float, *, counts_speed: bool) -> int:
        """Score a right answer.

        >>> [Lockstep(seconds=20).worth(taken, counts_speed=True) for taken in (0, 5, 20)]
        [1000, 950, 800]
        """
        share_left = max(1 - seconds / self.seconds, 0) if counts_speed else 0
        return RIGHT_POINTS + round(SPEED_POINTS * share_left)


def time_for_all(usual: float, factors: Iterable[float]) -> float:
    """Stretch a question's time for the longest allowance in a class, so nobody can tell whose.

    >>> time_for_all(20, [1, 1.5]), time_for_all(20, [float("inf")]), time_for_all(20, [])
    (30.0, 40, 20)
    """
    return usual * min(max(factors, default=1), MAX_FACTOR)


def level_change(were_right: Sequence[bool]) -> int:
    """Say whether a class goes up a level, stays, or goes down.

    >>> [level_change([n < right for n in range(10)]) for right in (7, 6, 4, 3)], level_change([])
    ([1, 0, 0, -1], 0)
    """
    right, asked = 100 * sum(were_right), len(were_right)
    return (right >= UP_FROM * asked) - (right < DOWN_BELOW * asked) if asked else 0


def deal_of(deal: Deal, asked: Sequence[tuple[int, int]]) -> Deal:
    """Make a deal that asks just these questions, each named by its position and level."""
    questions = [(level, deal["questions"][n - 1][level]) for n, level in asked]
    return deal_asking(questions, State(**deal).title)
