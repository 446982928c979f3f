"""Runs SQL off the event loop: reads on a few threads, and all writes on one, in groups."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import chain, groupby
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, OperationalError, SQLAlchemyError

from pondside._store.connect import limit_locks
from pondside._store.errors import StorageError, cause_of
from pondside._store.rows import RowUpdate

_T = TypeVar("_T")

_READERS = 3
_DEADLOCK = "40P01"


@dataclass(slots=True)
class _Write:
    key: str
    work: Callable[[Connection], Any]
    done: "asyncio.Future[Any]"
    result: Any = None
    error: Exception | None = None


class Database:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.is_shared = engine.name == "postgresql"  # other nodes may be using it
        if self.is_shared:
            limit_locks(engine)
        # A read needs no transaction, which would cost two round trips and could time out.
        self._reading = (
            engine.execution_options(isolation_level="AUTOCOMMIT") if self.is_shared else engine
        )
        self._loop = asyncio.get_running_loop()
        self._readers = ThreadPoolExecutor(_READERS, "reader")
        self._writes: SimpleQueue[list[_Write] | None] = SimpleQueue()
        self._gathered: list[_Write] = []  # in this pass of the event loop
        self._writer = Thread(target=self._write_until_closed, name="writer", daemon=True)
        self._writer.start()

    async def read(self, work: Callable[[Connection], _T]) -> _T:
        return await self._loop.run_in_executor(self._readers, self._read, work)

    def write(self, work: Callable[[Connection], _T], key: str = "") -> "asyncio.Future[_T]":
        """Done once `work` is on disk. `key` names the row that it changes first.

        `work` shares its transaction with others, and may be run again if that is rolled back.
        """
        write = _Write(key, work, self._loop.create_future())
        if not self._gathered:
            self._loop.call_soon(self._hand_over)
        self._gathered.append(write)
        return write.done

    async def close(self, seconds: float) -> None:
        """Finish the writes under way, waiting no longer than `seconds` for them."""
        self._hand_over()
        self._writes.put(None)
        await asyncio.to_thread(self._writer.join, seconds)
        self._readers.shutdown(wait=False, cancel_futures=True)
        self.engine.dispose()

    def _read(self, work: Callable[[Connection], _T], may_retry: bool = True) -> _T:
        try:
            with self._reading.connect() as connection:
                return work(connection)
        except SQLAlchemyError as error:
            if may_retry and _was_cut_off(error):
                return self._read(work, may_retry=False)
            raise StorageError(cause_of(error)) from error

    def _hand_over(self) -> None:
        self._writes.put(self._gathered)
        self._gathered = []

    def _write_until_closed(self) -> None:
        is_open = True
        while is_open:
            queued = [self._writes.get()]
            while not self._writes.empty():
                queued.append(self._writes.get())
            is_open = None not in queued
            # Every node locks rows in the same order, so that two groups seldom deadlock.
            if group := sorted(chain(*filter(None, queued)), key=lambda write: write.key):
                self._commit(group)
                self._loop.call_soon_threadsafe(_answer, group)

    def _commit(self, group: list[_Write], may_retry: bool = True) -> None:
        is_committing = False
        try:
            with self.engine.connect() as connection:
                _run(connection, group)
                is_committing = True
                connection.commit()
        except Exception as error:
            # A commit that fails may have happened, so only what came before one is tried again.
            if not is_committing and may_retry and _was_cut_off(error):
                self._commit(group, may_retry=False)
            elif not is_committing and len(group) > 1 and not isinstance(error, OperationalError):
                for write in group:  # one bad write must not fail the others
                    self._commit([write])
            else:
                is_storage = isinstance(error, SQLAlchemyError)
                for write in group:
                    write.error = StorageError(cause_of(error)) if is_storage else error


def _run(connection: Connection, group: list[_Write]) -> None:
    for statement, alike in groupby(group, lambda write: getattr(write.work, "statement", None)):
        writes = list(alike)
        rows = [write.work.values for write in writes if isinstance(write.work, RowUpdate)]
        if statement is None or len(rows) == 1:
            for write in writes:
                write.result = write.work(connection)
        elif connection.execute(statement, rows).rowcount == len(rows):
            for write in writes:
                write.result = True
        else:
            raise LookupError("A row was not found, and only trying each alone tells which.")


def _answer(group: list[_Write]) -> None:
    for write in group:
        if write.done.cancelled():
            continue
        if write.error:
            write.done.set_exception(write.error)
        else:
            write.done.set_result(write.result)


def _was_cut_off(error: Exception) -> bool:
    """Whether the connection had gone stale, or lost a deadlock: a second try may well work."""
    if not isinstance(error, DBAPIError):
        return False
    return error.connection_invalidated or getattr(error.orig, "sqlstate", None) == _DEADLOCK
