"""Practice: ten questions from any quizzes, on the skills that a player most needs."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from itertools import chain, cycle, islice, zip_longest
from random import Random
from typing import Any

from app.engine.game import Context, Deal, Game
from app.engine.mastery.states import Mastery, SkillRecord, SkillState
from app.engine.messages import _
from app.engine.quiz.orders import Ladder, Source, different_questions
from app.engine.quiz.quiz import Quiz
from app.engine.quiz.rules import quiz_game
from app.engine.settings import Settings

QUESTIONS = 10


def choose(record: SkillRecord, paths: Sequence[Sequence[str]], today: date) -> list[str]:
    """Choose the skill of each question. `paths` are the quizzes that new skills may come from.

    Weak and due skills come first, in turn, and a weak one is asked twice. Then come those that
    are being learned, then the next new ones, and last those that will fall due soonest.
    """

    def those(state: SkillState) -> list[str]:
        return [key for key in record.skills if record.state(key, today) is state]

    def soonest(state: SkillState) -> list[str]:
        return sorted(those(state), key=lambda key: -record.skills[key].days_overdue(today))

    learning = sorted(those(SkillState.LEARNING), key=lambda key: -record.skills[key].share_missed)
    weak = [key for key in learning if record.is_weak(key)]
    urgent = [key for pair in zip_longest(weak, soonest(SkillState.DUE)) for key in pair if key]
    wanted = [key for key in urgent for _ in range(1 + (key in weak))]
    wanted += [*(key for key in learning if key not in weak), *weak]
    wanted += [*next_new(record, paths, today), *soonest(SkillState.SECURE)]
    counts = Counter(islice(cycle(wanted), QUESTIONS))
    # Each skill once, and then round again, so that the questions are mixed.
    return [key for turn in range(QUESTIONS) for key in counts if counts[key] > turn]


def next_new(record: SkillRecord, paths: Sequence[Sequence[str]], today: date) -> list[str]:
    """Find each quiz's first skill that has not been secure, if it is new."""
    mastered = {SkillState.SECURE, SkillState.DUE}
    firsts = (
        islice((k for k in path if record.state(k, today) not in mastered), 1) for path in paths
    )
    return [key for key in chain(*firsts) if key not in record.skills]


def weakest_first(
    source: Source, rng: Random, record: SkillRecord, paths: Sequence[Sequence[str]], today: date
) -> Ladder:
    """Deal the skills that a player most needs, each at the level that they have reached."""
    asked: set[str] = set()
    skills = {each.id: each.at(record.skills.get(each.id, Mastery()).level) for each in source}
    chosen = choose(record, paths, today)
    return [[next(different_questions(skills[key], rng, asked))] for key in chosen]


def practice_quiz(source: Source, first_steps: Sequence[Game[Any]]) -> Game[Any]:
    """Build Practice on some skills. It brings in new ones only from the quizzes `first_steps`."""
    paths = [list(game.quiz.skills) for game in first_steps if game.quiz]

    def deal(number: int, settings: Settings, context: Context) -> Deal:
        record = context.resources.get(SkillRecord, SkillRecord())
        return {"questions": weakest_first(source, Random(number), record, paths, context.today)}

    return quiz_game(
        Quiz(skills={each.id: each for each in source}),
        deal,
        slug="practice",
        title=_("Practice"),
        tagline=_("Ten questions on what you most need."),
        how_to_play=(
            _("Each student gets ten questions of their own, on their weak and due skills."),
        ),
        recalls=SkillRecord,
    )
