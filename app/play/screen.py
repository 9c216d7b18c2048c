"""All that a play's page is given. Neither the deal nor the state is in it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sqlalchemy import Connection

from app.engine.catalog import CATALOG, PUBLIC
from app.engine.game import Game, View
from app.engine.grading import Best, Tally
from app.engine.messages import Text
from app.engine.picks import pick_of
from app.engine.settings import as_query
from app.play import flow, labels
from app.play.access import Access, Hold
from app.play.bests import bests_of, way_of_playing
from app.play.context import context_for, without_occasion
from app.play.flow import Play
from app.store.queries import assignments, history, plays
from app.store.queries.assignments import Assignment
from app.store.queries.plays import PlayRow, Status
from app.web.pushed import Pushed
from app.web.urls import shareable_url


@dataclass(frozen=True)
class Ending:
    """What a play's page shows once it is over."""

    status: Status
    stopped_after: int | None
    """How many seconds it had lasted, if the player ended it."""
    points: int
    maximum: int | None
    answer: Text
    hold: Hold | None
    """Why `answer` is empty for now."""
    share_url: str
    best: Best | None
    """The player's best before this play."""
    new_best: bool
    mark: int | None
    """What an activity's play has earned, if it counts as attempted."""
    again: Mapping[str, list[str]]
    """The start form's fields for another game like this one."""

    @property
    def is_on_hold(self) -> bool:
        return self.hold is not None


@dataclass(frozen=True)
class Parent:
    """The play that set this one as a problem."""

    game: Game[Any] = field(repr=False)  # its repr is part of a version, in every process
    id: str
    over: bool


class Screen(NamedTuple):
    id: str
    pick: str
    view: View
    title: Text
    settings_label: Text
    number: int | None
    is_own_game: bool
    """Whether it is neither class work, a problem nor a race, and so can be played again."""
    is_replay: bool
    """Whether it would set a best, but that the player has played its deal before."""
    has_occasion: bool
    """Whether it is one day's game."""
    is_of_another_day: bool
    turn: int
    can_move: bool
    has_review: bool
    ending: Ending | None
    parent: Parent | None
    open_problems: list[str]
    """The picks of this play's problems that the player has begun and not ended."""
    access: Access
    shared: bool
    board_number: int
    solver: str | None
    """The name of the student who answered a shared play's last question."""
    deadline: float | None
    marking: Assignment | None
    """What the teacher has said of this work, on a page that shows that."""
    details: object
    pushed: Pushed | None
    outside: object = None
    """What a family's page holds outside the stage. It is not kept up to date."""


def screen(
    connection: Connection, play: Play, details: object = None, *, shows_marking: bool = False
) -> Screen:
    """Gather what a play's page shows. `details` is whatever its family's own templates need."""
    row, access = play.row, play.access
    view = play.game.view(play.seat(access.seat))
    children = history.children(connection, access.seat, row.id) if play.game.problems else []
    parent, turn, pushed = parent_of(connection, row), play.turn_of(access.seat), None
    solver = flow.solver_of(connection, play)
    # A game that is going on spares itself the query.
    marking = marking_of(connection, play) if shows_marking or play.over or access.paused else None
    if access.topics or row.deadline:
        # An own play's view changes only with its turn.
        progress = (view, solver) if play.shared else None
        state = row.status, turn, progress, row.rewrites, access, parent, children, details, marking
        accepted = [] if access.withholds else sorted(play.accepted)
        moments = row.deadline, access.pauses_at, play.resumable_until
        pushed = Pushed.of(connection, (state, row.deadline, accepted), access.topics, moments)
    # Whoever knows a drawn number can deal the same game and read its answers.
    hides_number = access.hides_number or play.game.slug not in PUBLIC
    number = row.number if (play.over or not row.number_drawn) and not hides_number else None
    chosen = "" if row.parent_id else labels.label(play.game, row)
    return Screen(
        id=row.id,
        pick=play.pick,
        view=view,
        title=labels.title_for(play.game, row.settings),
        settings_label=access.label or chosen,
        number=number,
        is_own_game=is_own_game(play),
        is_replay=row.seen_before and row.number is not None and is_own_game(play),
        has_occasion=row.occasion is not None,
        is_of_another_day=labels.is_of_another_day(row),
        turn=turn,
        can_move=not (play.over or access.watching or access.paused),
        has_review=play.has_review,
        ending=ending(connection, play, number) if play.over else None,
        parent=parent,
        open_problems=sorted(
            pick_of(each.game, each.settings) for each in children if each.status is Status.PLAYING
        ),
        access=access,
        shared=play.shared,
        board_number=play.board_number,
        solver=solver,
        deadline=None if play.over else row.deadline,
        marking=marking,
        details=details,
        pushed=pushed,
    )


def marking_of(connection: Connection, play: Play) -> Assignment | None:
    """Fetch the teacher's mark and comment."""
    row = play.row
    if not (row.activity_id and play.access.seat) or row.parent_id:
        return None
    found = assignments.get(connection, row.activity_id, play.access.seat)
    return found._replace(unread=False) if found.is_marked else None


def parent_of(connection: Connection, child: PlayRow) -> Parent | None:
    row = plays.get_parent(connection, child)
    return Parent(CATALOG[row.game], row.id, row.status is not Status.PLAYING) if row else None


def is_own_game(play: Play) -> bool:
    """Whether a play is the viewer's own game, and neither class work nor a problem."""
    return play.game.slug in PUBLIC and not (play.row.parent_id or play.access.back)


def mark_of(play: Play) -> int | None:
    """Work out the mark that an ended play has earned in its activity."""
    row, moves = play.row, play.moves
    if row.parent_id or not row.activity_id or not (moves or row.status is Status.GAVE_UP):
        return None
    right = Counter(m.skill for m in moves if m.is_right or m.mistake in play.accepted)
    tally = Tally(row.status is Status.WON, len(moves), right, None, row.points, row.maximum)
    return play.game.scoring.grade(tally, row.settings).mark


def ending(connection: Connection, play: Play, number: int | None) -> Ending:
    game, row = play.game, play.row
    best = None
    if is_own_game(play):
        earlier = bests_of(connection, row.player_id, before=row.updated_at)
        best = earlier.get(game, {}).get(way_of_playing(game, row.settings))
    counts = is_own_game(play) and row.points >= game.scoring.least and not row.seen_before
    result = game.scoring.best(row.points, row.move_count, row.settings)
    lasted = max(round(row.updated_at - row.started_at), 1)
    query = as_query(game.settings, row.settings)
    today, is_withheld = context_for(connection, game), play.access.withholds
    hold = play.hold
    start_page = f"{game.slug}.start_page"
    return Ending(
        status=row.status,
        stopped_after=lasted if row.status is Status.GAVE_UP else None,
        points=0 if is_withheld else row.points,
        maximum=row.maximum,
        answer="" if hold or is_withheld else game.reveal(play.state),
        hold=hold,
        share_url=shareable_url(start_page, number=number, **query) if game.slug in PUBLIC else "",
        best=best,
        new_best=counts and (best is None or result > best),
        mark=None if is_withheld else mark_of(play),
        again=as_query(game.settings, without_occasion(game, row.settings, today)),
    )
