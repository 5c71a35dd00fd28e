"""Discord's gateway: sessions that identify, are sent their servers' events, and resume after a dropped connection."""

import asyncio
import json
import zlib
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from aiohttp import web
from simcord import intents
from simcord.backend import Backend, serializers

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 10, 11


@dataclass
class Session:
    shard: list[int]
    frames: list[str] = field(default_factory=list)  # all that were ever due, for a resume to replay
    outbox: asyncio.Queue[str] = field(default_factory=asyncio.Queue)

    def serves(self, guild: int) -> bool:
        return (guild >> 22) % self.shard[1] == self.shard[0]


class Gateway:
    def __init__(self, backend: Backend, dumps: Callable[[object], str]) -> None:
        self.sessions: list[Session] = []
        self.resumes = 0
        self._backend = backend
        self._dumps = dumps
        self._requests: list[web.Request] = []
        backend.subscribers.append(self.emit)

    def emit(self, event: str, data: Mapping[str, Any]) -> None:
        if intents.required_intent(event, data) not in (None, "guilds"):
            return
        guild = int(data.get("guild_id") or (data["id"] if event in ("GUILD_CREATE", "GUILD_DELETE") else 0))
        for session in self.sessions:
            if session.serves(guild):
                self.send(session, event, data)

    def send(self, session: Session, event: str, data: object) -> None:
        session.frames.append(self._dumps({"op": DISPATCH, "t": event, "s": len(session.frames) + 1, "d": data}))
        session.outbox.put_nowait(session.frames[-1])

    def drop(self) -> None:
        """Cut every connection, as a failing network does: with no closing frame."""
        while self._requests:
            if transport := self._requests.pop().transport:
                transport.abort()

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket, outbox = web.WebSocketResponse(), asyncio.Queue[str]()
        await socket.prepare(request)
        self._requests.append(request)
        writer = asyncio.create_task(_write(socket, outbox, request.query.get("compress") == "zlib-stream"))
        outbox.put_nowait(json.dumps({"op": HELLO, "d": {"heartbeat_interval": 41250}}))
        try:
            async for message in socket:
                if message.type is web.WSMsgType.TEXT:
                    self._receive(message.json(), outbox, f"ws://{request.host}/gateway")
        finally:
            writer.cancel()
        return socket

    def _receive(self, frame: dict[str, Any], outbox: asyncio.Queue[str], url: str) -> None:
        data = frame["d"]
        if frame["op"] == HEARTBEAT:
            outbox.put_nowait(json.dumps({"op": HEARTBEAT_ACK}))
        elif frame["op"] == IDENTIFY:
            self._identify(Session(data.get("shard") or [0, 1], outbox=outbox), url)
        elif frame["op"] == RESUME:
            session = self.sessions[int(data["session_id"])]
            session.outbox = outbox
            for missed in session.frames[data["seq"] :]:
                outbox.put_nowait(missed)
            self.send(session, "RESUMED", {})
            self.resumes += 1

    def _identify(self, session: Session, url: str) -> None:
        backend = self._backend
        guilds = [g for g in backend.guilds.values() if backend.bot_user.id in g.members and session.serves(g.id)]
        ready = {
            "v": 10,
            "user": serializers.user_payload(backend.bot_user),
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": str(len(self.sessions)),
            "resume_gateway_url": url,
            "shard": session.shard,
            "application": {"id": str(backend.application_id), "flags": 0},
        }
        self.sessions.append(session)
        self.send(session, "READY", ready)
        for guild in guilds:
            self.send(
                session, "GUILD_CREATE", {**serializers.guild_create_payload(backend, guild), "unavailable": False}
            )


async def _write(socket: web.WebSocketResponse, outbox: asyncio.Queue[str], compressed: bool) -> None:
    stream = zlib.compressobj(1)
    with suppress(ConnectionError):
        while frame := await outbox.get():
            if compressed:
                await socket.send_bytes(stream.compress(frame.encode()) + stream.flush(zlib.Z_SYNC_FLUSH))
            else:
                await socket.send_str(frame)
