"""Runs SQL off the event loop: reads on a few threads, and all writes on one, in groups."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from pondside._store.errors import StorageError, cause_of

_T = TypeVar("_T")

_READERS = 3
# A commit costs far more than a write, so a busy server commits no oftener than this.
_SECONDS_BETWEEN_COMMITS = 0.025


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
        self._loop = asyncio.get_running_loop()
        self._readers = ThreadPoolExecutor(_READERS, "reader")
        self._writes: SimpleQueue[_Write | None] = SimpleQueue()
        self._writer = Thread(target=self._write_until_closed, name="writer", daemon=True)
        self._writer.start()

    async def read(self, work: Callable[[Connection], _T]) -> _T:
        return await self._loop.run_in_executor(self._readers, self._read, work)

    def write(self, work: Callable[[Connection], _T], key: str = "") -> "asyncio.Future[_T]":
        """Done once `work` is on disk. `key` names the row that it changes first.

        `work` shares its transaction with others, and may be run again if that is rolled back.
        """
        write = _Write(key, work, self._loop.create_future())
        self._writes.put(write)
        return write.done

    async def close(self, seconds: float) -> None:
        """Finish the writes under way, waiting no longer than `seconds` for them."""
        self._writes.put(None)
        await asyncio.to_thread(self._writer.join, seconds)
        self._readers.shutdown(wait=False, cancel_futures=True)
        self.engine.dispose()

    def _read(self, work: Callable[[Connection], _T], may_retry: bool = True) -> _T:
        try:
            with self.engine.connect() as connection:
                return work(connection)
        except SQLAlchemyError as error:
            if may_retry and _was_cut_off(error):
                return self._read(work, may_retry=False)
            raise StorageError(cause_of(error)) from error

    def _write_until_closed(self) -> None:
        is_open = True
        while is_open:
            queued = [self._writes.get()]
            began = time.monotonic()
            while not self._writes.empty():
                queued.append(self._writes.get())
            # Every node locks rows in the same order, so that two groups never deadlock.
            group = sorted(filter(None, queued), key=lambda write: write.key)
            is_open = len(group) == len(queued)
            if group:
                self._commit(group)
                is_busy = len(group) + self._writes.qsize() > 1
                self._loop.call_soon_threadsafe(_answer, group)
                if is_busy:
                    time.sleep(max(0, began + _SECONDS_BETWEEN_COMMITS - time.monotonic()))

    def _commit(self, group: list[_Write], may_retry: bool = True) -> None:
        try:
            with self.engine.connect() as connection:
                try:
                    for write in group:
                        write.result = write.work(connection)
                except Exception:
                    if not may_retry:
                        raise
                else:
                    connection.commit()  # never retried: one that fails may have happened
                    return
            # One bad write, or a connection gone stale, must not fail the others.
            for write in group:
                self._commit([write], may_retry=False)
        except Exception as error:
            is_storage = isinstance(error, SQLAlchemyError)
            for write in group:
                write.error = StorageError(cause_of(error)) if is_storage else error


def _answer(group: list[_Write]) -> None:
    for write in group:
        if write.done.cancelled():
            continue
        if write.error:
            write.done.set_exception(write.error)
        else:
            write.done.set_result(write.result)


def _was_cut_off(error: SQLAlchemyError) -> bool:
    return isinstance(error, DBAPIError) and error.connection_invalidated
