"""Landed attacks over real sockets, beside the floor: one at a time, and from 300 tables in the same instant."""

import asyncio
import gc
import logging
import pkgutil
import random
from collections import defaultdict
from collections.abc import Awaitable, Iterator
from statistics import median

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from benchmarks.rig import HERO, LANDS, Seats, arguments, heading, row, verdict
from benchmarks.sockets import Running, card_for, running
from bot.engine import boards
from bot.engine.game import Game
from bot.playground.simulated_discord import is_board
from bot.settings import Settings
from bot.storage.database import EVERYTHING
from bot.storage.fast_sqlite import FastStatement
from bot.storage.schema import log
from bot.ui import picture
from bot.ui.rendering import render

TABLES = 300
ROUNDS = 9
SINGLES = 100
ALONE, LAST, CPU = (
    "one attack alone, until its card",
    f"{TABLES} at once, until the last card",
    "CPU for an attack and its board",
)
MOST = 1.3  # times the floor, for the last card on SQLite


def uncached(words: list[str]) -> int:
    """The bot, drawing every picture afresh: here all the tables would share one."""
    from bot.ui import meters

    setattr(meters, "picture", picture.picture.__wrapped__)  # noqa: B010
    return int(pkgutil.resolve_name("bot.cli:main")(words))


def plain(words: list[str]) -> int:
    """The same, with every statement run by SQLAlchemy."""

    async def run(self: FastStatement, connection: AsyncConnection, **values: object) -> object:
        result = await connection.execute(self._statement, values)
        return result.all() if result.returns_rows else ()

    setattr(FastStatement, "run", run)  # noqa: B010
    return uncached(words)


async def seated(side: Running) -> list[Seats]:
    guilds = [side.people.create_guild() for _ in range(TABLES // 10)]
    tables = [side.seats(guild, players=3) for guild in guilds for _ in range(10)]
    await side.process.start()
    return tables


async def begin_fights(bot: Running, tables: list[Seats]) -> None:
    """One player has missed already, so that the next attack edits the board and does not move it."""
    await bot.at_once(t.gm.slash(t.channel, "encounter start", foe="Scorpion") for t in tables)
    for n in range(3):
        await bot.at_once(
            t.players[n].slash(t.channel, "character create", name=f"Hero {n + 1}", **HERO) for t in tables
        )
        await bot.at_once(t.players[n].slash(t.channel, "encounter join") for t in tables)
    await bot.at_once(t.players[0].slash(t.channel, "attack", dice="1 2 3") for t in tables)
    await bot.process.idle()


def attacks(side: Running, tables: list[Seats]) -> Iterator[Awaitable[object]]:
    side.process.load_dice(LANDS * len(tables))
    return (t.players[1].slash(t.channel, "attack") for t in tables)


async def check_and_undo(bot: Running, game: Game, tables: list[Seats]) -> None:
    await bot.process.idle()
    for t in tables:
        board, posted = await boards.live(game, t.gm.guild.id, t.channel.id)
        (shown,) = filter(is_board, bot.discord.backend.messages[t.channel.id].values())
        assert board and any(figure.id < 0 and getattr(figure, "wounds", ()) for figure in board.view.figures)
        (right,) = render([board])
        assert (shown.id, shown.content) == (posted.message, right.content)
        assert [embed["description"] for embed in shown.embeds] == [embed.description for embed in right.embeds]
    await bot.at_once(t.gm.slash(t.channel, "undo") for t in tables)
    await bot.process.idle()


async def last_acknowledged(bot: Running, game: Game, tables: list[Seats], each: int) -> str:
    """With the database locked, so that every one of these rolls has to be deferred."""
    rolls = (player.slash(t.channel, "roll", dice="d6") for t in tables for player in t.players[:each])
    gc.collect()  # or the stand-in may stop for that while Discord's three seconds run
    events, calls = await bot.prepare(rolls), bot.discord.calls
    calls.clear()
    async with game.database.write(EVERYTHING):
        began = bot.deliver(events)
        while len(calls) < len(events):  # noqa: ASYNC110
            await asyncio.sleep(0.02)
    seconds, late = max(call.at for call in calls) - began, sum(call.status != 200 for call in calls)
    await bot.process.idle()
    return f"With the database locked, {len(events)} rolls were acknowledged within {seconds:.2f} s, {late} too late."


async def kill_in_a_burst(bot: Running, game: Game, tables: list[Seats]) -> tuple[int, int]:
    """How many cards had been sent, and how many of their actions were stored."""
    events, calls = await bot.prepare(attacks(bot, tables)), bot.discord.calls
    calls.clear()
    bot.deliver(events)
    while sum(map(bool, map(card_for, calls))) < TABLES // 4:  # noqa: ASYNC110
        await asyncio.sleep(0.002)
    logging.getLogger("aiohttp.server").disabled = True  # it would report each upload that the kill cuts off
    await bot.process.kill()
    await asyncio.sleep(0.5)
    answered = set(map(card_for, calls))
    sent = {int(data["id"]) for data in events if answered & {data["token"], data["id"]}}
    async with game.database.read() as connection:
        return len(sent), len(sent & set(await connection.scalars(select(log.c.interaction_id))))


async def main() -> None:
    parser = arguments()
    parser.add_argument("--plain", action="store_true", help="without the shortcut to SQLite's thread")
    chosen = parser.parse_args()
    url, program = chosen.url, f"benchmarks.burst:{'plain' if chosen.plain else 'uncached'}"
    async with running("benchmarks.floor:main", url) as floor, running(program, url) as bot:
        sides = {floor: await seated(floor), bot: await seated(bot)}
        game = Game(Settings(database_url=bot.url), random.Random())
        await begin_fights(bot, sides[bot])
        await floor.at_once(attacks(floor, sides[floor]))
        samples: defaultdict[tuple[str, Running], list[float]] = defaultdict(list)
        for number in range(SINGLES):
            for side, tables in sides.items():
                samples[ALONE, side] += await side.at_once(attacks(side, [tables[number]]))
                await side.process.idle()
        await check_and_undo(bot, game, sides[bot][:SINGLES])
        for _ in range(ROUNDS):
            for side, tables in sides.items():
                await side.process.idle()
                before = side.process.cpu
                samples[LAST, side].append(max(await side.at_once(attacks(side, tables))))
                await side.process.idle()
                samples[CPU, side].append((side.process.cpu - before) / TABLES)
            await check_and_undo(bot, game, sides[bot])
        deferred = [await last_acknowledged(bot, game, sides[bot], each) for each in (1, 2, 3)]
        sent, stored = await kill_in_a_burst(bot, game, sides[bot])
        await game.database.close()
    heading("", "The floor", "The bot", "Ratio", "Target")
    for name in (ALONE, LAST, CPU):
        base, own = (median(samples[name, side]) * 1000 for side in sides)
        target = f"{MOST}×, {verdict(own <= MOST * base)}" if name == LAST and not url else ""
        row(name, f"{base:,.1f} ms", f"{own:,.1f} ms", f"{own / base:.2f}×", target)
    print("", *deferred, sep="\n")
    print(f"Killed in a burst, the bot had sent {sent} cards and stored {stored} of their actions.")
    assert stored == sent


if __name__ == "__main__":
    asyncio.run(main())
