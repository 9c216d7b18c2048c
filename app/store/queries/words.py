"""The words that this installation has added to Wordle's guesses."""

from collections.abc import Set

from sqlalchemy import Connection, func, select

from app.store.queries import rows
from app.store.queries.prepared import Prepared
from app.store.tables import imported_words

LAST_ID = Prepared(select(func.max(imported_words.c.id)))


def all_words(connection: Connection) -> frozenset[str]:
    return frozenset(rows.values(connection, imported_words.c.word))


def edition(connection: Connection) -> int:
    """Return a number that grows whenever a word is added."""
    return LAST_ID(connection)[0][0] or 0


def add_words(connection: Connection, words: Set[str]) -> None:
    if new := words - all_words(connection):
        connection.execute(imported_words.insert(), [{"word": word} for word in sorted(new)])
