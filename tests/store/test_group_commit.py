"""Writes that wait at the same moment."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select

from app.store.database.base import driver
from app.store.database.group_commit import before_waiting
from app.store.errors import Unavailable
from app.store.tables import imported_words

pytestmark = pytest.mark.both_databases


def adding(word, then=lambda connection: None):
    def write(connection):
        connection.execute(imported_words.insert().values(word=word))
        then(connection)

    return write


def stored(database):
    with database.read() as connection:
        return sorted(connection.scalars(select(imported_words.c.word)))


def in_line(database, *writes):
    """Make the others wait until the first has the lock. Returns what each raised."""
    waiting, has_lock = threading.Semaphore(0), threading.Event()

    def run(write):
        before_waiting.set(waiting.release)
        assert write is writes[0] or has_lock.wait(60)
        with database.write() as connection:
            if write is writes[0]:
                has_lock.set()
                assert all(waiting.acquire(timeout=60) for _ in writes[1:])
                time.sleep(0.1)  # from saying that it will wait, until it does
            write(connection)

    with ThreadPoolExecutor(len(writes)) as pool:
        running = [pool.submit(run, write) for write in writes]
        return [each.exception() and type(each.exception()) for each in running]


@pytest.mark.sqlite_only
def test_they_reach_the_disk_in_one_commit(database):
    statements = []
    with database.read() as connection:  # the connection that they will take
        driver(connection).set_trace_callback(statements.append)
    statements.clear()
    assert in_line(database, *map(adding, "abc")) == [None] * 3
    assert (statements.count("COMMIT"), statements[-1]) == (1, "COMMIT")
    assert stored(database) == ["a", "b", "c"]


def test_none_returns_before_another_connection_can_read_it(database):
    def write_then_read(word):
        with database.write() as connection:
            adding(word)(connection)
        return word in stored(database)

    with ThreadPoolExecutor(8) as pool:
        assert all(pool.map(write_then_read, map(str, range(200))))


def test_a_fault_in_one_undoes_that_one_alone(database):
    faulty = adding("b", then=lambda connection: 1 / 0)
    assert in_line(database, adding("a"), faulty, adding("c")) == [None, ZeroDivisionError, None]
    assert stored(database) == ["a", "c"]


def test_if_the_database_drops_the_transaction_none_in_it_succeeds(database, monkeypatch):
    def as_a_full_disk_does(connection):
        driver(connection).rollback()
        raise connection.dialect.loaded_dbapi.OperationalError("database or disk is full")

    monkeypatch.setattr(database, "is_outage", lambda error: True)
    assert in_line(database, adding("a"), adding("b", as_a_full_disk_does)) == [Unavailable] * 2
    assert stored(database) == []
    assert (in_line(database, adding("a")), stored(database)) == ([None], ["a"])


@pytest.mark.parametrize("others", [0, 2])
def test_a_nested_write_is_refused_whether_or_not_the_commit_is_shared(database, others):
    def nest(connection):
        with database.write():
            pass

    raised = in_line(database, adding("a", nest), *map(adding, "bc"[:others]))
    assert (raised, stored(database)) == ([RuntimeError] + [None] * others, list("bc"[:others]))
