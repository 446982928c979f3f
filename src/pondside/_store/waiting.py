"""The one quick match of each game that waits for an opponent."""

from collections.abc import Sequence

from sqlalchemy import Connection, delete, select, update

from pondside._store.rows import insert_new
from pondside._store.schema import waiting
from pondside._tables.table import Table


def add(connection: Connection, table: Table, lease: float) -> bool:
    """False if another table of the game is waiting."""
    return insert_new(connection, waiting, game=table.game.name, code=table.code, lease=lease)


def find(connection: Connection, game: str) -> tuple[str, float] | None:
    """The code of the quick match that waits for an opponent, and when its lease ends."""
    row = connection.execute(select(waiting).where(waiting.c.game == game)).first()
    return (row.code, row.lease) if row else None


def set_lease(connection: Connection, code: str, until: float) -> None:
    connection.execute(update(waiting).where(waiting.c.code == code).values(lease=until))


def remove(connection: Connection, codes: Sequence[str]) -> None:
    connection.execute(delete(waiting).where(waiting.c.code.in_(codes)))
