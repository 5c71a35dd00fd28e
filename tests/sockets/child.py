"""`unlucky13 run`, pointed at the stand-in whose URL is the first argument, and unable to reach anything else.

The one exception is a database server on 127.0.0.1 whose port DATABASE_URL names.

Standard input is a file, in which each byte is the face of a die to come. At its end, dice are random. A second
argument names another program to run in place of the bot, as `module:function`.
"""

import asyncio
import os
import pkgutil
import random
import sys
import time
from contextlib import suppress
from typing import Any

import discord
import yarl
from discord.state import ConnectionState

_waiting: set[asyncio.Task[None]] = set()


class _LoadedDice(random.SystemRandom):
    def randint(self, a: int, b: int) -> int:
        with suppress(IndexError):
            return os.read(0, 1)[0]
        return super().randint(a, b)


def _is_work(task: asyncio.Task[Any]) -> bool:
    """Whether a task handles an event or delivers something, unlike those that last as long as the bot."""
    code = getattr(task.get_coro(), "cr_code", None)
    delivers = code is not None and os.path.join("bot", "delivery") in code.co_filename
    return delivers or task.get_name().startswith(("discord.py: on_", "CommandTree-invoker"))


async def _report_when_idle(state: ConnectionState) -> None:
    await state._get_client().wait_until_ready()
    while work := list(filter(_is_work, asyncio.all_tasks())):
        await asyncio.wait(work)
    print(f"idle {time.process_time()}", flush=True)


def _on_probe(state: ConnectionState, _: object) -> None:
    _waiting.add(task := asyncio.create_task(_report_when_idle(state)))
    task.add_done_callback(_waiting.discard)


def main(address: str, program: str = "bot.cli:main") -> int:
    url, database = yarl.URL(address), yarl.URL(os.environ.get("DATABASE_URL", ""))
    allowed = [(url.host, each.port) for each in (url, database) if each.host == url.host]

    def refuse_other_addresses(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "socket.connect" and sys._getframe(1).f_code.co_name.endswith("socketpair"):
            return  # on Windows, the event loop connects two sockets of its own to each other
        if (event == "socket.connect" and arguments[1][:2] not in allowed) or (
            event == "socket.getaddrinfo" and arguments[0] != url.host
        ):
            raise PermissionError("The bot under test may reach only the stand-in and its database.")

    start = ConnectionState.__init__

    def start_without_lingering(state: ConnectionState, **options: Any) -> None:
        start(state, **options, guild_ready_timeout=0.1)

    sys.addaudithook(refuse_other_addresses)
    discord.http.Route.BASE = f"{url}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = url.with_scheme("ws") / "gateway"
    setattr(ConnectionState, "__init__", start_without_lingering)  # noqa: B010
    setattr(ConnectionState, "parse_probe", _on_probe)  # noqa: B010
    setattr(random, "SystemRandom", _LoadedDice)  # noqa: B010
    return int(pkgutil.resolve_name(program)(["run"]))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
