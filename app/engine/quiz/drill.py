"""A drill: questions without end, each drawn at the level to which a player's answers have led.

It takes some tracks in turn. Right answers climb them, and a miss steps down and comes back later.
"""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple, Self
from zlib import crc32

from app.engine.quiz.skill import Dealt, Skill

TO_RISE = 3
"""Right answers for each step up. A miss is a step down, so a player settles at 75% right."""
COMES_BACK_AFTER = 2  # other questions
MAX_TRACKS = 100
REMEMBERED, MAX_DRAWS = 10, 8  # of the latest questions, and in search of another

Rung = tuple[str, int]
"""The key of a skill, and a level."""
Track = tuple[Sequence[Rung], int]
"""Some rungs, easiest first, and the place of the one to start on."""
FindSkill = Callable[[str], Skill]


class Drill(NamedTuple):
    """One player's drill so far, as data that survives a trip through JSON."""

    seed: int
    tracks: Sequence[Track]
    lift: int = 0
    """How far they have climbed on every track, in thirds of a rung."""
    asked: int = 0
    laps: int = 0
    """How many questions have come from the tracks, and not come back."""
    owed: Sequence[tuple[int, Rung]] = ()
    """The missed skills, each with the number of the question at which it comes back."""
    lately: Sequence[int] = ()
    """A checksum of each of the latest questions."""
    rung: Rung = ("", 0)
    question: Dealt = ()
    has_come_back: bool = False

    @property
    def level(self) -> int:
        return self.rung[1]

    def answered(self, *, is_right: bool) -> Self:
        """Climb or step down. A skill comes back once for each miss, and easier if it can be."""
        lowest = -TO_RISE * max(start for _rungs, start in self.tracks)
        highest = TO_RISE * max(len(rungs) - start for rungs, start in self.tracks) - 1
        lift = min(max(self.lift + (1 if is_right else -TO_RISE), lowest), highest)
        if is_right or self.has_come_back:
            return self._replace(lift=lift)
        key, level = self.rung
        offered = (n for rungs, _start in self.tracks for each, n in rungs if each == key)
        easier = max((each for each in offered if each < level), default=level)
        owed = self.asked + COMES_BACK_AFTER + 1, (key, easier)
        return self._replace(lift=lift, owed=[*self.owed, owed])

    def next_question(self, find: FindSkill) -> Self:
        asked = self.asked + 1
        if self.owed and self.owed[0][0] <= asked:
            going = self._replace(rung=self.owed[0][1], owed=self.owed[1:], has_come_back=True)
        else:
            rungs, start = self.tracks[self.laps % len(self.tracks)]
            rung = rungs[min(max(start + self.lift // TO_RISE, 0), len(rungs) - 1)]
            going = self._replace(rung=rung, laps=self.laps + 1, has_come_back=False)
        skill, rng = find(going.rung[0]).at(going.level), Random(f"{self.seed} {asked}")
        for _draw in range(MAX_DRAWS):
            question = skill.deal(rng)
            if (checksum := crc32(skill.key(question).encode())) not in self.lately:
                break
        lately = [*self.lately, checksum][-REMEMBERED:]
        return going._replace(asked=asked, question=question, lately=lately)


def in_any_order(tracks: Sequence[Track], rng: Random) -> list[Track]:
    return rng.sample(tracks, min(len(tracks), MAX_TRACKS))
