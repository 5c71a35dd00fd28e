"""A stopwatch on the bot's event loop and writer, over real sockets, while a bystander plays on another server."""

import asyncio
import os
import pkgutil
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import simcord
from discord.state import ConnectionState
from sqlalchemy import insert, select, update

from benchmarks.rig import Seats, arguments, heading, row, verdict
from benchmarks.sockets import Running, card_for, running
from bot.game import housekeeping
from bot.game.game import Game
from bot.playground.simulated_discord import controls
from bot.storage import codec, schema
from bot.storage.database import Database
from bot.storage.errors import Locked
from u13core.combatant import MAX_ITEMS, MAX_SKILLS

MOST = 0.2
ENTRIES = 5_000
SHEET: dict[str, Any] = {
    "weapons": ", ".join(f"Blade{chr(97 + n)} 4" for n in range(MAX_ITEMS)),
    "skills": ", ".join(f"Skill{chr(97 + n // 9)}{chr(97 + n % 9)} 1" for n in range(MAX_SKILLS - 2)),
}
_tasks: list[asyncio.Task[None]] = []


def watched(words: list[str]) -> int:
    """The bot, with two more events: WATCH has it note each time that its loop or writer is slow, and SWEEP sweeps."""

    async def watch(name: str, pause: float, wait: Callable[[], Awaitable[object]]) -> None:
        """A wait counts from when it was due to begin, which a loop that is held puts off."""
        with Path("stalls").open("a", buffering=1) as file:  # noqa: ASYNC230
            while True:
                due = time.perf_counter() + pause
                await asyncio.sleep(pause)
                await wait()
                if (seconds := time.perf_counter() - due) > 0.003:
                    print(name, seconds, file=file)

    async def write(game: Game) -> None:
        with suppress(Locked):  # by the setting up, or else the wait is long enough to be a miss
            async with game.database.write(0):
                pass

    async def sweep(game: Game, joined: list[int]) -> None:
        await housekeeping.sweep(game, int(time.time()) + housekeeping.DAY, joined, lambda _: True)
        Path("swept").touch()  # noqa: ASYNC240

    def on_watch(state: ConnectionState, _: object) -> None:
        game = vars(state._get_client())["_game"]
        _tasks.append(asyncio.create_task(watch("loop", 0, partial(asyncio.sleep, 0.001))))
        _tasks.append(asyncio.create_task(watch("writer", 0.01, partial(write, game))))
        for task in _tasks:
            task.add_done_callback(asyncio.Task.result)  # which logs an error, so that no run passes unwatched

    def on_sweep(state: ConnectionState, joined: list[int]) -> None:
        _tasks.append(asyncio.create_task(sweep(vars(state._get_client())["_game"], joined)))

    setattr(ConnectionState, "parse_watch", on_watch)  # noqa: B010
    setattr(ConnectionState, "parse_sweep", on_sweep)  # noqa: B010
    return int(pkgutil.resolve_name("bot.cli:main")(words))


class Bench:
    def __init__(self, bot: Running, database: Database, bystander: Seats) -> None:
        self.bot, self.database, self.bystander = bot, database, bystander
        self.folder = bot.process.log.parent

    async def begin(self) -> None:
        await self.bot.process.start()
        self.bot.discord.gateway.send(self.bot.discord.gateway.sessions[-1], "WATCH", {})
        heading("Request", "Takes", "Loop", "Writer", "Bystander", f"{MOST * 1000:.0f} ms")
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
        notes, waits, over = self.folder / "stalls", [0.0], False
        seen, beside, began = len(notes.read_text()), asyncio.create_task(play_beside()), time.perf_counter()
        await work
        took = time.perf_counter() - began
        await self.bot.process.idle()
        over = True
        await beside
        stalls = [line.split() for line in notes.read_text()[seen:].splitlines()]
        loop, writer = (max([0.003, *(float(s[1]) for s in stalls if s[0] == name)]) for name in ("loop", "writer"))
        figures = (f"{seconds * 1000:.0f} ms" for seconds in (loop, writer, max(waits)))
        row(label, f"{took:.1f} s", *figures, verdict(max(loop, writer) <= MOST))

    async def timed(self, label: str, who: simcord.MemberActor, t: Seats, command: str, /, **options: Any) -> None:
        await self.measure(f"/{command} {label}".rstrip(), self.do(who, t, command, **options))

    async def refused(self, label: str, who: simcord.MemberActor, t: Seats, command: str, /, **options: Any) -> None:
        async def work() -> None:
            assert await self.refusals(who.slash(t.channel, command, **options))

        await self.measure(f"/{command} {label}, which is refused", work())

    async def lengthen(self, t: Seats, times: int = ENTRIES, **changes: object) -> None:
        """Repeat a table's last log entry and its last undo image, as if that had been done very many times."""
        async with self.database.write(t.gm.guild.id) as connection:
            here = schema.tables.c.channel_id == t.channel.id
            meta = codec.META.load(await connection.scalar(select(schema.tables.c.desk).where(here)) or "")
            for table, more in ((schema.log, {"interaction_id": None}), (schema.undo_images, changes)):
                newest = select(table).filter_by(channel_id=t.channel.id).order_by(table.c.number.desc())
                row = (await connection.execute(newest.limit(1))).mappings().one()
                copies = [{**row, **more, "number": meta.entries + n + 1} for n in range(times)]
                await connection.execute(insert(table), copies)
            desk = codec.META.dump(replace(meta, entries=meta.entries + times))
            await connection.execute(update(schema.tables).where(here).values(desk=desk))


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
