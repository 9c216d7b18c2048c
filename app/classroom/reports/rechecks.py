"""Whether the code behind a student's points bears them out, as far as Recheck has found."""

from collections.abc import Sequence
from typing import NamedTuple

from app.classroom.reports.attempts import Attempt
from app.engine.catalog import CATALOG
from app.engine.coding.rechecking import Agreement
from app.engine.grouping import grouped


class Rechecked(NamedTuple):
    play_ids: Sequence[str] = ()
    """The plays of programming tasks that their mark rests on."""
    due: Sequence[str] = ()
    """Those of them that are still to be rechecked."""
    agreement: Agreement = Agreement.AGREES
    """The worst that was found."""
    doubted_play: Attempt | None = None


def agreement_of(play: Attempt) -> Agreement:
    return Agreement[play.first.recheck] if play.first.recheck else Agreement.AGREES


def rechecked(plays: Sequence[Attempt]) -> Rechecked:
    """Sum up a student's plays in one activity. At each task, any of their best will do."""
    earning = [each for each in plays if each.tally.points and CATALOG[each.first.game].task]
    if not earning:
        return Rechecked()
    counted = [
        max(tries, key=lambda each: (each.tally.points, agreement_of(each)))
        for tries in grouped(earning, lambda each: each.first.game).values()
    ]
    worst = min(counted, key=agreement_of)
    return Rechecked(
        play_ids=[each.first.play_id for each in counted],
        due=[each.first.play_id for each in counted if not each.first.is_rechecked],
        agreement=agreement_of(worst),
        doubted_play=None if agreement_of(worst) is Agreement.AGREES else worst,
    )
