"""The ways a call to Discord can fail, and what each says about trying again."""

import asyncio
import logging
from collections.abc import Awaitable
from typing import TypeVar

import aiohttp
import discord

_log = logging.getLogger(__name__)

T = TypeVar("T")

CALL_ERRORS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
"""OSError covers timeouts."""

CALL_SECONDS = 30.0
"""Long enough for discord.py's own retries. Left alone, a call that hangs would take five minutes to fail."""

UNKNOWN_CHANNEL = 10003
UNKNOWN_MESSAGE = 10008
TOO_MANY_EDITS = 30046
ALREADY_ACKNOWLEDGED = 40060
THREAD_ARCHIVED = 50083
THREAD_LOCKED = 160005
BLOCKED_BY_AUTOMOD = 200000
EXPIRED = (10062, 10015, 50027)  # an interaction's token
MALFORMED = (40005, 50035)  # too large, or against one of Discord's limits


async def bounded(call: Awaitable[T]) -> T:
    async with asyncio.timeout(CALL_SECONDS):
        return await call


def code(error: BaseException) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def is_passing(error: BaseException) -> bool:
    """Whether the same call may work later. It may also have worked already, without our hearing of it."""
    return not isinstance(error, discord.HTTPException) or error.status == 429 or error.status >= 500


def is_refusal(error: BaseException) -> bool:
    """Too many of these get the bot's address banned, so the call is not simply made again."""
    return isinstance(error, discord.HTTPException) and error.status in (401, 403)


def report(what: str, error: BaseException) -> None:
    """Log a failure, but not in the error's own words: those may quote an interaction's URL, which holds its token."""
    if not isinstance(error, discord.HTTPException):
        _log.warning("Could not %s: %s", what, type(error).__name__)
    elif error.code in MALFORMED:  # the bot's own fault
        _log.error("Could not %s: %s", what, error.text)
    else:
        _log.warning("Could not %s: HTTP %d, code %d", what, error.status, error.code)
