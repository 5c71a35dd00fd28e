"""Keeping under Discord's limit of 50 calls a second. discord.py waits out a 429, but does nothing to avoid one."""

import asyncio
from contextlib import ExitStack
from contextvars import ContextVar
from typing import Any

import aiohttp
import discord
from aiohttp.connector import Connection

CALLS_A_SECOND = 50
_KEPT_FOR_CARDS = 0.2

low_priority: ContextVar[bool] = ContextVar("unhurried", default=False)
"""Set in a task whose calls may wait, such as a board's. They leave part of the limit free for cards."""


class Throttle(aiohttp.TCPConnector):
    """Each HTTP request asks it for a connection, discord.py's retries included.

    A call keeps its place until a second after its answer, so no delay on the way can crowd one second at Discord.
    """

    def __init__(self, share: float) -> None:
        """`share` is this process's part of the limit."""
        super().__init__(limit=0)
        most = max(int(CALLS_A_SECOND * share), 2)
        self._every, self._slow = asyncio.Semaphore(most), asyncio.Semaphore(int(most * (1 - _KEPT_FOR_CARDS)))

    async def connect(self, req: aiohttp.ClientRequest, *args: Any, **kwargs: Any) -> Connection:
        if "Authorization" not in req.headers:  # replies to interactions have none, and are outside the limit
            return await super().connect(req, *args, **kwargs)
        with ExitStack() as places:
            for place in (self._slow, self._every) if low_priority.get() else (self._every,):
                await place.acquire()
                places.callback(asyncio.get_running_loop().call_later, 1, place.release)
            connection = await super().connect(req, *args, **kwargs)
            connection.add_callback(places.pop_all().close)
        return connection


def install(client: discord.Client, share: float) -> None:
    """Call this before the client logs in. It is the bot's one use of discord.py's internals.

    `Client` takes a connector only as it is made, but a connector needs a running loop, and `create_bot` does not.
    """
    client.http.connector = Throttle(share)
