"""Format 0011 stores every try at a task in one shape, and every version of a source as one."""

from contextlib import closing

import pytest
from sqlalchemy import select

from app.engine.catalog import CATALOG
from app.play import flow
from app.store import tables
from app.store.database.upgrade import upgrade
from app.store.queries import drafts, hand_ins, plays, rows
from tests.store.make_fixture import FIXTURES
from tests.store.test_fixtures import as_released
from tests.support.samples import sampled

pytestmark = [pytest.mark.both_databases, pytest.mark.slow]


def stored(connection):
    """What each try said, each last Check, and each play's versions of its source, by play."""
    ids = connection.scalars(select(tables.plays.c.id).where(tables.plays.c.game.like("%-code")))
    moves = tables.moves.c
    said = select(moves.data).order_by(moves.position)
    return {
        each: (
            connection.scalars(said.where(moves.play_id == each)).all(),
            drafts.of_play(connection, each).checked,
            hand_ins.sources(connection, each),
        )
        for each in ids.all()
    }


@pytest.mark.parametrize("revision", sampled(["0003", "0006", "0010"], "0010"))
def test_every_try_keeps_its_verdict_and_points_and_every_source_is_a_version(revision, tmp_path):
    with closing(as_released(FIXTURES / f"{revision}.sqlite3", tmp_path / "data")) as database:
        upgrade(database, to="0010")
        with database.read() as connection:
            before = stored(connection)
        upgrade(database)
        with database.read() as connection:
            after = stored(connection)
            found = [plays.get_play(connection, each) for each in before]
            replayed = [flow.replay(connection, CATALOG[row.game], row) for row in found]
    added = 0
    for play in replayed:
        (said, checked, versions), (_, checked_now, now) = before[play.row.id], after[play.row.id]
        tries = [each for part in play.state.parts.values() for each in part.tries]
        old = [each for data in said for each in data.get("verdicts", {"": data}).values()]
        assert sorted(each.verdict.headline for each in tries) == sorted(v["headline"] for v in old)
        assert (play.state.score, play.state.turns) == (play.row.points, len(said))
        assert checked_now == (checked and {"source": versions[-1].source} | checked)
        sent = {move.typed for move in play.moves if move.skill in {"source", "check"}}
        assert sent <= {each.source for each in now}
        assert [each for each in now if each in versions] == versions
        assert now == sorted(now, key=lambda each: each.handed_at)
        added += len(now) - len(versions)
    assert replayed
    assert bool(added) == (revision < "0005")


@pytest.mark.parametrize("revision", ["0006", "0010"])
def test_a_draft_still_knows_the_last_save_that_it_took(revision, tmp_path):
    with closing(as_released(FIXTURES / f"{revision}.sqlite3", tmp_path / "data")) as database:
        upgrade(database)
        with database.read() as connection:
            found = rows.find(connection, tables.drafts, drafts.Draft)
    assert any(each.sequence for each in found)
    assert [each.last_save_by(each.writer) for each in found] == [each.sequence for each in found]
