"""The largest imports and exports that the limits allow: how long each holds the event loop, and the writer."""

import asyncio
import tempfile
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

from bot import exchange
from bot.exchange.limits import MAX_LISTED
from bot.game import housekeeping
from bot.game.actions.files import Contents, Export, Import, Upload
from bot.game.game import Game
from bot.game.requests import Caller, Request
from bot.game.results import Notice, Refused
from bot.operate import running
from bot.render.replies import render
from bot.settings import Settings
from bot.storage import engines
from u13core import combatant as limits
from u13core import visibility
from u13core.combatant import Armor, Beast, Combatant, Item, Sheet, Side, Skill, Weapon
from u13core.encounter import Encounter
from u13core.plans import Group, Plan
from u13core.table import MAX_COMBATANTS, MAX_PARTY, BadThing, Purpose, Table, Who

TARGET = 0.2


def sheet(number: int, level: int, share: float) -> dict[str, Any]:
    """Each list is filled to this share of its limit."""

    def names(word: str, most: int) -> list[str]:
        return [f"{word} {number}-{n}" for n in range(round(most * share))]

    return Sheet(
        f"Name {number}",
        level,
        weapons=tuple(Weapon(name, 1) for name in names("Sword", limits.MAX_ITEMS)),
        armor=tuple(Armor(name, 1) for name in names("Plate", limits.MAX_ITEMS)),
        skills=tuple(Skill(name, 1) for name in names("Lore", limits.MAX_SKILLS)),
        items=tuple(Item(name, 2) for name in names("Torch", limits.MAX_COUNTED)),
    ).stats()


def bestiary(level: int, share: float) -> bytes:
    return exchange.write_bestiary([Beast(**sheet(n, level, share)) for n in range(exchange.MAX_BEASTS)])


def plans(level: int, share: float) -> bytes:
    foes = tuple(Group(Beast(**sheet(n, level, share))) for n in range(10))
    return exchange.write_bestiary([], [Plan(f"Plan {n}", foes) for n in range(100)])


def characters(level: int, share: float) -> bytes:
    return exchange.write_characters([Combatant(**sheet(n, level, share)) for n in range(exchange.MAX_CHARACTERS)])


def table(level: int, share: float) -> bytes:
    people = [Combatant(**sheet(n, level, share), id=n, owner=100 + n) for n in range(1, MAX_PARTY + MAX_LISTED + 1)]
    foes = [
        Combatant(**sheet(-n, level, share), id=-n, side=Side.FOES) for n in range(1, MAX_COMBATANTS - MAX_PARTY + 1)
    ]
    waiting = tuple(BadThing(each.id, Who.of(each), Purpose.SKILL) for each in people[MAX_PARTY:])
    party = tuple(each.id for each in people[:MAX_PARTY])
    whole = Table(tuple(people), party, tuple(foes), Encounter(1000, 1001), bad_things=waiting)
    return exchange.write_table(visibility.view(whole, gm=True))


def largest(write: Callable[[int, float], bytes], level: int) -> bytes:
    return next(data for n in range(10, 0, -1) if exchange.fits(data := write(level, n / 10)))


def importing(data: bytes) -> Import:
    async def read() -> bytes:
        return data

    return Import(upload=Upload("file.json", len(data), read))


async def timed(game: Game, label: str, request: Request) -> Any:
    """The loop is timed in the CPU time of this process, so that other programs count for less."""
    write, stalls, writes, work = game.database.write, [0.0], [0.0], [0.0]

    @asynccontextmanager
    async def timed_write(scope: int) -> AsyncIterator[Any]:
        began, used = time.perf_counter(), time.process_time()
        try:
            async with write(scope) as connection:
                yield connection
        finally:
            writes.append(time.perf_counter() - began)
            work.append(time.process_time() - used)

    async def perform() -> Any:
        response = await game.perform(Caller(1, 1, 1, "GM"), request)
        render(response.results)
        return response.results[0]

    vars(game.database)["write"] = timed_write
    task = asyncio.create_task(perform())
    while not task.done():
        began = time.process_time()
        await asyncio.sleep(0.001)
        stalls.append(time.process_time() - began)
    del game.database.write
    result = await task
    assert not isinstance(result, Refused), result
    verdict = "met" if max(*stalls, *writes) <= TARGET else "MISSED"
    loop, writer, cpu = (f"{max(times) * 1000:4.0f} ms" for times in (stalls, writes, work))
    print(f"{label:36} loop {loop}, writer {writer} (CPU {cpu}): {verdict}", flush=True)
    return result


async def main() -> None:
    kinds = {
        bestiary: Contents.BESTIARY,
        plans: Contents.BESTIARY,
        characters: Contents.CHARACTERS,
        table: Contents.TABLE,
    }
    running.tune_interpreter()  # as `unlucky13 run` does
    for write, what in kinds.items():
        first, second = largest(write, 1), largest(write, 2)
        with tempfile.TemporaryDirectory() as folder:
            game = Game(Settings.model_construct(database_url=engines.file_url(Path(folder) / "u13.db")), Random(13))
            await housekeeping.open_database(game)
            await timed(game, f"import {write.__name__}, {len(first) / 2**20:.1f} MiB", importing(first))
            await timed(game, "  export", Export(what))
            asked: Notice = await timed(game, "  import another over it: question", again := importing(second))
            confirm = asked.buttons[0].request
            assert isinstance(confirm, Import)
            await timed(game, "  Replace", replace(confirm, upload=again.upload))
            await game.database.close()


if __name__ == "__main__":
    asyncio.run(main())
