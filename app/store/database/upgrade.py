"""Bringing a database up to this release's format."""

from collections.abc import Callable

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from app.store.database.base import Database
from app.store.errors import StoreError

# A package resource, not a path: Alembic cannot read a path that has % in it.
SCRIPTS = "app.store:migrations"


class TooNew(StoreError):
    """The database was saved by a later release."""


def revision_of(connection: Connection) -> str | None:
    """Return the database's format, or None if it is new."""
    return MigrationContext.configure(connection).get_current_revision()


def upgrade(
    database: Database, to: str = "head", before: Callable[[str], None] | None = None
) -> None:
    """Run the migrations that the database lacks: all of them, or none.

    `before` is given the format of a database that is about to change, while nobody can write.
    """
    config = Config()
    config.set_main_option("script_location", SCRIPTS)
    scripts = ScriptDirectory.from_config(config)

    def is_due(connection: Connection) -> bool:
        current = revision_of(connection)
        if current and current not in {each.revision for each in scripts.walk_revisions()}:
            raise TooNew(
                f"Recess can't open {database.name}, which was saved by a newer Recess, "
                "so update Recess."
            )
        return current != scripts.get_current_head()

    def run(connection: Connection) -> None:
        if before and (current := revision_of(connection)):
            before(current)
        config.attributes["connection"] = connection
        command.upgrade(config, to)

    database.migrate(is_due, run)
