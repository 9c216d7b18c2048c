"""Find my level: a short quiz that says at which grade to begin in each strand.

Each move stores the place of the next question, and the last one stores the levels, so a replay
estimates nothing.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from random import Random
from typing import Any, NamedTuple

from app.engine.curriculum.domains import DOMAINS, STRANDS
from app.engine.curriculum.prerequisites import leading_to
from app.engine.curriculum.standards import STANDARDS
from app.engine.curriculum.start import MIDDLE_GRADE, Start, chosen_grade, grade_choice
from app.engine.curriculum.syllabus import Syllabus
from app.engine.game import Context, Deal, Game, Move, Review
from app.engine.grading import Grade, Scoring, Tally
from app.engine.messages import Text, _
from app.engine.placement import estimate
from app.engine.placement.estimate import Belief, Evidence
from app.engine.placement.probes import Probe, pool
from app.engine.quiz import rules
from app.engine.quiz import state as quiz_state
from app.engine.quiz.quiz import Quiz
from app.engine.quiz.skill import Skill
from app.engine.quiz.state import NEXT, State, Turn
from app.engine.settings import Settings

SLUG = "placement"
"""It is also the skill of every move, so that no report or record counts a probe as practice."""
MOST_QUESTIONS = 20
NOT_LEARNED = "?"
"""The answer that "I haven't learned this yet" sends."""
SURE_ENOUGH = 0.01  # the most doubt, in each strand, with which it ends early
ON_THE_PATH = 1.25  # how much it favors a question that is linked to the strand's last


def probes_of(plan: Mapping[str, Any]) -> list[Probe]:
    return [Probe(*each) for each in plan["probes"]]


def evidence(probe: Probe, move: Move) -> Evidence:
    standard, is_passed = STANDARDS[probe.standard], not move.data["given"]
    return Evidence(standard.strand, standard.grade, move.right, probe.luck, is_passed)


def beliefs_after(plan: Mapping[str, Any], done: Sequence[Turn]) -> Mapping[str, Belief]:
    """Estimate the level in each strand that has questions."""
    probes = probes_of(plan)
    strands = dict.fromkeys(STANDARDS[each.standard].strand for each in probes)
    answers = [evidence(probes[each.level], each.move) for each in done]
    return estimate.beliefs(strands, plan["grade"], answers)


def are_linked(one: str, other: str) -> bool:
    return one in leading_to(other) or other in leading_to(one)


def next_place(plan: Mapping[str, Any], done: Sequence[Turn]) -> int | None:
    """Choose the question that will tell the most, or None if enough is known."""
    probes, beliefs = probes_of(plan), beliefs_after(plan, done)
    asked = [probes[each.level].standard for each in done]
    last = {STANDARDS[code].strand: code for code in asked}

    @cache
    def telling(strand: str, grade: int, luck: float) -> float:
        return estimate.worth_asking(beliefs[strand], grade, luck)

    def worth(place: int) -> float:
        standard = STANDARDS[probes[place].standard]
        found = telling(standard.strand, standard.grade, probes[place].luck)
        if standard.strand in last and are_linked(standard.code, last[standard.strand]):
            found *= ON_THE_PATH
        return found / (1 + asked.count(standard.code))

    left = sorted(set(range(len(probes))) - {each.level for each in done})
    is_sure = all(
        strand in last and estimate.doubt(belief) < SURE_ENOUGH
        for strand, belief in beliefs.items()
    )
    return None if is_sure or len(done) == MOST_QUESTIONS else max(left, key=worth, default=None)


def first_place(plan: Mapping[str, Any]) -> int:
    """Choose a question to warm up on: a typed one, of the grade before the student's."""
    probes, wanted = probes_of(plan), (plan["grade"] or MIDDLE_GRADE) - 1

    def unfitness(place: int) -> tuple[int, int]:
        return abs(STANDARDS[probes[place].standard].grade - wanted), probes[place].choices

    return min(range(len(probes)), key=unfitness)


def read(quiz: Quiz, state: State, typed: str, context: Context) -> Move:
    """Mark an answer, and decide what comes of it: another question, or the levels."""
    if typed.strip() == NOT_LEARNED:
        marked = rules.silence(quiz, state)
    else:
        marked = rules.read(quiz, state, typed, context)
    named = {"mistakes": [marked.mistake]} if marked.mistake else {}
    move = Move({**marked.data, **named}, marked.right, marked.points, SLUG, state.level)
    done = (*state.done, Turn(state.current, state.level, move))
    data = {**move.data, NEXT: next_place(state.plan, done)}
    if data[NEXT] is None:
        beliefs = beliefs_after(state.plan, done)
        data["levels"] = {strand: estimate.best_level(each) for strand, each in beliefs.items()}
    return replace(move, data=data)


class Beginning(NamedTuple):
    """Where to begin in one strand."""

    strand: str
    grade: int
    skill: Skill | None

    @property
    def name(self) -> Text:
        return STRANDS[self.strand]

    @property
    def domain(self) -> Text:
        return DOMAINS[STANDARDS[self.skill.standard].domain] if self.skill else ""


def beginning(quiz: Quiz, state: State, strand: str, grade: int) -> Beginning:
    """Suggest a skill at a level: one that was missed if possible, and else one not asked."""
    standards = [STANDARDS[each.standard] for each in probes_of(state.plan)]
    verdicts = {standards[each.level]: 1 if each.move.right else -1 for each in state.done}
    places = (n for n, each in enumerate(standards) if (each.strand, each.grade) == (strand, grade))
    place = min(places, key=lambda n: verdicts.get(standards[n], 0), default=None)
    skill = None if place is None else quiz.skills[state.questions[0][place][0]]
    return Beginning(strand, grade, skill)


@dataclass(frozen=True)
class PlacementView(quiz_state.View):
    beginnings: Sequence[Beginning]
    """There are none until it has been played out."""
    not_learned: str = NOT_LEARNED


def view(quiz: Quiz, state: State) -> PlacementView:
    levels = state.done[-1].move.data.get("levels", {}) if state.done else {}
    found = [beginning(quiz, state, each, levels[each]) for each in STRANDS if each in levels]
    return PlacementView(**vars(quiz_state.view(quiz, state)), beginnings=found)


def taking_part(tally: Tally, settings: Settings) -> Grade:
    """Give full marks for taking part, since about half of the questions are meant to be missed."""
    return Grade(100, _("For taking part"), _("Question {number}", number=tally.moves + 1))


def placement_quiz(syllabus: Syllabus) -> Game[State]:
    """Build Find my level on the skills that have a standard."""
    quiz = Quiz(skills=syllabus.skills)

    def deal(number: int, settings: Settings, context: Context) -> Deal:
        grade = chosen_grade(settings["grade"]) or context.resources.get(Start, Start()).grade
        questions, probes = pool(syllabus, Random(number))
        plan = {"grade": grade, "probes": list(map(list, probes))}
        first = first_place(plan)
        return {"questions": [questions], "rounds": MOST_QUESTIONS, "level": first, "plan": plan}

    return rules.quiz_game(
        quiz,
        deal,
        slug=SLUG,
        family=None,
        title=_("Find my level"),
        tagline=_("A few questions show where to begin."),
        how_to_play=(
            _("There are at most {most} questions. It is not a test.", most=MOST_QUESTIONS),
            _("Some are meant to be too hard. If one is new to you, say so instead of guessing."),
            _("At the end you see where to begin, and Practice starts from there."),
        ),
        settings=(grade_choice(_("I'm not sure")),),
        class_settings=(grade_choice(_("As each student's")),),
        recalls=Start,
        read=partial(read, quiz),
        view=partial(view, quiz),
        review=Review(shows_unfinished=True),
        scoring=Scoring(grade=taking_part, is_counted=False),
    )
