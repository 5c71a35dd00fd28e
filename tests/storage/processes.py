"""What the other processes of `test_processes` run."""

import asyncio
import logging
import os
import sys
import time

from bot import cli
from bot.delivery.responder import Responder
from bot.engine import saving
from bot.operate import running
from bot.playground.simcord_internals import QuickEnv
from bot.storage import migrate
from tests.harness import World
from tests.storage.support import pin


class _Told(logging.Handler):
    def __init__(self, lines):
        super().__init__()
        self.emit = lambda record: lines.append(f"{record.levelname} {record.getMessage()}")


def play_beside_another(url, scripts, backups, number, rounds, barrier, results):
    """Start together, then end rounds at one table. Gives back what was logged."""
    lines = []
    logging.getLogger("bot").addHandler(_Told(lines))
    logging.getLogger("bot").setLevel("INFO")
    migrate.SCRIPTS = scripts

    async def play():
        barrier.wait(60)
        async with World(url, backup_dir=backups) as world:
            await pin(world)
            world.env.backend.advance_clock(number * 3600)  # so that the two give out different ids
            await world.gm.slash("encounter start")
            barrier.wait(60)
            for _ in range(rounds):
                await world.gm.do("encounter next")

    try:
        asyncio.run(play())
    except Exception as error:
        barrier.abort()
        lines.append(f"ERROR {error!r}")
    results.put(lines)


def run_until_stopped(url, pipe):
    """`unlucky13 run` with a simulated Discord in place of the connection, and one action held until it is stopping."""
    os.environ |= {"DATABASE_URL": url, "DISCORD_TOKEN": "not.a.token", "BOARD_DELAY": "0"}
    save, send = saving.save, Responder._respond

    async def connect(bot, _token):
        async def held(ctx):
            pipe.send("under way")
            while not bot._dispatcher._closing:
                await asyncio.to_thread(time.sleep, 0.01)  # simcord stops its clock while the queue of writers waits
            return await save(ctx)

        async def reported(self, message):
            response = await send(self, message)
            pipe.send("private reply" if message.private else "public reply")
            return response

        world = World(url)
        world.env = QuickEnv(bot, settle_timeout=30)
        await world.env.start()
        await pin(world)
        saving.save, Responder._respond = held, reported
        await world.gm.slash("encounter start", foe="troll")
        await asyncio.Event().wait()

    running._connect = connect
    sys.exit(cli.main(["run"]))
