"""The `recess` command."""

from contextlib import closing

import click

from app import create_app, network, server, welcome
from app.classroom.views.account import setup_path
from app.commands import backups, teacher, words
from app.commands.shared import one_sentence_on_failure
from app.store.folder import data_folder

MAX_WORKERS = 64


@click.group(
    invoke_without_command=True,
    context_settings={"auto_envvar_prefix": "RECESS", "help_option_names": ["-h", "--help"]},
)
@click.option(
    "--host",
    default=network.EVERYWHERE,
    show_envvar=True,
    help="The address to listen on. By default, every interface.",
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    show_envvar=True,
    help=f"By default {network.DEFAULT_PORT}, or the next free one.",
)
@click.option(
    "--data-dir",
    metavar="FOLDER",
    show_envvar=True,
    help="Where classes and games are saved. By default, your user's data folder.",
)
@click.option(
    "--database-url",
    metavar="URL",
    show_envvar=True,
    help="A PostgreSQL database, or another SQLite file than the one in the data folder.",
)
@click.option(
    "--public-url",
    metavar="URL",
    show_envvar=True,
    help="The address that students use, if Recess is behind a proxy.",
)
@click.option(
    "--workers",
    type=click.IntRange(1, MAX_WORKERS),
    default=1,
    show_envvar=True,
    help="How many processes serve. By default one, which is plenty for a class.",
)
@click.option("--no-browser", is_flag=True, show_envvar=True, help="Don't open the browser.")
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
    if context.invoked_subcommand:
        return
    with one_sentence_on_failure():
        address = network.resolve(host)
        chosen = network.choose_port(address, port)
        urls = [network.url(each, chosen) for each in network.reachable_at(address)]
        here = network.url(network.seen_from_here(address), chosen)
        if public_url:
            here = public_url = network.public_url(public_url)
            urls = [public_url]
        config = {
            "DATA_DIR": data_folder(data_dir),
            "DATABASE_URL": database_url,
            "NETWORK_URL": urls[0] if urls else None,
            "PUBLIC_URL": public_url,
        }
        app = create_app(config)  # migrates once, and fails here rather than in each worker
        with closing(app.extensions["database"]):  # a connection must not cross the server's fork
            setup = setup_path(app)

        def ready() -> None:
            if port is None and chosen != network.DEFAULT_PORT:
                click.echo(f"Port {network.DEFAULT_PORT} is taken, so Recess is using {chosen}.")
            folder, private = app.config["DATA_DIR"], network.is_loopback(address)
            click.echo(welcome.banner(urls, here, folder, setup, loopback_only=private))
            if not no_browser and welcome.person_at_desktop():
                welcome.open_browser(here + (setup or ""))

        server.serve({**config, "CHECKED": True}, address, chosen, workers, ready)
        with closing(app.extensions["database"]) as database:
            database.checkpoint()
    click.echo("\nRecess has stopped. Every game is saved.")


for command in (backups.backup, backups.restore, teacher.group, words.group):
    main.add_command(command)
