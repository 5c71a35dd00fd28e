"""Commands at the largest table that the limits allow, beside a bystander.

Every list on every sheet is full, every name is at its longest in letters of four bytes, and as many characters
from outside the party have a Bad Thing waiting as may.
"""

import asyncio
import random
from dataclasses import replace
from typing import Any

import simcord

from benchmarks.bystander import Bench, seat_party, watching
from benchmarks.rig import Seats
from bot import exchange
from bot.engine import quotas
from bot.storage import records
from bot.storage.bestiaries import BEASTS, PLANS
from u13core import bounds as limits
from u13core.bounds import MAX_COMBATANTS, MAX_PARTY
from u13core.combatant import Armor, Beast, Combatant, Item, Skill, Weapon
from u13core.condition import Condition
from u13core.moves.asking import MAX_ASKS
from u13core.moves.thirteens import MAX_BAD_THINGS
from u13core.pending import BadThing, Purpose, Who
from u13core.plans import MAX_GROUPS, Group, Plan
from u13core.power import Power, Targets

ALL = "everyone"
_BEASTS_IN_A_FILE = 120  # nearly as many bytes as a file may have
_random = random.Random(13)


def wide(letters: int) -> str:
    """Rare ideographs, which take four bytes each and hardly compress."""
    return "".join(chr(_random.randrange(0x20000, 0x2A000)) for _ in range(letters))


def filled(combatant: Combatant) -> Combatant:
    """With room for one more condition. No two combatants share a name on their sheets."""

    def names(word: str, most: int) -> list[str]:
        return [f"{word}{n}x{wide(limits.MAX_LABEL)}"[: limits.MAX_LABEL] for n in range(most)]

    weapons, foe = names("Blade", limits.MAX_ITEMS), combatant.id < 0
    return replace(
        combatant,
        weapons=tuple(Weapon(name, 4) for name in weapons),
        armor=tuple(Armor(name, 0) for name in names("Plate", limits.MAX_ITEMS)),
        skills=tuple(Skill(name, 1) for name in names("Lore", limits.MAX_SKILLS)),
        items=tuple(
            Item(name, 2, note=wide(limits.MAX_ITEM_NOTES // limits.MAX_COUNTED))
            for name in ("Torch", *names("Rope", limits.MAX_COUNTED - 1))
        ),
        powers=tuple(Power(name, Targets.ALL_FOES, value=1) for name in names("Hex", limits.MAX_POWERS * (not foe))),
        conditions=tuple(map(Condition, names("Woe", limits.MAX_CONDITIONS - 1))),
        portrait="https://example.org/".ljust(limits.MAX_LINK, "a"),
        attacks=tuple(weapons[1:]) * foe,
        notes=wide(limits.MAX_NOTES * foe),
    )


async def fill(bench: Bench, t: Seats) -> None:
    gm, guild = t.gm, t.gm.guild.id
    await bench.do(gm, t, "encounter start")
    await seat_party(bench, t)
    await bench.do(gm, t, "foe add", name="Ogre", count=MAX_COMBATANTS - MAX_PARTY, safe_boxes=19, doubled=19)
    for target in [ALL] * 3 + ["all foes"] * 25:
        await bench.do(gm, t, "damage", target=target, amount=2)
    for _ in range(MAX_ASKS - 1):
        await bench.do(gm, t, "ask", skill="Climb")
    async with bench.database.write(guild) as connection:
        stored = await records.load(connection, guild, t.channel.id)
        table, first = stored.table, stored.table.next_id
        outsiders = [Combatant(f"Other {n}", owner=100 + n) for n in range(MAX_BAD_THINGS)]
        outsiders = [await records.add_character(connection, guild, each) for each in outsiders]
        characters = tuple(map(filled, (*table.characters, *outsiders)))
        await records.update_characters(connection, {each.id: records.character_state(each) for each in characters})
        waiting = tuple(BadThing(first + n, Who.of(each), Purpose.SKILL) for n, each in enumerate(outsiders))
        npcs = tuple(map(filled, table.npcs))
        table = replace(table, characters=characters, npcs=npcs, bad_things=waiting, next_id=first + len(waiting))
        for each in table.present:
            each.validate()
        await records.save_table(connection, stored, table, records.table_state(table), stored.meta, gm.id, 1)


async def play(bench: Bench, t: Seats) -> None:
    async def tried(by: simcord.MemberActor, command: str, label: str = "", /, **options: Any) -> None:
        await bench.timed(label, by, t, command, **options)
        await bench.do(gm, t, "undo")

    gm, player = t.gm, t.players[0]
    await fill(bench, t)
    await tried(gm, "narrate", "as the first to read the table", text="Dawn")
    await tried(player, "attack", target="Ogre 1", dice="9 9")
    await tried(player, "check", skill="Climb", dice="9 9")
    await tried(player, "item use", name="Torch")
    await tried(player, "power use", "at all foes", name="Hex1x", dice="9 9")
    await tried(player, "character skill", name="Fighting", level=2)
    await tried(player, "character edit", name="Osk")
    await tried(gm, "damage", "to all", target=ALL, amount=1)
    await bench.timed("of that", gm, t, "redo")
    await bench.timed("of that", gm, t, "undo")
    await tried(gm, "heal", "of all", target=ALL, amount=999)
    await tried(gm, "foe attack", "by all", foe="all foes")
    await tried(gm, "foe edit", foe="Ogre 1", fighting=3)
    await tried(gm, "foe status", "of all", foe="Ogres", status="retreating")
    await tried(gm, "foe remove", "of all", foe="Ogres")
    await tried(gm, "ask", "of all", skill="Climb", damage="major")
    await bench.timed("to all", gm, t, "condition add", name="Poison", who=ALL, damage="standard")
    await tried(gm, "encounter next", "with that poison")
    await bench.timed("from all", gm, t, "condition remove", name="Poison", who=ALL)
    for command in ("encounter show", "export", "odds encounter", "log", "catchup"):
        await bench.timed("", gm, t, command)
    await bench.timed("of all", gm, t, "meter", who=ALL)
    await bench.timed("", player, t, "odds attack", target="Ogre 1")
    await bench.timed("", player, t, "privacy export")

    await bench.timed("", gm, t, "encounter end")
    await tried(gm, "rest", "for a day", days=1)
    await tried(gm, "rest", "until healed", until_healed=True)
    await bench.do(player, t, "privacy delete")
    await bench.measure("/privacy delete", bench.press(player, t, "erase"))


async def libraries(bench: Bench, t: Seats) -> None:
    """Two GMs each have as many full sheets and plans as they may, and share them. One foe is in every plan."""
    await bench.do(t.gm, t, "encounter start")
    for number, gm in enumerate([t.gm, *t.players]):
        names = (f"Name {number * quotas.BEASTS_EACH + n}" for n in range(quotas.BEASTS_EACH))
        beasts = [Beast(**filled(Combatant(name, id=-1)).stats()) for name in names]
        plans = [Plan(beast.name, tuple(map(Group, beasts[:MAX_GROUPS]))) for beast in beasts[: quotas.PLANS_EACH]]
        async with bench.database.write(gm.guild.id) as connection:
            await BEASTS.save(connection, gm.guild.id, gm.id, BEASTS.written(beasts))
            await PLANS.save(connection, gm.guild.id, gm.id, PLANS.written(plans))
    await bench.do(t.gm, t, "table gm", user=t.players[0], how="add as co-GM")
    await bench.do(t.players[0], t, "plan share")
    label = "with the largest libraries"
    await bench.timed(label, t.gm, t, "bestiary list")
    await bench.timed(label, t.gm, t, "plan list")
    await bench.timed(label, t.gm, t, "foe add", name="Name 1")
    await bench.timed(label, t.gm, t, "bestiary save", name="Name 1", fighting=1)
    await bench.timed(label, t.gm, t, "plan save", name="Name 1", foes="Name 2")
    await bench.do(t.gm, t, "privacy delete")
    await bench.measure(f"/privacy delete {label}", bench.press(t.gm, t, "erase"))
    file = exchange.write_bestiary(beasts[:_BEASTS_IN_A_FILE])
    await bench.timed(f"of {len(file) / 2**20:.1f} MiB", t.gm, t, "import", file=("bestiary.json", file))
    await bench.timed("of those", t.gm, t, "export", what="bestiary")


async def main() -> None:
    async with watching() as bench:
        t = bench.bot.seats(bench.bot.people.create_guild(), MAX_PARTY)
        alone = bench.bot.seats(bench.bot.people.create_guild(), 1)
        await bench.begin()
        await play(bench, t)
        await libraries(bench, alone)


if __name__ == "__main__":
    asyncio.run(main())
