"""Counting a live question's answers, for the projector."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from app.engine.errors import BadInput
from app.engine.grading import Scoring
from app.engine.grouping import grouped
from app.engine.messages import Text, _
from app.engine.mistakes import Mistake
from app.engine.quiz.kinds import AnswerKind
from app.engine.quiz.state import Answered
from app.engine.sets.quiz import ruling_id
from app.engine.sets.typed import comparable
from app.engine.spelling import Spelling

MAX_WRONG_BARS, MAX_TO_ACCEPT = 3, 30
NUMBERS = re.compile(r"[-−+±\d\s.,;/()\[\]]{1,40}")


class Bar(NamedTuple):
    text: Text
    times: int
    is_right: bool = False
    is_typed: bool = False
    """A student wrote its text."""


class Wrong(NamedTuple):
    """An answer that was marked wrong, and that the host can accept."""

    answer_id: str
    text: str
    times: int
    is_accepted: bool


class Reveal(NamedTuple):
    """How a class answered one question."""

    right: int
    bars: list[Bar]
    has_words: bool
    mistake: Mistake | None
    """The commonest that has a name."""
    mistake_count: int
    to_accept: list[Wrong]
    can_accept: bool
    """Whether the host can accept any answer, though typed words may not be listed yet."""


def reveal(
    key: AnswerKind,
    answers: Sequence[Answered],
    scoring: Scoring,
    spelling: Spelling,
    *,
    shows_words: bool,
) -> Reveal:
    """Count the answers that were given. Anyone can type anything, so words must be asked for."""
    has_choices = bool(key.entry.options)
    missed = [as_button(key, each.given, spelling) for each in answers if not each.right]
    safe = [text for text in missed if is_number(text) or key.entry.label_of(text)]
    if has_choices:
        bars = choice_bars(key, answers)
    else:
        right = Bar(key.right, len(answers) - len(missed), is_right=True)
        bars = [right, *typed_bars(missed if shows_words else safe, len(missed))]
    mistakes: list[tuple[Mistake | None, int]] = []
    to_accept = []
    for answer_id, same in grouped(answers, lambda each: each.move.mistake).items():
        first, move = same[0], same[0].move
        if not answer_id:
            continue
        if not first.right and (named := scoring.mistake(move.skill, answer_id, move.data)):
            mistakes.append((named, len(same)))
        is_shown = has_choices or shows_words or first.right or is_number(first.given)
        if ruling_id(move) and is_shown:
            to_accept.append(Wrong(answer_id, first.given, len(same), first.right))
    return Reveal(
        len(answers) - len(missed),
        bars,
        not has_choices and len(safe) < len(missed),
        *max(mistakes, key=lambda each: each[1], default=(None, 0)),
        sorted(to_accept, key=lambda each: (-each.times, each.text))[:MAX_TO_ACCEPT],
        any(ruling_id(each.move) for each in answers),
    )


def choice_bars(key: AnswerKind, answers: Sequence[Answered]) -> list[Bar]:
    picked = Counter(text for each in answers for text in each.given.splitlines())
    right = {*key.right_answers, *(each.given for each in answers if each.right)}
    labels = {text: key.entry.label_of(text) or text for text in key.entry.options}
    return [Bar(text, picked[text], label in right) for text, label in labels.items()]


def as_button(key: AnswerKind, given: str, spelling: Spelling) -> str:
    """Name an answer by the button that means the same, so "none" and "ninguno" share a bar."""
    with suppress(BadInput):
        for button in () if is_number(given) else key.entry.buttons:
            if key.is_same(*(key.mark(each, spelling).value for each in (given, button.value))):
                return button.value
    return given


def typed_bars(shown: Sequence[str], missed: int) -> list[Bar]:
    """Count the commonest of the wrong answers that may be shown, and then the rest."""
    tidied = (" ".join(text.split()) for text in shown)
    alike = sorted(grouped(tidied, comparable).values(), key=len, reverse=True)
    bars = [Bar(same[0], len(same), is_typed=True) for same in alike[:MAX_WRONG_BARS]]
    rest = missed - sum(each.times for each in bars)
    return [*bars, Bar(_("Other answers"), rest)] if rest else bars


def is_number(typed: str) -> bool:
    """Whether an answer holds no words, and so is safe to project."""
    return bool(NUMBERS.fullmatch(typed.strip()))
