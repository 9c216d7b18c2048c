"""A race, in which everyone plays the same deal at their own pace.

Any other self-paced mode is a subclass, which overrides the methods in which it differs.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from math import inf
from typing import NamedTuple, Self

from app.engine.grading import Scoring
from app.engine.messages import Text, pgettext
from app.engine.modes.mode import COUNTDOWN_SECONDS, Mode, Phase
from app.engine.settings import Settings

MIN_RACERS = 2
LONGEST = 15 * 60
AFTER_FIRST, AFTER_HALF = 120, 45
"""The seconds that the rest have, once one racer has ended and once half of them have."""
STOPPED, FINISHED = pgettext("a racer", "Stopped"), pgettext("a racer", "Finished")


class Effort(NamedTuple):
    """One racer's play, so far."""

    moves: int
    points: int
    ended_at: float | None
    gave_up: bool = False

    @property
    def finished_at(self) -> float | None:
        return None if self.gave_up else self.ended_at


@dataclass(frozen=True)
class Race(Mode):
    name, room_page = "race", "race.room"

    number: int | None = None
    """It deals the latest race."""
    starts_at: float = 0
    held_until: float = 0

    @property
    def is_on(self) -> bool:
        return self.phase is Phase.RACING

    def phase_at(self, now: float) -> Phase:
        return Phase.COUNTDOWN if self.is_on and now < self.starts_at else self.phase

    def started(self, number: int | None, now: float) -> Self:
        going = replace(self, phase=Phase.RACING, step=self.step + 1, number=number)
        return replace(going, starts_at=now + COUNTDOWN_SECONDS, held_until=0)

    def shifted(self, gap: float, now: float, held_until: float) -> Self:
        held_until = held_until or (self.held_until and self.held_until + gap)
        moved = replace(self, starts_at=self.starts_at + gap, held_until=held_until)
        return moved if self.is_on else self

    def ends_at(self, efforts: Collection[Effort]) -> float:
        """Work out when the race ends. Nobody can hurry the others by giving up."""
        if all(each.ended_at for each in efforts):
            return max((each.ended_at or 0 for each in efforts), default=self.starts_at)
        finishes = sorted(each.finished_at for each in efforts if each.finished_at)
        half = (sum(not each.gave_up for each in efforts) + 1) // 2
        calls = [first + AFTER_FIRST for first in finishes[:1]]
        calls += [middle + AFTER_HALF for middle in finishes[half - 1 : half]]
        return max(min([self.starts_at + LONGEST, *calls]), self.held_until)

    def places(
        self, efforts: Mapping[str, Effort], scoring: Scoring, settings: Settings
    ) -> dict[str, int]:
        """Place the racers by their results, and then by time. One with no result has no place."""
        merits = {
            racer: (-scoring.best(each.points, each.moves, settings).merit, each.finished_at or inf)
            for racer, each in efforts.items()
            if each.points >= scoring.least
        }
        ordered = sorted(merits.values())
        return {racer: ordered.index(merit) + 1 for racer, merit in merits.items()}

    def progress(self, effort: Effort, scoring: Scoring, settings: Settings) -> int:
        """Say how far along the track a racer is, in percent. It goes by moves, not by answers.

        >>> from app.engine.grading import GUESSING
        >>> Race().progress(Effort(3, 0, None), GUESSING, {"mode": "rounds", "rounds": 4})
        75
        """
        if scoring.progress and not effort.finished_at:
            return scoring.progress(effort.points)
        length: int = settings["rounds"] if settings.get("mode") == "rounds" else effort.moves + 3
        return 100 if effort.finished_at else 100 * effort.moves // length

    def result(self, effort: Effort, scoring: Scoring, settings: Settings) -> list[Text]:
        """Say how a racer has done, and in what time. While the race is on, it hints at nothing."""
        if self.is_on:
            return [STOPPED if effort.gave_up else FINISHED] if effort.ended_at else []
        best = scoring.best(effort.points, effort.moves, settings).text
        if not (effort.points >= scoring.least and effort.finished_at):
            return [best]
        minutes, seconds = divmod(round(effort.finished_at - self.starts_at), 60)
        return [best, f"{minutes}:{seconds:02}"]
