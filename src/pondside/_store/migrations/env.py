"""Alembic's entry point. `migrate.py` hands it a connection, already in a transaction."""

from alembic import context

from pondside._store.migrate import VERSION_TABLE

context.configure(connection=context.config.attributes["connection"], version_table=VERSION_TABLE)
context.run_migrations()
