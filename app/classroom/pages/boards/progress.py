"""How far a whole class has got, in a form that is fit for the projector."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from app.classroom.logic.activities import schedule
from app.classroom.logic.results.standings import Results, Stage, Standing
from app.engine.catalog import ASKING, CATALOG
from app.engine.messages import Text, ngettext
from app.store.queries.activities import Activity

MAX_RANKED = 10


class Leader(NamedTuple):
    rank: int
    name: Text
    result: Text


class ClassProgress(NamedTuple):
    done: int
    playing: int
    not_started: int
    right_answers: int | None
    """None if it is withheld, or the game asks no questions of its own or as problems."""
    leaders: list[Leader]


def progress(activity: Activity, results: Results) -> ClassProgress:
    """Sum up a class's results, less whatever is withheld or has not been asked for."""
    game, is_shown = CATALOG[activity.game], not schedule.withholds(activity)
    stages = [each.stage for each in results.standings if each.attempts or not each.is_excused]
    right = sum(each.right for each in results.counts if CATALOG[each.game] in ASKING)
    return ClassProgress(
        done=stages.count(Stage.DONE),
        playing=stages.count(Stage.PLAYING),
        not_started=stages.count(Stage.NOT_STARTED),
        right_answers=right if (game in ASKING or game.problems) and is_shown else None,
        leaders=leaders(results.standings) if activity.shows_names and is_shown else [],
    )


def leaders(standings: Sequence[Standing]) -> list[Leader]:
    """Rank the upper half of those who have started, so that nobody is shown to be last.

    Equal results share a rank. A tie that reaches past the last place is counted, and not named.
    """
    started = sum(each.stage is not Stage.NOT_STARTED for each in standings)
    places = min(started // 2, MAX_RANKED)
    best_first = sorted((each for each in standings if each.mark), key=merit, reverse=True)
    found: list[Leader] = []
    for _merit, equals in groupby(best_first, merit):
        tied, rank = list(equals), len(found) + 1
        result = tied[0].note if tied[0].guesses else str(tied[0].mark)
        if len(found) + len(tied) > places:
            if rank <= places:
                many = ngettext("{count} student", "{count} students", len(tied))
                found.append(Leader(rank, many, result))
            break
        found += [Leader(rank, each.name, result) for each in tied]
    return found


def merit(standing: Standing) -> tuple[int, int]:
    return standing.mark or 0, -standing.guesses
