"""A programming task as a game: parts that are marked apart, in any order, as often as it takes."""

from collections.abc import Mapping
from functools import partial
from typing import Any, NamedTuple

from app.engine.coding.parsing import pasted
from app.engine.coding.task import CHECK, TASK_SUFFIX, Inputs, Task, TaskPart
from app.engine.coding.verdicts import PartVerdict, TryVerdict
from app.engine.game import Context, Deal, Game, Move, Outcome, Practice, Result, Review
from app.engine.grading import Grade, Scoring, Struggle, Tally
from app.engine.messages import Text, _, ngettext
from app.engine.settings import Settings

FULL_MARKS = 100
MAX_TRIES = 100  # every try is stored, and read again on each page
STRUGGLE = Struggle(
    4,
    lambda count: ngettext("{count} try in a row", "{count} tries in a row", count),
    idle_minutes=20,
)


class PartTry(NamedTuple):
    """A try at one part. A Check makes one for each part that it marks, all in one turn."""

    part: str
    text: str
    data: Mapping[str, Any]
    gained: int
    is_check: bool

    @property
    def verdict(self) -> PartVerdict:
        """Read the stored verdict. A page replays every try, and shows only a few."""
        return PartVerdict.from_data(self.data)


class PartProgress(NamedTuple):
    id: str
    name: Text
    points: int
    earned: int = 0
    tries: tuple[PartTry, ...] = ()

    @property
    def pastes(self) -> list[PartTry]:
        return [each for each in self.tries if not each.is_check]

    def gain(self, points: int) -> int:
        """Return what a try adds to the part's best, so that a worse one costs nothing."""
        return max(points - self.earned, 0)


class TaskState(NamedTuple):
    inputs: Inputs
    parts: Mapping[str, PartProgress]
    turns: int = 0
    last: PartTry | None = None
    chosen: str | None = None
    """The part that the student has turned to."""

    @property
    def score(self) -> int:
        return sum(part.earned for part in self.parts.values())


class TaskView(NamedTuple):
    prompt: Text
    hint: Text
    draft: str
    part: PartProgress
    parts: list[PartProgress]
    last: PartTry | None
    score: int
    tries_used: int
    tries_left: int


def start(task: Task, deal: Deal) -> TaskState:
    parts = {each.id: PartProgress(each.id, each.name, each.points) for each in task.parts}
    return TaskState(deal[task.output_part], parts)


def open_part(task: Task, state: TaskState) -> TaskPart:
    """Return the part that was chosen, or tried last and not yet passed, or else the next."""
    unpassed = [each for each in task.parts if state.parts[each.id].earned < each.points]
    chosen = [each for each in task.parts if each.id == state.chosen]
    latest = [each for each in unpassed if state.last and each.id == state.last.part]
    return [*chosen, *latest, *unpassed, *task.parts][0]


def read(task: Task, state: TaskState, typed: str, context: Context) -> Move:
    """Mark a paste at the open part."""
    part = open_part(task, state)
    earlier = state.parts[part.id].pastes
    verdict = part.mark(state.inputs, pasted(typed), earlier[-1].verdict if earlier else None)
    return as_move(state, TryVerdict({part.id: verdict}), part.id)


def as_move(state: TaskState, tried: TryVerdict, skill: str) -> Move:
    """Make a try's move. A paste is right if it passes its part, and a Check if it gains."""
    verdicts = tried.verdicts
    points = sum(state.parts[part].gain(verdict.points) for part, verdict in verdicts.items())
    right = points > 0 if skill == CHECK else verdicts[skill].points == state.parts[skill].points
    mistake = next((name for verdict in verdicts.values() for name in verdict.mistakes), None)
    return Move(tried.as_data(), right, points, skill, mistake=mistake)


def play(state: TaskState, move: Move) -> TaskState:
    parts, last = dict(state.parts), state.last
    for name, data in move.data["verdicts"].items():
        part = parts[name]
        last = PartTry(name, move.typed, data, part.gain(data["points"]), move.skill == CHECK)
        parts[name] = part._replace(earned=part.earned + last.gained, tries=(*part.tries, last))
    return TaskState(state.inputs, parts, state.turns + 1, last)


def view(task: Task, state: TaskState) -> TaskView:
    part = open_part(task, state)
    progress = state.parts[part.id]
    pastes = progress.pastes
    return TaskView(
        prompt=part.prompt(state.inputs),
        hint=part.hint,
        draft="" if part.draft is None else pastes[-1].text if pastes else part.draft,
        part=progress,
        parts=list(state.parts.values()),
        last=next(reversed(progress.tries), None) if state.chosen else state.last,
        score=state.score,
        tries_used=state.turns,
        tries_left=MAX_TRIES - state.turns,
    )


def outcome(state: TaskState) -> Outcome | None:
    if state.score == FULL_MARKS:
        return Outcome(Result.WON, FULL_MARKS, FULL_MARKS)
    return Outcome(Result.FINISHED, state.score, FULL_MARKS) if state.turns >= MAX_TRIES else None


def grade(tally: Tally, settings: Settings) -> Grade:
    tries = ngettext("{count} try", "{count} tries", tally.moves)
    so_far = ngettext(
        "{points} points, after {count} try",
        "{points} points, after {count} tries",
        tally.moves,
        points=tally.points,
    )
    return Grade(tally.points, tries, so_far)


def practice(of: Game[Any], state: TaskState) -> Practice | None:
    """Offer the same skills as a quiz, since working a few by hand shows what the code must do."""
    gains = (each.gained for part in state.parts.values() for each in part.tries)
    missed = state.score < FULL_MARKS or not all(gains)
    return Practice(_("Work some out by hand"), of.slug) if missed and of.quiz else None


def task_game(of: Game[Any], title: Text, how: tuple[Text, ...], task: Task) -> Game[TaskState]:
    """Make a task's game. Giving up shows only the right output, which suits no other deal."""
    return Game(
        slug=of.slug + TASK_SUFFIX,
        title=title,
        tagline=_("Write {file}, and have it marked.", file=task.file_name),
        how_to_play=how,
        family="task",
        deal=lambda number, settings, context: {task.output_part: task.draw(number)},
        start=partial(start, task),
        read=partial(read, task),
        play=play,
        view=partial(view, task),
        outcome=outcome,
        reveal=lambda state: task.right_output(state.inputs),
        scoring=Scoring(
            grade=grade, struggle=STRUGGLE, mistake=lambda skill, id, data: task.mistakes.get(id)
        ),
        review=Review(practice=partial(practice, of)),
        task=task,
    )
