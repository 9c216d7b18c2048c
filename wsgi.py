"""Recess for any WSGI server, or `flask --app wsgi run`. It honors the RECESS_* variables."""

from app import create_app
from app.classroom import heartbeat
from app.store.database.folder import mark_as_served

app = create_app()
app.extensions["served"] = mark_as_served(app.config["DATA_DIR"], app.config["DATABASE_URL"])
heartbeat.init_app(app)
