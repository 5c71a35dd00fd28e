"""The ways a call to Discord can fail, and what each says about trying again."""

import asyncio
import logging
from collections.abc import Awaitable, Coroutine
from typing import Any, TypeVar

import aiohttp
import discord

_log = logging.getLogger(__name__)

T = TypeVar("T")

CALL_ERRORS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
"""OSError covers timeouts."""

CALL_SECONDS = 30.0
"""Long enough for discord.py's own retries. Left alone, a call that hangs would take five minutes to fail."""

_SLOW_BYTES_A_SECOND = 40_000

UNKNOWN_CHANNEL = 10003
UNKNOWN_MESSAGE = 10008
TOO_MANY_EDITS = 30046
ALREADY_ACKNOWLEDGED = 40060
THREAD_ARCHIVED = 50083
THREAD_LOCKED = 160005
BLOCKED_BY_AUTOMOD = 200000
UPLOADS_LIMITED = 400001
EXPIRED = (10062, 10015, 50027)  # an interaction's token
MALFORMED = (40005, 50035)  # too large, or against one of Discord's limits


class Abandoned(TimeoutError):
    """A call that is no longer waited for, and may yet arrive."""

    def __init__(self, call: asyncio.Task[Any]) -> None:
        self.call = call


async def bounded(call: Awaitable[T], uploading: int = 0) -> T:
    """For replies to interactions. The time allowed grows with the bytes that the call is `uploading`."""
    async with asyncio.timeout(CALL_SECONDS + uploading / _SLOW_BYTES_A_SECOND):
        return await call


async def shielded(call: Coroutine[Any, Any, T]) -> T:
    """For every other call. One that is cancelled while it waits out a global 429 leaves discord.py shut for good."""
    task = asyncio.create_task(call)
    task.add_done_callback(lambda _: task.cancelled() or task.exception())  # so that asyncio logs no late failure
    if not (await asyncio.wait([task], timeout=CALL_SECONDS))[0]:
        raise Abandoned(task)
    return task.result()


def code(error: BaseException) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def is_temporary(error: BaseException) -> bool:
    """Whether the same call may work later. It may also have worked already, without our hearing of it."""
    return not isinstance(error, discord.HTTPException) or error.status == 429 or error.status >= 500


def is_refusal(error: BaseException) -> bool:
    """Too many of these get the bot's address banned, so the call is not simply made again."""
    return isinstance(error, discord.HTTPException) and error.status in (401, 403)


def describe(error: BaseException) -> str:
    """Not in the error's own words, where those may quote an interaction's URL, which holds its token."""
    if not isinstance(error, discord.HTTPException):
        return type(error).__name__
    return " ".join(error.text.split()) if error.code in MALFORMED else f"HTTP {error.status}, code {error.code}"


def report(what: str, error: BaseException) -> None:
    own_fault = code(error) in MALFORMED
    _log.log(logging.ERROR if own_fault else logging.WARNING, "Could not %s: %s", what, describe(error))
