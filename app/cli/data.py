"""What every command needs: to find the data, and to fail in one sentence."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from typing import Any

import click
from sqlalchemy.exc import DBAPIError

from app.engine.errors import BadInput
from app.store.database.base import Database
from app.store.database.folder import locate, open_database
from app.store.disk.paths import DataFiles, data_folder
from app.store.errors import StoreError
from app.web.urls import NetworkError


@contextmanager
def one_sentence_on_failure() -> Iterator[None]:
    try:
        yield
    except (StoreError, NetworkError, BadInput) as error:
        raise click.ClickException(str(error)) from error
    except DBAPIError as error:
        raise click.ClickException(f"Recess can't use its database ({error.orig}).") from error


@dataclass(frozen=True)
class Data:
    folder: Path
    url: str | None

    @property
    def files(self) -> DataFiles | None:
        """The SQLite database's files, or None on PostgreSQL."""
        place = locate(self.folder, self.url)
        return place if isinstance(place, DataFiles) else None

    def opened(self) -> closing[Database]:
        return closing(open_database(self.folder, self.url))


def with_data(command: Callable[..., None]) -> Callable[..., None]:
    """Pass `Data` first. Its options can stand before the subcommand or after it."""

    @click.option("--data-dir", metavar="FOLDER", help="As for recess itself.")
    @click.option("--database-url", metavar="URL", help="As for recess itself.")
    @wraps(command)
    def run(data_dir: str | None, database_url: str | None, **arguments: Any) -> None:
        root = click.get_current_context().find_root().params
        data = Data(data_folder(data_dir or root["data_dir"]), database_url or root["database_url"])
        with one_sentence_on_failure():
            command(data, **arguments)

    return run
