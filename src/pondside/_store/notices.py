"""Tells the other nodes on a PostgreSQL database which tables have changed."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from threading import Event, Thread

import psycopg
from sqlalchemy import Engine, text
from sqlalchemy.exc import SQLAlchemyError

_CHANNEL = "pondside"
_CODES_IN_A_NOTICE = 1000  # a payload holds 8,000 bytes
# NOTIFY takes a lock across the whole database, so codes go in batches, after their commits.
_SECONDS_BETWEEN_NOTICES = 0.005
_SECONDS_BEFORE_RECONNECTING = 0.5

_log = logging.getLogger("pondside")


class Notices:
    """A notice can be lost. `on_missed` is called when some may have been."""

    def __init__(
        self, engine: Engine, on_changed: Callable[[list[str]], None], on_missed: Callable[[], None]
    ) -> None:
        self._engine = engine
        self._on_changed, self._on_missed = on_changed, on_missed
        self._loop = asyncio.get_running_loop()
        self._node = secrets.token_hex(4)
        self._codes: SimpleQueue[str] = SimpleQueue()
        self._closed = Event()
        for work in (self._send, self._listen):
            Thread(target=work, name="notices", daemon=True).start()

    def tell(self, code: str) -> None:
        self._codes.put(code)

    def close(self) -> None:
        self._closed.set()
        self._codes.put("")  # wakes the sender

    def _send(self) -> None:
        notify = text(f"SELECT pg_notify('{_CHANNEL}', :codes)")
        while not self._closed.wait(_SECONDS_BETWEEN_NOTICES):
            codes = [self._codes.get()]
            while not self._codes.empty() and len(codes) < _CODES_IN_A_NOTICE:
                codes.append(self._codes.get())
            if any(codes):
                with suppress(SQLAlchemyError), self._engine.begin() as connection:
                    connection.execute(notify, {"codes": " ".join([self._node, *codes])})

    def _listen(self) -> None:
        url = self._engine.url.set(drivername="postgresql")
        _, settings = self._engine.dialect.create_connect_args(url)
        settings = {**settings, "autocommit": True, "application_name": "pondside listener"}
        while not self._closed.is_set():
            try:
                with psycopg.connect(**settings) as connection:
                    connection.execute(f"LISTEN {_CHANNEL}")
                    self._call(self._on_missed)
                    while not self._closed.is_set():
                        for notice in connection.notifies(timeout=1):
                            node, *codes = notice.payload.split() or [self._node]
                            if node != self._node:
                                self._call(self._on_changed, codes)
            except psycopg.Error as error:
                _log.debug("Listening to the database again, after: %s", error)
                self._closed.wait(_SECONDS_BEFORE_RECONNECTING)

    def _call(self, callback: Callable[..., None], *arguments: object) -> None:
        with suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(callback, *arguments)
