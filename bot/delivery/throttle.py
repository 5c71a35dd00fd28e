"""Keeping under Discord's limit of 50 calls a second. discord.py waits out a 429, but does nothing to avoid one."""

import asyncio
from contextvars import ContextVar
from types import SimpleNamespace

import aiohttp

CALLS_A_SECOND = 50
_KEPT_FOR_CARDS = 0.2

unhurried: ContextVar[bool] = ContextVar("unhurried", default=False)
"""Set in a task whose calls may wait, such as a board's. They leave part of the limit free for cards."""


def throttle(share: float) -> aiohttp.TraceConfig:
    """Hooks for each HTTP request, discord.py's retries included. `share` is this process's part of the limit.

    A call keeps its place until a second after its answer, so no delay on the way can crowd one second at Discord.
    """
    most = max(int(CALLS_A_SECOND * share), 2)
    every, slow = asyncio.Semaphore(most), asyncio.Semaphore(int(most * (1 - _KEPT_FOR_CARDS)))

    async def start(_: object, call: SimpleNamespace, request: aiohttp.TraceRequestStartParams) -> None:
        call.places = []
        if "Authorization" in request.headers:  # replies to interactions have none, and are outside the limit
            for place in (slow, every) if unhurried.get() else (every,):
                await place.acquire()
                call.places.append(place)

    async def end(_: object, call: SimpleNamespace, _outcome: object) -> None:
        for place in call.places:
            asyncio.get_running_loop().call_later(1, place.release)

    hooks = aiohttp.TraceConfig()
    hooks.on_request_start.append(start)
    hooks.on_request_end.append(end)
    hooks.on_request_exception.append(end)
    return hooks
