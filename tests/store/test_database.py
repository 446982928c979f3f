import asyncio
from functools import partial
from threading import Event

import pytest
from sqlalchemy import select
from sqlalchemy.exc import OperationalError

from pondside._store import players
from pondside._store.connect import open_database
from pondside._store.database import Database
from pondside._store.errors import StorageError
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
