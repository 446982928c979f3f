"""Starts the service with its heartbeat and sweeps, and stops it without losing a write."""

from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager
from functools import partial

from sqlalchemy import Engine

from pondside._service.heartbeat import BEAT_SECONDS
from pondside._service.service import Options, Service
from pondside._service.timekeeper import SWEEP_SECONDS
from pondside._store.database import Database

_CLEAR_OUT_SECONDS = 3600
_CATCH_UP_SECONDS = 3  # a notice can be lost, and two servers on one SQLite file send none
_CLOSING_SECONDS = 1.5


@asynccontextmanager
async def running(engine: Engine, options: Options) -> AsyncIterator[Service]:
    """The service with its clocks and sweeps going, on a database from `open_database`."""
    database = Database(engine)
    service = Service(database, options)
    try:
        await service.heartbeat.first_beat()
        service.chores.repeat(BEAT_SECONDS, service.heartbeat.beat)
        service.chores.repeat(SWEEP_SECONDS, service.timekeeper.sweep)
        service.chores.repeat(_CATCH_UP_SECONDS, service.rooms.catch_up)
        if options.keep_days is not None:
            clear_out = partial(service.archive.clear_out, options.keep_days)
            service.chores.repeat(_CLEAR_OUT_SECONDS, clear_out)
        with _among_nodes(service, engine) if database.is_shared else ExitStack():
            yield service
    finally:
        service.rooms.close()
        await service.chores.stop()
        service.thinker.close()
        await database.close(_CLOSING_SECONDS)


@contextmanager
def _among_nodes(service: Service, engine: Engine) -> Iterator[None]:
    from pondside._store.notices import Notices  # it needs the optional driver

    def read_again(codes: list[str]) -> None:
        service.chores.start(service.rooms.read_again(codes))

    def catch_up() -> None:
        service.chores.start(service.rooms.catch_up())

    notices = Notices(engine, on_changed=read_again, on_missed=catch_up)
    service.rooms.on_saved.append(lambda room: notices.tell(room.code))
    try:
        yield
    finally:
        notices.close()
