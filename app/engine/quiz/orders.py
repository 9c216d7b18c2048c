"""The orders in which a source's questions are dealt.

A source is any list of skills. Each question of a teacher's set is a skill that always draws that
question, so a set is a source too, and so is a mix.
"""

from collections.abc import Iterator, Sequence
from random import Random

from app.engine.quiz.skill import Dealt, Skill

MAX_DRAWS = 1000  # in search of one new question

Source = Sequence[Skill]
Ladder = Sequence[Sequence[Dealt]]
"""For each round, a question at every level. No chance is left once a quiz has started."""


def round_at(ladder: Ladder, index: int) -> Sequence[Dealt]:
    """Return the questions that a round offers. A ladder's last round serves for any later one."""
    return ladder[min(index, len(ladder) - 1)]


def adaptive(source: Source, rng: Random, count: int) -> Ladder:
    """Make each skill a level, easiest first. A right answer moves up, and a wrong one down."""
    asked: set[str] = set()
    levels = [different_questions(each, rng, asked) for each in source]
    return [[next(level) for level in levels] for _ in range(count)]


def fixed(source: Source, rng: Random, count: int) -> Ladder:
    """Ask `count` of the skills once each, in their own order."""
    places = sorted(rng.sample(range(len(source)), count))
    return [[source[place].deal(rng)] for place in places]


def shuffled(source: Source, rng: Random, count: int) -> Ladder:
    """Ask `count` of the skills once each, in any order."""
    return [[each.deal(rng)] for each in rng.sample(source, count)]


def different_questions(skill: Skill, rng: Random, asked: set[str]) -> Iterator[Dealt]:
    """Draw questions whose keys are not in `asked`, and start over when the skill runs out."""
    own: set[str] = set()
    while True:
        for _ in range(MAX_DRAWS):
            if (key := skill.key(dealt := skill.deal(rng))) not in asked:
                break
        else:
            asked -= own
        asked.add(key)
        own.add(key)
        yield dealt
