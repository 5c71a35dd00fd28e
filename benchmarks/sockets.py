"""A bot in a process of its own, on the tests' stand-in for Discord, with a stopwatch on its cards."""

import asyncio
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Iterable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any
from unittest import mock

import simcord

from benchmarks.rig import Seats
from bot.settings import Settings
from bot.storage import engines
from tests.sockets.process import PATIENCE, BotProcess, People
from tests.sockets.stand_in import Call, StandIn

_DEFERRALS = (5, 6)


def card_for(call: Call) -> str | None:
    """The token of the interaction that the call answers with more than "thinking…", or its id if that is by a post."""
    body = call.body or {}
    if call.is_reply:
        return call.path.split("/")[3] if call.method != "DELETE" and body.get("type") not in _DEFERRALS else None
    named, dash, _ = body.get("nonce", "").partition("-")
    return str(int(named, 16)) if dash else None


class Running:
    def __init__(self, discord: StandIn, process: BotProcess, url: str) -> None:
        self.discord, self.process, self.url = discord, process, url
        self.people = People(discord)

    def seats(self, guild: simcord.GuildHandle, players: int) -> Seats:
        gm, *others = (guild.add_member(self.people.create_user(f"user{n}")) for n in range(players + 1))
        return Seats(guild.create_text_channel("table"), gm, others)

    async def prepare(self, interactions: Iterable[Awaitable[object]]) -> list[Any]:
        """Make interactions without delivering them."""
        events: list[Any] = []
        with mock.patch.object(self.discord.backend, "emit", lambda _, data: events.append(data)):
            for interaction in interactions:
                await interaction
        return events

    def deliver(self, events: list[Any]) -> float:
        began = time.perf_counter()
        for data in events:
            self.discord.backend.emit("INTERACTION_CREATE", data)
        return began

    async def at_once(self, interactions: Iterable[Awaitable[object]]) -> list[float]:
        """Deliver these in one instant. Gives the seconds until Discord had each one's card."""
        events = await self.prepare(interactions)
        calls, waiting, seconds = self.discord.calls, {data["token"] for data in events}, []
        tokens = {data[key]: data["token"] for data in events for key in ("token", "id")}
        seen, began = len(calls), self.deliver(events)
        async with asyncio.timeout(PATIENCE):
            while waiting:
                await asyncio.sleep(0.02)
                for call in calls[seen:]:
                    seen += 1
                    if (token := tokens.get(card_for(call))) in waiting:
                        waiting.remove(token)
                        seconds.append(call.at - began)
        return seconds


@asynccontextmanager
async def running(program: str, url: str | None, **settings: object) -> AsyncIterator[Running]:
    """By default on a SQLite file in the system's temporary folder. Start its process once the servers are made."""
    with tempfile.TemporaryDirectory() as folder:
        url = Settings(database_url=url or engines.file_url(Path(folder) / "u13.db")).database_url
        async with StandIn() as discord:
            process = BotProcess(
                discord, Path(folder), program, DATABASE_URL=url, BOARD_DELAY=0, RATE_LIMIT=0, **settings
            )
            try:
                yield Running(discord, process, url)
            finally:
                await process.kill()
            if " ERROR " in (log := process.log.read_text()):
                raise AssertionError(log)
