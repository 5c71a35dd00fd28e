"""How long a bystander on another server waits for each card, over real sockets, while a request is under way."""

import asyncio
import os
import pkgutil
import time
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import simcord
from discord.state import ConnectionState
from sqlalchemy import insert, select, update

from benchmarks.rig import Seats, arguments, heading, row, verdict
from benchmarks.sockets import Running, card_for, running
from bot.engine import housekeeping
from bot.engine.game import Game
from bot.playground.simulated_discord import controls
from bot.storage import codec, schema
from bot.storage.database import Database
from u13core.bounds import MAX_ITEMS, MAX_SKILLS

MOST = 1.0
ENTRIES = 5_000
SHEET: dict[str, Any] = {
    "weapons": ", ".join(f"Blade{chr(97 + n)} 4" for n in range(MAX_ITEMS)),
    "skills": ", ".join(f"Skill{chr(97 + n // 9)}{chr(97 + n % 9)} 1" for n in range(MAX_SKILLS - 2)),
}
_tasks: list[asyncio.Task[None]] = []


def watched(words: list[str]) -> int:
    """The bot, with one more event: SWEEP starts the daily chores."""

    async def sweep(game: Game, joined: list[int]) -> None:
        await housekeeping.sweep(game, int(time.time()) + housekeeping.DAY, joined, lambda _: True)
        Path("swept").touch()  # noqa: ASYNC240

    def on_sweep(state: ConnectionState, joined: list[int]) -> None:
        _tasks.append(asyncio.create_task(sweep(vars(state._get_client())["_game"], joined)))

    setattr(ConnectionState, "parse_sweep", on_sweep)  # noqa: B010
    return int(pkgutil.resolve_name("bot.cli:main")(words))


class Bench:
    def __init__(self, bot: Running, database: Database, bystander: Seats) -> None:
        self.bot, self.database, self.bystander = bot, database, bystander
        self.folder = bot.process.log.parent

    async def begin(self) -> None:
        await self.bot.process.start()
        heading("Request", "Takes", "Bystander waits", "Under a second")
        await self.measure("nothing", asyncio.sleep(1))

    async def do(self, who: simcord.MemberActor, t: Seats, command: str, /, **options: Any) -> None:
        await self.answered(who.slash(t.channel, command, **options))

    async def press(self, who: simcord.MemberActor, t: Seats, code: str, instead: str = "") -> None:
        """Press the newest button whose id has this code or, on its message, one that was there with other fields."""
        messages = reversed(self.bot.discord.backend.messages[t.channel.id].values())
        message, id_ = next((m, c["custom_id"]) for m in messages for c in controls(m) if f":{code}" in c["custom_id"])
        if instead:
            (control,) = (each for each in controls(message) if each["custom_id"] == id_)
            control["custom_id"] = id_ = id_.split(code)[0] + instead
        await self.answered(who.click(simcord.ResponseMessage(self.bot.people, message), custom_id=id_))

    async def answered(self, interaction: Awaitable[object]) -> None:
        refusals = await self.refusals(interaction)
        assert not refusals, refusals

    async def refusals(self, interaction: Awaitable[object]) -> list[Any]:
        seen = len(calls := self.bot.discord.calls)
        await self.bot.at_once([interaction])
        return [c.body for c in calls[seen:] if card_for(c) and "'content': '⚠️" in str(c.body)]

    async def measure(self, label: str, work: Awaitable[object]) -> None:
        async def play_beside() -> None:
            while not over:
                waits.extend(
                    await self.bot.at_once([self.bystander.gm.slash(self.bystander.channel, "roll", dice="d6")])
                )

        await self.do(self.bystander.gm, self.bystander, "roll", dice="d6")  # it waits out the setting up's own writes
        await asyncio.to_thread(os.sync)
        await self.bot.process.idle()
        waits, over = [0.0], False
        beside, began = asyncio.create_task(play_beside()), time.perf_counter()
        await work
        took = time.perf_counter() - began
        await self.bot.process.idle()
        over = True
        await beside
        row(label, f"{took:.1f} s", f"{max(waits) * 1000:.0f} ms", verdict(max(waits) < MOST))

    async def timed(self, label: str, who: simcord.MemberActor, t: Seats, command: str, /, **options: Any) -> None:
        await self.measure(f"/{command} {label}".rstrip(), self.do(who, t, command, **options))

    async def lengthen(self, t: Seats, times: int = ENTRIES, **changes: object) -> None:
        """Repeat a table's last log entry and its last undo image, as if that had been done very many times."""
        async with self.database.write(t.gm.guild.id) as connection:
            here = schema.tables.c.channel_id == t.channel.id
            meta = codec.META.load(await connection.scalar(select(schema.tables.c.meta).where(here)) or "")
            for table, more in ((schema.log, {"interaction_id": None}), (schema.undo_images, changes)):
                newest = select(table).filter_by(channel_id=t.channel.id).order_by(table.c.number.desc())
                row = (await connection.execute(newest.limit(1))).mappings().one()
                copies = [{**row, **more, "number": meta.entries + n + 1} for n in range(times)]
                await connection.execute(insert(table), copies)
            longer = codec.META.dump(replace(meta, entries=meta.entries + times))
            await connection.execute(update(schema.tables).where(here).values(meta=longer))


async def seat_party(bench: Bench, t: Seats) -> None:
    """A character with a full sheet for each player."""
    for n, player in enumerate(t.players):
        await bench.do(player, t, "character create", name=f"Hero {n + 1}", **SHEET)
        await bench.do(player, t, "encounter join")


@asynccontextmanager
async def watching() -> AsyncIterator[Bench]:
    """Make the servers and their tables, and then `begin`."""
    url = arguments().parse_args().url
    async with running("benchmarks.bystander:watched", url, BACKUP_KEEP=2) as bot, Database(bot.url) as database:
        bot.discord.channel_limit = (5, 0.1)  # the tables are set up far faster than people play
        yield Bench(bot, database, bot.seats(bot.people.create_guild(), 0))
