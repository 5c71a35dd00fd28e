"""The memory of the bot's process across many actions, over real sockets."""

import asyncio
import itertools
import sys
from collections.abc import Awaitable
from pathlib import Path
from typing import Any

import simcord
from sqlalchemy import func, select

from benchmarks.rig import HERO, Seats, heading, row, verdict
from benchmarks.sockets import Running, running
from bot.playground.simulated_discord import buttons
from bot.storage.database import Database
from bot.storage.schema import log

ACTIONS = 50_000
TABLES = 20
MOST_MB = 140
STEP = 10_000
_ACCEPT = "Accept Bad Thing"
_ROUND: tuple[tuple[str, dict[str, Any]], ...] = (("attack", {}), ("foe attack", {"foe": "Troll"}), ("defend", {}))
_FIGHT: tuple[tuple[str, dict[str, Any]], ...] = (
    ("encounter start", {"foe": "Troll"}),
    *_ROUND * 3,
    ("undo", {}),
    ("encounter end", {}),
    ("rest", {"days": 30}),
    ("wound clear", {"who": "Hero"}),
)


def resident_mb(bot: Running) -> float:
    status = Path(f"/proc/{bot.process._process.pid}/status").read_text()
    return int(status.split("VmRSS:")[1].split()[0]) / 1024


def thirteens(bot: Running, tables: list[Seats]) -> list[Awaitable[object]]:
    """Answer each table's newest 13. The stand-in forgets all but its last few messages."""
    presses: list[Awaitable[object]] = []
    for t in tables:
        messages = bot.discord.backend.messages[t.channel.id]
        for old in list(messages)[:-20]:
            del messages[old]
        if asking := [message for message in messages.values() if _ACCEPT in buttons(message)]:
            presses.append(t.players[0].click(simcord.ResponseMessage(bot.people, asking[-1]), label=_ACCEPT))
    return presses


async def main() -> None:
    if not sys.platform.startswith("linux"):
        print("This one reads /proc, so it runs on Linux only.")
        return
    readings: dict[int, float] = {}
    async with running("bot.cli:main", None) as bot, Database(bot.url) as database:
        bot.discord.channel_limit = (5, 0.1)  # the tables play far faster than people do
        guild = bot.people.create_guild()
        tables = [bot.seats(guild, players=1) for _ in range(TABLES)]
        await bot.process.start()
        await bot.at_once(t.players[0].slash(t.channel, "character create", name="Hero", **HERO) for t in tables)
        await bot.at_once(t.players[0].slash(t.channel, "encounter join") for t in tables)
        for command, options in itertools.cycle(_FIGHT):
            by_player = command in ("attack", "defend")
            await bot.at_once(
                (t.players[0] if by_player else t.gm).slash(t.channel, command, **options) for t in tables
            )
            await bot.at_once(thirteens(bot, tables))
            bot.discord.calls.clear()
            async with database.read() as connection:
                done = sum(
                    map(int, await connection.scalars(select(func.max(log.c.number)).group_by(log.c.channel_id)))
                )
            readings.setdefault(done // STEP * STEP, resident_mb(bot))
            if done >= ACTIONS:
                break
    del readings[0]
    heading("Actions", *(f"{count:,}" for count in readings), f"Under {MOST_MB} MB")
    row("Resident", *(f"{mb:.0f} MB" for mb in readings.values()), verdict(max(readings.values()) < MOST_MB))


if __name__ == "__main__":
    asyncio.run(main())
