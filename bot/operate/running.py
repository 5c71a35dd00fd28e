"""`unlucky13 run`: one connection to Discord, from the wait before it to a clean stop."""

import asyncio
import functools
import gc
import hashlib
import logging
import math
import random
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import aiohttp
import discord
from discord.ext import commands

from bot.client import create_bot
from bot.engine import housekeeping
from bot.engine.game import Game, StorageError
from bot.features.data.actions import purging
from bot.operate import alerts, health, new_database
from bot.operate.logs import Failure
from bot.operate.pacing import Starts
from bot.settings import Settings
from bot.storage import instance_lock, upkeep
from bot.storage.database import Database

_log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
)
RESTORE_SECONDS = 3
_REJECTED = (
    "Discord rejected DISCORD_TOKEN. At https://discord.com/developers/applications choose the application, "
    "then Bot, then Reset Token, and use the new one."
)
_CLOSED = {
    4004: _REJECTED,
    4010: "Discord rejected the shard settings. Check SHARD_COUNT and SHARD_IDS.",
    4011: "The bot is on too many servers for its shards. Raise SHARD_COUNT.",
}


def require_plain(token: str) -> None:
    if not (token.isascii() and token.isprintable()) or " " in token:
        raise Failure("DISCORD_TOKEN holds a space or a character that no token has. Paste the token alone.")


def ask_before_starting_afresh(settings: Settings, token: str) -> None:
    """At a terminal, a bot that has run before gets a new database only if its host says so."""
    database = Database(settings.database_url, read_only=True)

    async def in_doubt() -> bool:
        async with database:
            if not await new_database.is_new(database):
                return False
        with _failures_explained():
            return await new_database.has_commands(token)

    where, advice = new_database.full_name(database), new_database.restore_advice(database, settings)
    if asyncio.run(in_doubt()) and not new_database.confirmed(where, advice):
        raise Failure("The bot was not started, and no database was made.")


async def run(settings: Settings, token: str, stop: asyncio.Event) -> None:
    """Serve until `stop` is set. The database is opened first, so that trouble with it costs no login."""
    game, count = Game(settings, random.SystemRandom()), settings.shard_count or 1
    if game.database.is_sqlite and not game.database.file:
        raise Failure("DATABASE_URL names no file, so all play would be lost when the bot stops. Try sqlite:///u13.db")
    async with instance_lock.held(game.database, count, settings.shard_ids or range(count)) as lock, game.database:
        if settings.health_file:
            health.clear(settings.health_file)
        untold = await _open(game)
        if await _take_turn(game, token, stop):
            await _serve(create_bot(settings), game, token, stop, lock, untold)


async def _open(game: Game) -> list[str]:
    """Gives what the host should be told."""
    database, advice = game.database, None
    if await new_database.is_new(database):
        print(f"Making a new, empty database: {new_database.full_name(database)}")
        if advice := new_database.restore_advice(database, game.settings, keep=True):
            print(advice)
    else:
        print(f"Using the database {new_database.full_name(database)}")
    await housekeeping.open_database(game)
    await purging.catch_up(game)
    return [advice] if advice else []


async def _take_turn(game: Game, token: str, stop: asyncio.Event) -> bool:
    """Wait out a crash loop, and record this start. The count is in the database, which outlives any container."""
    settings, shards = game.settings, game.settings.shard_count or 1
    # A new token, or another process's shards, count apart.
    key = f"starts of {hashlib.sha256(f'{token} {settings.shard_ids}'.encode()).hexdigest()[:8]}"
    starts = Starts.read(await housekeeping.note(game, key))
    if seconds := starts.wait(time.time(), shards):
        _log.warning("Started %d times in quick succession, so waiting %d s", starts.count, math.ceil(seconds))
        with suppress(TimeoutError):
            await asyncio.wait_for(stop.wait(), seconds)
    if stop.is_set():
        return False
    await housekeeping.set_note(game, key, starts.another(time.time(), shards).write())
    return True


async def _serve(
    bot: commands.Bot, game: Game, token: str, stop: asyncio.Event, lock: asyncio.Future[None], untold: list[str]
) -> None:
    async with bot:
        tasks: list[asyncio.Future[Any]] = [asyncio.create_task(stop.wait())]
        tasks.append(asyncio.create_task(_notice_restores(bot, game)))
        tasks.append(asyncio.create_task(alerts.Watch(bot, game, *untold).run()))
        if file := game.settings.health_file:
            vitals = Vitals(bot, game)
            tasks.append(asyncio.create_task(health.keep(file, vitals.problem, vitals.changed)))
        tasks.append(session := asyncio.create_task(_connect(bot, token)))
        try:
            await asyncio.wait([*tasks, lock], return_when=asyncio.FIRST_COMPLETED)
            if session.done():
                session.result()
                raise Failure("Discord closed the connection.")
            _log.info("Stopping, once what is under way has finished")
            await bot.close()
            if lock.done():
                lock.result()
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)


async def _notice_restores(bot: commands.Bot, game: Game) -> None:
    """`unlucky13 restore` and `erase` are other processes. They clear this note, which is the sign of them."""
    key = f"{upkeep.RUNNING} {game.settings.shard_ids}"
    await bot.wait_until_ready()
    first = True
    while True:
        with suppress(StorageError):
            if not await housekeeping.note(game, key):
                await housekeeping.set_note(game, key, "yes")
                if not first:
                    bot.dispatch("restored")
            first = False
        await asyncio.sleep(RESTORE_SECONDS)


def tune_interpreter() -> None:
    """Call this once the program is loaded."""
    gc.freeze()  # what is loaded lasts for good, and looking through it would hold the loop for a tenth of a second
    # No collection after collection in a rush, and none of very many young objects. Finished interactions wait for a
    # full one, so putting that off for longer costs memory.
    gc.set_threshold(20_000, 1, 10)
    sys.setswitchinterval(0.001)  # beside a thread of slow work, a write waits this long at each of its many steps


async def _connect(bot: commands.Bot, token: str) -> None:
    with _failures_explained():
        await bot.login(token)
        print(invitation(bot.application_id or 0))
        tune_interpreter()
        await bot.connect()


@contextmanager
def _failures_explained() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        # If the gateway fails before its first connection, discord.py trips over the socket that it does not have.
        cause = error.__context__ if isinstance(error, AttributeError) else error
        if line := _explained(cause):
            raise Failure(line) from None
        raise


def invitation(application: int) -> str:
    server = discord.utils.oauth_url(application, permissions=PERMISSIONS, scopes=("bot", "applications.commands"))
    user = discord.utils.oauth_url(application, scopes=("applications.commands",))
    return (
        f"Add the bot to a server:\n  {server}\n"
        f"Or to your own account, for /roll and /check anywhere (turn on User Install for the application first):\n"
        f"  {user}&integration_type=1"
    )


def _explained(error: BaseException | None) -> str | None:
    if isinstance(error, discord.LoginFailure):
        return _REJECTED
    if isinstance(error, discord.ConnectionClosed):
        return _CLOSED.get(error.code, f"Discord closed the connection with code {error.code}.")
    if isinstance(error, discord.HTTPException):
        return f"Discord answered the login with HTTP {error.status}. Try again later."
    if isinstance(error, OSError | aiohttp.ClientError | discord.GatewayNotFound):
        reason = str(error).partition("\n")[0] or type(error).__name__
        return f"Discord cannot be reached. Check this machine's network. ({reason})"
    return None


class Vitals:
    """Whether each of this process's shards is connected, the database answers, and the commands are synced."""

    def __init__(self, bot: commands.Bot, game: Game) -> None:
        self._game = game
        self._down = set(game.settings.shard_ids or range(game.settings.shard_count or 1))
        self.changed = asyncio.Event()
        self._unsynced: str | None = None
        bot.add_listener(self._on_synced, "on_synced")
        prefix = "on_shard_" if game.settings.shard_count else "on_"
        for event, up in (("connect", True), ("resumed", True), ("disconnect", False)):
            bot.add_listener(functools.partial(self._mark, up), prefix + event)

    async def _mark(self, up: bool, shard: int = 0) -> None:
        self._down = self._down - {shard} if up else self._down | {shard}
        self.changed.set()

    async def _on_synced(self, problem: str | None) -> None:
        self._unsynced = problem
        self.changed.set()

    async def problem(self) -> str | None:
        if why := await alerts.database_problem(self._game):
            return f"the database does not answer: {why}"
        if self._down:
            return f"not connected to Discord (shard {', '.join(map(str, sorted(self._down)))})"
        return self._unsynced
