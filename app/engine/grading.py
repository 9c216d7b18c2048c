"""How plays are scored: the mark from 0 to 100, the personal best, and who needs help."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from app.engine.messages import Text, ngettext, pgettext
from app.engine.mistakes import Mistake
from app.engine.settings import Settings


@dataclass(frozen=True)
class Tally:
    """One player's moves in one play."""

    won: bool
    moves: int
    right: Mapping[str, int]
    """By skill."""
    top_level: int | None
    points: int
    maximum: int | None = None
    """The most points that the play could earn, if that is stored."""
    was_stopped: bool = False
    """Whether the player ended it."""


@dataclass(frozen=True)
class Grade:
    """A play's mark from 0 to 100, with the words that a teacher sees beside it."""

    mark: int
    note: Text
    """What stands beside the mark."""
    place: Text
    """How far an unfinished play has got."""
    complete: bool = False
    """Whether it has done all that was asked, even if the play goes on."""
    guesses: int = 0
    """How many it took, in a game where fewer is better."""


def wrong_in_a_row(count: int) -> Text:
    return ngettext("{count} wrong in a row", "{count} wrong in a row", count)


def no_move_for(count: int) -> Text:
    return ngettext(
        "No move for {count} minute or more", "No move for {count} minutes or more", count
    )


@dataclass(frozen=True)
class Struggle:
    """When a student who is still playing counts as needing help."""

    misses: int | None = None
    """The wrong moves in a row that it takes, if those say anything in this game."""
    sentence: Callable[[int], Text] = wrong_in_a_row
    """Tells the teacher of so many misses."""
    idle_minutes: int = 3
    idle_sentence: Callable[[int], Text] = no_move_for
    """Tells the teacher of so many minutes with nothing sent."""

    def reason(self, misses: int, idle_seconds: float) -> Text:
        """Say why such a student needs help, or return an empty string."""
        if self.misses and misses >= self.misses:
            return self.sentence(misses)
        is_idle = idle_seconds >= 60 * self.idle_minutes
        return self.idle_sentence(self.idle_minutes) if is_idle else ""


def percent(part: float, whole: float) -> int:
    """Return a whole percentage. Halves go up, as a teacher rounds them.

    >>> percent(1, 8), percent(2, 3), percent(7, 5)
    (13, 67, 100)
    """
    return min(int((200 * part + whole) // (2 * whole)), 100)


def average(marks: Iterable[int | None]) -> int | None:
    """Average the marks that were given.

    >>> average([50, None, 75]), average([None])
    (63, None)
    """
    given = [mark for mark in marks if mark is not None]
    return percent(sum(given), 100 * len(given)) if given else None


class Best(NamedTuple):
    """A result. Of two in one game, the better is the greater."""

    merit: int
    text: Text


def most_points(points: int, moves: int, settings: Settings) -> Best:
    return Best(points, ngettext("{count} point", "{count} points", points))


SHORTFALLS: dict[str, Text] = {
    "gave-up": pgettext("a student's work", "Gave up"),
    "timed-out": pgettext("a student's work", "Out of time"),
    "lost": pgettext("a student's work", "Lost"),
}


@dataclass(frozen=True, kw_only=True)
class Scoring:
    """How a game's plays are judged. It takes counts of stored moves, and replays nothing."""

    grade: Callable[[Tally, Settings], Grade]
    best: Callable[[int, int, Settings], Best] = most_points
    """Measures a play by its points and its count of moves."""
    least: int = 1
    """The fewest points that count as a result, for a personal best or a place in a race."""
    progress: Callable[[int], int] | None = None
    """Turns a play's points so far into a percentage, if those say how far it has got."""
    struggle: Struggle = Struggle()
    is_counted: bool = True
    """False if its mark says nothing of the work, and so is left out of the average."""
    shortfalls: Mapping[str, Text] = field(default_factory=SHORTFALLS.copy)
    """What a teacher is told of a play that ended unfinished, by its status."""
    maximum: Callable[[Mapping[str, Any]], int | None] = lambda deal: None
    """The points that a deal offers, if that is known before it is played."""
    mistake: Callable[[str, str, Mapping[str, Any]], Mistake | None] = lambda skill, id, data: None
    """Names a mistake, from a move's skill, mistake and data."""


def count_guesses(count: int) -> Text:
    return ngettext("{count} guess", "{count} guesses", count)


def grade_guesses(tally: Tally, settings: Settings) -> Grade:
    place = ngettext("{count} guess so far", "{count} guesses so far", tally.moves)
    return Grade(100 if tally.won else 0, count_guesses(tally.moves), place, guesses=tally.moves)


def fewest_guesses(points: int, moves: int, settings: Settings) -> Best:
    return Best(
        -moves,
        count_guesses(moves) if points else pgettext("a secret, in a guessing game", "Not found"),
    )


GUESSING = Scoring(grade=grade_guesses, best=fewest_guesses)
