"""The quiz on a set. Its deal holds its questions, so no later edit can reach it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any, NamedTuple

from app.engine.game import Context, Deal, Game, LiveRules, Move, Outcome, Ranking, Result, Rulings
from app.engine.grading import Grade, Struggle, Tally, percent
from app.engine.mistakes import Mistake
from app.engine.quiz.adaptive import IN_A_ROW, MAX_ROUNDS, MISSES_IN_A_ROW, POINTS
from app.engine.sets import dealing, marking
from app.engine.sets.questions import MAX_QUESTIONS, Kind, SetQuestion
from app.engine.settings import Choice, Option, OptionalCount, SetChoice, Settings, Switch

SKILL = "own"
SECONDS_TO_CHOOSE, SECONDS_TO_TYPE = 20, 30
ORDER = (
    OptionalCount(
        name="questions",
        label="Questions to ask",
        hint="Optional. This many are drawn from the set.",
        low=1,
        high=MAX_QUESTIONS,
    ),
    Switch(name="in_order", label="Keep the questions in order"),
    Switch(
        name="choices_in_order",
        label="Keep the choices in order",
        hint="Check that the right one is not always first.",
    ),
)
FEEDBACK = Choice(
    name="feedback",
    label="Show what was right",
    options=(
        Option("at-once", "At once", "After each answer, with its explanation."),
        Option("at-close", "When it closes", "Until then there is no verdict or score."),
    ),
)


class State(NamedTuple):
    title: str
    questions: Sequence[Mapping[str, Any]]
    """As they are stored. A long set is not read through for every move."""
    ignores_accents: bool
    goal: int | None
    """The right answers in a row that win, when the quiz is another game's problem."""
    done: tuple[Move, ...] = ()
    streak: int = 0
    rulings: Rulings = Rulings()

    @property
    def over(self) -> bool:
        return self.streak == self.goal or len(self.done) == len(self.questions)

    def question(self, place: int) -> SetQuestion:
        return SetQuestion.from_data(self.questions[place])

    def counts(self, move: Move) -> bool:
        return move.right or move.mistake in self.rulings.accepted


class Asked(NamedTuple):
    """A question without its answer."""

    kind: Kind
    """An Any is asked as a Choice, since how many are right is part of its answer."""
    text: str
    choices: tuple[str, ...]
    picture: str
    picture_description: str

    @classmethod
    def of(cls, question: SetQuestion) -> "Asked":
        choices = tuple(each.text for each in question.answers if question.kind.has_choices)
        picture = question.picture, question.picture_description
        kind = Kind.CHOICE if question.kind.is_one_choice else question.kind
        return cls(kind, question.text, choices, *picture)


class Answered(NamedTuple):
    question: SetQuestion
    given: Sequence[str]
    right: bool
    is_accepted: bool
    """It is right only because the teacher has ruled so."""
    whys: Sequence[str]


@dataclass(frozen=True)
class View:
    prompt: str
    title: str
    question: Asked | None
    round: int
    rounds: int
    goal: int | None
    streak: int
    answer_count: int
    score: int | None
    """None while the verdicts are withheld. There is then no `last`, and nothing `answered`."""
    last: Answered | None
    state: State = field(repr=False, compare=False)

    @cached_property
    def answered(self) -> list[Answered]:
        count = 0 if self.score is None else self.answer_count
        return [answered(self.state, place) for place in range(count)]


def as_deal(
    title: str, questions: Sequence[SetQuestion], ignores_accents: bool, goal: int | None = None
) -> Deal:
    return {
        "title": title,
        "questions": [each.as_data() for each in questions],
        "ignores_accents": ignores_accents,
        "goal": goal and min(goal, len(questions)),
    }


def deal(number: int, settings: Settings, context: Context) -> Deal:
    chosen = context.sets[settings["set"]]
    drawn = dealing.draw(chosen, Random(number), settings)
    return as_deal(chosen.title, drawn, chosen.ignores_accents, settings.get("goal"))


def start(deal: Deal) -> State:
    return State(deal["title"], deal["questions"], deal["ignores_accents"], deal["goal"])


def read(state: State, typed: str, context: Context) -> Move:
    question = state.question(len(state.done))
    verdict = marking.mark(question, typed, ignores_accents=state.ignores_accents)
    data = {"question": question.id, "given": list(verdict.given), "whys": list(verdict.whys)}
    if verdict.is_right:
        return Move(data, True, POINTS, SKILL)
    return Move(data, False, 0, SKILL, mistake=verdict.answer_id)


def play(state: State, move: Move) -> State:
    return state._replace(done=(*state.done, move), streak=state.streak + 1 if move.right else 0)


def answered(state: State, place: int) -> Answered:
    move = state.done[place]
    is_accepted = state.counts(move) and not move.right
    whys = () if is_accepted else move.data["whys"]
    return Answered(
        state.question(place), move.data["given"], state.counts(move), is_accepted, whys
    )


def view(state: State) -> View:
    count, is_shown = len(state.done), not state.rulings.is_withheld
    question = None if state.over else Asked.of(state.question(count))
    return View(
        prompt=question.text if question else "",
        title=state.title,
        question=question,
        round=count + (not state.over),
        rounds=len(state.questions),
        goal=state.goal,
        streak=state.streak if is_shown else 0,
        answer_count=count,
        score=POINTS * sum(map(state.counts, state.done)) if is_shown else None,
        last=answered(state, count - 1) if count and is_shown else None,
        state=state,
    )


def outcome(state: State) -> Outcome | None:
    if not state.over:
        return None
    points = sum(each.points for each in state.done)
    if state.goal:
        result = Result.WON if state.streak == state.goal else Result.LOST
        return Outcome(result, points, POINTS * len(state.done))
    return Outcome(Result.FINISHED, points, POINTS * len(state.questions))


def reveal(state: State) -> str:
    question = state.question(len(state.done) - state.over)
    return "\n".join(question.shown_answers)


def pictures_shown(state: State) -> set[str]:
    """Collect the pictures of the questions that have been asked so far."""
    asked = state.questions[: len(state.done) + (not state.over)]
    return {each["picture"] for each in asked if "picture" in each}


def missed(state: State) -> list[SetQuestion]:
    return [each.question for each in view(state).answered if not each.right]


def practice_deal(state: State, number: int) -> Deal:
    """Deal again the questions that a play missed, shuffled."""
    rng, questions = Random(number), missed(state)
    drawn = [dealing.shuffled(each, rng) for each in rng.sample(questions, len(questions))]
    return as_deal(f"{state.title}: practice", drawn, state.ignores_accents)


def grade(tally: Tally, settings: Settings) -> Grade:
    """Work out the mark. Unanswered questions count as missed."""
    right, asked = sum(tally.right.values()), (tally.maximum or POINTS) // POINTS
    place = f"Question {tally.moves + 1} of {asked}, {right} right"
    return Grade(percent(right, asked), f"{right} of {asked} right", place)


def mistake_in(answer_id: str, data: Mapping[str, Any]) -> Mistake | None:
    """Name a wrong answer that the teacher has explained."""
    name = ", ".join(sorted(data["given"]))
    return Mistake(answer_id, name, " ".join(sorted(data["whys"]))) if data["whys"] else None


def live_seconds(deal: Deal) -> int:
    question = start(deal).question(0)
    return question.seconds or (SECONDS_TO_CHOOSE if question.kind.has_choices else SECONDS_TO_TYPE)


LIVE = LiveRules(
    level=lambda deal, last, change: 0,
    deal_of=lambda deal, asked: {**deal, "questions": [deal["questions"][n - 1] for n, _ in asked]},
    seconds=live_seconds,
    silence=lambda deal: Move(
        {"question": deal["questions"][0]["id"], "given": [], "whys": []}, False, 0, SKILL
    ),
)
GAME = Game(
    slug="own-questions",
    title="Own questions",
    tagline="A quiz on any subject, from a set that you type or bring.",
    how_to_play=("Answer each question once. A right answer is worth ten points.",),
    ranking=Ranking.MOST_POINTS,
    has_start_page=False,
    is_quiz=True,
    settings=(SetChoice(name="set", label="Set"), FEEDBACK, *ORDER),
    as_problem={"questions": MAX_ROUNDS, "goal": IN_A_ROW},
    deal=deal,
    maximum=lambda deal: POINTS * len(deal["questions"]),
    start=start,
    read=read,
    play=play,
    view=view,
    outcome=outcome,
    reveal=reveal,
    reviews_unfinished=True,
    ruled=lambda state, rulings: state._replace(rulings=rulings),
    withholds=lambda settings: bool(settings["feedback"] == "at-close"),
    grade=grade,
    struggle=Struggle(MISSES_IN_A_ROW, "{} wrong in a row"),
    mistake_in=mistake_in,
    live=LIVE,
)
