"""Notices when no server was running, so that the time is charged to nobody."""

import asyncio
import time
from functools import partial

from pondside._store import heartbeat
from pondside._store.database import Database
from pondside._tables.clock import Pace

BEAT_SECONDS = 1.0
_GAP_SECONDS = 2.5 * BEAT_SECONDS


class Heartbeat:
    def __init__(self, database: Database, pace: Pace) -> None:
        self._database, self._pace = database, pace
        self._beaten_at = 0.0
        self._catching_up = asyncio.Lock()

    async def first_beat(self) -> None:
        """A file has no other server, so every start follows a gap, however short."""
        await self.beat(gap=1.5 * BEAT_SECONDS if self._database.is_shared else 0)

    async def beat(self, gap: float = _GAP_SECONDS) -> None:
        now = time.time()
        write = self._database.write(partial(heartbeat.beat, now=now, gap=gap))
        self._pace.resumed_at = await write
        self._beaten_at = now

    async def catch_up(self) -> None:
        """Before a clock runs out: a gap may have only just ended, as when a laptop wakes."""
        async with self._catching_up:
            if time.time() - self._beaten_at > _GAP_SECONDS:
                await self.beat()
