"""The worst request of each kind that the limits allow, over real sockets, while a bystander plays on another server.

The largest table, library and files are in `benchmarks.fullest`.
"""

import asyncio
from contextlib import suppress

import simcord
from sqlalchemy import update

from benchmarks.bystander import ENTRIES, SHEET, Bench, seat_party, watching
from benchmarks.rig import Seats
from bot.features.dice.actions.rolling import Reveal
from bot.features.fight.actions.foe_attacks import Pair
from bot.storage import schema, upkeep
from bot.ui import button_ids
from u13core.bounds import MAX_COMBATANTS, MAX_CONDITIONS, MAX_NOTES, MAX_PARTY, MAX_ROUTINE

LARGE_ENTRIES = 300
FULL_TABLES = 100
LARGEST_ROLL = "20x 50d1000000"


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


async def far_back(bench: Bench, t: Seats) -> None:
    """Buttons that look for an earlier entry, or a later one, among very large ones."""
    await bench.do(t.gm, t, "encounter start")
    await bench.do(t.gm, t, "foe add", name="Ox", ally=True)
    await bench.do(t.gm, t, "foe add", name="Ogre", count=MAX_COMBATANTS - 1, armor="Hide 2")
    await bench.do(t.gm, t, "foe attack", foe="Ogre 1")
    await bench.do(t.gm, t, "damage", target="everyone", amount=1)
    await bench.lengthen(t, 190)
    hold = button_ids.write(Pair(foe=-3, hold=True))
    await bench.measure("a foe holds an attack from 190 hits on all ago", bench.press(t.gm, t, "why", hold))
    await bench.do(t.gm, t, "check", secret=True, dice="6 7")
    await bench.do(t.gm, t, "roll", dice=LARGEST_ROLL, secret=True)
    await bench.lengthen(t, LARGE_ENTRIES)
    reveal = button_ids.write(Reveal(197))
    await bench.measure(f"Reveal of a 13 before {LARGE_ENTRIES} secret rolls", bench.press(t.gm, t, "again", reveal))


async def full_tables(bench: Bench, tables: list[Seats]) -> None:
    """One GM runs them all, and each has a player of its own."""
    gm, first = tables[0].gm, tables[0]
    for n, t in enumerate(tables):
        await bench.do(gm, t, "encounter start")
        await bench.do(gm, t, "foe add", name="Ogre", count=MAX_COMBATANTS - 2, notes="n" * MAX_NOTES, **SHEET)
        await bench.do(t.players[0], t, "character create", name=f"Hero {n}", **SHEET)
        await bench.do(t.players[0], t, "encounter join")
    await bench.do(gm, tables[-1], "encounter end")
    last = f"Hero {len(tables) - 1}"
    await bench.timed(f"by the GM of {len(tables)} full tables", gm, first, "encounter join", character=last)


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
    assert len(list((bench.folder / "backups").glob("*.db"))) == 2


async def main() -> None:
    async with watching() as bench:
        bot = bench.bot
        full, resting, long, gone, old = (
            bot.seats(bot.people.create_guild(), players) for players in (MAX_PARTY, 0, 1, 0, 0)
        )
        back, guild = bot.seats(bot.people.create_guild(), 0), bot.people.create_guild()
        crowded = [bot.seats(guild, 1) for _ in range(FULL_TABLES)]
        await bench.begin()
        await full_table(bench, full)
        await long_rest(bench, resting)
        await far_back(bench, back)
        await full_tables(bench, crowded)
        await long_log(bench, long)
        await chores(bench, gone, old)


if __name__ == "__main__":
    asyncio.run(main())
