"""Tables in memory. A change is saved first; only then is anyone answered or told."""

import asyncio
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from weakref import WeakValueDictionary

from cachetools import LRUCache

from pondside._rules.errors import RulesError
from pondside._service import metrics
from pondside._store import tables
from pondside._store.database import Database
from pondside._tables.clock import Pace, next_due
from pondside._tables.refusal import RefusedError
from pondside._tables.table import Table

Change = Callable[[Table, float], Table]

_IDLE_ROOMS = 1000
_CODES_IN_A_QUERY = 1000


def no_table() -> RefusedError:
    return RefusedError("no-table", "There is no table with that code. It may have expired.")


@dataclass(eq=False)
class Room:
    """The latest state of a table that this node knows, and who waits for the next."""

    code: str
    known: Table | None = None
    watchers: int = 0
    alarm: "asyncio.TimerHandle | asyncio.Task[None] | None" = None  # for the work next due
    changing: asyncio.Lock = field(default_factory=asyncio.Lock)
    changed: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def table(self) -> Table:
        if self.known is None:
            raise no_table()
        return self.known

    def show(self, table: Table | None) -> None:
        """Tell the watchers, unless this is old news. None: the table has been removed."""
        if table and self.known and table.version <= self.known.version:
            return
        self.known = table
        if self.alarm:
            self.alarm.cancel()
            self.alarm = None
        self.wake()

    def wake(self) -> None:
        self.changed.set()
        self.changed.clear()


class Rooms:
    def __init__(self, database: Database, pace: Pace) -> None:
        self._database, self._pace = database, pace
        # A room lives while a watcher or an alarm holds it, and for a while after.
        self._rooms: WeakValueDictionary[str, Room] = WeakValueDictionary()
        self._recent: LRUCache[str, Room] = LRUCache(_IDLE_ROOMS)
        self.on_saved: list[Callable[[Room], None]] = []
        self.closing = False

    def in_memory(self, code: str) -> Room | None:
        return self._rooms.get(code)

    async def read(self, code: str) -> Room:
        """The room, with the table as it is on disk: another node may have just changed it."""
        room = self.in_memory(code)
        known = room.known if room else None
        table = await self._database.read(partial(tables.load, code=code, known=known))
        if table is None:
            self.forget([code])
            raise no_table()
        room = self._room(code)
        room.show(table)
        return room

    async def add(self, table: Table, lease: float = 0) -> bool:
        """False if the code, or the place of a quick match, is taken."""
        add = partial(tables.add, table=table, due=self._due(table), lease=lease)
        if added := await self._database.write(add, table.code):
            metrics.TABLES_OPENED.inc()
            self._saved(self._room(table.code), table)
        return added

    async def change(self, code: str, change: Change) -> Table:
        room = self.in_memory(code) or await self.read(code)
        async with room.changing:
            # Memory is trusted only for a change, which the compare-and-set will check.
            with suppress(RefusedError, RulesError):
                if changed := await self._try(room, change, is_fresh=False):
                    return changed
            while True:
                await self.read(code)
                if changed := await self._try(room, change, is_fresh=True):
                    return changed

    async def remove(self, table: Table) -> None:
        if await self._database.write(partial(tables.remove, table=table), table.code):
            self.forget([table.code])

    def forget(self, codes: Iterable[str]) -> None:
        for room in filter(None, map(self.in_memory, codes)):
            room.show(None)

    @contextmanager
    def watching(self, room: Room) -> Iterator[None]:
        room.watchers += 1
        metrics.TABLES.inc(room.watchers == 1)
        try:
            with metrics.CONNECTIONS.track_inprogress():
                yield
        finally:
            room.watchers -= 1
            metrics.TABLES.dec(room.watchers == 0)

    async def wait(self, room: Room, after: int) -> None:
        """Until the table is later than version `after`, or the server is closing.

        Nothing is queued for a watcher, so one that is slow only skips to the latest table.
        """
        while room.table.version <= after and not self.closing:
            await room.changed.wait()

    async def catch_up(self, codes: Iterable[str] | None = None) -> None:
        """Read again what other nodes have changed, of `codes` or of all that are watched."""
        rooms = self._rooms.values() if codes is None else map(self.in_memory, codes)
        watched = {room.code: room for room in rooms if room and room.watchers}
        stale = list(watched) if codes is not None else await self._stale(watched)
        await asyncio.gather(*map(self.read, stale), return_exceptions=True)

    def close(self) -> None:
        self.closing = True
        for room in list(self._rooms.values()):
            room.wake()

    async def _stale(self, rooms: dict[str, Room]) -> list[str]:
        codes, stored = list(rooms), {}
        for first in range(0, len(codes), _CODES_IN_A_QUERY):
            some = codes[first : first + _CODES_IN_A_QUERY]
            stored.update(await self._database.read(partial(tables.versions, codes=some)))
        return [
            code
            for code, room in rooms.items()
            if room.known and stored.get(code) != room.known.version
        ]

    async def _try(self, room: Room, change: Change, is_fresh: bool) -> Table | None:
        """The table after `change`, or None if it must be read again first."""
        old, now = room.table, time.time()
        new = change(old, now)
        if new.turn == old.turn and new == old:
            return old if is_fresh else None
        new = replace(new, version=old.version + 1)
        if not await self._database.write(tables.saving(old, new, self._due(new), now), old.code):
            return None
        self._saved(room, new)
        return new

    def _saved(self, room: Room, table: Table) -> None:
        room.show(table)
        for listener in self.on_saved:
            listener(room)

    def _room(self, code: str) -> Room:
        room = self._recent[code] = self.in_memory(code) or Room(code)
        self._rooms[code] = room
        return room

    def _due(self, table: Table) -> float | None:
        due = next_due(table, self._pace)
        return due.at if due else None
