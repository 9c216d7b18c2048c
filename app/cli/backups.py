"""`recess backup`, `recess restore`, and the snapshot that is taken when Recess stops."""

from contextlib import suppress
from pathlib import Path

import click

from app.cli.data import Data, with_data
from app.store.backups import restore as restoring
from app.store.backups import snapshots
from app.store.backups.backup import back_up
from app.store.database.base import Database
from app.store.database.sqlite import SQLite
from app.store.errors import Damaged, DataMoved, StoreError


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@with_data
def backup(data: Data, file: Path) -> None:
    """Save everything in FILE. This is safe while Recess is running."""
    if data.files is None:
        raise click.ClickException("A PostgreSQL database is backed up with pg_dump.")
    back_up(data.files, file)
    click.echo(f"Everything is saved in {file}. Keep it private: it holds names, PINs and marks.")


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@with_data
def restore(data: Data, file: Path) -> None:
    """Check the backup in FILE, and put it in place of the present data."""
    if files := data.files:
        name, kept = str(files.database), restoring.restore(files, file)
    else:
        with data.opened() as server:
            restoring.move_in(data.folder, server, file)
        name, kept = server.name, None
    click.echo(f"{file} is restored to {name}. You can start Recess now.")
    if kept:
        click.echo(f"What it replaced is kept in {kept}")


def last_snapshot(database: Database) -> None:
    """Take a snapshot as Recess stops. A failure is only a warning, unless the data is harmed."""
    try:
        if isinstance(database, SQLite):
            snapshots.take_at_stop(database)
    except (Damaged, DataMoved):
        raise
    except StoreError as error:
        with suppress(OSError):  # the terminal may have been closed
            click.echo(error, err=True)
