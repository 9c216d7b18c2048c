"""Populations, and the samples that do and do not represent them."""

from random import Random
from typing import Any, NamedTuple

from app.engine.messages import Message, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.kinds.choose import Choose, yes_or_no
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, leveled


class Study(NamedTuple):
    goal: Message
    population: Message
    fair: Message
    narrow: Message
    """A way to choose that leaves most of the population out."""
    volunteers: Message


SAMPLE_OR_POPULATION = Mistake(
    "sample-or-population",
    _("Sample and population mixed up"),
    _("The population is the whole group. The sample is the part of it that is studied."),
)
ONE_GROUP = Mistake(
    "sample-from-one-group",
    _("A sample from one special group trusted"),
    _("Everyone in the population needs the same chance to be chosen."),
)
VOLUNTEERS = Mistake(
    "volunteers-trusted",
    _("A sample of volunteers trusted"),
    _("People who choose to answer often think differently from the rest."),
)
RANDOM_DOUBTED = Mistake(
    "random-sample-doubted",
    _("A random sample not trusted"),
    _("A random sample tends to be like its population, though it is much smaller."),
)
STUDIES = (
    Study(
        _("A school wants to know its students' favorite sport."),
        _("All the students at the school"),
        _("Ask {count} students picked at random from the school's list."),
        _("Ask {count} students picked at random from the soccer club."),
        _("Ask the first {count} students who offer to answer the survey."),
    ),
    Study(
        _("A town wants to know how often its residents read."),
        _("All the residents of the town"),
        _("Ask {count} residents drawn by lot from the town's list."),
        _("Ask {count} residents picked at random in the town's library."),
        _("Ask the first {count} residents who reply to a poster."),
    ),
    Study(
        _("A company wants to know how its workers get to work."),
        _("All the workers at the company"),
        _("Put every worker's name in a box, and draw {count}."),
        _("Ask {count} workers picked at random at the bike rack."),
        _("Email every worker, and use the first {count} replies."),
    ),
    Study(
        _("A gym wants to know when its members like to exercise."),
        _("All the members of the gym"),
        _("Have a computer pick {count} of all the members at random."),
        _("Ask {count} members picked at random early one morning."),
        _("Use the first {count} notes that members put in a comment box."),
    ),
    Study(
        _("A theater wants to know which films its customers like."),
        _("All the customers of the theater"),
        _("Ask {count} customers picked at random from a year's ticket sales."),
        _("Ask {count} customers picked at random as they leave a cartoon."),
        _("Ask the first {count} customers who click on a poll on its website."),
    ),
    Study(
        _("A summer camp wants to know which activity its campers like best."),
        _("All the campers at the camp"),
        _("Number all the campers, and draw {count} numbers from a hat."),
        _("Ask {count} campers picked at random at the swimming pool."),
        _("Ask all the campers, and count the first {count} who raise a hand."),
    ),
)
WHY = (
    _("Everyone in the population has the same chance, so the sample is likely to represent it."),
    _("Only one special group can be chosen, so the sample is biased."),
    _("Those people choose themselves, so the sample is biased."),
)
"""About a study's three ways to choose."""
POPULATION_IS = _("The population is the whole group: {group}")


def draw_study(level: int, rng: Random) -> list[Any]:
    """Draw a study and the sizes of its three samples. If hard, a biased one is the largest."""
    size = rng.randrange(30, 65, 5)
    sizes = (
        [size, *rng.sample([size + 20, size + rng.choice([-10, 10])], 2)]
        if level == HARD
        else [size] * 3
    )
    return [rng.randrange(len(STUDIES)), sizes, rng.choice([0, 0, 1, 2])]


def name_group(place: int, sizes: list[int], way: int) -> Exercise:
    study, sample = STUDIES[place], _("The {count} people who are asked", count=sizes[0])
    right, wrong = (sample, study.population) if way else (study.population, sample)
    question = _("What is the sample?") if way else _("What is the population?")
    told = _("It asks {count} of them, picked at random.", count=sizes[0])
    return Exercise(
        ask=joined([study.goal, told, question]),
        answer=Choose(right, {SAMPLE_OR_POPULATION: wrong}, _("The people who are not asked")),
        steps=[
            POPULATION_IS.format(group=study.population),
            _("The sample is the part that is studied: {group}", group=sample),
        ][:: 1 if way else -1],
    )


def best_sample(place: int, sizes: list[int], _way: int) -> Exercise:
    study = STUDIES[place]
    fair, narrow, offered = (it.format(count=n) for it, n in zip(study[2:], sizes, strict=True))
    return Exercise(
        ask=joined([study.goal, _("Which sample is most likely to represent the population?")]),
        answer=Choose(fair, {ONE_GROUP: narrow, VOLUNTEERS: offered}),
        steps=[POPULATION_IS.format(group=study.population), joined([fair, WHY[0]])],
        seconds=60,
    )


def judge_sample(place: int, sizes: list[int], way: int) -> Exercise:
    study = STUDIES[place]
    plan = _("Its plan: {plan}", plan=study[2 + way].format(count=sizes[way]))
    return Exercise(
        ask=joined([study.goal, plan, _("Is this sample likely to represent the population?")]),
        answer=yes_or_no(way == 0, (RANDOM_DOUBTED, ONE_GROUP, VOLUNTEERS)[way]),
        steps=[POPULATION_IS.format(group=study.population), WHY[way]],
    )


SKILLS = (
    leveled(
        "7.SP.A.1",
        "statistics/fair-samples",
        _("Random and biased samples"),
        [SAMPLE_OR_POPULATION, ONE_GROUP, VOLUNTEERS, RANDOM_DOUBTED],
        group=Variant(draw_study, name_group, levels=(EASY,)),
        best=Variant(draw_study, best_sample, levels=(MIDDLE, HARD)),
        judge=Variant(draw_study, judge_sample),
    ),
)
