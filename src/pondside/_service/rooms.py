"""Tables in memory. A change is saved first; only then is anyone answered or told."""

import asyncio
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from weakref import WeakValueDictionary

from cachetools import LRUCache

from pondside._rules.errors import RulesError
from pondside._service import metrics
from pondside._service.room import Room, no_table
from pondside._store import tables
from pondside._store.database import Database
from pondside._tables.clock import Due, Pace, next_due
from pondside._tables.refusal import RefusedError
from pondside._tables.table import Table

Change = Callable[[Table, float], Table]

_IDLE_ROOMS = 1000
_CODES_IN_A_QUERY = 1000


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
        for room in await self._read([code]):
            return room
        raise no_table()

    async def add(self, table: Table, lease: float = 0) -> bool:
        """False if the code, or the place of a quick match, is taken."""
        due = next_due(table, self._pace)
        add = partial(tables.add, table=table, due=due, lease=lease)
        if added := await self._database.write(add, table.code):
            metrics.TABLES_OPENED.inc()
            self._saved(self._room(table.code), table, due)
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
        """Until the table is later than version `after`, or the server is closing."""
        changed = asyncio.Event()
        with room.telling(changed.set):
            while room.table.version <= after and not self.closing:
                await changed.wait()
                changed.clear()

    async def read_again(self, changed: Iterable[str]) -> None:
        """Of the tables that other nodes say they have changed, those that are watched."""
        for codes in _watched(map(self.in_memory, changed)):
            await self._read(codes)

    async def catch_up(self) -> None:
        """Read again every watched table whose stored version differs."""
        for codes in _watched(self._rooms.values()):
            if stale := await self._stale(codes):
                await self._read(stale)

    def close(self) -> None:
        self.closing = True
        for room in list(self._rooms.values()):
            room.wake()

    async def _read(self, codes: list[str]) -> list[Room]:
        known = {code: self._known(code) for code in codes}
        found = await self._database.read(partial(tables.load, known=known))
        self.forget(known.keys() - found)
        rooms = [self._room(code) for code in found]
        for room, table in zip(rooms, found.values(), strict=True):
            room.show(table, next_due(table, self._pace))
        return rooms

    async def _stale(self, codes: list[str]) -> list[str]:
        stored = await self._database.read(partial(tables.versions, codes=codes))
        known = filter(None, map(self._known, codes))
        return [table.code for table in known if stored.get(table.code) != table.version]

    def _known(self, code: str) -> Table | None:
        room = self.in_memory(code)
        return room.known if room else None

    async def _try(self, room: Room, change: Change, is_fresh: bool) -> Table | None:
        """The table after `change`, or None if it must be read again first."""
        old, now = room.table, time.time()
        new = change(old, now)
        if new.turn == old.turn and new == old:
            return old if is_fresh else None
        new = new._replace(version=old.version + 1)
        due = next_due(new, self._pace)
        if not await self._database.write(tables.saving(old, new, due, now), old.code):
            return None
        self._saved(room, new, due)
        return new

    def _saved(self, room: Room, table: Table, due: Due | None) -> None:
        room.show(table, due)
        for listener in self.on_saved:
            listener(room)

    def _room(self, code: str) -> Room:
        room = self._recent[code] = self.in_memory(code) or Room(code)
        self._rooms[code] = room
        return room


def _watched(rooms: Iterable[Room | None]) -> list[list[str]]:
    """Their codes, a query's worth at a time."""
    codes = [room.code for room in rooms if room and room.watchers]
    return [codes[at : at + _CODES_IN_A_QUERY] for at in range(0, len(codes), _CODES_IN_A_QUERY)]
