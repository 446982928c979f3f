"""Tables in the database. Every change is a compare-and-set on the table's version."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from functools import partial
from typing import Any

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update
from sqlalchemy import Table as SqlTable
from sqlalchemy.dialects import postgresql, sqlite

from pondside._store.database import RowUpdate
from pondside._store.format import (
    StoredGame,
    is_online,
    read_game,
    read_table,
    write_game,
    write_table,
)
from pondside._store.schema import games, results, sittings, tables, waiting
from pondside._tables.results import is_finished, results_of
from pondside._tables.table import Table

# Built once, because they run for every move and every look.
_SAVE = update(tables).where(tables.c.code == bindparam("of"), tables.c.version == bindparam("was"))
_LOAD = select(tables.c.version, tables.c.state).where(tables.c.code == bindparam("code"))


@dataclass(frozen=True)
class Sitting:
    """One of a player's unfinished tables."""

    code: str
    online: bool
    game: StoredGame


def insert_new(connection: Connection, table: SqlTable, **values: Any) -> bool:
    """Insert a row, unless its key is taken."""
    dialect = sqlite if connection.dialect.name == "sqlite" else postgresql
    statement = dialect.insert(table).on_conflict_do_nothing()
    options = {"preserve_rowcount": True}
    return connection.execute(statement, values, execution_options=options).rowcount == 1


def add(connection: Connection, table: Table, due: float | None, lease: float = 0) -> bool:
    """False if the code is taken, or another quick match of the game is waiting."""
    row = {"version": table.version, "state": write_table(table), "changed_at": table.since}
    if not insert_new(connection, tables, code=table.code, due=due, **row):
        return False
    place = {"game": table.game.name, "code": table.code, "lease": lease}
    if table.quick and not insert_new(connection, waiting, **place):
        remove(connection, table)
        return False
    _seat_players(connection, table)
    _keep_game(connection, table)
    return True


def saving(old: Table, new: Table, due: float | None, now: float) -> Callable[[Connection], bool]:
    """The write that saves `new`: false, with nothing changed, if `old` is no longer stored."""
    row = {"version": new.version, "state": write_table(new), "changed_at": now, "due": due}
    update_row = RowUpdate(_SAVE, {"of": old.code, "was": old.version, **row})
    if (old.seats, old.host, old.game.outcome) == (new.seats, new.host, new.game.outcome):
        return update_row  # as after most moves
    return partial(_save_with_players, update_row, old, new)


def _save_with_players(
    update_row: RowUpdate, old: Table, new: Table, connection: Connection
) -> bool:
    if not update_row(connection):
        return False
    if _sitters(old) != _sitters(new):
        connection.execute(delete(sittings).where(sittings.c.code == new.code))
        _seat_players(connection, new)
    if old.quick and old.status == "waiting":
        connection.execute(delete(waiting).where(waiting.c.code == new.code))
    was_kept = (is_finished(old), results_of(old))
    if old.game_id == new.game_id and was_kept != (is_finished(new), results_of(new)):
        if any(was_kept):  # an undo takes a result back
            connection.execute(delete(games).where(games.c.id == new.game_id))
            connection.execute(delete(results).where(results.c.game_id == new.game_id))
        _keep_game(connection, new)
    return True


def remove(connection: Connection, table: Table) -> bool:
    """Free a table's code, unless the table has changed. Its finished games stay."""
    same = (tables.c.code == table.code) & (tables.c.version == table.version)
    if connection.execute(delete(tables).where(same)).rowcount != 1:
        return False
    _forget(connection, [table.code])
    return True


def remove_idle(connection: Connection, before: float, most: int) -> Sequence[str]:
    """Remove up to `most` tables that have not changed since `before`, and give their codes."""
    is_idle = tables.c.changed_at < before
    some = tables.c.code.in_(select(tables.c.code).where(is_idle).limit(most))
    codes = connection.scalars(delete(tables).where(is_idle, some).returning(tables.c.code)).all()
    _forget(connection, codes)
    return codes


def load(connection: Connection, code: str, known: Table | None = None) -> Table | None:
    """The stored table: `known` itself, if that is still the latest."""
    row = connection.execute(_LOAD, {"code": code}).first()
    if row is None:
        return None
    if known and known.version == row.version:
        return known
    return read_table(code, row.version, row.state, known.game if known else None)


def versions(connection: Connection, codes: Sequence[str]) -> dict[str, int]:
    rows = connection.execute(
        select(tables.c.code, tables.c.version).where(tables.c.code.in_(codes))
    )
    return {row.code: row.version for row in rows}


def overdue(connection: Connection, before: float, most: int) -> list[tuple[str, float]]:
    query = select(tables.c.code, tables.c.due).where(tables.c.due < before)
    return [
        (code, due) for code, due in connection.execute(query.order_by(tables.c.due).limit(most))
    ]


def claim(connection: Connection, code: str, due: float, until: float) -> bool:
    """Move a table's due time on, so that other nodes leave it alone. One claim wins."""
    same = (tables.c.code == code) & (tables.c.due == due)
    return connection.execute(update(tables).where(same).values(due=until)).rowcount == 1


def unfinished(connection: Connection, player: str) -> list[Sitting]:
    """Latest first."""
    query = (
        select(tables.c.code, tables.c.state)
        .join_from(sittings, tables, sittings.c.code == tables.c.code)
        .where(sittings.c.player == player)
        .order_by(tables.c.changed_at.desc())
    )
    rows = connection.execute(query)
    return [Sitting(code, is_online(state), read_game(state)) for code, state in rows]


def count_unfinished(connection: Connection, player: str) -> int:
    return connection.scalar(select(func.count()).where(sittings.c.player == player)) or 0


def waiting_match(connection: Connection, game: str) -> tuple[str, float] | None:
    """The code of the quick match that waits for an opponent, and when its lease ends."""
    row = connection.execute(select(waiting).where(waiting.c.game == game)).first()
    return (row.code, row.lease) if row else None


def set_lease(connection: Connection, code: str, until: float) -> None:
    connection.execute(update(waiting).where(waiting.c.code == code).values(lease=until))


def _sitters(table: Table) -> set[str]:
    """Who should find the table among their own. A teacher does until it starts."""
    if table.status == "over":
        return set()
    return table.people | ({table.host} if table.host and table.status == "waiting" else set())


def _seat_players(connection: Connection, table: Table) -> None:
    if rows := [{"player": player, "code": table.code} for player in _sitters(table)]:
        connection.execute(insert(sittings), rows)


def _keep_game(connection: Connection, table: Table) -> None:
    if is_finished(table):
        game = {"id": table.game_id, "state": write_game(table), "ended_at": table.since}
        connection.execute(insert(games), game)
    shared = {"game_id": table.game_id, "game": table.game.name, "ended_at": table.since}
    if rows := [shared | asdict(result) for result in results_of(table)]:
        connection.execute(insert(results), rows)


def _forget(connection: Connection, codes: Sequence[str]) -> None:
    connection.execute(delete(sittings).where(sittings.c.code.in_(codes)))
    connection.execute(delete(waiting).where(waiting.c.code.in_(codes)))
