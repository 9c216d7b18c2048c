"""Which skills a player most needs to practice."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from itertools import cycle, islice, zip_longest

from app.engine.curriculum.domains import GRADES, STRANDS
from app.engine.curriculum.start import Start
from app.engine.curriculum.syllabus import Syllabus
from app.engine.mastery.states import Mastery, SkillRecord, SkillState

SETTLED = 3  # right in a row, after which what builds on a skill can begin
STUCK = 2  # missed in a row, after which Practice steps back
AT_ONCE = 3  # skills that are new or not yet settled
MOST_TO_SECURE = 4
NEW_QUESTIONS = 3  # on each new skill


@dataclass(frozen=True)
class Needs:
    """One player's needs on one day. Skills go by their ids."""

    syllabus: Syllabus
    record: SkillRecord
    start: Start
    today: date

    def mastery(self, key: str) -> Mastery:
        return self.record.skills.get(key) or Mastery()

    def run(self, key: str) -> int:
        """Count the latest answers that were right in a row, or less than 0, those missed."""
        mastery = self.mastery(key)
        return mastery.streak or -[*reversed(mastery.recent), True].index(True)

    def is_settled(self, key: str) -> bool:
        return self.run(key) >= SETTLED

    def is_at_level(self, key: str) -> bool:
        """Whether a skill is of the grade before the one at which they began, or a later one."""
        standard = self.syllabus.standard_of(key)
        return standard is not None and standard.grade >= self.start.level(standard.strand) - 1

    def step_back(self, key: str) -> str | None:
        """Find a skill that one builds on, and that they are neither sure of nor stuck in."""
        for each in self.syllabus.before(key):
            if self.run(each.id) <= -STUCK:
                return self.step_back(each.id) or each.id
            if not self.is_settled(each.id):
                return each.id
        return None

    @cached_property
    def steps_back(self) -> dict[str, str]:
        """For each skill that they are stuck in, the one to step back to, if there is one."""
        stuck = (key for key in self.record.skills if self.run(key) <= -STUCK)
        return {key: back for key in stuck if (back := self.step_back(key))}

    def next_in(self, strand: str) -> Iterator[str]:
        """Yield a strand's new skills that they are ready for, from their level on.

        What comes before their level is taken as known, until they show otherwise.
        """
        ahead: list[str] = []
        for grade in range(self.start.level(strand), GRADES.stop):
            for skill in self.syllabus.in_grade(strand, grade):
                before = [each.id for each in self.syllabus.before(skill.id)]
                if skill.id not in self.record.skills and not any(
                    self.record.is_weak(key) or (key in ahead and not self.is_settled(key))
                    for key in before
                ):
                    yield skill.id
                ahead.append(skill.id)

    def new(self) -> list[str]:
        """List each strand's next skill: earliest grade first, then the strand tried least."""
        tried = Counter(
            standard.strand
            for standard in map(self.syllabus.standard_of, self.record.skills)
            if standard
        )

        def order(key: str) -> tuple[int, int]:
            standard = self.syllabus.standard_of(key)
            assert standard, "a new skill has one"
            return standard.grade, tried[standard.strand]

        return sorted((key for each in STRANDS for key in islice(self.next_in(each), 1)), key=order)

    def those(self, state: SkillState) -> list[str]:
        """List the skills in a state: those missed most, and then those longest unpracticed."""
        found = [key for key in self.record.skills if self.record.state(key, self.today) is state]
        found.sort(key=lambda key: -self.mastery(key).days_overdue(self.today))
        if state is SkillState.LEARNING:
            found.sort(key=lambda key: -self.mastery(key).share_missed)
        return found

    def questions_on(self, key: str) -> list[str]:
        """List the questions for a weak or due skill. A step back comes before the skill."""
        if back := self.steps_back.get(key):
            return [back, key, back, key]
        return [key] * (1 + self.record.is_weak(key))

    def choose(self, count: int) -> list[str]:
        """Choose the skill of each question.

        Weak and due skills come first, in turn. Then come those that are being learned at their
        level, then a few new ones, and last any others, and those that will fall due soonest.
        """
        learning = self.those(SkillState.LEARNING)
        weak = [key for key in learning if self.record.is_weak(key)]
        current = [key for key in learning if key not in weak and self.is_at_level(key)]
        unsettled = [key for key in current if not self.is_settled(key)]
        # It takes a right answer on another day to make these secure.
        ripe = [k for k in current if k not in unsettled and self.mastery(k).last_day < self.today]
        room = max(AT_ONCE - len(weak) - len(unsettled), 0)
        urgent = [key for pair in zip_longest(weak, self.those(SkillState.DUE)) for key in pair]

        wanted = [each for key in urgent if key for each in self.questions_on(key)]
        wanted += [*unsettled, *ripe[:MOST_TO_SECURE], *weak, *unsettled]
        wanted += [key for key in self.new()[:room] for _turn in range(NEW_QUESTIONS)]
        # The last question is kept for these, so that they too become secure in time.
        wanted[count - 1 : count - 1] = [key for key in learning if key not in wanted]
        wanted += self.those(SkillState.SECURE)
        # With nothing tried, and no skill at their level or above, any with a standard will do.
        wanted = (
            wanted or [skills[0].id for skills in self.syllabus.by_standard.values()][-AT_ONCE:]
        )
        counts = Counter(islice(cycle(wanted), count))
        # Each skill once, and then round again, so that the questions are mixed.
        return [key for turn in range(count) for key in counts if counts[key] > turn]
