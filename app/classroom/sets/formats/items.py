"""What a reader makes of each part of a file: a question, or the reason that it is left out."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple, TypeVar

from app.engine.errors import BadInput
from app.engine.formatting import clipped
from app.engine.sets import dealing
from app.engine.sets.questions import MAX_QUESTIONS, Answer, Kind, SetQuestion, checked
from app.files.tables import MAX_ROWS

Part = TypeVar("Part")
Notes = list[str]
"""Sentences about what a reader changed or could not bring."""

MAX_DRAFT = 10_000  # characters, which is more than a question can have
TOO_MANY = f"A set can have up to {MAX_QUESTIONS:,} questions. Split these into several sets."
TRUTHS = {"true": True, "t": True, "false": False, "f": False}
NO_PICTURE = "Its picture was not brought in. Add it in the editor."
NO_SOUND = "Its sound or video was not brought in."


class Found(NamedTuple):
    place: str
    question: SetQuestion
    notes: Sequence[str] = ()


class LeftOut(NamedTuple):
    place: str
    question: SetQuestion
    """As much of a question as could be made out, for the teacher to mend."""
    reason: str
    is_waiting: bool = False
    """Whether it needs only the teacher's word on how the file's keys are meant."""

    @property
    def text(self) -> str:
        """A few words by which to know it."""
        whole = self.question.text or ", ".join(each.text for each in self.question.answers)
        return clipped(" ".join(whole.split()), 120)


Item = Found | LeftOut


def draft(text: str, answers: Iterable[str] = ()) -> SetQuestion:
    """Start a question whose key is not known. Of several answers, none is ticked."""
    given = [each[:MAX_DRAFT] for each in answers if each]
    kind = Kind.CHOICE if given[1:] else Kind.TYPED
    return SetQuestion(kind, text[:MAX_DRAFT], [Answer(each, not given[1:]) for each in given])


def item(place: str, rough: SetQuestion, read: Callable[[Notes], SetQuestion]) -> Item:
    """Read one question. `read` may add notes, and raises `BadInput` to leave it out as `rough`."""
    notes: Notes = []
    try:
        rough = read(notes)
        return Found(place, checked(rough), list(dict.fromkeys(notes)))
    except BadInput as reason:
        return LeftOut(place, rough._replace(text=rough.text[:MAX_DRAFT]), str(reason))


def left_out(each: Item, reason: str) -> LeftOut:
    return LeftOut(each.place, each.question, reason)


def limited(parts: Iterable[Part]) -> list[Part]:
    """List a text's parts, or raise `BadInput` as soon as there are far too many."""
    found = list(islice(parts, MAX_ROWS + 1))
    if len(found) > MAX_ROWS:
        raise BadInput(TOO_MANY)
    return found


def is_most(matches: Iterable[object]) -> bool:
    found = list(map(bool, matches))
    return 2 * sum(found) > len(found)


def first_lines(text: str) -> list[str]:
    """Take a sample of lines, from which to guess a layout."""
    return [line for line in re.findall(r".+", text[:50_000]) if line.strip()]


def with_choices(text: str, choices: Sequence[Answer], *, needs_all: bool) -> SetQuestion:
    """Make a Choice. If several are right, a student needs all of them, or else any one."""
    if sum(each.is_right for each in choices) < 2:
        return SetQuestion(Kind.CHOICE, text, choices)
    return SetQuestion(Kind.SEVERAL if needs_all else Kind.ANY, text, choices)


def true_or_false(text: str, key: str) -> SetQuestion:
    """Make a Choice of a statement, whose key is one of `TRUTHS` in any letter case."""
    is_true = TRUTHS[key.casefold()]
    return SetQuestion(Kind.CHOICE, text, [Answer("True", is_true), Answer("False", not is_true)])


def right_first(
    text: str, right: Sequence[str], wrong: Sequence[str], *, needs_all: bool = False
) -> SetQuestion:
    """Make a Choice whose order tells nothing, or with no wrong answers a Typed question."""
    if not any(right):
        raise BadInput("It has no right answer.")
    choices = [Answer(each) for each in right if each]
    if not any(wrong):
        return SetQuestion(Kind.TYPED, text, choices)
    choices += [Answer(each, False) for each in wrong if each]
    return dealing.shuffled(with_choices(text, choices, needs_all=needs_all), Random(text))
