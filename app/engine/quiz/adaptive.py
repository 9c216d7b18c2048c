"""The adaptive quiz: a right answer moves up a level, and a wrong one down.

The deal holds a question for every round at every level, so no chance is left once it starts.
A `Topic` says what the questions mean.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any, NamedTuple, Self

from app.engine.game import Context, Deal, Game, Move, Outcome, Practice, Ranking, Result
from app.engine.grading import Grade, Tally, percent
from app.engine.mistakes import Mistake, Slip, by_id, diagnose
from app.engine.paper import Paper
from app.engine.question import Question, Solution
from app.engine.settings import Choice, Count, Option, Setting, Settings

POINTS = 10
LIVES = 3
MAX_ROUNDS = 20
SURVIVAL_ROUNDS = 40
IN_A_ROW = 2

Dealt = Sequence[Any]
"""One question as plain data: the id of its skill, and then what only its topic understands."""


@dataclass(frozen=True)
class Ladder:
    """`questions[round][level]`, and the level to start on."""

    questions: Sequence[Sequence[Dealt]]
    level: int
    skipped: Sequence[int] = ()
    """The levels that are stepped over."""


@dataclass(frozen=True, kw_only=True)
class Skill:
    """One kind of question. Its functions take the question as it was dealt, less the id."""

    id: str
    """It is stored with each question and move, so it never changes."""
    name: str
    pose: Callable[..., Question]
    solve: Callable[..., Solution]
    read: Callable[..., Any]
    """Takes the typed text first. It gives what the student meant, or raises `BadInput`."""
    is_right: Callable[..., bool]
    """Takes what was read first."""
    slips: Sequence[Slip]


@dataclass(frozen=True)
class Topic:
    skills: Mapping[str, Skill]
    deal: Callable[[int, int, Settings], Ladder]
    """From the game number, the count of rounds and the settings."""
    level_label: str
    level_name: Callable[[int], str]
    practice: Callable[[Sequence[tuple[str, int]]], Settings]
    """From the skill and level of each missed question, the settings that ask more like them."""

    @cached_property
    def mistakes(self) -> Mapping[str, Mistake]:
        return by_id(slip.mistake for skill in self.skills.values() for slip in skill.slips)

    def pose(self, dealt: Dealt) -> Question:
        return self.skills[dealt[0]].pose(*dealt[1:])

    def solve(self, dealt: Dealt) -> Solution:
        return self.skills[dealt[0]].solve(*dealt[1:])


class Round(NamedTuple):
    dealt: Dealt
    level: int
    given: str
    right: bool
    points: int
    mistake: str | None


class State(NamedTuple):
    """A tuple, since every request makes one for each move so far, and those are quick to make."""

    questions: Sequence[Sequence[Dealt]]
    level: int
    lives: int | None
    goal: int | None
    """The right answers in a row that win, when the quiz is another game's problem."""
    skipped: Sequence[int] = ()
    streak: int = 0
    done: tuple[Round, ...] = ()

    @property
    def over(self) -> bool:
        return self.lives == 0 or self.streak == self.goal or len(self.done) == len(self.questions)

    @property
    def current(self) -> Dealt:
        return self.questions[len(self.done)][self.level]

    @property
    def score(self) -> int:
        return sum(each.points for each in self.done)


@dataclass(frozen=True)
class Answered:
    """A past round. It is worked out only if a page shows it."""

    topic: Topic = field(repr=False)
    dealt: Dealt = field(compare=False)  # it can hold a draw that the question never used
    given: str
    right: bool
    mistake: Mistake | None

    @classmethod
    def of(cls, topic: Topic, past: Round) -> Self:
        return cls(
            topic, past.dealt, past.given, past.right, topic.mistakes.get(past.mistake or "")
        )

    @property
    def skill(self) -> str:
        return self.topic.skills[self.dealt[0]].name

    @cached_property
    def question(self) -> Question:
        return self.topic.pose(self.dealt)

    @cached_property
    def solution(self) -> Solution:
        return self.topic.solve(self.dealt)


@dataclass(frozen=True)
class View:
    prompt: str
    question: Question | None
    round: int
    rounds: int
    score: int
    level_label: str
    level_name: str
    level_change: int
    lives: int | None
    lives_lost: int
    goal: int | None
    streak: int
    last: Answered | None
    done: tuple[Round, ...] = field(compare=False)

    @cached_property
    def answered(self) -> tuple[Answered, ...]:
        return tuple(Answered.of(self.last.topic, each) for each in self.done) if self.last else ()


def deal(topic: Topic, number: int, settings: Settings, context: Context) -> Deal:
    survival = settings["mode"] == "survival"
    ladder = topic.deal(number, SURVIVAL_ROUNDS if survival else settings["rounds"], settings)
    return {
        "questions": ladder.questions,
        "level": ladder.level,
        "lives": LIVES if survival else None,
        "goal": settings.get("goal"),
        "skipped": list(ladder.skipped),
    }


def start(deal: Deal) -> State:
    rules = deal["lives"], deal.get("goal"), deal.get("skipped", ())
    return State(deal["questions"], deal["level"], *rules)


def read(topic: Topic, state: State, typed: str, context: Context) -> Move:
    skill, question = topic.skills[state.current[0]], state.current[1:]
    given = skill.read(typed, *question)
    right = skill.is_right(given, *question)
    mistake = None if right else diagnose(skill.slips, given, *question)
    points = POINTS if right else 0
    return Move({"given": typed.strip()}, right, points, skill.id, state.level, mistake)


def play(state: State, move: Move) -> State:
    verdict = move.right, move.points, move.mistake
    done = (*state.done, Round(state.current, state.level, move.data["given"], *verdict))
    levels = [each for each in range(len(state.questions[0])) if each not in state.skipped]
    if move.right:
        level = min((each for each in levels if each > state.level), default=state.level)
        return state._replace(done=done, level=level, streak=state.streak + 1)
    lives = None if state.lives is None else state.lives - 1
    level = max((each for each in levels if each < state.level), default=state.level)
    return state._replace(done=done, level=level, lives=lives, streak=0)


def view(topic: Topic, state: State) -> View:
    question = None if state.over else topic.pose(state.current)
    last_level = state.done[-1].level if state.done else state.level
    level = last_level if state.over else state.level
    return View(
        prompt=question.prompt if question else "",
        question=question,
        round=len(state.done) + (not state.over),
        rounds=len(state.questions),
        score=state.score,
        level_label=topic.level_label,
        level_name=topic.level_name(level),
        level_change=level - last_level,
        lives=state.lives,
        lives_lost=0 if state.lives is None else sum(not each.right for each in state.done),
        goal=state.goal,
        streak=state.streak,
        last=Answered.of(topic, state.done[-1]) if state.done else None,
        done=state.done,
    )


def outcome(state: State) -> Outcome | None:
    if not state.over:
        return None
    if state.goal:
        result = Result.WON if state.streak == state.goal else Result.LOST
        return Outcome(result, state.score, POINTS * len(state.done))
    return Outcome(Result.FINISHED, state.score, POINTS * len(state.questions))


def reveal(topic: Topic, state: State) -> str:
    return topic.solve(state.done[-1].dealt if state.over else state.current).answer


def practice(topic: Topic, slug: str, state: State) -> Practice | None:
    """The question that a player stopped at counts as missed."""
    missed = [(each.dealt[0], each.level) for each in state.done if not each.right]
    missed += [] if state.over else [(state.current[0], state.level)]
    names = [each.name for each in topic.skills.values() if each.id in dict(missed)]
    return Practice(slug, topic.practice(missed), " · ".join(names)) if missed else None


def grade(topic: Topic, tally: Tally, settings: Settings) -> Grade:
    """Questions that were never answered count as missed, so stopping early gains nothing."""
    right, survival = sum(tally.right.values()), settings["mode"] == "survival"
    asked = min(right + LIVES, SURVIVAL_ROUNDS) if survival else settings["rounds"]
    place = (
        f"Question {tally.moves + 1}" + ("" if survival else f" of {asked}") + f", {right} right"
    )
    top = tally.top_level
    note = "" if top is None else f"{topic.level_label} {topic.level_name(top)}"
    return Grade(percent(right, asked), note, place)


def quiz(
    topic: Topic,
    *,
    slug: str,
    title: str,
    tagline: str,
    how_to_play: tuple[str, ...],
    rounds: int,
    settings: Sequence[Setting],
    paper: Paper,
) -> Game[State]:
    """The game that asks a topic's questions, for `rounds` rounds by default."""
    mode = Choice(
        name="mode",
        label="Mode",
        options=(
            Option("rounds", "Classic", "A set number of rounds."),
            Option("survival", "Survival", "Three lives. How far can you go?"),
        ),
    )
    length = Count(
        name="rounds",
        label="Rounds",
        hint=f"1 to {MAX_ROUNDS}. Survival has up to {SURVIVAL_ROUNDS}.",
        low=1,
        high=MAX_ROUNDS,
        default=rounds,
        only_if=("mode", "rounds"),
    )
    return Game(
        slug=slug,
        title=title,
        tagline=tagline,
        how_to_play=how_to_play,
        ranking=Ranking.MOST_POINTS,
        family="quiz",
        settings=(mode, length, *settings),
        as_problem={"rounds": MAX_ROUNDS, "goal": IN_A_ROW},
        deal=partial(deal, topic),
        start=start,
        read=partial(read, topic),
        play=play,
        view=partial(view, topic),
        outcome=outcome,
        reveal=partial(reveal, topic),
        practice=partial(practice, topic, slug),
        grade=partial(grade, topic),
        skills={skill.id: skill.name for skill in topic.skills.values()},
        mistakes=topic.mistakes,
        paper=paper,
    )
