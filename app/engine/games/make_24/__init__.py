"""Make 24: put four numbers together into 24, with +, −, × and ÷."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from app.engine.errors import BadInput
from app.engine.game import Context, Deal, Game, Move, Outcome, Printing, Result, Review
from app.engine.games import logic
from app.engine.games.make_24 import deals, hints
from app.engine.games.make_24.hints import Hint
from app.engine.games.make_24.reading import calculation, tidied, worked_out
from app.engine.games.make_24.ways import TARGET, Difficulty, Working, different_ways
from app.engine.grading import Best, Grade, Scoring, Struggle, Tally, percent
from app.engine.messages import Math, Text, _, all_of, as_data, from_data, ngettext
from app.engine.settings import Settings

MAX_MOVES = 60
POINTS = 5
"""For a win. Each hint takes one off, down to one."""
SKILL = "make-24"


class Calculation(NamedTuple):
    text: str
    total: Fraction

    @property
    def equation(self) -> Math:
        return Math(f"{self.text} = {hints.written(self.total)}")


@dataclass(frozen=True)
class State:
    cards: tuple[int, ...]
    moves: tuple[Calculation | Hint, ...] = ()
    hinted_at: tuple[list[str], ...] = ()
    """The values that were on the table at each hint."""

    @property
    def tries(self) -> tuple[Calculation, ...]:
        return tuple(each for each in self.moves if isinstance(each, Calculation))

    @property
    def points(self) -> int:
        return max(POINTS - len(self.hinted_at), 1)


@dataclass(frozen=True)
class View:
    prompt: Text
    feedback: Text
    cards: tuple[int, ...]
    tries: tuple[Calculation, ...]
    hints: int
    pointed: tuple[str, ...]
    """The values of the cards that the last move's hint points at."""


class WorkedWay(NamedTuple):
    text: str
    steps: list[Math]
    level: Text


def deal(number: int, settings: Settings, context: Context) -> Deal:
    level = Difficulty(int(settings["level"]))
    return {"cards": deals.hand(level, logic.chance(number, settings, context))}


def start(deal: Deal) -> State:
    return State(tuple(deal["cards"]))


def read(state: State, typed: str, context: Context) -> Move:
    if (table := logic.hint_request(typed)) is not None:
        return read_hint(state, table, context)
    text = calculation(typed)
    [total] = worked_out([text], state.cards, context.spelling)
    right = total == TARGET
    return Move({"text": tidied(text), "total": str(total)}, right, right * state.points, SKILL)


def read_hint(state: State, table: str, context: Context) -> Move:
    """Give a hint for the cards as dealt, or for a table such as "8 - 2; 3; 1"."""
    texts = table.split(";", len(state.cards)) if table else map(str, state.cards)
    values = worked_out(list(map(calculation, texts)), state.cards, context.spelling)
    if values == [TARGET]:
        raise BadInput(hints.NO_MORE)
    on_table = sorted(map(str, values))
    text, pair = hints.hint(values, state.hinted_at.count(on_table))
    return Move({"hint": as_data(text), "pair": list(pair), "table": on_table}, False, 0, SKILL)


def play(state: State, move: Move) -> State:
    data = move.data
    if "hint" not in data:
        tried = Calculation(data["text"], Fraction(data["total"]))
        return replace(state, moves=(*state.moves, tried))
    hint = Hint(from_data(data["hint"]), tuple(data["pair"]))
    return replace(state, moves=(*state.moves, hint), hinted_at=(*state.hinted_at, data["table"]))


def feedback(last: Calculation | Hint) -> Text:
    if isinstance(last, Hint):
        return last.text
    if last.total == TARGET:
        return last.equation
    total = hints.written(last.total)
    return _("{calculation} makes {total}, not 24.", calculation=last.text, total=total)


def view(state: State) -> View:
    last = state.moves[-1] if state.moves else None
    return View(
        prompt=_("Use {numbers}, once each.", numbers=all_of(state.cards)),
        feedback=feedback(last) if last else "",
        cards=state.cards,
        tries=state.tries,
        hints=len(state.hinted_at),
        pointed=last.pair if isinstance(last, Hint) else (),
    )


def outcome(state: State) -> Outcome | None:
    if any(each.total == TARGET for each in state.tries):
        return Outcome(Result.WON, state.points, POINTS)
    return Outcome(Result.LOST, 0, POINTS) if len(state.moves) >= MAX_MOVES else None


def reveal(state: State) -> str:
    return different_ways(state.cards)[0].text


def worked(way: Working) -> WorkedWay:
    steps = list(map(hints.equation, way.steps))
    return WorkedWay(way.text, steps, logic.LEVEL_NAMES[way.level - 1])


def review(state: State, context: Context) -> list[WorkedWay]:
    return list(map(worked, different_ways(state.cards)))


def result(points: int) -> Text:
    """Say what a play's points tell of its hints."""
    if points == POINTS:
        return _("Solved with no hints")
    if points == 1:
        return _("Solved with many hints")
    if not points:
        return _("Not solved")
    return ngettext("Solved with {count} hint", "Solved with {count} hints", POINTS - points)


def tries_or_hints(count: int) -> Text:
    return ngettext("{count} try or hint so far", "{count} tries or hints so far", count)


def unsolved_for(count: int) -> Text:
    """Taps stay in the browser until they make 24, so a student who sends nothing may be busy."""
    return ngettext("Not solved after {count} minute", "Not solved after {count} minutes", count)


def grade(tally: Tally, settings: Settings) -> Grade:
    points = tally.points if tally.won else 0
    return Grade(percent(points, POINTS), result(points), tries_or_hints(tally.moves))


LEVEL = logic.level_setting(
    _("Adding and multiplying are enough."),
    _("You will need to subtract."),
    _("You will need to divide."),
    _("There is a fraction or a big number on the way."),
)

GAME = Game(
    slug="make-24",
    title=_("Make 24"),
    tagline=_("Four cards, four signs, one target."),
    how_to_play=(
        _("Make 24 from four numbers, with +, −, × and ÷. Use each number exactly once."),
        _("Tap a card, a sign and another card to put them together, or type a calculation."),
        _("Every deal can be solved. Trying and undoing are free, but a hint costs a point."),
    ),
    settings=(LEVEL, logic.MODE),
    class_settings=(LEVEL,),
    deal=deal,
    start=start,
    read=read,
    play=play,
    view=view,
    outcome=outcome,
    reveal=reveal,
    occasion=logic.occasion,
    scoring=Scoring(
        grade=grade,
        best=lambda points, moves, settings: Best(points, result(points)),
        struggle=Struggle(3, tries_or_hints, idle_minutes=5, idle_sentence=unsolved_for),
    ),
    review=Review(analysis=review),
    printing=Printing(per_page=10, most=400),
)
