import asyncio
from functools import partial
from threading import Event

import pytest
from sqlalchemy import bindparam, select, update
from sqlalchemy.exc import OperationalError

from pondside._store import players
from pondside._store.connect import open_database
from pondside._store.database import Database
from pondside._store.errors import StorageError
from pondside._store.rows import RowUpdate
from pondside._store.schema import players as players_table


def add(player):
    return partial(players.add, player=player, generated_name="Brave Newt", now=0)


async def stored(database):
    return set(await database.read(lambda c: c.scalars(select(players_table.c.id)).all()))


@pytest.fixture
async def database(db):
    database = Database(open_database(db))
    yield database
    await database.close(5)


async def test_one_bad_write_does_not_fail_its_group(database):
    def half_done(connection):
        add("half")(connection)
        raise ZeroDivisionError

    writes = [database.write(work) for work in (add("a"), add("b"), half_done, add("a"), add("c"))]
    results = await asyncio.gather(*writes, return_exceptions=True)
    assert [type(result) for result in results[2:4]] == [ZeroDivisionError, StorageError]
    assert await stored(database) == {"a", "b", "c"}


async def test_closing_finishes_the_writes_under_way(db):
    database = Database(open_database(db))
    writes = [database.write(add(str(number))) for number in range(200)]
    await database.close(30)
    await asyncio.gather(*writes)
    reopened = Database(open_database(db))
    assert len(await stored(reopened)) == 200
    await reopened.close(5)


@pytest.mark.parametrize("db", ["postgresql"], indirect=True)
async def test_it_recovers_by_itself_when_postgresql_is_back(database, postgres):
    await database.write(add("before"))
    postgres.stop()
    try:
        with pytest.raises(StorageError):
            await database.write(add("during"))
        with pytest.raises(StorageError):
            await stored(database)
    finally:
        postgres.start()
    await database.write(add("after"))
    assert await stored(database) == {"before", "after"}


async def test_an_outage_fails_a_group_at_once_and_not_write_by_write(database):
    attempts, held = [], Event()

    def locked_out(_connection):
        attempts.append(1)
        raise OperationalError("", None, Exception("database is locked"))

    first = database.write(lambda _: held.wait())
    writes = [database.write(locked_out) for _ in range(10)]
    held.set()
    results = await asyncio.gather(first, *writes, return_exceptions=True)
    assert all(isinstance(result, StorageError) for result in results[1:])
    assert len(attempts) <= 2, "one for the writes that came with the first, one for the rest"


async def test_each_update_in_a_group_learns_whether_it_found_its_row(database):
    rename = update(players_table).where(players_table.c.id == bindparam("of"))
    await asyncio.gather(*(database.write(add(player)) for player in "abc"))
    for wanted, found in (("abc", [True, True, True]), ("axc", [True, False, True])):
        held = Event()
        first = database.write(lambda _: held.wait())  # noqa: B023
        writes = [
            database.write(RowUpdate(rename, {"of": p, "chosen_name": wanted})) for p in wanted
        ]
        held.set()
        assert await asyncio.gather(first, *writes) == [True, *found]
    names = select(players_table.c.chosen_name).order_by(players_table.c.id)
    assert await database.read(lambda c: c.scalars(names).all()) == ["axc", "abc", "axc"]
