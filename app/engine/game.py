"""The one interface that every game fills in."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from enum import Enum, StrEnum, auto
from random import Random
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar

from app.engine.formatting import counted
from app.engine.grading import Grade, Struggle, Tally, grade_guessing
from app.engine.live.settings import LIVE_SETTINGS
from app.engine.mistakes import Mistake
from app.engine.paper import Paper
from app.engine.quiz.marking import Dealt, Exercise, Skill
from app.engine.sets.questions import QuestionSet
from app.engine.settings import Setting, Settings
from app.engine.workbench import Workbench

Deal = Mapping[str, Any]
"""Everything that chance decides, as data that survives a trip through JSON."""


Resource = TypeVar("Resource")


@dataclass(frozen=True)
class Context:
    """What a game may know of the world: the date, and the resources that it `needs`."""

    today: date
    resources: Mapping[type, Any] = field(default_factory=dict)
    sets: Mapping[str, QuestionSet] = field(default_factory=dict)
    """By id, those that its settings name. Only `deal` is given them."""
    seconds: float = 0
    """How long the player took over the answer that is being read."""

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
    result: Result
    points: int
    maximum: int

    @classmethod
    def of_guessing(cls, *, found: bool, guesses_left: bool) -> Self | None:
        """Return a guessing game's outcome, if any. Finding the secret is worth one point."""
        if found:
            return cls(Result.WON, 1, 1)
        return None if guesses_left else cls(Result.LOST, 0, 1)


class Ranking(Enum):
    """What makes one play better than another."""

    MOST_POINTS = auto()
    FEWEST_GUESSES = auto()


class View(Protocol):
    """What the player may see. Each game adds the fields that its own board needs."""

    @property
    def prompt(self) -> str:
        """The whole question, as text."""


State = TypeVar("State")


def any_time(settings: Settings, context: Context) -> None:
    """The `occasion` of a game that has none."""


def same_for_all(state: State, player: str | None) -> State:
    """The `seat` of a game in which nothing depends on who is asking."""
    return state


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
    board_number: Callable[[State], int]
    """Goes up when the common question changes, so that a late move can't land on the next."""
    solver: Callable[[State], str | None]
    """The player who answered the common question before this one, if they are still known."""
    skip: Callable[[State], Move]
    """The move that leaves the common question unanswered, and goes on to the next."""

    def wanted(self, settings: Settings) -> bool:
        return settings.get(self.setting) == "together"


class Rulings(NamedTuple):
    """What a teacher has decided about the answers in an activity. No move is changed by it."""

    accepted: frozenset[str] = frozenset()
    """The `mistake` ids of wrong answers that count as right."""
    is_withheld: bool = False
    """Whether this viewer must not yet learn what was right."""


Asked = Sequence[tuple[int, int]]
"""Some of a deal's questions, each as its position from 1 and its level."""


class LiveRules(NamedTuple):
    """How a quiz is asked of a whole class at once. The rest is its usual `read` and `play`."""

    level: Callable[[Deal, int | None, int], int]
    """The next level, from the last if there was one, and a change of 1, 0 or -1."""
    deal_of: Callable[[Deal, Asked], Deal]
    """A deal that asks just these, whatever is answered."""
    seconds: Callable[[Deal], int]
    """The usual time for a deal's first question."""
    silence: Callable[[Deal], Move]
    """The move of a student who did not answer a deal's first question."""


class Practice(NamedTuple):
    """A fresh quiz on what a play missed."""

    slug: str
    settings: Settings
    about: str


def no_practice(state: object) -> None:
    """The `practice` of a game that asks no questions."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Game(Generic[State]):
    """A game's texts, its settings, and its rules as pure functions."""

    slug: str
    title: str
    tagline: str
    how_to_play: tuple[str, ...]
    ranking: Ranking
    family: str | None = None
    """Names the games whose views have the same shape, and so can share one page."""
    settings: tuple[Setting, ...] = ()
    has_start_page: bool = True
    """If not, only a teacher can set it, and it has no number to share and no personal best."""
    is_quiz: bool = False
    """Whether its moves are answers to questions, and not guesses or tries."""
    version: int = 1
    """The format of the deal and of each move's data. It is stored with every play."""
    needs: tuple[type, ...] = ()
    """The types of the resources that its functions take from the context."""
    long_answers: bool = False
    """Whether its answers are whole pasted texts, of which a report shows only the start."""

    deal: Callable[[int, Settings, Context], Deal]
    maximum: Callable[[Deal], int] | None = None
    """The points that a deal offers, where `grade` can't tell that from the settings."""
    start: Callable[[Deal], State]
    read: Callable[[State, str, Context], Move]
    """Turn typed text into a move, or raise `BadInput`, which costs no turn."""
    play: Callable[[State, Move], State]
    view: Callable[[State], View]
    outcome: Callable[[State], Outcome | None]
    reveal: Callable[[State], str]
    """The answer that was being looked for. It is asked for only once a play has ended."""
    occasion: Callable[[Settings, Context], str | None] = any_time
    """The ISO date of a deal that is the same for everybody, has no number, and is played once."""
    seat: Callable[[State, str | None], State] = same_for_all
    """The state as one player faces it, which is what `read` and `view` are given."""
    review: Callable[[State, Context], object] | None = None
    """What an ended play's review shows besides its view. It may take a second to work out."""
    reviews_unfinished: bool = False
    """Whether a paused play has a review, which must then give nothing away."""
    practice: Callable[[State], Practice | None] = no_practice

    problems: Problems[State] | None = None
    recalls: type | None = None
    """The type of a record of the player's past answers, which `deal` may find in its context."""
    seconds: Callable[[Settings], int] | None = None
    """How long it lasts, if it is a sprint: running out of time is then how it should end."""
    as_problem: Settings = field(default_factory=dict)
    """Laid over the default settings when another game sets this one as a problem."""
    workbench: Workbench | None = None

    class_settings: tuple[Setting, ...] = ()
    """What a teacher chooses from, where that differs from `settings`."""
    grade: Callable[[Tally, Settings], Grade] = grade_guessing
    struggle: Struggle = field(default_factory=Struggle)
    skills: Mapping[str, Skill] = field(default_factory=dict)
    """The skills that it tests, by their stored ids. The catalog's `SKILLS` lists every game's."""
    draw: Callable[[str, int, Random], Dealt] | None = None
    """Draws one question of a skill, at about a level, for mixed practice."""
    exercise_at: Callable[[Deal, int, int], Exercise] | None = None
    """Finds the question that a move answered, from the deal, its position and its level."""
    mistakes: Mapping[str, Mistake] = field(default_factory=dict)
    mistake_in: Callable[[str, Mapping[str, Any]], Mistake | None] | None = None
    """Names a mistake from its id and its move's data, where the game can't list them all."""
    ruled: Callable[[State, Rulings], State] | None = None
    """The state under a teacher's rulings, if the game takes any."""
    withholds: Callable[[Settings], bool] | None = None
    """Whether an activity with these settings shows no verdict until it closes."""
    sharing: Sharing[State] | None = None
    live: LiveRules | None = None
    paper: Paper | None = None

    @property
    def layout(self) -> str:
        """The name of its templates' folder and of its stylesheet."""
        return self.family or self.slug

    @property
    def icon(self) -> str:
        """The slug of the game whose icon it shows."""
        return self.slug

    @property
    def activity_settings(self) -> tuple[Setting, ...]:
        return (*(self.class_settings or self.settings), *(LIVE_SETTINGS if self.live else ()))

    def mistake_named(self, mistake_id: str | None, data: Mapping[str, Any]) -> Mistake | None:
        """Find the named mistake, if any, of a move that has this id and data."""
        if mistake_id and self.mistake_in:
            return self.mistake_in(mistake_id, data)
        return self.mistakes.get(mistake_id or "")

    @property
    def can_be_raced(self) -> bool:
        return self.has_start_page and (bool(self.live) or self.ranking is Ranking.FEWEST_GUESSES)


def count_guesses(count: int) -> str:
    return counted(count, "guess", "guesses")
