"""The questions from which Find my level chooses: a few for each strand in each grade."""

from collections.abc import Collection, Iterator
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from app.engine.curriculum.domains import GRADES, STRANDS
from app.engine.curriculum.prerequisites import leading_to
from app.engine.curriculum.syllabus import Syllabus
from app.engine.quiz.orders import Source, different_questions
from app.engine.quiz.skill import MIDDLE, Dealt, Exercise

CHAINS = 3
TRIES = 4  # in search of a quick, typed question
FEW_STEPS = 4


class Probe(NamedTuple):
    """What choosing a question needs to know of it. It is stored in the deal, as a list."""

    standard: str
    choices: int
    """How many answers there are to choose from, or 0 if it is typed."""

    @property
    def luck(self) -> float:
        return 1 / self.choices if self.choices else 0


def choices_in(exercise: Exercise) -> int:
    entry = exercise.answer.entry
    if entry.takes_several:
        return (1 << len(entry.options)) - 1
    # Beside a keypad, a button is one special answer, such as "no solution".
    return len(entry.options) or (len(entry.buttons) if entry.keys is None else 0)


def cost(exercise: Exercise) -> tuple[bool, int]:
    """Measure how poor a probe is: whether it can be guessed, and then how long it takes."""
    return choices_in(exercise) > 0, max(len(exercise.steps) - FEW_STEPS, 0)


def quickest(skills: Source, rng: Random, asked: set[str]) -> tuple[Dealt, Probe]:
    """Draw from some skills in turn, until a question is typed and quick, or else take the best."""
    found = []
    for skill in islice(cycle(skills), TRIES):
        dealt = next(different_questions(skill.at(MIDDLE), rng, asked))
        exercise = skill.exercise(dealt)
        found.append((cost(exercise), dealt, Probe(skill.standard, choices_in(exercise))))
        if not any(cost(exercise)):
            break
    return min(found, key=lambda each: each[0])[1:]


def chain(
    syllabus: Syllabus, strand: str, rng: Random, asked: set[str], used: Collection[str]
) -> Iterator[tuple[Dealt, Probe]]:
    """Draw a question for each grade, from the top down, each on a prerequisite of the last.

    A standard that is not `used` comes before one that is, even if it is off the chain.
    """
    earlier: set[str] = set()
    for grade in reversed(GRADES):
        if skills := syllabus.in_grade(strand, grade):
            mixed = rng.sample(skills, len(skills))
            mixed.sort(key=lambda each: (each.standard in used, each.standard not in earlier))
            dealt, probe = quickest(mixed, rng, asked)
            earlier = set(leading_to(probe.standard))
            yield dealt, probe


def pool(syllabus: Syllabus, rng: Random) -> tuple[list[Dealt], list[Probe]]:
    """Deal the questions, with the probe of each at the same place."""
    questions: list[Dealt] = []
    probes: list[Probe] = []
    asked: set[str] = set()
    for strand in [*STRANDS] * CHAINS:
        for dealt, probe in chain(syllabus, strand, rng, asked, {each.standard for each in probes}):
            questions.append(dealt)
            probes.append(probe)
    return questions, probes
