"""The `recess` command."""

import io
import secrets
import sys
from contextlib import closing, suppress
from functools import partial

import click

from app import create_app, server
from app.classroom.pages.teachers.views import setup_path
from app.cli import addresses, backups, banner, teacher, words
from app.cli.data import one_sentence_on_failure
from app.server import network
from app.store.database.folder import mark_as_served
from app.store.disk.paths import data_folder
from app.store.errors import DataMoved
from app.web import steady_name
from app.web import urls as web_urls

MAX_WORKERS = 64

MOVED = "Recess has stopped, and its data is not where it was. The lines above say what to do."

setting = partial(click.option, show_envvar=True)
"""An option that can also be given as a RECESS_* variable."""


@click.group(
    invoke_without_command=True,
    context_settings={"auto_envvar_prefix": "RECESS", "help_option_names": ["-h", "--help"]},
)
@setting(
    "--host",
    default=addresses.EVERYWHERE,
    help="The address to listen on. By default, every interface.",
)
@setting(
    "--port",
    type=click.IntRange(0, 65535),
    help=f"By default {addresses.DEFAULT_PORT}, or the next free one.",
)
@setting(
    "--data-dir",
    metavar="FOLDER",
    help="Where classes and games are saved. By default, your user's data folder.",
)
@setting(
    "--database-url",
    metavar="URL",
    help="A PostgreSQL database, or another SQLite file than the one in the data folder.",
)
@setting(
    "--public-url",
    metavar="URL",
    help="The address that students use, if Recess is behind a proxy.",
)
@setting(
    "--workers",
    type=click.IntRange(1, MAX_WORKERS),
    default=1,
    help="How many processes serve. By default one, which is plenty for a class.",
)
@setting("--no-browser", is_flag=True, help="Don't open the browser.")
@click.pass_context
def main(
    context: click.Context,
    host: str,
    port: int | None,
    data_dir: str | None,
    database_url: str | None,
    public_url: str | None,
    workers: int,
    no_browser: bool,
) -> None:
    """Serve math, word and logic games to every browser on this network."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Redirected on Windows, it has an encoding that can't hold every file's name.
        sys.stdout.reconfigure(errors="backslashreplace")
    if context.invoked_subcommand:
        return
    folder = data_folder(data_dir)
    with one_sentence_on_failure(), mark_as_served(folder, database_url):
        address = addresses.resolve(host)
        chosen = addresses.choose_port(address, port)
        local, private = addresses.seen_from_here(address), web_urls.is_loopback(address)
        urls = [network.url(each, chosen) for each in network.reachable_at(address)]
        here = network.url(local, chosen)
        if public_url:
            here = public_url = web_urls.public_url(public_url)
            urls = [public_url]
        config: dict[str, object] = {
            "DATA_DIR": folder,
            "DATABASE_URL": database_url,
            "NETWORK_URL": urls[0] if urls else None,
            "PUBLIC_URL": public_url,
        }
        app = create_app(config)  # migrates once, and fails here rather than in each worker
        with closing(app.extensions["database"]):  # a connection must not cross the server's fork
            setup = setup_path(app)
        steady = None if private or public_url else network.url(steady_name.host_name(app), chosen)
        config |= {"CHECKED": True, "STEADY_URL": steady, "RUN_ID": secrets.token_hex(8)}

        def ready() -> None:
            if port is None and chosen != addresses.DEFAULT_PORT:
                click.echo(f"Port {addresses.DEFAULT_PORT} is taken, so Recess is using {chosen}.")
            click.echo(banner.text(urls, here, folder, setup, loopback_only=private, steady=steady))
            if not no_browser and banner.person_at_desktop():
                banner.open_browser(here + (setup or ""))

        server.serve(config, address, chosen, workers, ready, local)
        try:
            with closing(app.extensions["database"]) as database:
                database.checkpoint()
                backups.last_snapshot(database)
        except DataMoved as error:  # a worker has said more, since it had the files open
            raise click.ClickException(MOVED) from error
    with suppress(OSError):  # the terminal may have been closed
        click.echo("\nRecess has stopped. Every game is saved.")


for command in (backups.backup, backups.restore, teacher.group, words.group):
    main.add_command(command)
