"""A stand-in for Discord on 127.0.0.1: simcord's backend behind real HTTP, on the real clock.

It adds what simcord leaves out: the gateway, rate limits, nonces, limits on uploads, and the install types that an
application allows.
"""

import asyncio
import io
import json
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, Self

import discord
from aiohttp import BodyPartReader, web
from simcord._clock import Clock
from simcord.backend import Backend, serializers
from simcord.backend.cdn import CDN_BASE
from simcord.backend.errors import BackendError
from simcord.backend.models import Channel
from simcord.http import router

from tests.sockets.gateway import Gateway

GLOBAL_LIMIT = 50
LARGEST_UPLOAD = 10 * 2**20


@dataclass
class Call:
    """One request from the bot. `at` is when it had all arrived, by `time.perf_counter`."""

    method: str
    path: str
    body: Any
    files: list[discord.File] = field(default_factory=list)
    uploaded: int = 0  # bytes
    at: float = 0
    status: int = 0
    code: int = 0

    @property
    def is_reply(self) -> bool:
        return self.path.startswith(("/interactions/", "/webhooks/"))


@dataclass
class _Window:
    """A rate limit's count, which starts afresh at `ends`."""

    ends: float = 0
    used: int = 0

    def count(self, seconds: float) -> int:
        if (now := time.perf_counter()) >= self.ends:
            self.ends, self.used = now + seconds, 0
        self.used += 1
        return self.used

    @property
    def left(self) -> float:
        return max(self.ends - time.perf_counter(), 0.001)


class _RealClock(Clock):
    def now(self) -> datetime:
        return datetime.now(UTC)


class StandIn:
    def __init__(self) -> None:
        self.backend = Backend(clock=_RealClock())
        self.gateway = Gateway(self.backend, self._dumps)
        self.calls: list[Call] = []
        self.url = ""
        self.channel_limit = (5, 5.0)  # calls of one method in one channel, and the seconds that they may take
        self.user_install = True
        self.uploads_limited = False
        self.too_old_to_edit: set[int] = set()
        self.delay: Callable[[Call], float] = lambda _: 0  # the seconds that a call spends on its way here
        self.refusal: Callable[[Call], BackendError | None] = lambda _: None
        self.unheard: Callable[[Call], bool] = lambda _: False  # it takes effect, and then the connection is cut
        self._global = _Window()
        self._buckets: dict[tuple[str, str], _Window] = {}
        self._nonces: dict[str, object] = {}

    async def __aenter__(self) -> Self:
        app = web.Application(client_max_size=4 * LARGEST_UPLOAD)
        app.router.add_get("/gateway{slash:/?}", self.gateway.serve)
        app.router.add_get("/cdn{path:.*}", self._download)
        app.router.add_route("*", "/api/v10{path:.*}", self._serve)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=4096).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._runner.cleanup()

    def use_up_global_limit(self, seconds: float) -> None:
        """As another process with the same token might."""
        self._global = _Window(time.perf_counter() + seconds, GLOBAL_LIMIT)

    def add_bot_to_thread(self, thread: Channel) -> None:
        """As a mention does."""
        bot, now = self.backend.bot_user.id, self.backend.now_iso()
        thread.thread_members[bot] = now
        member = {"id": str(thread.id), "user_id": str(bot), "join_timestamp": now, "flags": 0}
        self.backend.emit("THREAD_CREATE", {**serializers.channel_payload(self.backend, thread), "member": member})

    def _dumps(self, data: object) -> str:
        return json.dumps(data).replace(CDN_BASE, f"{self.url}/cdn")

    async def _download(self, request: web.Request) -> web.Response:
        data = self.backend.cdn.get(CDN_BASE + request.match_info["path"])
        return web.Response(body=data, status=404 if data is None else 200)

    async def _serve(self, request: web.Request) -> web.Response:
        call, headers = await _read(request), {"Via": "1.1 google"}
        if seconds := self.delay(call):
            await asyncio.sleep(seconds)
        call.at = time.perf_counter()
        self.calls.append(call)
        if answer := self._limited(call, headers):
            call.status = 429
        else:
            try:
                answer = self._answer(call, dict(request.query))
                call.status = 204 if answer is None else 200
            except BackendError as error:
                answer, call.status, call.code = error.to_json(), error.status, error.code
        if self.unheard(call) and request.transport:
            request.transport.abort()
        if answer is None:
            return web.Response(status=call.status, headers=headers)
        # discord.py reads JSON only under this exact type, with no charset.
        body = self._dumps(answer).encode()
        return web.Response(body=body, status=call.status, headers=headers, content_type="application/json")

    def _limited(self, call: Call, headers: dict[str, str]) -> Any:
        """The body of a 429, if one is due."""
        if not call.is_reply and self._global.count(1) > GLOBAL_LIMIT:
            return {"message": "You are being rate limited.", "retry_after": self._global.left, "global": True}
        if call.method == "PUT" and call.path.endswith("/commands"):  # even a refused sync starts this long wait
            headers |= {"X-RateLimit-Bucket": "sync", "X-RateLimit-Limit": "2", "X-RateLimit-Remaining": "1"}
            headers["X-RateLimit-Reset-After"] = "60"
        if not call.path.startswith("/channels/"):
            return None
        if call.method == "PATCH" and int(call.path.split("/")[4]) in self.too_old_to_edit:
            return {"message": "Maximum number of edits reached", "code": 30046, "retry_after": 3600}
        most, seconds = self.channel_limit
        window = self._buckets.setdefault((call.method, call.path.split("/")[2]), _Window())
        used = window.count(seconds)
        headers["X-RateLimit-Bucket"] = call.method
        headers["X-RateLimit-Limit"] = str(most)
        headers["X-RateLimit-Remaining"] = str(max(most - used, 0))
        headers["X-RateLimit-Reset-After"] = f"{window.left + 0.001:.3f}"
        return {"message": "You are being rate limited.", "retry_after": window.left} if used > most else None

    def _answer(self, call: Call, query: dict[str, str]) -> Any:
        if error := self.refusal(call):
            raise error
        if call.uploaded > LARGEST_UPLOAD:
            raise BackendError(413, 40005, "Request entity too large")
        if call.files and self.uploads_limited:
            raise BackendError(403, 400001, "Access to file uploads has been limited for this guild")
        if (
            call.path.startswith("/webhooks/")
            and not self.backend.interaction_by_token(call.path.split("/")[3]).responded
        ):
            raise BackendError(404, 10015, "Unknown Webhook")
        if (
            call.method == "PUT"
            and not self.user_install
            and any(1 in (c.get("integration_types") or ()) for c in call.body)
        ):
            raise BackendError(400, 50035, "Invalid Form Body")
        nonce = call.body["nonce"] if call.method == "POST" and call.body.get("enforce_nonce") else None
        if nonce is not None and len(str(nonce)) > 25:
            raise BackendError(400, 50035, "Invalid Form Body")
        if nonce in self._nonces:
            return self._nonces[nonce]
        answer = router.dispatch(self.backend, call.method, call.path, json=call.body, params=query, files=call.files)
        if nonce is not None:
            self._nonces[nonce] = answer
        if call.path.endswith("/applications/@me"):
            answer["integration_types_config"] = {"0": {}, "1": {}} if self.user_install else {"0": {}}
        return answer


async def _read(request: web.Request) -> Call:
    call = Call(request.method, request.match_info["path"], None)
    if request.content_type != "multipart/form-data":
        call.body = await request.json() if request.can_read_body else None
        return call
    uploads: list[tuple[str, bytes]] = []
    async for part in await request.multipart():
        assert isinstance(part, BodyPartReader)
        if part.name == "payload_json":
            call.body = await part.json()
        else:
            uploads.append((part.filename or "", bytes(await part.read())))
    described = {int(each["id"]): each.get("description") for each in call.body.get("data", call.body)["attachments"]}
    call.files = [
        discord.File(io.BytesIO(data), name, description=described.get(i)) for i, (name, data) in enumerate(uploads)
    ]
    call.uploaded = sum(len(data) for _, data in uploads)
    return call
