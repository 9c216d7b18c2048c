from sqlalchemy import MetaData, select


def layout_of(database):
    """Its tables, in whatever format it is."""
    with database.read() as connection:
        (layout := MetaData()).reflect(connection, only=lambda name, _: name != "alembic_version")
    return layout


def every_row(database, layout=None):
    """By table. With an older layout, only the columns that that had."""
    tables = (layout or layout_of(database)).tables
    with database.read() as connection:
        return {
            name: sorted(map(repr, connection.execute(select(table))))
            for name, table in tables.items()
        }
