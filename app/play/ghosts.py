"""Finding the ghost for a race or a sprint. Only a whole page and an ending ask, never a move."""

import math
import time
from itertools import accumulate
from typing import Any, NamedTuple

from sqlalchemy import Connection

from app.engine import ghosts
from app.engine.game import Game
from app.engine.ghosts import Lead, Stride, Waypoint
from app.engine.messages import Text
from app.engine.modes.mode import COUNTDOWN_SECONDS
from app.extensions import database
from app.play.screen import Screen
from app.store.queries import paces, plays
from app.store.queries.paces import EndedPlay
from app.store.queries.plays import STOPPED, PlayRow
from app.web.identity import current_student, shows_rewards


class Ghost(NamedTuple):
    steps: list[Waypoint]
    seconds: float
    """How long it has been running."""
    points: int
    result: Text
    lead: Lead | None
    """Where the player came, once their play has ended."""

    @property
    def progress(self) -> int:
        return ghosts.progress_at(self.steps, self.seconds)


def ghost_in(game: Game[Any], shown: Screen) -> Ghost | None:
    """Find the ghost of the player's best earlier play with the same settings, if it may run."""
    student, access = current_student(), shown.access
    extra_time = student.time_factor if student else 1
    # One who has been spared the clock is spared a ghost that keeps time.
    is_sprint = game.time_limit is not None and extra_time != math.inf
    if not (is_sprint or access.banner) or access.watching or not shows_rewards():
        return None
    with database().read() as connection:
        row = plays.get_play(connection, shown.id)
        if not (row and (best := best_before(connection, game, row))):
            return None
        strides = strides_of(connection, best)
    seconds = time.time() - began_at(row)
    if game.time_limit:
        usual = game.time_limit(row.settings)
        steps = ghosts.in_a_sprint(strides, usual, usual * extra_time)
        if row.deadline:  # which a pause has moved
            seconds = usual * extra_time - (row.deadline - time.time())
    else:
        steps = ghosts.in_a_race(strides, best.status not in STOPPED, game.scoring, row.settings)
    result = game.scoring.best(best.points, best.move_count, best.settings).text
    lead = ghosts.lead(merit(game, row), merit(game, best)) if shown.ending else None
    return Ghost(steps, seconds, best.points, result, lead)


def best_before(connection: Connection, game: Game[Any], row: PlayRow) -> EndedPlay | None:
    def is_alike(other: EndedPlay) -> bool:
        # A class's quiz may be keeping its marks back, and one with no number had other questions.
        if (other.activity_id and not game.time_limit) or (game.quiz and other.number is None):
            return False
        return all(other.settings.get(s.name) == row.settings.get(s.name) for s in game.settings)

    player, least = row.player_id or "", game.scoring.least
    earlier = paces.results(
        connection, player, game.slug, besides=row.id, before=row.started_at, least=least
    )
    return max(filter(is_alike, earlier), key=lambda each: merit(game, each), default=None)


def merit(game: Game[Any], play: PlayRow | EndedPlay) -> tuple[float, float]:
    """Rank a play as a race does: by its result, and then by its whole seconds."""
    if play.points < game.scoring.least:
        return -math.inf, 0
    result = game.scoring.best(play.points, play.move_count, play.settings).merit
    if game.time_limit:
        return result, 0
    return result, -math.inf if play.status in STOPPED else -round(play.updated_at - began_at(play))


def began_at(play: PlayRow | EndedPlay) -> float:
    """Tell when the first question was shown. A race is dealt before its countdown."""
    return play.started_at + (COUNTDOWN_SECONDS if play.room_id else 0)


def strides_of(connection: Connection, play: EndedPlay) -> list[Stride]:
    moves = paces.times(connection, play.id)
    totals = accumulate(points for _at, points in moves)
    return [Stride(at - began_at(play), n) for (at, _points), n in zip(moves, totals, strict=True)]
