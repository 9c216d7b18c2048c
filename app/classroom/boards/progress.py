"""How far a whole class has got, in a form that is fit for the projector."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from app.classroom.reports.standings import Stage, Standing
from app.engine.catalog import SKILLS, skill_key
from app.engine.game import Game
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
    right_answers: int | None
    """None if the game asks no questions, of its own or as problems."""
    leaders: list[Ranked]


def progress(
    game: Game[Any],
    standings: Sequence[Standing],
    counts: Sequence[MoveCounts],
    *,
    with_names: bool,
) -> ClassProgress:
    """Sum up a class. Equal results share a rank, and nobody is named for a mark of 0."""
    stages = [each.stage for each in standings]
    named = [each for each in standings if each.mark and with_names]
    best = sorted(named, key=merit, reverse=True)[:MAX_RANKED]
    right = sum(each.right for each in counts if skill_key(each.game, each.skill) in SKILLS)
    return ClassProgress(
        done=stages.count(Stage.DONE),
        playing=stages.count(Stage.PLAYING),
        not_started=stages.count(Stage.NOT_STARTED),
        right_answers=right if game.question_key or game.problems else None,
        leaders=[ranked(each, best) for each in best],
    )


def merit(standing: Standing) -> tuple[int, int]:
    return standing.mark or 0, -standing.guesses


def ranked(standing: Standing, among: Sequence[Standing]) -> Ranked:
    rank = 1 + sum(merit(other) > merit(standing) for other in among)
    return Ranked(rank, standing.name, standing.note if standing.guesses else str(standing.mark))
