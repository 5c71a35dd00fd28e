"""kill -9 of the real bot at random moments in play: is each acknowledged action still there, whole?

    python -m benchmarks.crashes [KILLS] [--url postgresql://...]

One table is played throughout. Each life is a new process that takes up the database as the last one left it. A kill
leaves the system's cache intact, so this says nothing about power cuts.
"""

import argparse
import asyncio
import itertools
import multiprocessing
import random
import signal
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

import discord
from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.client import create_bot
from bot.delivery.responder import Responder
from bot.playground.simcord_internals import QuickEnv
from bot.settings import Settings
from bot.storage import checks, engines, history, migrate, records, schema
from bot.storage.database import Database
from u13core.events import Revisited
from u13core.table import Table

GUILD, CHANNEL, GM, ANN, BOB = (10**17 * number for number in range(1, 6))
_LONGEST_LIFE = 0.5  # seconds of play
_RECENT_STEPS = 100

if sys.platform == "win32":
    PROCESSES = multiprocessing.get_context("spawn")
    _KILLED = -signal.SIGTERM
else:
    # The imports are most of a start, so they are done once, in a process that each life is forked from.
    PROCESSES = multiprocessing.get_context("forkserver")
    PROCESSES.set_forkserver_preload(["bot.client", "simcord"])
    _KILLED = -signal.SIGKILL


def seat(env: Any) -> tuple[Any, ...]:
    """A server, its channel, a GM and two players, with the same ids in every process."""

    @contextmanager
    def given(id_: int) -> Iterator[None]:
        env.backend.snowflake = itertools.count(id_).__next__
        yield
        del env.backend.snowflake

    guild = env.create_guild(id=GUILD)
    with given(CHANNEL):
        channel = guild.create_text_channel("table")
    people = []
    for name, id_ in {"gm": GM, "ann": ANN, "bob": BOB}.items():
        with given(id_):
            people.append(guild.add_member(env.create_user(name)))
    return guild, channel, *people


def _report_replies(pipe: Connection) -> None:
    """Send the id of each action as its public reply sets off, which is before any player could see it."""
    responder: Any = Responder
    response: Any = discord.InteractionResponse
    respond, edit = responder._respond, response.edit_message

    async def send_message(self: Any, message: Any) -> Any:
        if not message.private:
            pipe.send(self._interaction.id)
        return await respond(self, message)

    async def edit_message(self: Any, *args: Any, **options: Any) -> Any:
        pipe.send(self._parent.id)
        return await edit(self, *args, **options)

    responder._respond, response.edit_message = send_message, edit_message


async def _play(url: str, life: int, seed: int, pipe: Connection) -> None:
    chance = random.Random(seed)
    _report_replies(pipe)
    options: dict[str, Any] = {"database_url": url, "board_delay": 0, "rate_limit": 0, "_env_file": None}
    env = QuickEnv(create_bot(Settings(**options), dice=chance), settle_timeout=30)
    await env.start()
    _, channel, gm, ann, bob = seat(env)
    env.backend.advance_clock(life * 3600)  # ids come from a clock that starts the same in every process
    await env.settle()

    # Whatever an earlier life has done already is refused.
    await gm.slash(channel, "encounter start", foe="troll")
    for player, name in ((ann, "Hero"), (bob, "Jalice")):
        await player.slash(channel, "character create", name=name, weapons="Sword 4", armor="Leather 2")
        await player.slash(channel, "encounter join")
    moves: list[tuple[Any, str, dict[str, Any]]] = [
        *((player, command, {}) for player in (ann, bob) for command in ("attack", "defend")),
        (gm, "damage", {"target": "Hero, Jalice, Troll", "kind": "major"}),
        *((gm, "wound clear", {"who": name}) for name in ("Hero", "Jalice", "Troll")),
        *((gm, command, {}) for command in ("encounter next", "undo", "redo")),
    ]
    parent = multiprocessing.parent_process()
    while parent and parent.is_alive():
        actor, command, given = chance.choice(moves)
        result = await actor.slash(channel, command, **given)
        for reply in (result.response, *result.followups):
            if reply and "Accept Bad Thing" in str(reply._message.components):
                await actor.click(reply, label="Accept Bad Thing")


def _live(url: str, life: int, seed: int, pipe: Connection) -> None:
    asyncio.run(_play(url, life, seed, pipe))


def _live_and_die(url: str, life: int, chance: random.Random) -> list[int]:
    """The interactions that one life acknowledged."""
    ours, theirs = PROCESSES.Pipe(duplex=False)
    process = PROCESSES.Process(target=_live, args=(url, life, chance.getrandbits(32), theirs))
    process.start()
    theirs.close()
    try:
        acknowledged = [ours.recv()]  # play has begun
        time.sleep(chance.uniform(0, _LONGEST_LIFE))
    finally:
        process.kill()
        process.join()
    _require(process.exitcode == _KILLED, "the bot stopped before it was killed")
    with ours, suppress(EOFError, BrokenPipeError):
        while True:
            acknowledged.append(ours.recv())
    return acknowledged


async def audit(url: str, acknowledged: set[int], steps: int | None = None) -> set[int]:
    """Raises unless state, log and undo images agree, `steps` deep or all the way. Gives the public actions stored."""
    async with Database(url, read_only=True) as database, database.snapshot() as connection:
        _require(migrate.is_current(await migrate.revision(connection)), "the schema is not current")
        _require(not await checks.damage(connection) and not await checks.orphans(connection), "the file is damaged")
        stored = await records.load(connection, GUILD, CHANNEL)
        log = (await connection.execute(select(schema.log).order_by(schema.log.c.number))).all()
        _require([row.number for row in log] == list(range(1, stored.meta.entries + 1)), "the log and meta disagree")
        public = {row.interaction_id for row in log if row.events}
        _require(acknowledged <= public, f"acknowledged but lost: {acknowledged - public}")
        imaged = set(await connection.scalars(select(schema.undo_images.c.number)))
        _require(imaged <= {row.number for row in log}, "undo images have no log entry")
        for row in log[-steps:] if steps else log:
            if row.events and row.number not in imaged:
                events = history.read_entry(row).events
                _require([type(event) for event in events] == [Revisited], f"#{row.number} has no undo images")
        standing = [row.number for row in reversed(log) if row.number in imaged and not row.undone]
        await _walk_back(connection, stored, standing, steps)
        return public


async def _walk_back(
    connection: AsyncConnection, stored: records.Stored, standing: list[int], most: int | None
) -> None:
    """Each step that was not undone must end where the next begins, from the state as it is to an empty table."""
    state, number = stored.state, stored.meta.undo
    characters: dict[int, str | None] = dict(
        (await connection.execute(select(*schema.characters.c["id", "state"]))).all()
    )
    for expected in standing[:most]:
        step = await history.step(connection, CHANNEL, number)
        if step is None or number != expected:
            raise AssertionError(f"undo would reach #{number}, but the log says #{expected}")
        number, images = step
        _require(images.table[1] == state, f"the table differs from the image of #{expected}")
        state = images.table[0]
        for id_, (before, after) in images.characters.items():
            _require(characters.get(id_) == after, f"character {id_} differs from the image of #{expected}")
            characters[id_] = before
    if most is None or len(standing) <= most:
        _require((number, state) == (0, records.table_state(Table())), "undo would not end at an empty table")


def _require(condition: object, fault: str) -> None:
    if not condition:
        raise AssertionError(fault)


def run(url: str, kills: int, seed: int | None = None) -> Counter[str]:
    chance, figures = random.Random(seed), Counter[str]()
    acknowledged: set[int] = set()
    for life in range(kills):
        answered = _live_and_die(url, life, chance)
        _require(acknowledged.isdisjoint(answered), "an interaction's id came twice")
        acknowledged.update(answered)
        asyncio.run(audit(url, acknowledged, _RECENT_STEPS))
        figures["kills"] += 1
    stored = asyncio.run(audit(url, acknowledged))
    figures["actions acknowledged"] = len(acknowledged)
    figures["of those, stored whole"] = len(acknowledged & stored)
    figures["stored whole, but killed before the reply"] = len(stored - acknowledged)
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description="kill -9 of the real bot at random moments in play")
    parser.add_argument("kills", nargs="?", type=int, default=200)
    parser.add_argument("--url", help="an empty database to use (default: a temporary SQLite file)")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        url = Settings(database_url=args.url or engines.file_url(Path(folder) / "u13.db")).database_url
        for what, count in run(url, args.kills).items():
            print(f"{count:>8,}  {what}")


if __name__ == "__main__":
    main()
