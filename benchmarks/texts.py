"""Every text option at its longest, filled with each of some repeated pieces, at a full table with a full bestiary.

It walks the commands, so a new option is measured too. Imports of files are in `benchmarks.files`.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from typing import Any

from discord import AppCommandOptionType as Kind
from discord import app_commands

from benchmarks.bystander import MOST, SHEET
from benchmarks.rig import HERO, Rig, Seats, heading, rigged, row, verdict
from bot.game import quotas
from bot.game.requests import Caller
from bot.operate.running import tune_interpreter
from bot.storage.bestiaries import BEASTS
from u13core.combatant import Beast
from u13core.names import MAX_LISTED
from u13core.table import MAX_COMBATANTS, MAX_PARTY

SHOWN = 5
LONG = 100  # an option that takes no more gets only the first few pieces
PIECES: tuple[str, ...] = ("ogre ", "é,", "(", "1 ", ",", " ", '"', "-", "1", "1-", "a1", "(1", " and ", "d6+", "2x ")
PIECES += ("a 1,", "1 a ", "me,", "all,", "ogres,", "ogre 1,", "ogre 1-99,", "gi,", "2 rats+", "bladea,")
REQUIRED = {"foe": "Ogre 1", "foes": "Rat", "target": "Ogre 1", "who": "Hero", "to": "Ox 1", "item": "Sword"}


async def full_table(rig: Rig) -> Seats:
    t = await rig.table(rig.env.create_guild(), 0, foe="Rat")
    await t.gm.slash(t.channel, "character create", name="Hero", **HERO)
    await t.gm.slash(t.channel, "encounter join")
    await t.gm.slash(t.channel, "foe add", name="Ox", count=MAX_PARTY - 1, ally=True, **SHEET)
    await t.gm.slash(t.channel, "foe add", name="Ogre", count=MAX_COMBATANTS - MAX_PARTY - 1, **SHEET)
    beasts = [Beast(f"Ogre of the {n} hills, and of the dales") for n in range(quotas.BEASTS_EACH - 1)]
    async with rig.game.database.write(t.gm.guild.id) as connection:
        await BEASTS.save(connection, t.gm.guild.id, t.gm.id, BEASTS.written(beasts))
    await t.gm.slash(t.channel, "plan save", name="Hero", foes="Rat")
    return t


async def spent(rig: Rig, interact: Callable[[], Awaitable[object]]) -> float:
    """The CPU time of the event loop's thread, over the whole request: no stretch of it can be longer."""
    with rig.held() as events:
        await asyncio.gather(interact(), return_exceptions=True)  # simcord expects suggestions at once
    began = time.thread_time()
    assert await rig.deliver(events)
    return time.thread_time() - began


def _filled(option: app_commands.Parameter) -> Any:
    if option.choices:
        return option.choices[0].value
    return 1 if option.type is Kind.integer else REQUIRED.get(option.name, "Hero")


def tries(t: Seats, command: Any) -> Iterator[tuple[str, str, Callable[[], Awaitable[object]]]]:
    """A label, the piece and the interaction: the command itself, and the suggestions for each of its options."""
    name, options = command.qualified_name, getattr(command, "parameters", ())
    given = {each.name: t.gm if each.type is Kind.user else _filled(each) for each in options if each.required}
    for option in (each for each in options if each.type is Kind.string and not each.choices):
        label, long = f"/{name} {option.name}", option.max_value > LONG
        for piece in PIECES if long else PIECES[:3]:
            times = option.max_value // len(piece)
            for text in {piece * times, piece * min(times, MAX_LISTED - 1)}:
                yield label, piece, partial(t.gm.slash, t.channel, name, **given | {option.name: text})
                for other in (each.name for each in options if each.autocomplete and (long or each is option)):
                    typed, rest = (text, {}) if other == option.name else ("", {option.name: text})
                    suggest = partial(t.gm.autocomplete, t.channel, name, other, typed, **rest)
                    yield f"{label}, suggesting {other}", piece, suggest


async def main() -> None:
    slowest: dict[str, tuple[float, str]] = {}
    async with rigged() as rig:
        t = await full_table(rig)
        start = await _newest_step(rig, t)
        tune_interpreter()
        for command in vars(rig.env)["bot"].tree.walk_commands():
            for label, piece, interact in tries(t, command):
                slowest[label] = max(slowest.get(label, (0, "")), (await spent(rig, interact), piece))
                if await _newest_step(rig, t) != start:
                    await t.gm.slash(t.channel, "undo")
                rig.forget()
    heading(f"The slowest of {len(slowest)}", "Filled with", "Loop", f"{MOST * 1000:.0f} ms")
    for label, (seconds, piece) in sorted(slowest.items(), key=lambda each: each[1], reverse=True)[:SHOWN]:
        row(label, f"`{piece}`", f"{seconds * 1000:,.0f} ms", verdict(seconds <= MOST))


async def _newest_step(rig: Rig, t: Seats) -> int:
    async with rig.game.look(Caller(t.gm.guild.id, t.channel.id, t.gm.id)) as ctx:
        return ctx.meta.undo


if __name__ == "__main__":
    asyncio.run(main())
