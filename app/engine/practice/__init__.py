"""Practice: ten questions from any quizzes, on the skills that a player most needs.

Each round has a skill, with a question at every level that it could have reached by then. A round
may also end in an aside: a step back from the skill of the round before, should that be missed
again. Each move stores which of them comes next.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import Any, NamedTuple

from app.engine.curriculum.start import Learner, Start
from app.engine.curriculum.syllabus import Syllabus
from app.engine.curriculum.tracks import track_for
from app.engine.game import Context, Deal, Game, Move
from app.engine.mastery.states import SkillRecord
from app.engine.messages import Text, _
from app.engine.modes.settings import NOT_LIVE
from app.engine.practice.needs import STUCK, Needs
from app.engine.quiz import rules
from app.engine.quiz import state as quiz_state
from app.engine.quiz.drill import Track, in_any_order
from app.engine.quiz.orders import different_questions
from app.engine.quiz.quiz import Endless, Quiz
from app.engine.quiz.skill import HARD, Dealt
from app.engine.quiz.state import NEXT, State
from app.engine.settings import Settings

QUESTIONS = 10
TO_RISE = 2  # right in a row
STEP_BACK = _("“{skill}” has been tricky, so here is something that it builds on: “{earlier}”.")


class Momentum(NamedTuple):
    """How a skill is going: the level to ask it at, and its run, as in `Needs.run`.

    >>> Momentum(0, 0).after(True).after(True), Momentum(2, 5).after(False)
    (Momentum(level=1, run=2), Momentum(level=1, run=-1))
    """

    level: int | None
    """None for a skill that has no levels."""
    run: int

    def moved(self) -> "Momentum":
        """Go down a level after a miss, and up after a run of right answers."""
        if self.level is None:
            return self
        if self.run < 0:
            return self._replace(level=max(self.level - 1, 0))
        return self._replace(level=self.level + (self.run >= TO_RISE and self.level < HARD))

    def after(self, is_right: bool) -> "Momentum":
        run = max(self.run, 0) + 1 if is_right else min(self.run, 0) - 1
        return self._replace(run=run).moved()


def momentum_of(needs: Needs, key: str) -> Momentum:
    level = needs.mastery(key).level if needs.syllabus.skills[key].draw_at else None
    return Momentum(level, needs.run(key)).moved()


def weakest_first(needs: Needs, rng: Random) -> Deal:
    """Deal the skills that a player most needs, with each question that their answers may reach."""
    chosen, asked = needs.choose(QUESTIONS), set[str]()
    momenta = {key: momentum_of(needs, key) for key in chosen}
    possible = {key: {momentum} for key, momentum in momenta.items()}

    def draw(key: str, level: int | None) -> Dealt:
        return next(different_questions(needs.syllabus.skills[key].at(level or 0), rng, asked))

    rounds, back = [], None
    for key in chosen:
        levels = {each.level or 0 for each in possible[key]}
        offered = [draw(key, n) if n in levels else None for n in range(max(levels) + 1)]
        if back and back != key:
            level = momenta.setdefault(back, momentum_of(needs, back)).level
            offered += [*[None] * ((level or 0) - len(offered)), draw(back, level)]
        rounds.append(offered)
        # Its momentum stays as it is if an aside takes its round.
        possible[key] |= {each.after(right) for each in possible[key] for right in (True, False)}
        may_stick = any(each.run <= -STUCK for each in possible[key])
        back = needs.step_back(key) if may_stick else None
    because = {back: key for key, back in reversed(needs.steps_back.items()) if back in chosen}
    plan = {
        "skills": chosen,
        "momenta": {key: [*momenta[key]] for key in momenta},
        "because": because,
    }
    return {"questions": rounds, "level": momenta[chosen[0]].level or 0, "plan": plan}


def momentum_after(state: State, key: str, moves: Sequence[Move]) -> Momentum:
    """Work out how a skill is going, from the answers in the rounds that are its own."""
    momentum = Momentum(*state.plan["momenta"][key])
    for planned, move in zip(state.plan["skills"], moves, strict=False):
        if planned == move.skill == key:
            momentum = momentum.after(move.right)
    return momentum


def is_aside(state: State) -> bool:
    return bool(state.current[0] != state.plan["skills"][len(state.done)])


def next_place(state: State, moves: Sequence[Move]) -> int:
    """Choose the next round's question: its aside after repeated misses, or else its own."""
    key, offered = state.plan["skills"][len(moves)], state.questions[len(moves)]
    is_stuck = not is_aside(state) and momentum_after(state, moves[-1].skill, moves).run <= -STUCK
    if is_stuck and offered[-1][0] != key:
        return len(offered) - 1
    return momentum_after(state, key, moves).level or 0


def read(quiz: Quiz, state: State, typed: str, context: Context) -> Move:
    """Mark an answer, with the level at which it was asked, and choose the next question."""
    move = rules.read(quiz, state, typed, context)
    if not state.plan:  # as in a play from before Practice had one
        return move
    earlier = [each.move for each in state.done]
    momentum = momentum_after(state, move.skill, [] if is_aside(state) else earlier)
    if len(earlier) + 1 == state.length:
        return replace(move, level=momentum.level)
    data = {**move.data, NEXT: next_place(state, [*earlier, move])}
    return replace(move, level=momentum.level, data=data)


@dataclass(frozen=True)
class PracticeView(quiz_state.View):
    why: Text
    """Why this question is a step back, if it is one."""


def why(quiz: Quiz, state: State) -> Text:
    if state.over or not state.plan:
        return ""
    key = state.current[0]
    tricky = state.done[-1].dealt[0] if is_aside(state) else state.plan["because"].get(key)
    if not tricky:
        return ""
    return STEP_BACK.format(skill=quiz.skills[tricky].name, earlier=quiz.skills[key].name)


def view(quiz: Quiz, state: State) -> PracticeView:
    return PracticeView(**vars(quiz_state.view(quiz, state)), why=why(quiz, state))


def practice_quiz(syllabus: Syllabus) -> Game[Any]:
    """Build Practice on some skills. It brings in only new ones that have a standard."""

    def tracks(rng: Random, settings: Settings, context: Context) -> list[Track]:
        learner = context.get(Learner)
        needs = Needs(syllabus, learner.record, learner.start, context.today)
        keys = dict.fromkeys([*needs.choose(QUESTIONS), *needs.new()])
        return in_any_order([track_for(syllabus, quiz.skills[key], learner) for key in keys], rng)

    quiz: Quiz = Quiz(skills=syllabus.skills, endless=Endless(tracks))

    def deal(number: int, settings: Settings, context: Context) -> Deal:
        learner = context.resources.get(Learner, Learner(SkillRecord(), Start()))
        needs = Needs(syllabus, learner.record, learner.start, context.today)
        return weakest_first(needs, Random(number))

    return rules.quiz_game(
        quiz,
        deal,
        slug="practice",
        family=None,
        title=_("Practice"),
        tagline=_("Ten questions on what you most need."),
        how_to_play=(
            _("Each student gets questions of their own, on their weak and due skills."),
            _("New skills come in a few at a time, starting at each student's level."),
        ),
        class_settings=(NOT_LIVE,),
        recalls=Learner,
        read=partial(read, quiz),
        view=partial(view, quiz),
    )
