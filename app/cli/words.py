"""`recess words`."""

from collections.abc import Sequence
from pathlib import Path

import click

from app.cli.data import Data, with_data
from app.files import text_files
from app.play import words

MAX_WORD_LIST = 20 * 2**20


@click.group("words")
def group() -> None:
    """Manage Wordle's word list."""


@group.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@with_data
def import_words(data: Data, file: Path) -> None:
    """Allow the five-letter words in FILE as English guesses, in a running server too."""
    parsed = words.parse_list(read_word_file(file))
    if not parsed.words:
        raise click.ClickException(f"{file} has no five-letter words, so nothing was added.")
    with data.opened() as database, database.write() as connection:
        added = words.import_words(connection, parsed.words)
    click.echo(f"Added: {count_with_examples(sorted(added))}")
    click.echo(f"Already allowed: {len(parsed.words - added):,}")
    click.echo(f"Skipped, not five letters: {count_with_examples(parsed.skipped)}")


def read_word_file(file: Path) -> str:
    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_WORD_LIST + 1)
        if len(data) > MAX_WORD_LIST:
            raise click.ClickException(f"A word list can be up to {MAX_WORD_LIST // 2**20} MiB.")
        return text_files.decode(data)
    except OSError as error:
        raise click.ClickException(f"Recess can't read {file} ({error.strerror}).") from error
    except text_files.NotText as kind:
        problem = f"{file} is {kind}, so save the words as plain text or CSV and import that."
        raise click.ClickException(problem) from kind


def count_with_examples(entries: Sequence[str]) -> str:
    # In ASCII, which every terminal can print and none obeys.
    examples = [ascii(entry[:20])[1:-1] for entry in entries[:3]] + ["..."] * (len(entries) > 3)
    return f"{len(entries):,} ({', '.join(examples)})" if entries else "0"
