"""A skill, which is a kind of question, and an exercise, which is one question worked out."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from random import Random
from string import ascii_lowercase
from typing import Any, NamedTuple

from app.engine.answers.counted import without_counted
from app.engine.errors import NoNumber
from app.engine.messages import Text, _
from app.engine.mistakes import Mistake
from app.engine.quiz.kinds import AnswerKind, Marked
from app.engine.quiz.question import Figure, Question
from app.engine.spelling import Spelling

Dealt = Sequence[Any]
"""One question as it is stored: the id of its skill, and then the skill's arguments."""
Draw = Callable[[Random], list[Any]]
"""Draws the arguments of one question, as data that survives a trip through JSON."""
Slips = Mapping[Mistake, Any]
"""The value that each mistake leads to in one question, or else a test of a wrong value."""
WORK_OUT = _("Work out")
EASY, MIDDLE, HARD = LEVELS = (0, 1, 2)
MAX_TRIES = 10_000


@dataclass(frozen=True, kw_only=True)
class Exercise:
    """One question, with its answer and its working. A text that is a plain `str` is `Math`."""

    ask: Text = WORK_OUT
    given: Text = ""
    figure: Figure | None = None
    ask_on_paper: Text = ""
    """What a printed sheet asks, where that differs."""
    answer: AnswerKind
    steps: Sequence[Text] = ()
    """The last one ends in the answer."""
    step_figures: Sequence[Figure] = ()
    note: Text = ""
    """A remark or an explanation, which is shown with the verdict."""
    slips: Slips | Callable[[], Slips] = field(default_factory=dict)
    """Give slow ones as a function, which is called only for a wrong answer."""
    seconds: int | None = None
    """Its own time in a live round."""

    @property
    def question(self) -> Question:
        return Question(self.ask, self.given, self.figure, self.answer.entry)

    @property
    def every_slip(self) -> Slips:
        """Its own slips, and those that its answer names, as a choice's wrong options do."""
        return {**self.answer.slips, **(self.slips() if callable(self.slips) else self.slips)}

    @property
    def rewards_a_slip(self) -> bool:
        """Whether a named mistake happens to give the right answer, as adding does in 2 × 2."""
        slips = self.every_slip.values()
        return any(self.answer.accepts(each) for each in slips if not callable(each))

    def mark(self, typed: str, spelling: Spelling) -> Marked:
        """Mark an answer, which may name what the question counts, as 12 bags does."""
        try:
            return self.answer.mark(typed, spelling)
        except NoNumber:
            if number := without_counted(typed, self.ask, spelling):
                return self.answer.mark(number, spelling)
            raise

    def diagnose(self, given: Any) -> list[Mistake]:
        """List every mistake that would lead to this wrong value."""
        return [
            mistake
            for mistake, slipped in self.every_slip.items()
            if (slipped(given) if callable(slipped) else self.answer.is_same(given, slipped))
        ]

    def mistake_ids(self, given: Any) -> list[str]:
        """List the ids under which reports count this wrong value."""
        return [each.id for each in self.diagnose(given)]

    def move_data(self, marked: Marked | None) -> dict[str, Any]:
        """Write what is stored of an answer, or of a silence in a live round."""
        return {"given": marked.given if marked else ""}


@dataclass(frozen=True, eq=False)
class Skill:
    """A kind of question: how its arguments are drawn, and how they are worked out."""

    id: str
    """Unique in Recess. It is stored with each question and move, so it never changes."""
    name: Text
    draw: Draw
    work: Callable[..., Exercise]
    """Works a question out from the arguments that were drawn."""
    mistakes: Sequence[Mistake] = ()
    """All that its exercises can name."""
    identity: Callable[..., object] | None = None
    """Gives the data that tells questions apart, where that is not the skill and its arguments."""
    draw_at: Callable[[int, Random], list[Any]] | None = None
    """Draws at a level, if it has easier and harder questions."""
    standard: str = ""
    """The Common Core standard that it practices, such as 3.NF.A.2."""
    parts: str = ""
    """The lettered parts of that standard that it practices, such as "ab"."""
    marks: Callable[..., bool] | None = None
    """Tells from its arguments whether a question is marked, to spare working out a long deal."""

    def at(self, level: int) -> "Skill":
        return replace(self, draw=partial(self.draw_at, level)) if self.draw_at else self

    def practicing(self, standard: str) -> "Skill":
        """Give it a standard, whose code may end in the lettered parts that it practices."""
        code = standard.rstrip(ascii_lowercase)
        return replace(self, standard=code, parts=standard.removeprefix(code))

    def deal(self, rng: Random) -> Dealt:
        return [self.id, *self.draw(rng)]

    def exercise(self, dealt: Dealt) -> Exercise:
        return worked_out(self.work, json.dumps(dealt[1:]))

    def is_marked(self, dealt: Dealt) -> bool:
        return self.marks(*dealt[1:]) if self.marks else self.exercise(dealt).answer.is_marked

    def key(self, dealt: Dealt) -> str:
        """Return a text that is equal for two deals of one question, however it is worded."""
        return json.dumps(self.identity(*dealt[1:]) if self.identity else dealt)


@lru_cache(512)  # a question is shown, marked and then explained within seconds
def worked_out(work: Callable[..., Exercise], arguments: str) -> Exercise:
    return work(*json.loads(arguments))


def skill(
    id: str, name: Text, draw: Draw, mistakes: Sequence[Mistake] = (), **options: Any
) -> Callable[[Callable[..., Exercise]], Skill]:
    """Make a skill of the function that works its questions out."""
    return lambda work: Skill(id, name, draw, work, mistakes, **options)


class Variant(NamedTuple):
    """One form of a skill's question: how its numbers are drawn, and how it is worked out."""

    draw: Callable[..., list[Any]]
    work: Callable[..., Exercise]
    levels: Sequence[int] = LEVELS
    """Those at which a `leveled` skill asks it."""


def varied(id: str, name: Text, mistakes: Sequence[Mistake], **variants: Variant) -> Skill:
    """Make a skill of some variants. A variant's name is stored, even if it is the only one."""

    def draw(rng: Random) -> list[Any]:
        chosen = rng.choice(list(variants))
        return [chosen, *variants[chosen].draw(rng)]

    def work(chosen: str, *numbers: Any) -> Exercise:
        return variants[chosen].work(*numbers)

    return Skill(id, name, draw, work, mistakes)


def leveled(
    standard: str, id: str, name: Text, mistakes: Sequence[Mistake], **variants: Variant
) -> Skill:
    """Make a skill with three levels for a standard.

    Each variant's `draw` takes a level and then the random numbers. A question that would reward
    one of its mistakes is drawn again.
    """

    def draw_at(level: int, rng: Random) -> list[Any]:
        level = min(level, HARD)
        chosen = rng.choice([key for key, each in variants.items() if level in each.levels])
        draw, work, _levels = variants[chosen]
        return [chosen, *drawn(partial(draw, level, rng), lambda *it: not work(*it).rewards_a_slip)]

    return replace(
        varied(id, name, mistakes, **variants),
        draw=partial(draw_at, MIDDLE),
        draw_at=draw_at,
    ).practicing(standard)


def drawn(draw: Callable[[], list[Any]], is_good: Callable[..., object]) -> list[Any]:
    """Draw arguments until they make a good question."""
    for _try in range(MAX_TRIES):
        if is_good(*(arguments := draw())):
            return arguments
    raise ValueError(f"No good question was drawn. The last had {arguments}.")
