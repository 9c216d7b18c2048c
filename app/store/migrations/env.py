"""Alembic's entry point. `upgrade.py` supplies the connection, already in a transaction."""

from alembic import context

from app.store.tables import metadata

context.configure(connection=context.config.attributes["connection"], target_metadata=metadata)
context.run_migrations()
