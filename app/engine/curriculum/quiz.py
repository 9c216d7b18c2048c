"""The one quiz that asks any mix of the standards' skills, each at three levels."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import cycle, islice
from operator import attrgetter
from random import Random
from typing import Any

from app.engine.curriculum.start import Learner
from app.engine.curriculum.syllabus import Syllabus
from app.engine.curriculum.tracks import track_for
from app.engine.errors import BadSetting
from app.engine.game import Context, Deal, Game
from app.engine.messages import Joined, Message, Series, _, pgettext
from app.engine.quiz.drill import Track, in_any_order
from app.engine.quiz.levels import RULE, adaptive_game, numbered_levels
from app.engine.quiz.orders import Source, different_questions
from app.engine.quiz.quiz import SHEET_LENGTH, Endless, Paper, Quiz
from app.engine.quiz.skill import EASY, LEVELS, Dealt, Exercise, Skill
from app.engine.quiz.state import State
from app.engine.settings import NO_SKILL, Choice, Option, Settings, SkillList
from app.engine.spelling import Spelling

MAX_SKILLS = 100  # more than any grade has
ROUNDS = 10
SHORTEST, LONGEST = 45, 180  # seconds in a live round
FIXED_LEVELS = (
    Option("1", pgettext("a level", "Easier")),
    Option("2", pgettext("a level", "Medium")),
    Option("3", pgettext("a level", "Harder")),
)
LEVEL = Choice(
    name="level",
    label=_("Level"),
    options=(Option("auto", _("Moves up and down")), *FIXED_LEVELS),
)
PRINTED_LEVEL = Choice(
    name="level",
    label=_("Level"),
    options=(Option("all", _("All levels, easiest first")), *FIXED_LEVELS),
)


@cache  # every version of a worksheet asks for them
def samples(skill: Skill) -> Sequence[Dealt]:
    """Draw a skill's sample question at each level. No game and no sheet of this quiz asks them."""
    rng, shown = Random(skill.id), set[str]()
    return [next(different_questions(skill.at(level), rng, shown)) for level in LEVELS]


class Mixer:
    """Deals a mix of skills in turns, with no question twice. Nothing outside the mix counts."""

    def __init__(self, mix: Source, rng: Random) -> None:
        self.order = rng.sample(sorted(mix, key=lambda each: each.id), len(mix))
        asked = {each.key(dealt) for each in mix for dealt in samples(each)}
        self.questions = {
            (each, level): different_questions(each.at(level), rng, asked)
            for each in mix
            for level in LEVELS
        }

    def turns(self, count: int) -> Iterator[Skill]:
        return islice(cycle(self.order), count)

    def one(self, skill: Skill, level: int) -> Dealt:
        return next(self.questions[skill, level])

    def round(self, skill: Skill, fixed: int | None) -> list[Dealt]:
        """Deal a question for each level. Where the level makes no difference, one serves all."""
        if fixed is None and skill.draw_at:
            return [self.one(skill, level) for level in LEVELS]
        return [self.one(skill, fixed or EASY)] * len(LEVELS)


def fixed_level(settings: Settings) -> int | None:
    return int(settings["level"]) - 1 if settings["level"].isdigit() else None


def word_count(text: object) -> int:
    """Count the words of a text in English, without writing it out."""
    match text:
        case Message():
            return len(text.english.split()) + sum(map(word_count, text.arguments.values()))
        case Series(items=parts) | Joined(parts=parts):
            return sum(map(word_count, parts))
    return 0


def seconds_for(exercise: Exercise) -> int:
    """Allow time to read a question and its figure, and to do each step of its working."""
    reading = word_count(exercise.question.prompt) + (15 if exercise.figure else 0)
    needed = 10 + reading + 12 * len(exercise.steps)
    return min(max(15 * round(needed / 15), SHORTEST), LONGEST)


def timed(work: Callable[..., Exercise], *arguments: Any) -> Exercise:
    exercise = work(*arguments)
    return replace(exercise, seconds=exercise.seconds or seconds_for(exercise))


def skills_quiz(source: Source) -> Game[State]:
    """Build the quiz whose setting `skills` lists the ids of those in a source that it asks."""
    skills = {each.id: replace(each, work=partial(timed, each.work)) for each in source}
    names = {each.id: each.name for each in source}
    syllabus = Syllabus(source)
    which = SkillList(name="skills", label=_("Skills"), names=names, most=MAX_SKILLS)

    def mixer(settings: Settings, rng: Random) -> Mixer:
        if not (mix := [skills[key] for key in settings["skills"]]):
            raise BadSetting(which.name, NO_SKILL)
        return Mixer(mix, rng)

    def ladder(number: int, rounds: int, settings: Settings) -> Deal:
        mix, fixed = mixer(settings, Random(number)), fixed_level(settings)
        return {
            "questions": [mix.round(each, fixed) for each in mix.turns(rounds)],
            "level": fixed or EASY,
            "skipped": [] if fixed is None else [each for each in LEVELS if each != fixed],
        }

    def sheet(
        rng: Random, settings: Settings, sets: Mapping[str, object], spelling: Spelling
    ) -> list[Dealt]:
        mix, count = mixer(settings, Random(rng.getrandbits(64))), settings["questions"]
        fixed = fixed_level(settings)
        return [
            mix.one(each, place * len(LEVELS) // count if fixed is None else fixed)
            for place, each in enumerate(mix.turns(count))
        ]

    def tracks(rng: Random, settings: Settings, context: Context) -> list[Track]:
        mix, fixed = [skills[key] for key in settings["skills"]], fixed_level(settings)
        if fixed is not None:
            return in_any_order([([(each.id, fixed)], 0) for each in mix], rng)
        return in_any_order([track_for(syllabus, each, context.get(Learner)) for each in mix], rng)

    def like(missed: Sequence[tuple[str, int]]) -> Settings:
        return {which.name: [key for key in skills if key in dict(missed)]}

    quiz = Quiz(
        skills=skills,
        levels=numbered_levels(len(LEVELS), like)._replace(apply_to=attrgetter("draw_at")),
        paper=Paper((which, SHEET_LENGTH, PRINTED_LEVEL), sheet),
        endless=Endless(tracks),
    )
    return adaptive_game(
        quiz,
        ladder,
        (LEVEL,),
        rounds=ROUNDS,
        first=(which,),
        slug="skills",
        title=_("Math by grade"),
        tagline=_("Every skill from grade 3 to grade 8."),
        how_to_play=(RULE, _("After each answer you see how it is worked out.")),
    )
