"""The app's extensions: its database, and Flask-WTF's CSRF check."""

from flask import Flask, current_app
from flask_wtf import CSRFProtect

from app.store.database.base import Database
from app.store.database.folder import open_database, secret_key
from app.store.disk.paths import data_folder

csrf = CSRFProtect()


def init_app(app: Flask) -> None:
    folder = data_folder(app.config["DATA_DIR"])
    opened = open_database(folder, app.config["DATABASE_URL"], checked=app.config["CHECKED"])
    app.secret_key = app.secret_key or secret_key(folder, opened)
    opened.close()  # it reconnects when used; a connection must not cross a server's fork
    app.config["DATA_DIR"] = folder
    app.extensions["database"] = opened
    csrf.init_app(app)


def database() -> Database:
    found: Database = current_app.extensions["database"]
    return found
