"""Making skills of a puzzle's functions that pose, solve, read and judge."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from app.engine.game import Game
from app.engine.mistakes import Slip, at
from app.engine.quiz import levels as quiz_levels
from app.engine.quiz.kinds import AnswerKind
from app.engine.quiz.kinds.parsed import Parsed
from app.engine.quiz.question import Entry, Figure
from app.engine.quiz.skill import Draw, Exercise, Skill
from app.engine.workbench import Solution


@dataclass(frozen=True)
class AnswerForm:
    keys: str | None = "-"
    choices: tuple[str, ...] = ()
    unit: str = ""


@dataclass(frozen=True, kw_only=True)
class Question:
    ask: str
    given: str = ""
    hint: str = ""
    form: AnswerForm = field(default_factory=AnswerForm)
    sketch: Figure | None = None
    answer: AnswerKind | None = None


@dataclass(frozen=True, kw_only=True)
class Level:
    id: str
    name: str
    draw: Draw
    pose: Callable[..., Question]
    solve: Callable[..., Solution]
    read: Callable[..., Any] = str
    is_right: Callable[..., bool] = bool
    slips: Sequence[Slip] = ()
    identity: Callable[..., object] | None = None

    def work(self, *drawn: Any) -> Exercise:
        asked, solved = self.pose(*drawn), self.solve(*drawn)
        form = asked.form
        line = Entry(hint=asked.hint, keys=form.keys, unit=form.unit, buttons=form.choices)
        parsed = Parsed(
            solved.answer,
            lambda typed: self.read(typed, *drawn),
            lambda given: self.is_right(given, *drawn),
            line,
        )
        return Exercise(
            ask=asked.ask,
            given=asked.given,
            figure=asked.sketch,
            answer=asked.answer or parsed,
            steps=solved.steps,
            step_figures=solved.figures,
            note=solved.note,
            slips=at(self.slips, *drawn),
        )


def level_quiz(*, slug: str, levels: Sequence[Level], **fields: Any) -> Game[Any]:
    skills = [
        Skill(
            id=f"{slug}/{each.id}",
            name=each.name,
            draw=each.draw,
            work=each.work,
            mistakes=list(dict.fromkeys(slip.mistake for slip in each.slips)),
            identity=each.identity,
        )
        for each in levels
    ]
    return quiz_levels.level_quiz(slug=slug, levels=skills, **fields)
