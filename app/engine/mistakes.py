"""Mistakes that have a name, and telling from a wrong answer which one was made."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple


@dataclass(frozen=True)
class Mistake:
    id: str
    """It is stored with the move, so it never changes."""
    name: str
    advice: str

    def when(self, fits: Callable[..., object]) -> "Slip":
        """Make a slip from `fits`, which takes a wrong answer and then the question's arguments."""
        return Slip(self, fits)

    def giving(self, answer: Callable[..., object]) -> "Slip":
        """Make a slip from `answer`, which works a question's arguments out with this mistake."""
        return Slip(self, lambda given, *question: given == answer(*question))


class Slip(NamedTuple):
    """How a mistake shows in one kind of question."""

    mistake: Mistake
    fits: Callable[..., object]


def the_only(mistakes: Iterable[Mistake]) -> str | None:
    """The id of the one mistake among these. To pick one of several would be a guess."""
    ids = {mistake.id for mistake in mistakes}
    return ids.pop() if len(ids) == 1 else None


def diagnose(slips: Iterable[Slip], given: Any, *question: Any) -> list[Mistake]:
    """Every mistake that would give this wrong answer."""
    return list(dict.fromkeys(slip.mistake for slip in slips if slip.fits(given, *question)))


def at(slips: Sequence[Slip], *question: Any) -> dict[Mistake, Callable[[Any], bool]]:
    """Bind some slips to one question's arguments."""

    def fits(mistake: Mistake, given: Any) -> bool:
        return mistake in diagnose(
            [each for each in slips if each.mistake == mistake], given, *question
        )

    return {each.mistake: partial(fits, each.mistake) for each in slips}


def by_id(mistakes: Iterable[Mistake]) -> dict[str, Mistake]:
    return {mistake.id: mistake for mistake in mistakes}
