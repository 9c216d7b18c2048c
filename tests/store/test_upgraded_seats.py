"""Format 0011 seats whoever has started a problem in a play that their class shares."""

from contextlib import closing

import pytest
from sqlalchemy import select

from app.store.database.upgrade import upgrade
from app.store.tables import plays, seats
from tests.store.make_fixture import FIXTURES
from tests.store.test_fixtures import as_released

pytestmark = [pytest.mark.both_databases, pytest.mark.slow]


@pytest.mark.parametrize("revision", ["0004", "0010"])
def test_each_has_one_seat_taken_no_later_than_their_first_problem(revision, tmp_path):
    with closing(as_released(FIXTURES / f"{revision}.sqlite3", tmp_path / "data")) as database:
        upgrade(database)
        with database.read() as connection:
            shared = connection.scalars(select(plays.c.id).where(plays.c.player_id.is_(None))).all()
            query = select(plays.c.parent_id, plays.c.player_id, plays.c.started_at)
            problems = connection.execute(query.where(plays.c.parent_id.in_(shared))).all()
            taken = {
                (e.play_id, e.player_id): e.taken_at for e in connection.execute(select(seats))
            }
    assert problems
    assert all(taken[play, player] <= started_at for play, player, started_at in problems)
