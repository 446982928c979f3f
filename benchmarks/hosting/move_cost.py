"""The server's CPU for a move at 500 a second, against boardgame.io's; and a move's latency.

npm ci --prefix benchmarks && python -m benchmarks.hosting.move_cost
"""

import asyncio
import os
import random
import subprocess
import time
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Protocol

import aiohttp
import orjson
import typer
import uvloop

from benchmarks.hosting.client import Pair, Socket, Timings, beats, cpu_seconds, open_session
from benchmarks.rig.server import Server, free_port
from pondside._rules.games import GAMES

TABLES = 200
MOVES_A_SECOND = 500
WARM_UP_SECONDS = 5


class Playing(Protocol):
    async def move(self) -> object: ...


class PeerPair:
    """Two players of boardgame.io, speaking its Socket.IO messages."""

    def __init__(self, match: str, sockets: list[Socket]) -> None:
        self._match, self._sockets, self._state = match, sockets, 0

    @classmethod
    async def sit_down(cls, session: aiohttp.ClientSession, port: int, match: str) -> "PeerPair":
        url = f"http://127.0.0.1:{port}/socket.io/?EIO=4&transport=websocket"
        pair = cls(match, [await session.ws_connect(url) for _ in range(2)])
        for seat, socket in enumerate(pair._sockets):
            await socket.send_str("40/count,")
            await _hear(socket, "40/count")
            await _emit(socket, "sync", match, str(seat), None, 2)
            await _hear(socket, '42/count,["sync"')
        return pair

    async def move(self) -> None:
        seat = self._state % 2
        action = {
            "type": "MAKE_MOVE",
            "payload": {"type": "add", "args": [], "playerID": str(seat)},
        }
        await _emit(self._sockets[seat], "update", action, self._state, self._match, str(seat))
        self._state += 1
        for socket in self._sockets:
            assert f'"count":{self._state}}}' in await _hear(socket, '42/count,["update"')


async def _emit(socket: Socket, *event: object) -> None:
    await socket.send_str(f"42/count,{orjson.dumps(event).decode()}")


async def _hear(socket: Socket, start: str) -> str:
    while not (text := await socket.receive_str(timeout=30)).startswith(start):
        if text == "2":  # its ping
            await socket.send_str("3")
    return text


async def microseconds_a_move(pid: int, pairs: Sequence[Playing], seconds: float) -> float:
    async def play(seed: int, until: float) -> int:
        period, dice = TABLES / MOVES_A_SECOND, random.Random(seed)
        return len([await pairs[seed].move() async for _ in beats(period, until, dice)])

    async def play_all(seconds: float) -> int:
        until = time.monotonic() + seconds
        return sum(await asyncio.gather(*(play(seed, until) for seed in range(len(pairs)))))

    await play_all(WARM_UP_SECONDS)
    before = cpu_seconds(pid)
    moves = await play_all(seconds)
    return 1e6 * (cpu_seconds(pid) - before) / moves


async def peer_cost(seconds: float) -> float:
    port, script = free_port(), Path(__file__).with_name("boardgame_io.mjs")
    production = {**os.environ, "NODE_ENV": "production"}
    peer = await asyncio.create_subprocess_exec(
        "node", script, str(port), stdout=subprocess.PIPE, env=production
    )
    try:
        assert peer.stdout
        if not await peer.stdout.readline():
            raise SystemExit("boardgame.io did not start. Run: npm ci --prefix benchmarks")
        async with open_session() as session:
            pairs = [await PeerPair.sit_down(session, port, str(n)) for n in range(TABLES)]
            return await microseconds_a_move(peer.pid, pairs, seconds)
    finally:
        if peer.returncode is None:
            peer.kill()
        await peer.wait()


async def measure(server: Server, seconds: float) -> None:
    peer = await peer_cost(seconds)
    print(f"boardgame.io: {peer:.0f} µs of CPU a move")
    for game in GAMES:
        async with open_session() as session:
            pairs = [await Pair.sit_down(session, [server.url], game, n) for n in range(TABLES)]
            idle = Timings()
            async for _ in beats(0.05, time.monotonic() + 10, random.Random(0)):
                idle.seconds.append(await pairs[0].move())
            cost = await microseconds_a_move(server.pid, pairs, seconds)
            print(f"{game}: {cost:.0f} µs of CPU a move, {cost / peer:.2f} of the peer's")
            print(f"{game}, on an idle server: {idle}")
            await asyncio.gather(*(pair.leave() for pair in pairs))


def main(seconds: float = 30, db: str = "") -> None:
    with TemporaryDirectory() as folder, Server(db or f"{folder}/db", "--no-rate-limits") as server:
        uvloop.run(measure(server, seconds))


if __name__ == "__main__":
    typer.run(main)
