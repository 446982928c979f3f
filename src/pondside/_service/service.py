"""The service: everything that a request can ask for, with no word of HTTP."""

import time
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass
from functools import partial

from sqlalchemy import Engine

from pondside._coach.hints import Hint, think_hint
from pondside._rules.game import Game
from pondside._service import metrics
from pondside._service.archive import Archive
from pondside._service.bots import Bots
from pondside._service.chores import Chores
from pondside._service.heartbeat import BEAT_SECONDS, Heartbeat
from pondside._service.limits import Limits
from pondside._service.players import Players
from pondside._service.quick_match import QuickMatch
from pondside._service.reviews import Reviews
from pondside._service.rooms import Room, Rooms, no_table
from pondside._service.thinker import Thinker
from pondside._service.timekeeper import SWEEP_SECONDS, Timekeeper
from pondside._service.uploads import Uploads
from pondside._store import tables
from pondside._store.database import Database
from pondside._store.format import StoredGame
from pondside._store.players import Names
from pondside._tables import seating
from pondside._tables.act import act
from pondside._tables.actions import Action
from pondside._tables.clock import Pace
from pondside._tables.names import read_name
from pondside._tables.opening import read_code
from pondside._tables.play import check_hint
from pondside._tables.refusal import RefusedError
from pondside._tables.table import Player, Table

_CLEAR_OUT_SECONDS = 3600
_CATCH_UP_SECONDS = 3  # a notice can be lost, and two servers on one SQLite file send none
_CLOSING_SECONDS = 1.5


@dataclass(frozen=True)
class Options:
    bot_pause: float = 0.6
    rate_limits: bool = True
    keep_days: float | None = None


@dataclass(frozen=True, slots=True)
class Visitor:
    """Whoever is asking: a player, or someone who has no token yet."""

    address: str
    player: str | None = None

    @property
    def who(self) -> str:
        """What their share of the cores is kept under."""
        return self.player or self.address

    @property
    def known_player(self) -> str:
        if self.player is None:
            raise RefusedError(
                "no-token", "The token is missing or unknown. POST /api/players makes one."
            )
        return self.player


class Service:
    def __init__(self, database: Database, options: Options) -> None:
        self._database = database
        self.pace = Pace(options.bot_pause)
        self.limits = Limits(options.rate_limits)
        self.chores = Chores()
        self.thinker = Thinker()
        self.players = Players(database)
        self.rooms = Rooms(database, self.pace)
        self.archive = Archive(database, self.rooms)
        self.reviews = Reviews(self.thinker, self.archive, self.chores)
        self.uploads = Uploads()
        self.heartbeat = Heartbeat(database, self.pace)
        self.quick_match = QuickMatch(database, self.rooms, self.chores)
        self.timekeeper = Timekeeper(
            database, self.rooms, self.pace, self.heartbeat, Bots(self.thinker), self.chores
        )
        self.rooms.on_saved.append(self.timekeeper.set_alarm)

    async def new_player(self, visitor: Visitor) -> str:
        self.limits.new_players.spend(visitor.address)
        return await self.players.add()

    async def rename(self, visitor: Visitor, text: str) -> None:
        player = Player(visitor.known_player, read_name(text))
        self.limits.new_tables.spend(player.id)  # it rewrites each of the player's tables
        await self.players.rename(player.id, player.name)
        # Oldest first, so that they are still listed in the same order afterwards.
        for sitting in reversed((await self.players.profile(player.id)).sittings):
            with suppress(RefusedError):
                await self.rooms.change(sitting.code, lambda t, _now: seating.rename(t, player))

    async def open_table(self, visitor: Visitor, make: Callable[[Player, float], Table]) -> Table:
        host = Player(visitor.known_player, (await self._newcomer(visitor)).among_friends)
        while not await self.rooms.add(table := make(host, time.time())):
            pass  # its code was taken
        self.limits.codes.know(table.code, visitor.address)
        return table

    async def seek_match(self, visitor: Visitor, game: str) -> Table:
        player = Player(visitor.known_player, (await self._newcomer(visitor)).generated)
        table = await self.quick_match.seek(player, game)
        self.limits.codes.know(table.code, visitor.address)
        return table

    async def look(self, visitor: Visitor, text: str) -> Room:
        """The room of the table whose code is `text`, in any case and spacing."""
        code = read_code(text)
        async with self.limits.codes.trying(code or "", visitor.address):
            if code is None:
                raise no_table()
            room = await self.rooms.read(code)
        await self.quick_match.renew(room.table, visitor.player)
        return room

    @contextmanager
    def watching(self, visitor: Visitor, room: Room) -> Iterator[None]:
        with (
            self.limits.connection(visitor.address, visitor.player),
            self.rooms.watching(room),
            self.quick_match.keeping_place(room, visitor.player),
        ):
            yield

    async def act(self, visitor: Visitor, room: Room, action: Action) -> Table:
        began = time.perf_counter()
        self.limits.actions.spend(visitor.known_player)
        if action.type == "undo":  # it replays the game
            self.limits.undos.spend(visitor.known_player)
        # Only someone who comes to a table needs a name, and reading one takes a query.
        comes = action.type in ("join", "ask-seat") and visitor.player not in room.table.people
        name = (await self._newcomer(visitor)).among_friends if comes else ""
        player = Player(visitor.known_player, name or room.table.name_of(visitor.known_player))
        table = await self.rooms.change(
            room.code, lambda table, now: act(table, player, action, now)
        )
        if action.type == "move":
            metrics.MOVE_SECONDS.observe(time.perf_counter() - began)
        return table

    async def hint(self, visitor: Visitor, table: Table) -> Hint:
        check_hint(table, visitor.known_player)
        self.limits.hints.spend(visitor.known_player)
        hint = await self.thinker.result(think_hint(table.game), visitor.known_player, "hint")
        assert hint, "the coach ends with its hint"
        return hint

    async def replayed(self, visitor: Visitor, stored: StoredGame) -> Game:
        """Off the event loop, since a long game takes tens of milliseconds."""
        self.limits.positions.spend_as(visitor.address, visitor.player)
        thought = (stored.replay() for _ in range(1))
        return await self.thinker.result(thought, visitor.who, "bot")

    async def _newcomer(self, visitor: Visitor) -> Names:
        """The names of a player who is about to have one more table, if they may."""
        player = visitor.known_player
        self.limits.new_tables.spend(player)
        count = partial(tables.count_unfinished, player=player)
        self.limits.check_tables(await self._database.read(count))
        return await self.players.names(player)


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

    def catch_up(codes: list[str] | None = None) -> None:
        service.chores.start(service.rooms.catch_up(codes))

    notices = Notices(engine, on_changed=catch_up, on_missed=catch_up)
    service.rooms.on_saved.append(lambda room: notices.tell(room.code))
    try:
        yield
    finally:
        notices.close()
