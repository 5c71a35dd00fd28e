"""The worst request of each kind that the limits allow, over real sockets, while a bystander plays on another server.

Imports and exports of files are in `benchmarks.files`.
"""

import asyncio
import os
import pkgutil
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import simcord
from discord.state import ConnectionState
from sqlalchemy import insert, select, update

from benchmarks.files import sheet
from benchmarks.rig import HERO, Seats, arguments, heading, row, verdict
from benchmarks.sockets import Running, card_for, running
from bot.controls import ids
from bot.game import housekeeping, quotas
from bot.game.actions.bestiary import PLANS_EACH
from bot.game.actions.foe_attacks import Pair
from bot.game.actions.rolling import Reveal
from bot.game.game import Game
from bot.game.saving import MOST_SEATS
from bot.playground.simulated_discord import controls
from bot.storage import codec, records, schema, upkeep
from bot.storage.bestiaries import BEASTS, PLANS
from bot.storage.database import Database
from bot.storage.errors import Locked
from u13core.combatant import MAX_CONDITIONS, MAX_COUNT, MAX_ITEMS, MAX_NOTES, MAX_ROUTINE, MAX_SKILLS, Beast
from u13core.plans import MAX_GROUPS, Group, Plan
from u13core.table import MAX_COMBATANTS, MAX_PARTY

MOST = 0.2
ENTRIES = 5_000
LARGE_ENTRIES = 300
SEATS = 400
FULL_TABLES = 100
COPIES = 3_000
LARGEST_ROLL = "20x 50d1000000"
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
        seen = len(calls := self.bot.discord.calls)
        await self.bot.at_once([interaction])
        refusals = [c.body for c in calls[seen:] if card_for(c) and "'content': '⚠️" in str(c.body)]
        assert not refusals, refusals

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
        await self.measure(f"/{command} {label}", self.do(who, t, command, **options))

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

    async def copy(self, t: Seats, first: int, times: int, party: tuple[int, ...] = ()) -> None:
        """More tables with the same GM and foes, long idle, in the channels from `first` on."""
        async with self.database.write(t.gm.guild.id) as connection:
            stored = await records.load(connection, t.gm.guild.id, t.channel.id)
            table = replace(stored.table, party=party)
            state, meta = records.table_state(table), replace(stored.meta, entries=0, undo=0)
            for channel in range(first, first + times):
                new = replace(stored, channel=channel, exists=False, meta=codec.TableMeta())
                await records.save_table(connection, new, table, state, meta, t.gm.id, 1)
        await self.database.flush()


async def seat_party(bench: Bench, t: Seats) -> tuple[int, ...]:
    """A character with a full sheet for each player. Gives their ids."""
    for n, player in enumerate(t.players):
        await bench.do(player, t, "character create", name=f"Hero {n + 1}", **SHEET)
        await bench.do(player, t, "encounter join")
    async with bench.database.read() as connection:
        return (await records.load(connection, t.gm.guild.id, t.channel.id)).table.party


async def full_table(bench: Bench, t: Seats) -> None:
    gm, foes, party = t.gm, MAX_COMBATANTS - MAX_PARTY, ", ".join(f"Hero {n + 1}" for n in range(MAX_PARTY))
    await bench.do(gm, t, "encounter start")
    await seat_party(bench, t)
    routine = ", ".join(["Bladea"] * (MAX_ROUTINE - 1))
    await bench.timed(f"of {foes}", gm, t, "foe add", name="Ogre", count=foes, attacks=routine, safe_boxes=19, **SHEET)
    everyone = ", ".join([party, *(f"Ogre {n + 1}" for n in range(foes))])
    for n in range(MAX_CONDITIONS - 1):
        await bench.do(gm, t, "condition add", name=f"Woe {n}", who=party)
    await bench.timed(f"to all {MAX_COMBATANTS}", gm, t, "damage", target=everyone, amount=1)
    await bench.lengthen(t, LARGE_ENTRIES)
    await bench.timed("of that", gm, t, "undo")
    await bench.timed("of a full table", gm, t, "encounter show")
    await bench.timed("of a full table", gm, t, "odds encounter")
    await bench.measure(f"Foes attack, with {foes * (MAX_ROUTINE - 1)} attacks", bench.press(gm, t, "foes"))
    await bench.timed("at a full table", t.players[0], t, "defend")
    await bench.do(gm, t, "encounter next")
    for player in t.players:
        await bench.do(player, t, "table away", mode="defend", thirteens="accept")
    await bench.timed(f"by all, on {MAX_PARTY} who are away and defend", gm, t, "foe attack", foe="all foes")
    await bench.do(gm, t, "undo")
    for player in t.players:
        await bench.do(player, t, "table away", mode="back")
    for n in range(MAX_CONDITIONS):
        await bench.do(gm, t, "condition add", name=f"Woe {n}", who="everyone", damage="standard")
    await bench.timed(f"with {MAX_CONDITIONS} poisons on each", gm, t, "encounter next")
    await bench.do(gm, t, "undo")
    await bench.timed("at a full table", gm, t, "encounter end")
    await bench.timed(f"of {MAX_PARTY}, with damage", gm, t, "ask", skill="Climb", damage="major")
    await read_and_erase(bench, t, f"after {LARGE_ENTRIES} hits on all")


async def long_rest(bench: Bench, t: Seats) -> None:
    await bench.do(t.gm, t, "encounter start")
    skills = f"{SHEET['skills']}, Health -1"
    await bench.do(t.gm, t, "foe add", name="Ox", count=MAX_PARTY, ally=True, safe_boxes=19, doubled=19, skills=skills)
    for _ in range(30):
        await bench.do(t.gm, t, "damage", target=", ".join(f"Ox {n + 1}" for n in range(MAX_PARTY)), amount=4)
    await bench.do(t.gm, t, "encounter end")
    await bench.timed(f"for a day, of {MAX_PARTY} with 30 wounds each", t.gm, t, "rest", days=1)
    await bench.do(t.gm, t, "undo")
    await bench.timed(f"until healed, of {MAX_PARTY} with 30 wounds each", t.gm, t, "rest", until_healed=True)


async def many_seats(bench: Bench, tables: list[Seats]) -> None:
    """Those beyond the limit are refused."""
    player = tables[0].players[0]
    await bench.do(player, tables[0], "character create", name="Hero", **HERO)
    await bench.bot.at_once(t.gm.slash(t.channel, "encounter start") for t in tables)
    await bench.bot.at_once(player.slash(t.channel, "encounter join") for t in tables)
    await bench.bot.process.idle()  # a late refusal follows its placeholder
    await bench.timed(f"to one who tried to join {SEATS} fights", player, tables[0], "damage", target="Hero", amount=3)


async def far_back(bench: Bench, t: Seats) -> None:
    """Buttons that look for an earlier entry, or a later one, among very large ones."""
    await bench.do(t.gm, t, "encounter start")
    await bench.do(t.gm, t, "foe add", name="Ox", ally=True)
    await bench.do(t.gm, t, "foe add", name="Ogre", count=MAX_COMBATANTS - 1, armor="Hide 2")
    await bench.do(t.gm, t, "foe attack", foe="Ogre 1")
    await bench.do(t.gm, t, "damage", target="everyone", amount=1)
    await bench.lengthen(t, 190)
    hold = ids.write(Pair(foe=-3, hold=True))
    await bench.measure("a foe holds an attack from 190 hits on all ago", bench.press(t.gm, t, "why", hold))
    await bench.do(t.gm, t, "check", secret=True, dice="6 7")
    await bench.do(t.gm, t, "roll", dice=LARGEST_ROLL, secret=True)
    await bench.lengthen(t, LARGE_ENTRIES)
    reveal = ids.write(Reveal(197))
    await bench.measure(f"Reveal of a 13 before {LARGE_ENTRIES} secret rolls", bench.press(t.gm, t, "again", reveal))


async def full_tables(bench: Bench, tables: list[Seats]) -> None:
    """One GM runs them all. Each has a player of its own, and the first player sits at as many as they may."""
    gm, (player,), first = tables[0].gm, tables[0].players, tables[0]
    for n, t in enumerate(tables):
        await bench.do(gm, t, "encounter start")
        await bench.do(gm, t, "foe add", name="Ogre", count=MAX_COMBATANTS - 2, notes="n" * MAX_NOTES, **SHEET)
        await bench.do(t.players[0], t, "character create", name=f"Hero {n}", **SHEET)
        for each in {t.players[0], *[player] * (n < MOST_SEATS)}:
            await bench.do(each, t, "encounter join")
    last = f"Hero {len(tables) - 1}"
    await bench.copy(first, 1, COPIES)
    await bench.timed(f"by the GM of {len(tables) + COPIES:,} full tables", gm, first, "encounter join", character=last)
    await bench.timed(f"to one at {MOST_SEATS} full tables", player, first, "damage", target="Hero 0", amount=3)
    await bench.timed("of their name", player, first, "character edit", name="Osk")


async def spread_party(bench: Bench, t: Seats, full: Seats) -> None:
    """Each of a party sits at as many tables as they may. Those are full, and no two of the party share one."""
    await bench.do(t.gm, t, "encounter start")
    for n, id_ in enumerate(await seat_party(bench, t)):
        await bench.copy(full, COPIES + 1 + n * MOST_SEATS, MOST_SEATS - 1, (id_,))
    label = f"to {MAX_PARTY}, each at {MOST_SEATS - 1} other full tables"
    await bench.timed(label, t.gm, t, "damage", target="everyone", amount=3)


async def same_party(bench: Bench, t: Seats) -> None:
    """A party sits at as many tables as it may, and those are small enough for all to be told of one character."""
    await bench.do(t.gm, t, "encounter start")
    await bench.do(t.gm, t, "foe add", name="Ogre", count=8, notes="n" * MAX_NOTES, **SHEET)
    await bench.copy(t, 2 * COPIES, MOST_SEATS - 1, await seat_party(bench, t))
    label = f"who all sit at the same {MOST_SEATS} tables"
    await bench.timed(f"to one of {MAX_PARTY} {label}", t.gm, t, "damage", target="Hero 1", amount=3)
    await bench.timed(f"to {MAX_PARTY} {label}", t.gm, t, "damage", target="party", amount=3)
    await bench.timed("of that damage", t.gm, t, "undo")


async def libraries(bench: Bench, t: Seats) -> None:
    """Each of a table's GMs has as many full sheets and plans as they may, and shares them."""
    await bench.do(t.gm, t, "encounter start")
    for number, gm in enumerate([t.gm, *t.players]):
        beasts = [Beast(**sheet(1000 * number + n, 0, 1)) for n in range(quotas.BEASTS_EACH)]
        plans = [Plan(beast.name, tuple(map(Group, beasts[:MAX_GROUPS]))) for beast in beasts[:PLANS_EACH]]
        async with bench.database.write(gm.guild.id) as connection:
            await BEASTS.save(connection, gm.guild.id, gm.id, BEASTS.written(beasts))
            await PLANS.save(connection, gm.guild.id, gm.id, PLANS.written(plans))
        if number:
            await bench.do(t.gm, t, "table gm", user=gm, how="add as co-GM")
            await bench.do(gm, t, "plan share")
    label = f"among {len(t.players) + 1} full libraries"
    await bench.timed(label, t.gm, t, "bestiary list")
    await bench.timed(label, t.gm, t, "plan list")
    await bench.timed("of a full library", t.gm, t, "export", what="bestiary")
    await bench.timed(label, t.gm, t, "foe add", name="Name 1")
    await bench.timed(f"of a foe in {PLANS_EACH} plans", t.gm, t, "bestiary save", name="Name 1", fighting=1)
    await bench.timed(label, t.gm, t, "plan save", name="Name 1", foes="Name 1, " * MAX_COUNT)


async def long_log(bench: Bench, t: Seats) -> None:
    (player,) = t.players
    await bench.do(t.gm, t, "encounter start", foe="Rat", count=5)
    await bench.timed(LARGEST_ROLL, player, t, "roll", dice=LARGEST_ROLL)
    await bench.lengthen(t)
    await bench.measure(f"suggestions for /roll after {ENTRIES:,} such rolls", bench.answered(_suggest(player, t)))
    await read_and_erase(bench, t, f"after {ENTRIES:,} such rolls")


async def read_and_erase(bench: Bench, t: Seats, after: str) -> None:
    player = t.players[-1]
    for command in ("log", "odds luck", "catchup", "privacy show", "privacy export"):
        await bench.timed(after, t.gm if command == "catchup" else player, t, command)
    await bench.timed(f"download {after}", player, t, "log", download=True)
    await bench.do(player, t, "privacy delete")
    await bench.measure(f"/privacy delete {after}", bench.press(player, t, "erase"))


async def _suggest(player: simcord.MemberActor, t: Seats) -> None:
    with suppress(AssertionError):  # simcord expects the answer at once
        await player.autocomplete(t.channel, "roll", "dice", "")


async def chores(bench: Bench, gone: Seats, old: Seats) -> None:
    for t in (gone, old):
        await bench.do(t.gm, t, "encounter start", foe="Rat", count=5)
        await bench.do(t.gm, t, "roll", dice=LARGEST_ROLL)
        await bench.lengthen(t, at=1)
    async with bench.database.write(gone.gm.guild.id) as connection:
        await connection.execute(update(schema.tables).filter_by(guild_id=gone.gm.guild.id).values(played_at=1))
        await upkeep.set_countdown(connection, gone.gm.guild.id, 1)

    async def sweep() -> None:
        discord = bench.bot.discord
        discord.gateway.send(
            discord.gateway.sessions[-1], "SWEEP", list(set(discord.backend.guilds) - {gone.gm.guild.id})
        )
        while not (bench.folder / "swept").exists():  # noqa: ASYNC110
            await asyncio.sleep(0.02)

    await bench.measure("a purge, old undo images, a checkpoint and a backup", sweep())
    async with bench.database.read() as connection:
        assert gone.gm.guild.id not in await upkeep.guilds(connection)
    assert len(list((bench.folder / "backups").iterdir())) == 2


async def main() -> None:
    url = arguments().parse_args().url
    async with running("benchmarks.stalls:watched", url, BACKUP_KEEP=2) as bot, Database(bot.url) as database:
        beside, full, resting, seated, long, gone, old = (
            bot.seats(bot.people.create_guild(), players) for players in (0, MAX_PARTY, 0, 1, 1, 0, 0)
        )
        tables = [replace(seated, channel=seated.gm.guild.create_text_channel("table")) for _ in range(SEATS)]
        back, guild = bot.seats(bot.people.create_guild(), 0), bot.people.create_guild()
        crowded = [bot.seats(guild, 1) for _ in range(FULL_TABLES)]
        spread = bot.seats(guild, MAX_PARTY)
        together = bot.seats(bot.people.create_guild(), MAX_PARTY)
        shared = bot.seats(bot.people.create_guild(), quotas.GMS_A_TABLE - 1)
        bot.discord.channel_limit = (5, 0.1)  # the tables are set up far faster than people play
        await bot.process.start()
        bot.discord.gateway.send(bot.discord.gateway.sessions[-1], "WATCH", {})
        bench = Bench(bot, database, beside)
        heading("Request", "Takes", "Loop", "Writer", "Bystander", f"{MOST * 1000:.0f} ms")
        await bench.measure("nothing", asyncio.sleep(1))
        await full_table(bench, full)
        await long_rest(bench, resting)
        await many_seats(bench, tables)
        await far_back(bench, back)
        await full_tables(bench, crowded)
        await spread_party(bench, spread, crowded[-1])
        await same_party(bench, together)
        await libraries(bench, shared)
        await long_log(bench, long)
        await chores(bench, gone, old)


if __name__ == "__main__":
    asyncio.run(main())
