"""The health file: the running bot renews it while all is well, and `unlucky13 health` looks at its age."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path

from bot.operate.logs import Failure

_log = logging.getLogger(__name__)

BEAT_SECONDS = 15
STALE_SECONDS = 60


def check(file: Path | None) -> str:
    if file is None:
        raise Failure("HEALTH_FILE is not set. Give the bot and this command the same path.")
    try:
        age = time.time() - file.stat().st_mtime
    except OSError:
        raise Failure("Unhealthy: the bot is not running, or lacks Discord or its database. See its log.") from None
    if abs(age) > STALE_SECONDS:
        raise Failure(f"Unhealthy: the bot last reported {age:.0f} seconds ago.")
    return "Healthy: connected to Discord, and the database answers."


async def keep(file: Path, problem: Callable[[], Awaitable[str | None]], changed: asyncio.Event) -> None:
    """Until cancelled, have the file there and fresh just while `problem` finds none. `changed` hurries a look."""
    last = None
    try:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(BEAT_SECONDS):
                    await changed.wait()
            changed.clear()
            now = await problem() or _renew(file)
            if now:
                clear(file)
            if now != last:
                _log.log(logging.WARNING if now else logging.INFO, f"Unhealthy: {now}" if now else "Healthy")
            last = now
    finally:
        clear(file)


def clear(file: Path) -> None:
    with suppress(OSError):
        file.unlink()


def _renew(file: Path) -> str | None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch()
    except OSError as error:
        return f"{file} cannot be written: {error.strerror}"
    return None
