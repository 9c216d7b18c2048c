"""Copying everything from one database to an empty one of the same format."""

from sqlalchemy import MetaData, select

from app.store.database import Database
from app.store.errors import StoreError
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
            for batch in reading.execute(query).mappings().partitions(ROWS_AT_ONCE):
                writing.execute(table.insert(), list(map(dict, batch)))
