from fnmatch import fnmatch

from sqlalchemy import MetaData, select


def layout_of(database):
    """Its tables, in whatever format it is."""
    with database.read() as connection:
        (layout := MetaData()).reflect(connection, only=lambda name, _: name != "alembic_version")
    return layout


def every_row(database, layout=None, without=()):
    """By table. With an older layout, only the columns that that had.

    `without` leaves columns out, as "moves.skill", or a whole table, as "quotas.*".
    """
    found, tables = {}, (layout or layout_of(database)).tables
    with database.read() as connection:
        for name, table in tables.items():
            if kept := [c for c in table.c if not any(fnmatch(str(c), each) for each in without)]:
                found[name] = sorted(map(repr, connection.execute(select(*kept))))
    return found
