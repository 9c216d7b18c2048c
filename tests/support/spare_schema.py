"""One migrated PostgreSQL schema that the tests use in turn, since migrating takes 0.3 s."""

from contextlib import contextmanager

import psycopg

from app.store.tables import metadata

EMPTYING = ";".join(f'DELETE FROM "{table.name}"' for table in reversed(metadata.sorted_tables))


def schema_of(url):
    with psycopg.connect(url) as connection:
        return connection.execute("SHOW search_path").fetchone()[0]


def run(url, statements):
    with psycopg.connect(url) as connection:
        connection.execute(statements)


@contextmanager
def lent(spare, url):
    """Put the schema called `spare`, emptied, in the place of the new one that `url` uses."""
    own = schema_of(url)
    run(url, f"DROP SCHEMA {own}; ALTER SCHEMA {spare} RENAME TO {own}; {EMPTYING}")
    yield
    run(url, f"ALTER SCHEMA {own} RENAME TO {spare}")
