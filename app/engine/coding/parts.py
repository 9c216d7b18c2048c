"""A programming task as a game: parts that are marked apart, in any order, as often as it takes."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple

from app.engine.coding.coding_task import CHECK, TASK_SUFFIX, Brief, CodingTask, Editing
from app.engine.coding.parsing import pasted
from app.engine.coding.report import Finding, Report
from app.engine.coding.verdicts import Checked, Verdict
from app.engine.errors import BadInput
from app.engine.formatting import counted
from app.engine.game import Context, Deal, Game, Move, Outcome, Practice, Result, Review
from app.engine.grading import Grade, Scoring, Struggle, Tally
from app.engine.mistakes import Mistake, by_id
from app.engine.settings import Settings

FULL_MARKS = 100
MAX_TRIES = 100  # every try is stored, and read again on each page
STRUGGLE = Struggle(4, "{} tries in a row", idle_minutes=20)


@dataclass(frozen=True, kw_only=True, eq=False)
class Part:
    id: str
    """It is stored as the move's skill, so it never changes."""
    name: str
    points: int
    prompt: str
    hint: str
    mark: Callable[[Deal, str, Verdict | None], Verdict]
    """From the deal, the pasted text and the last verdict on this part, or it raises `BadInput`."""
    check: Callable[[Deal, Report], Verdict | None]
    """Marks it from a Check in the page, or gives None if the student has not begun this part."""
    runs_code: bool = False
    """Whether its points rest on the student's word for what their code gave."""
    given: Callable[[Deal], Sequence[str]] = lambda deal: ()
    """What follows the prompt, line by line."""
    draft: str | None = None
    """What the box starts with, if a new try is made by changing the last."""


class Try(NamedTuple):
    """A try at one part. A Check makes one for each part that it marks, all in one turn."""

    part: str
    text: str
    verdict: Verdict
    gained: int
    turn: int
    is_check: bool = False


@dataclass(frozen=True)
class State:
    deal: Deal
    tries: tuple[Try, ...] = ()
    chosen: str | None = None

    def at(self, part: Part) -> list[Try]:
        return [each for each in self.tries if each.part == part.id]

    def pasted_at(self, part: Part) -> list[Try]:
        return [each for each in self.at(part) if not each.is_check]

    @property
    def turns(self) -> int:
        return self.tries[-1].turn if self.tries else 0

    def earned(self, part: Part) -> int:
        return sum(each.gained for each in self.at(part))

    @property
    def score(self) -> int:
        return sum(each.gained for each in self.tries)


@dataclass(frozen=True)
class PartProgress:
    id: str
    name: str
    earned: int
    points: int
    tries: tuple[Try, ...]


@dataclass(frozen=True)
class View:
    prompt: str
    hint: str
    draft: str
    part: PartProgress
    parts: tuple[PartProgress, ...]
    last: Try | None
    score: int
    tries_used: int
    tries_left: int


def open_part(parts: Sequence[Part], state: State) -> Part:
    """Return the part that was chosen, or tried last and not yet passed, or else the next."""
    unpassed = [each for each in parts if state.earned(each) < each.points]
    chosen = [each for each in parts if each.id == state.chosen]
    latest = [each for each in unpassed if state.tries and each.id == state.tries[-1].part]
    return [*chosen, *latest, *unpassed, *parts][0]


def read(parts: Sequence[Part], state: State, typed: str, context: Context) -> Move:
    """Judge a try. It earns what it adds to the part's best, so a worse one costs nothing."""
    part = open_part(parts, state)
    earlier = state.pasted_at(part)
    verdict = part.mark(state.deal, pasted(typed), earlier[-1].verdict if earlier else None)
    return Move(
        verdict._asdict(),
        right=verdict.points == part.points,
        points=max(verdict.points - state.earned(part), 0),
        skill=part.id,
        mistake=next(iter(verdict.mistakes), None),
    )


def check(
    parts: Sequence[Part],
    findings: Callable[[Deal, Report], Iterable[Finding]],
    state: State,
    report: Report,
) -> Checked:
    """Mark every part from one Check. What would refuse a paste fails that part alone."""
    found = tuple(findings(state.deal, report))
    verdicts = {}
    for part in parts:
        try:
            verdict = part.check(state.deal, report)
        except BadInput as refusal:
            verdict = Verdict(0, str(refusal))
        if verdict:
            verdicts[part.id] = verdict
    return Checked(verdicts, found)


def check_as_move(parts: Sequence[Part], state: State, checked: Checked) -> Move:
    marked = {part: checked.verdicts[part.id] for part in parts if part.id in checked.verdicts}
    gains = {part.id: max(each.points - state.earned(part), 0) for part, each in marked.items()}
    return Move(
        checked.as_data() | {"gains": gains},
        right=any(gains.values()),
        points=sum(gains.values()),
        skill=CHECK,
        mistake=next((name for each in marked.values() for name in each.mistakes), None),
    )


def play(state: State, move: Move) -> State:
    turn = state.turns + 1
    if move.skill == CHECK:
        verdicts, gains = Checked.from_data(move.data).verdicts, move.data["gains"]
        made = [Try(part, move.typed, verdicts[part], gains[part], turn, True) for part in verdicts]
    else:
        made = [Try(move.skill, move.typed, Verdict.from_data(move.data), move.points, turn)]
    return State(state.deal, (*state.tries, *made))


def view(parts: Sequence[Part], state: State) -> View:
    part = open_part(parts, state)
    progress = {
        each.id: PartProgress(
            each.id, each.name, state.earned(each), each.points, (*state.at(each),)
        )
        for each in parts
    }
    pastes = state.pasted_at(part)
    news = state.at(part) if state.chosen else state.tries
    return View(
        prompt="\n".join([part.prompt, *part.given(state.deal)]),
        hint=part.hint,
        draft="" if part.draft is None else pastes[-1].text if pastes else part.draft,
        part=progress[part.id],
        parts=tuple(progress.values()),
        last=news[-1] if news else None,
        score=state.score,
        tries_used=state.turns,
        tries_left=MAX_TRIES - state.turns,
    )


def outcome(state: State) -> Outcome | None:
    if state.score == FULL_MARKS:
        return Outcome(Result.WON, FULL_MARKS, FULL_MARKS)
    used_up = state.turns >= MAX_TRIES
    return Outcome(Result.FINISHED, state.score, FULL_MARKS) if used_up else None


def grade(tally: Tally, settings: Settings) -> Grade:
    tries = counted(tally.moves, "try", "tries")
    return Grade(tally.points, tries, f"{tally.points} points, after {tries}")


def practice(of: Game[Any], state: State) -> Practice | None:
    """Offer the same skills as a quiz, since working a few by hand shows what the code must do."""
    missed = state.score < FULL_MARKS or any(not each.gained for each in state.tries)
    return Practice("Work some out by hand", of.slug) if missed and of.quiz else None


def task_game(
    of: Game[Any],
    *,
    title: str,
    how_to_play: tuple[str, ...],
    brief: Brief,
    file_name: str,
    parts: Sequence[Part],
    mistakes: Iterable[Mistake],
    deal: Callable[[int], Deal],
    starter: Callable[[Deal], str],
    right_output: Callable[[Deal], str],
    notes: Callable[[str], list[str]],
    editing: Editing,
    findings: Callable[[Deal, Report], Iterable[Finding]],
) -> CodingTask[State]:
    """Build a task. Giving up shows only the right output, which is of no use on another deal."""
    named = by_id(mistakes)
    return CodingTask(
        slug=of.slug + TASK_SUFFIX,
        title=title,
        tagline=f"Write {file_name}, and have it marked.",
        how_to_play=how_to_play,
        family="task",
        deal=lambda number, settings, context: deal(number),
        start=State,
        read=partial(read, parts),
        play=play,
        view=partial(view, parts),
        outcome=outcome,
        reveal=lambda state: right_output(state.deal),
        scoring=Scoring(
            grade=grade, struggle=STRUGGLE, mistake=lambda skill, id, data: named.get(id)
        ),
        review=Review(practice=partial(practice, of)),
        of=of.slug,
        brief=brief,
        file_name=file_name,
        starter=lambda state: starter(state.deal),
        turn_to=lambda state, part: replace(state, chosen=part),
        notes=notes,
        editing=editing,
        check=partial(check, parts, findings),
        check_as_move=partial(check_as_move, parts),
        output_part=next(part.id for part in parts if part.runs_code),
        mistakes=named,
    )
