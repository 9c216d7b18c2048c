"""How far a whole class has got, in a form that is fit for the projector."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from app.classroom.reports.standings import Stage, Standing
from app.engine.catalog import CATALOG
from app.store.results import MoveCounts

MAX_RANKED = 10


class Ranked(NamedTuple):
    rank: int
    name: str
    result: str


@dataclass(frozen=True)
class ClassProgress:
    done: int
    playing: int
    not_started: int
    right_answers: int
    leaders: list[Ranked]


def progress(
    standings: Sequence[Standing], counts: Sequence[MoveCounts], *, with_names: bool
) -> ClassProgress:
    """Equal results share a rank, and nobody is named for a mark of 0."""
    stages = [each.stage for each in standings]
    named = [each for each in standings if each.mark and with_names]
    best = sorted(named, key=merit, reverse=True)[:MAX_RANKED]
    return ClassProgress(
        done=stages.count(Stage.DONE),
        playing=stages.count(Stage.PLAYING),
        not_started=stages.count(Stage.NOT_STARTED),
        right_answers=sum(each.right for each in counts if each.skill in CATALOG[each.game].skills),
        leaders=[ranked(each, best) for each in best],
    )


def merit(standing: Standing) -> tuple[int, int]:
    return standing.mark or 0, -standing.guesses


def ranked(standing: Standing, among: Sequence[Standing]) -> Ranked:
    rank = 1 + sum(merit(other) > merit(standing) for other in among)
    return Ranked(rank, standing.name, standing.note if standing.guesses else str(standing.mark))
