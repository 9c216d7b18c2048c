"""Copying everything from one database to an empty one of the same format."""

import logging
from contextlib import closing
from pathlib import Path
from urllib.parse import quote

from sqlalchemy import MetaData, inspect, select

from app.store.database.base import Database
from app.store.database.postgres import Postgres
from app.store.database.sqlite import SQLite
from app.store.database.upgrade import upgrade
from app.store.disk import archive
from app.store.errors import StoreError, first_line
from app.store.tables import metadata

ROWS_AT_ONCE = 1000


def copy_rows(source: Database, target: Database, layout: MetaData = metadata) -> None:
    """Copy every row in one transaction."""
    with source.read() as reading, target.write() as writing:
        for table in layout.sorted_tables:
            if writing.execute(select(table).limit(1)).first():
                raise StoreError(f"There is already data in {target.name}, so nothing was changed.")
            # Numbered ids are left to the target, whose counter would not otherwise move on.
            query = select(*(each for each in table.c if each is not table.autoincrement_column))
            if "parent_id" in table.c:
                query = query.order_by(table.c.parent_id.is_not(None))
            query = query.order_by(*table.primary_key).execution_options(yield_per=ROWS_AT_ONCE)
            for batch in reading.execute(query).mappings().partitions():
                writing.execute(table.insert(), list(map(dict, batch)))


def back_up_server(folder: Path, server: Postgres, revision: str) -> None:
    """Save a PostgreSQL database that is about to be upgraded, as a backup in its own format."""
    name = quote(server.engine.url.database or "recess", safe="")
    file = folder / f"{name}-before-upgrade-from-{revision}.zip"
    try:
        with archive.packing(file, archive.key_in(folder)) as path, closing(SQLite(path)) as copy:
            upgrade(copy, revision)
            copy_rows(server, copy, shared_layout(server, copy))
    except (OSError, StoreError) as error:
        raise StoreError(
            f"Recess can't save a backup in {folder} ({first_line(error)}), "
            f"so it has not upgraded {server.name}."
        ) from error
    logging.getLogger(__name__).warning("Recess saved %s, and is upgrading its database.", file)


def shared_layout(source: Database, target: Database) -> MetaData:
    """Describe those of the source's tables that the target has too, as they are now."""
    with target.read() as connection:
        names = set(inspect(connection).get_table_names()) - {"alembic_version"}
    layout = MetaData()
    with source.read() as connection:
        layout.reflect(connection, only=sorted(names))
    return layout
