"""`recess backup`, `recess restore`, and the snapshot that is taken when Recess stops."""

from contextlib import suppress
from pathlib import Path

import click

from app.cli.data import Data, with_data
from app.store.backups import backup as backups
from app.store.backups import snapshots
from app.store.database.base import Database
from app.store.database.sqlite import SQLite
from app.store.errors import Damaged, DataMoved, StoreError


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@with_data
def backup(data: Data, file: Path) -> None:
    """Save everything in FILE. This is safe while Recess is running."""
    if data.file is None:
        raise click.ClickException("A PostgreSQL database is backed up with pg_dump.")
    backups.back_up(data.folder, data.file, file)
    click.echo(f"Everything is saved in {file}. Keep it private: it holds names, PINs and marks.")


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@with_data
def restore(data: Data, file: Path) -> None:
    """Check the backup in FILE, and put it in place of the present data."""
    if data.file is None:
        kept = None
        with data.opened() as server:
            backups.move_in(data.folder, server, file)
    else:
        kept = backups.restore(data.folder, data.file, file)
    click.echo(f"{file} is restored to {data.file or server.name}. You can start Recess now.")
    if kept:
        click.echo(f"What it replaced is kept in {kept}")


def last_snapshot(folder: Path, database: Database) -> None:
    """Take a snapshot as Recess stops. A failure is only a warning, unless the data is harmed."""
    try:
        if isinstance(database, SQLite):
            snapshots.take_at_stop(folder, database)
    except (Damaged, DataMoved):
        raise
    except StoreError as error:
        with suppress(OSError):  # the terminal may have been closed
            click.echo(error, err=True)
