"""Does a large database cost anything? One table is played in three of them by turns: near-empty, a tenth, full."""

import asyncio
import sqlite3
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from statistics import median

from benchmarks.rig import LANDS, Rig, Seats, heading, rigged, row, verdict
from bot.storage.database import Database

SAMPLES = 200
EACH = 100  # logged actions at each table
SIZES = {"near-empty": 0, "1,000 tables": 1_000, "10,000 tables": 10_000}
MOST = 1.2


def fill(source: Path, target: Path, tables: int, channel: int) -> int:
    """Copy the played table many times over, ten to a server, each with its characters, log and undo images."""
    with closing(sqlite3.connect(source)) as played:
        played.execute("VACUUM INTO ?", (str(target),))
    with closing(sqlite3.connect(target)) as db, db:
        db.execute("CREATE TEMP TABLE copies (n INTEGER PRIMARY KEY, id INTEGER)")
        # Half of the ids fall on either side of the played table's, so that it sits in the middle of each index.
        ids = ((n, channel + (n - tables // 2) * 1000 + 1) for n in range(1, tables + 1))
        db.executemany("INSERT INTO copies VALUES (?, ?)", ids)
        db.executescript(
            f"""
            INSERT INTO tables (channel_id, guild_id, state, meta, fighting, played_at)
                SELECT id, guild_id + n / 10, state, meta, fighting, played_at FROM copies, tables;
            INSERT INTO characters (id, guild_id, owner_id, state)
                SELECT c.id + n * 10, guild_id + n / 10, owner_id + n * 1000, state FROM copies, characters c;
            INSERT INTO links (channel_id, character_id) SELECT id, character_id + n * 10 FROM copies, links;
            INSERT INTO people (channel_id, user_id) SELECT id, user_id + n * 1000 FROM copies, people;
            CREATE TEMP TABLE entries AS SELECT * FROM log ORDER BY number DESC LIMIT {EACH};
            INSERT INTO log (channel_id, number, interaction_id, user_id, user_name, at, events, secret, undone)
                SELECT id, number, number * 100000 + n, user_id, user_name, at, events, secret, undone
                FROM entries CROSS JOIN copies;
            CREATE TEMP TABLE step AS SELECT * FROM undo_images ORDER BY number DESC LIMIT 1;
            INSERT INTO undo_images (channel_id, number, parent, at, images)
                SELECT id, entries.number, entries.number - 1, step.at, images FROM entries CROSS JOIN copies, step;
            """
        )
        return int(db.execute("SELECT count(*) FROM log").fetchone()[0])


async def sample(rig: Rig, seats: Seats) -> dict[str, float]:
    channel, gm, player = seats.channel, seats.gm, seats.players[1]
    rig.dice.loaded.extend(LANDS)
    timed = {
        "/attack": await rig.timed(lambda: player.slash(channel, "attack")),
        "/undo": await rig.timed(lambda: gm.slash(channel, "undo")),
        "/log": await rig.timed(lambda: player.slash(channel, "log")),
    }
    typing = asyncio.create_task(player.autocomplete(channel, "attack", "target", "s"))
    with rig.held() as events:
        await asyncio.gather(typing, return_exceptions=True)  # unanswered while it is held
    timed["autocomplete"] = await rig.deliver(events)
    assert not rig.dice.loaded
    rig.forget()
    return {name: calls[0].seconds for name, calls in timed.items()}


async def main() -> None:
    async with rigged() as rig:
        seats = await rig.table(rig.env.create_guild(), players=3)
        await seats.players[0].slash(seats.channel, "attack", dice="1 2 3")
        for _ in range(EACH // 2):
            await sample(rig, seats)
        played, databases, titles = rig.game.database, {}, []
        for name, tables in SIZES.items():
            path = rig.folder / f"{tables}.db"
            entries = fill(rig.folder / "u13.db", path, tables, seats.channel.id)
            databases[name] = Database(f"sqlite+aiosqlite:///{path}")
            titles.append(f"{name}, {entries:,} actions ({path.stat().st_size / 2**20:,.0f} MB)")
        samples: defaultdict[tuple[str, str], list[float]] = defaultdict(list)
        for _ in range(SAMPLES):
            for name, rig.game.database in databases.items():
                for action, seconds in (await sample(rig, seats)).items():
                    samples[action, name].append(seconds)
        rig.game.database = played
        for database in databases.values():
            await database.close()
    heading("", *titles, "Target")
    for action in dict.fromkeys(action for action, _ in samples):
        base, *larger = (median(samples[action, name]) for name in SIZES)
        ratios = (f"{seconds / base:.2f}×" for seconds in larger)
        row(action, f"{base * 1000:.1f} ms", *ratios, f"{MOST}×, {verdict(max(larger) <= MOST * base)}")


if __name__ == "__main__":
    asyncio.run(main())
