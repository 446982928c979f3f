"""The live connection: a WebSocket that sends a table after every change, and takes actions."""

import asyncio
from contextlib import suppress
from itertools import count

import orjson
from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter

from pondside._service.room import Room
from pondside._service.service import Service, Visitor
from pondside._tables.actions import Action
from pondside._tables.refusal import RefusedError
from pondside._web.errors import EXPECTED, describe
from pondside._web.views import table_view
from pondside._web.visitor import identify, service_of

_ACTION: TypeAdapter[Action] = TypeAdapter(Action)
_REFUSED = 1008  # a WebSocket's close code for "against policy"

_NUMBERS = count()

router = APIRouter()


@router.websocket("/api/tables/{code}/live")
async def live(socket: WebSocket, code: str) -> None:
    with suppress(WebSocketDisconnect):
        if socket.state.is_foreign and socket.cookies and "authorization" not in socket.headers:
            return await socket.close(_REFUSED)
        await socket.accept()
        service = await service_of(socket)
        try:
            visitor = await identify(socket)
            room = await service.look(visitor, code)
            # In a task of its own, or every message would wake each layer of middleware above.
            await asyncio.create_task(_Line(socket, service, visitor, room).run())
        except EXPECTED as error:
            await _send(socket, {"error": describe(error)})
            await socket.close(_REFUSED)


class _Line:
    def __init__(self, socket: WebSocket, service: Service, visitor: Visitor, room: Room) -> None:
        self._socket, self._service, self._visitor, self._room = socket, service, visitor, room
        self._name = str(next(_NUMBERS))
        self._sent = 0  # the latest version that the other end has

    async def run(self) -> None:
        service = self._service
        try:
            with service.watching(self._visitor, self._room):
                await self._send_table({})
                telling = service.chores.start(self._tell_changes())
                try:
                    while (message := await self._socket.receive())["type"] == "websocket.receive":
                        await self._answer(message.get("text") or message.get("bytes") or "")
                finally:
                    telling.cancel()
        finally:
            service.quick_match.hang_up(self._room, self._visitor.player)

    async def _tell_changes(self) -> None:
        rooms, room = self._service.rooms, self._room
        # The other end may have gone, which `run` is about to find out.
        with suppress(WebSocketDisconnect, RuntimeError):
            try:
                while not rooms.closing:
                    if room.table.version > self._sent:
                        await self._send_table({})
                    else:
                        await room.changed.wait()
            except RefusedError as removed:
                await _send(self._socket, {"error": describe(removed)})
                await self._socket.close(_REFUSED)

    async def _answer(self, text: str | bytes) -> None:
        self._service.limits.messages.spend(self._name)  # beyond it, the line is closed
        try:
            fields = orjson.loads(text)
        except orjson.JSONDecodeError:
            fields = None
        if not isinstance(fields, dict):
            refusal = RefusedError("bad-request", "A message must be a JSON object.")
            return await _send(self._socket, {"error": describe(refusal)})
        echo = {"id": fields["id"]} if isinstance(fields.get("id"), str | int | float) else {}
        if fields.get("type") == "ping":
            return await _send(self._socket, {"pong": True})
        try:
            await self._service.act(self._visitor, self._room, _ACTION.validate_python(fields))
        except EXPECTED as error:
            await _send(self._socket, {"error": describe(error), **echo})
        else:
            await self._send_table(echo)

    async def _send_table(self, echo: dict[str, object]) -> None:
        table = self._room.table
        self._sent = table.version
        view = table_view(table, self._visitor.player, self._room.due)
        await _send(self._socket, {"table": view, **echo})


async def _send(socket: WebSocket, content: object) -> None:
    await socket.send({"type": "websocket.send", "text": orjson.dumps(content).decode()})
