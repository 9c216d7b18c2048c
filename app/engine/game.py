"""The one interface that every game fills in."""

from collections.abc import Callable, Mapping, Sized
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar

from app.engine.coding.task import Task
from app.engine.grading import Scoring
from app.engine.messages import Text
from app.engine.quiz.quiz import Quiz
from app.engine.sets.questions import QuestionSet
from app.engine.settings import Setting, Settings
from app.engine.spelling import Spelling
from app.engine.workbench import Workbench

Deal = Mapping[str, Any]
"""Everything that chance decides, as data that survives a trip through JSON."""

Resource = TypeVar("Resource")
State = TypeVar("State")


@dataclass(frozen=True)
class Context:
    """What a game may know of the world: the date, the player, and the resources it `needs`."""

    today: date
    resources: Mapping[type, Any] = field(default_factory=dict)
    sets: Mapping[str, QuestionSet] = field(default_factory=dict)
    """By id, those that its settings name. Only `deal` is given them."""
    seconds: float = 0
    """How long the player took over the answer that is being read."""
    spelling: Spelling = field(default_factory=Spelling)
    """How the player writes the answer that is being read."""

    def get(self, kind: type[Resource]) -> Resource:
        resource: Resource = self.resources[kind]
        return resource


@dataclass(frozen=True)
class Move:
    """What the player meant, with its verdict.

    `data` holds all that `play` needs, clues included, so that a replay never marks again.
    `skill` and `mistake` are stable ids, which reports count.
    """

    data: Mapping[str, Any]
    right: bool
    points: int
    skill: str
    level: int | None = None
    mistake: str | None = None
    by: str | None = None
    """Who made it, which the flow fills in. It is None once that player has been deleted."""
    typed: str = ""
    """The text that it was read from, which the flow fills in too."""


class Result(StrEnum):
    WON = "won"
    LOST = "lost"
    FINISHED = "finished"


@dataclass(frozen=True)
class Outcome:
    """How a play ended by its own rules. Giving up and timing out belong to the flow."""

    result: Result
    points: int
    maximum: int

    @classmethod
    def of_guessing(cls, *, found: bool, guesses_left: bool) -> Self | None:
        """Return a guessing game's outcome, if any. Finding the secret is worth one point."""
        if found:
            return cls(Result.WON, 1, 1)
        return None if guesses_left else cls(Result.LOST, 0, 1)


class View(Protocol):
    """What the player may see. Each game adds the fields that its own board needs."""

    @property
    def prompt(self) -> Text:
        """The whole question, as text."""


class Practice(NamedTuple):
    """An offer of a fresh quiz on what a play missed."""

    about: Text
    slug: str
    settings: Settings | None = None


@dataclass(frozen=True)
class Retry(Generic[State]):
    """How the very questions that a play missed are asked again."""

    missed: Callable[[State], Sized]
    deal: Callable[[State, int, Spelling], Deal]


@dataclass(frozen=True, kw_only=True)
class Review(Generic[State]):
    """What an ended play's review holds besides its view."""

    analysis: Callable[[State, Context], object] | None = None
    """It may take a second to work out."""
    practice: Callable[[State], Practice | None] | None = None
    retry: Retry[State] | None = None
    shows_unfinished: bool = False
    """Whether a paused play has a review, which must then give nothing away."""


@dataclass(frozen=True)
class Problems(Generic[State]):
    """How a game sets other games as its problems. Each is a play of its own, with a parent."""

    number: Callable[[State, str, int], int]
    """The game number for a slug that has been tried so many times, or `BadInput`."""
    earn: Callable[[State, str], Move]
    """The move that winning one adds to the parent."""


@dataclass(frozen=True)
class Sharing(Generic[State]):
    """How a whole class plays one play."""

    setting: str
    """The choice between "alone" and "together"."""
    seat: Callable[[State, str | None], State]
    """The state as one player faces it."""
    board_number: Callable[[State], int]
    """Goes up when the common question changes, so that a late move can't land on the next."""
    solver: Callable[[State], str | None]
    """The player who answered the common question before this one, if they are still known."""
    skip: Callable[[State], Move]
    """The move that leaves the common question unanswered, and goes on to the next."""

    def wanted(self, settings: Settings) -> bool:
        return settings.get(self.setting) == "together"


class Printing(NamedTuple):
    """How a game that is no quiz is printed. Its `paper.html` draws a puzzle and a solution."""

    per_page: int
    most: int
    """How many can be dealt at a time, in a few seconds."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Game(Generic[State]):
    """A game's texts, its settings, its rules as pure functions, and the parts that it has."""

    slug: str
    title: Text
    tagline: Text
    how_to_play: tuple[Text, ...]
    family: str | None = None
    """Names the games whose views have the same shape, and so can share one page."""
    settings: tuple[Setting, ...] = ()
    class_settings: tuple[Setting, ...] = ()
    """What a teacher chooses from, where that differs from `settings`."""
    needs: tuple[type, ...] = ()
    """The types of the resources that its functions take from the context."""

    deal: Callable[[int, Settings, Context], Deal]
    start: Callable[[Deal], State]
    read: Callable[[State, str, Context], Move]
    """Turn typed text into a move, or raise `BadInput`, which costs no turn."""
    play: Callable[[State, Move], State]
    view: Callable[[State], View]
    outcome: Callable[[State], Outcome | None]
    reveal: Callable[[State], Text]
    """The answer that was being looked for. It is asked for only once a play has ended."""
    scoring: Scoring
    review: Review[State]

    quiz: Quiz | None = None
    task: Task | None = None
    problems: Problems[State] | None = None
    sharing: Sharing[State] | None = None
    workbench: Workbench | None = None
    printing: Printing | None = None
    occasion: Callable[[Settings, Context], str | None] | None = None
    """The ISO date of a deal that is the same for everybody, has no number, and is played once."""
    time_limit: Callable[[Settings], int] | None = None
    """Its own length in seconds."""
    recalls: type | None = None
    """The type of a record of the player's past answers, which `deal` may find in its context."""

    @property
    def layout(self) -> str:
        """The name of its templates' folder and of its stylesheet."""
        return self.family or self.slug

    @property
    def icon(self) -> str:
        """The slug of the game whose icon it shows."""
        return self.task.of if self.task else self.slug

    @property
    def activity_settings(self) -> tuple[Setting, ...]:
        return self.class_settings or self.settings

    def seat(self, state: State, player: str | None) -> State:
        """Return the state as one player faces it, which is what `read` and `view` are given."""
        return self.sharing.seat(state, player) if self.sharing else state
