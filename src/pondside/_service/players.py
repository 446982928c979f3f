"""Players: a random token each, of which only the hash is kept."""

import hashlib
import secrets
import time
from dataclasses import dataclass
from functools import partial

from cachetools import LRUCache
from sqlalchemy import Connection

from pondside._store import players, sittings
from pondside._store.database import Database
from pondside._tables.names import generate_name
from pondside._tables.results import Record

_REMEMBERED = 20_000


@dataclass(frozen=True)
class Profile:
    player: str
    name: str
    records: dict[str, Record]
    sittings: list[sittings.Sitting]


class Players:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._addresses: LRUCache[str, str] = LRUCache(_REMEMBERED)  # of the players seen lately

    async def add(self) -> str:
        """A new player's token."""
        token = secrets.token_urlsafe(24)
        player, name = _id_of(token), generate_name()
        await self._database.write(
            partial(players.add, player=player, generated_name=name, now=time.time())
        )
        self._addresses[player] = ""
        return token

    async def identify(self, token: str, address: str = "") -> str | None:
        """The id of the player who holds `token`, if there is one."""
        player = _id_of(token)
        if player not in self._addresses:
            names = await self._database.read(partial(players.names, player=player))
            if names is None:
                return None
        self._addresses[player] = address
        return player

    def address_of(self, who: str) -> str:
        """Where a player last asked from. Anyone else counts as an address of their own."""
        return self._addresses.get(who) or who

    async def names(self, player: str) -> players.Names:
        return await self._database.read(partial(_names, player=player))

    async def unfinished_tables(self, player: str) -> int:
        return await self._database.read(partial(sittings.count, player=player))

    async def profile(self, player: str) -> Profile:
        def read(connection: Connection) -> Profile:
            name = _names(connection, player).among_friends
            records = players.records(connection, player)
            return Profile(player, name, records, sittings.of(connection, player))

        return await self._database.read(read)

    async def rename(self, player: str, name: str) -> None:
        await self._database.write(partial(players.rename, player=player, name=name))


def _id_of(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()[:32]


def _names(connection: Connection, player: str) -> players.Names:
    names = players.names(connection, player)
    assert names, "a player is never removed"
    return names
