"""A quiz so far, and what its player sees of that."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from app.engine.errors import BadInput
from app.engine.game import Deal, Move
from app.engine.messages import Text, from_data
from app.engine.mistakes import Mistake
from app.engine.quiz.orders import Ladder, round_at
from app.engine.quiz.question import Authored, Figure, Question
from app.engine.quiz.quiz import Quiz
from app.engine.quiz.skill import Dealt, Exercise

POINTS = 10
UNMARKED = "unmarked"
"""The skill of a move that has no verdict, such as a vote in a poll."""
NEXT = "next"
"""In a quiz that chooses its own way, a move's data has this: the next question's place in its
round, or None to end the quiz. A replay then chooses nothing again."""


class Rulings(NamedTuple):
    """What a teacher has decided about the answers in an activity. No move is changed by it."""

    accepted: frozenset[str] = frozenset()
    """The `mistake` ids of wrong answers that count as right."""
    is_withheld: bool = False
    """Whether this viewer must not yet learn what was right."""


class Turn(NamedTuple):
    dealt: Dealt
    level: int
    move: Move


class State(NamedTuple):
    """A quiz so far. The fields up to `title` come from the deal, which may leave some out."""

    questions: Ladder
    level: int = 0
    lives: int | None = None
    goal: int | None = None
    """The right answers in a row that win, when the quiz is another game's problem."""
    skipped: Sequence[int] = ()
    """The levels that are stepped over."""
    levels: Sequence[int] = ()
    """Each round's level, where a live round has set them."""
    rounds: int = 0
    """How many it asks, if that is not one from each round of `questions`."""
    plan: Any = None
    """What a quiz that chooses its own way needs to know for that."""
    title: Any = ""
    """A set's title, or a message as data."""
    streak: int = 0
    done: tuple[Turn, ...] = ()
    rulings: Rulings = Rulings()

    @property
    def length(self) -> int:
        return self.rounds or len(self.questions)

    @property
    def over(self) -> bool:
        return self.lives == 0 or self.streak == self.goal or len(self.done) == self.length

    @property
    def current(self) -> Dealt:
        return round_at(self.questions, len(self.done))[self.level]

    @property
    def marked(self) -> list[Turn]:
        return [each for each in self.done if each.move.skill != UNMARKED]

    def counts(self, move: Move) -> bool:
        return move.right or move.mistake in self.rulings.accepted

    def next_level(self, change: int) -> int:
        """Return the next level up or down that is in use, or else the same one."""
        levels = [each for each in range(len(self.questions[0])) if each not in self.skipped]
        beyond = (each for each in levels if (each - self.level) * change > 0)
        return min(beyond, key=lambda each: abs(each - self.level), default=self.level)


def deal_asking(questions: Sequence[tuple[int, Dealt]], title: Any = "") -> Deal:
    """Make a deal that asks just these questions, each at its level, whatever is answered."""
    rounds = [[*[None] * level, dealt] for level, dealt in questions]
    levels = [level for level, _dealt in questions]
    return {"questions": rounds, "level": levels[0], "levels": levels, "title": title}


@dataclass(frozen=True)
class Answered:
    """A question with the answer that it got. It is worked out only if it is shown."""

    quiz: Quiz = field(repr=False, compare=False)
    dealt: Dealt = field(compare=False)
    move: Move
    right: bool

    @cached_property
    def exercise(self) -> Exercise:
        return self.quiz.exercise(self.dealt)

    @property
    def skill(self) -> Text:
        return self.quiz.skills[self.dealt[0]].name

    @property
    def given(self) -> str:
        return str(self.move.data["given"])

    @property
    def is_accepted(self) -> bool:
        """Whether it is right only because the teacher has ruled so."""
        return self.right and not self.move.right

    @property
    def whys(self) -> list[Authored]:
        return [] if self.is_accepted else list(map(Authored, self.move.data.get("whys", ())))

    @property
    def mistakes(self) -> list[Mistake]:
        """The named mistakes that would each explain it."""
        ids = self.move.data.get("mistakes", [self.move.mistake])
        return [each for each in self.quiz.skills[self.dealt[0]].mistakes if each.id in ids]

    @property
    def mistake(self) -> Mistake | None:
        """The mistake that was made, if only one fits."""
        return self.mistakes[0] if len(self.mistakes) == 1 else None

    @cached_property
    def correction(self) -> Figure | None:
        with suppress(BadInput):  # a student who was silent has nothing to correct
            return None if self.right else self.exercise.answer.correction(self.given)
        return None


@dataclass(frozen=True)
class View:
    title: Text
    question: Question | None
    round: int
    rounds: int
    answer_count: int
    score: int | None
    """None while the verdicts are withheld. There is then no `last`, and nothing `answered`."""
    level: tuple[Text, Text] | None
    """Its label and its name."""
    level_change: int
    lives: int | None
    goal: int | None
    streak: int
    last: Answered | None
    answered: Sequence[Answered]

    @property
    def prompt(self) -> Text:
        return self.question.prompt if self.question else ""


def shown_level(quiz: Quiz, state: State, level: int) -> tuple[Text, Text] | None:
    skills = (quiz.skills[dealt[0]] for each in state.questions for dealt in each if dealt)
    if quiz.levels and any(map(quiz.levels.apply_to, skills)):
        return quiz.levels.label, quiz.levels.name(level)
    return None


def view(quiz: Quiz, state: State) -> View:
    is_shown = not state.rulings.is_withheld
    turns = state.marked if is_shown else []
    answered = [Answered(quiz, each.dealt, each.move, state.counts(each.move)) for each in turns]
    last_level = state.done[-1].level if state.done else state.level
    level = last_level if state.over else state.level
    return View(
        title=from_data(state.title),
        question=None if state.over else quiz.exercise(state.current).question,
        round=len(state.done) + (not state.over),
        rounds=state.length,
        answer_count=len(state.done),
        score=POINTS * sum(each.right for each in answered) if is_shown else None,
        level=shown_level(quiz, state, level),
        level_change=level - last_level,
        lives=state.lives,
        goal=state.goal,
        streak=state.streak if is_shown else 0,
        last=answered[-1] if turns and turns[-1] is state.done[-1] else None,
        answered=answered,
    )
