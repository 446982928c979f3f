"""Who has which unfinished table."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, delete, func, insert, select

from pondside._store.format import StoredGame, is_online, read_game
from pondside._store.schema import sittings, tables
from pondside._tables.table import Table

# Built once, because they run at each end of every game.
_ADD = insert(sittings)
_REMOVE = delete(sittings).where(sittings.c.code == bindparam("code"))


@dataclass(frozen=True)
class Sitting:
    """One of a player's unfinished tables."""

    code: str
    online: bool
    game: StoredGame


def add(connection: Connection, table: Table) -> None:
    if rows := [{"player": player, "code": table.code} for player in _sitters(table)]:
        connection.execute(_ADD, rows)


def follow(connection: Connection, old: Table, new: Table) -> None:
    if _sitters(old) != _sitters(new):
        remove(connection, [new.code])
        add(connection, new)


def remove(connection: Connection, codes: Sequence[str]) -> None:
    if codes:
        connection.execute(_REMOVE, [{"code": code} for code in codes])


def of(connection: Connection, player: str) -> list[Sitting]:
    """Latest first."""
    query = (
        select(tables.c.code, tables.c.state)
        .join_from(sittings, tables, sittings.c.code == tables.c.code)
        .where(sittings.c.player == player)
        .order_by(tables.c.changed_at.desc())
    )
    rows = connection.execute(query)
    return [Sitting(code, is_online(state), read_game(state)) for code, state in rows]


def count(connection: Connection, player: str) -> int:
    return connection.scalar(select(func.count()).where(sittings.c.player == player)) or 0


def _sitters(table: Table) -> frozenset[str]:
    """Who should find the table among their own. A teacher does until it starts."""
    if table.status == "over":
        return frozenset()
    return table.seats.people | (
        {table.host} if table.host and table.status == "waiting" else set()
    )
