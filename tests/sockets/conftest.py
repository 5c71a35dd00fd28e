"""The tests of a module share one process of the bot, since it is slow to start. Each has a server of its own."""

import asyncio
import sys
from contextlib import asynccontextmanager

import pytest_asyncio

from tests.harness import World
from tests.sockets.process import BotProcess, People
from tests.sockets.stand_in import StandIn


class Forwarded(list):
    """Loaded dice, which go straight to the process."""

    def __init__(self, process):
        self.extend = process.load_dice


class SocketWorld(World):
    def __init__(self, discord, process):
        super().__init__(None)
        self.discord, self.process, self.env = discord, process, People(discord, process)
        self.dice.loaded = Forwarded(process)
        self.guild = self.env.create_guild()
        self.channel = self.guild.create_text_channel("table")
        self.gm, self.ann, self.bob, self.eve = (self.person(name) for name in ("gm", "ann", "bob", "eve"))

    async def restart(self, *, killed=False):
        if killed or sys.platform == "win32":
            assert await self.process.kill() != 0
        else:
            assert await self.process.stop() == 0
        await self.process.start()

    async def dump(self):
        return await self.gm.export_file()


@asynccontextmanager
async def running(folder, prepare=lambda discord: None, **options):
    async with StandIn() as discord:
        discord.channel_limit = (5, 0.1)  # the tests play far faster than people do
        prepare(discord)
        process = BotProcess(discord, folder, BOARD_DELAY=0, RATE_LIMIT=0, **options)
        try:
            await process.start()
            yield discord, process
        finally:
            await process.kill()


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared(tmp_path_factory):
    async with running(tmp_path_factory.mktemp("sockets")) as both:
        yield both


@pytest_asyncio.fixture(loop_scope="module")
async def world(shared):
    discord, process = shared
    as_it_was, logged = dict(vars(discord)), len(process.log.read_text())
    discord.calls.clear()
    yield SocketWorld(discord, process)
    vars(discord).update(as_it_was)
    log = process.log.read_text()[logged:]
    assert "ERROR" not in log, log
    assert "Traceback" not in log, log
