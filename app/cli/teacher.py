"""`recess teacher`."""

import sys

import click

from app.classroom.logic.people import accounts
from app.classroom.logic.people.names import name_key, read_name
from app.cli.data import Data, with_data
from app.store.database.base import Database
from app.store.queries import teachers
from app.store.queries.teachers import Teacher

from_stdin = click.option(
    "--password-stdin", is_flag=True, help="Read the password from standard input."
)


@click.group("teacher")
def group() -> None:
    """Manage teachers' accounts."""


@group.command()
@click.argument("name")
@from_stdin
@with_data
def add(data: Data, name: str, password_stdin: bool) -> None:
    """Add a teacher called NAME."""
    name, password = read_name(name), ask_password(password_stdin)
    with data.opened() as database:
        accounts.add(database, name, password)
    click.echo("The teacher was added, and can sign in at /teacher/login.")


@group.command()
@click.argument("name")
@from_stdin
@with_data
def reset(data: Data, name: str, password_stdin: bool) -> None:
    """Set a new password for NAME, and sign them out everywhere."""
    with data.opened() as database:
        accounts.set_password(database, find(database, name), ask_password(password_stdin))
    click.echo("The password was changed, and the teacher is signed out everywhere.")


@group.command()
@click.argument("name")
@with_data
def owner(data: Data, name: str) -> None:
    """Make NAME the owner, who can download backups and invite colleagues."""
    with data.opened() as database:
        accounts.make_owner(database, teacher := find(database, name))
    click.echo(f"{teacher.name} is now the only owner.")


def find(database: Database, name: str) -> Teacher:
    with database.read() as connection:
        teacher = teachers.named(connection, name_key(read_name(name)))
        known = ", ".join(teachers.names(connection)) or "none yet"
    if teacher is None:
        raise click.ClickException(f"No teacher is called {name}. The teachers are: {known}.")
    return teacher


def ask_password(from_stdin: bool) -> str:
    if from_stdin:
        typed = sys.stdin.readline().removeprefix("\ufeff").rstrip("\r\n")
    else:
        typed = click.prompt("Password", hide_input=True, confirmation_prompt=True)
    return accounts.read_password(typed)
