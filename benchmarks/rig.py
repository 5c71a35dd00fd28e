"""The real bot on a simulated Discord, with a stopwatch on the events it gets and the calls it makes."""

import argparse
import asyncio
import random
import tempfile
import time
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from unittest import mock

import simcord
from simcord.http import router

from bot.client import create_bot
from bot.engine.game import Game
from bot.playground.simcord_internals import QuickEnv
from bot.playground.simulated_discord import buttons, is_board
from bot.settings import Settings
from bot.storage import engines

HERO = {"fighting": 1, "weapons": "Sword 4", "armor": "Leather 2, Shield 1"}
LANDS = (5, 7, 11, 4, 7)


class Dice:
    """The faces that were loaded, then seeded ones."""

    def __init__(self) -> None:
        self.loaded: deque[int] = deque()
        self._random = random.Random(13)

    def randint(self, low: int, high: int, /) -> int:
        return self.loaded.popleft() if self.loaded else self._random.randint(low, high)


@dataclass(frozen=True)
class Call:
    """A call to Discord, timed from the moment the event was handed to the bot until Discord had taken the call."""

    seconds: float
    method: str
    path: str


@dataclass(frozen=True)
class Seats:
    channel: simcord.ChannelHandle
    gm: simcord.MemberActor
    players: list[simcord.MemberActor]


class Rig:
    def __init__(self, env: simcord.Env, game: Game, dice: Dice, folder: Path) -> None:
        self.env, self.game, self.dice, self.folder = env, game, dice, folder
        self.calls: list[Call] = []
        self.started = 0.0

    async def table(self, guild: simcord.GuildHandle, players: int, foe: str = "Scorpion") -> Seats:
        channel = guild.create_text_channel("table")
        gm, *others = (guild.add_member(self.env.create_user(f"user{n}")) for n in range(players + 1))
        await gm.slash(channel, "encounter start", foe=foe)
        for number, player in enumerate(others):
            await player.slash(channel, "character create", name=f"Hero {number + 1}", **HERO)
            await player.slash(channel, "encounter join")
        return Seats(channel, gm, others)

    @contextmanager
    def held(self) -> Iterator[list[Any]]:
        """Interactions made in here are collected, not delivered."""
        events: list[Any] = []
        emit = self.env.backend.emit

        def hold(event: str, data: Any) -> None:
            events.append(data) if event == "INTERACTION_CREATE" else emit(event, data)

        with mock.patch.object(self.env.backend, "emit", hold):
            yield events

    async def deliver(self, events: list[Any]) -> list[Call]:
        """Hand the bot these interactions in one instant, and give the calls that it made."""
        idle = asyncio.all_tasks()
        self.calls, self.started = [], time.perf_counter()
        for data in events:
            self.env.backend.emit("INTERACTION_CREATE", data)
        # The simulator's own waiting inspects every task at every turn, which would swamp what is being timed.
        while running := asyncio.all_tasks() - idle:
            await asyncio.wait(running)
        if self.env.errors:
            raise self.env.errors[0]
        return self.calls

    async def timed(self, interact: Callable[[], Awaitable[object]]) -> list[Call]:
        with self.held() as events:
            await interact()
        return await self.deliver(events)

    def forget(self) -> None:
        """Empty the simulator's own records, which a real Discord would hold on its side. Live boards and 13s stay."""
        backend = self.env.backend
        for records in (backend.http_requests, backend.transcript, backend.interactions, backend.interaction_tokens):
            records.clear()
        backend.cdn._blobs.clear()
        backend._reserved_ids.clear()
        for messages in backend.messages.values():
            for message in list(messages.values()):
                if not is_board(message) and "Accept Bad Thing" not in buttons(message):
                    del messages[message.id]
        self.calls = []


@asynccontextmanager
async def rigged() -> AsyncIterator[Rig]:
    """On a SQLite file in the system's temporary folder, with every commit synced to disk."""
    with tempfile.TemporaryDirectory() as folder:
        url = engines.file_url(Path(folder) / "u13.db")
        settings = Settings.model_construct(database_url=url, board_delay=0, rate_limit=0)
        bot: Any = create_bot(settings, dice := Dice())
        env = QuickEnv(bot, settle_timeout=120)
        rig, dispatch = Rig(env, bot._game, dice, Path(folder)), router.dispatch

        def timing(backend: Any, method: str, path: str, **rest: Any) -> Any:
            answer = dispatch(backend, method, path, **rest)
            rig.calls.append(Call(time.perf_counter() - rig.started, method, path))
            return answer

        with mock.patch.object(router, "dispatch", timing):
            await env.start()
            try:
                yield rig
            finally:
                await env.shutdown()
                await bot.close()


def arguments() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser()
    parser.add_argument("--url", help="an empty database to use (default: a temporary SQLite file)")
    return parser


def verdict(met: bool) -> str:
    return "met" if met else "MISSED"


def row(*cells: object) -> None:
    """Figures are printed as the tables that docs/figures.md holds."""
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*cells: object) -> None:
    row(*cells)
    print("|---" * len(cells) + "|")
