"""Counting a live question's answers, for the projector."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from app.engine.grading import Scoring
from app.engine.grouping import grouped
from app.engine.messages import Text, _
from app.engine.mistakes import Mistake
from app.engine.quiz.kinds import AnswerKind
from app.engine.quiz.state import Answered
from app.engine.sets.typed import comparable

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


def reveal(
    key: AnswerKind, answers: Sequence[Answered], scoring: Scoring, *, shows_words: bool
) -> Reveal:
    """Count the answers that were given. Anyone can type anything, so words must be asked for."""
    has_choices = bool(key.entry.options)
    missed = [each.move.typed for each in answers if not each.right]
    if has_choices:
        bars = choice_bars(key, answers)
    else:
        right = Bar(key.right, len(answers) - len(missed), is_right=True)
        bars = [right, *typed_bars(missed, shows_words=shows_words)]
    mistakes: list[tuple[Mistake | None, int]] = []
    to_accept = []
    for answer_id, same in grouped(answers, lambda each: each.move.mistake).items():
        first, move = same[0], same[0].move
        if not answer_id:
            continue
        if not first.right and (named := scoring.mistake(move.skill, answer_id, move.data)):
            mistakes.append((named, len(same)))
        is_shown = has_choices or shows_words or first.right or is_number(first.given)
        if first.quiz.takes_rulings and is_shown:
            to_accept.append(Wrong(answer_id, first.given, len(same), first.right))
    return Reveal(
        len(answers) - len(missed),
        bars,
        not (has_choices or all(map(is_number, missed))),
        *max(mistakes, key=lambda each: each[1], default=(None, 0)),
        sorted(to_accept, key=lambda each: (-each.times, each.text))[:MAX_TO_ACCEPT],
    )


def choice_bars(key: AnswerKind, answers: Sequence[Answered]) -> list[Bar]:
    picked = Counter(text for each in answers for text in each.given.splitlines())
    right = {*key.right_answers, *(each.given for each in answers if each.right)}
    return [Bar(text, picked[text], text in right) for text in key.entry.options]


def typed_bars(missed: Sequence[str], *, shows_words: bool) -> list[Bar]:
    """Count the commonest wrong answers that may be shown, and the rest."""
    shown = [" ".join(text.split()) for text in missed if shows_words or is_number(text)]
    alike = sorted(grouped(shown, comparable).values(), key=len, reverse=True)
    bars = [Bar(same[0], len(same), is_typed=True) for same in alike[:MAX_WRONG_BARS]]
    rest = len(missed) - sum(each.times for each in bars)
    return [*bars, Bar(_("Other answers"), rest)] if rest else bars


def is_number(typed: str) -> bool:
    """Whether an answer holds no words, and so is safe to project."""
    return bool(NUMBERS.fullmatch(typed.strip()))
