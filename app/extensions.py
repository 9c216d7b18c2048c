"""What each app owns for as long as it runs: its database."""

from flask import Flask, current_app

from app.store.database import Database
from app.store.folder import data_folder, open_database, secret_key


def init_app(app: Flask) -> None:
    folder = data_folder(app.config["DATA_DIR"])
    opened = open_database(folder, app.config["DATABASE_URL"], checked=app.config["CHECKED"])
    app.secret_key = app.secret_key or secret_key(folder, opened)
    opened.close()  # it reconnects when used; a connection must not cross a server's fork
    app.config["DATA_DIR"] = folder
    app.extensions["database"] = opened


def database() -> Database:
    found: Database = current_app.extensions["database"]
    return found
