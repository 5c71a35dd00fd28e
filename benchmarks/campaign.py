"""Does a long log slow a recap, or another language an attack? The tables that are compared are played by turns."""

import asyncio
import sqlite3
from collections import defaultdict
from contextlib import closing
from statistics import median

from benchmarks.rig import LANDS, Rig, Seats, heading, rigged, row, verdict
from bot.locales import LANGUAGES

SAMPLES = 150
LOGS = (500, 50_000)
MOST = 1.1


async def an_evening(rig: Rig, seats: Seats) -> None:
    channel, gm = seats.channel, seats.gm
    await gm.slash(channel, "session start")
    for number in range(10):
        await gm.slash(channel, "narrate", text=f"Door {number} creaks open.")
        await seats.players[0].slash(channel, "check", skill="Stealth")
        await gm.slash(channel, "roll", dice="2d6")


def lengthen(rig: Rig, channel: int, entries: int) -> None:
    """Repeat the table's log, as so many earlier evenings."""
    with closing(sqlite3.connect(rig.folder / "u13.db")) as db, db:
        (last,) = db.execute("SELECT max(number) FROM log WHERE channel_id = ?", (channel,)).fetchone()
        db.executemany(
            """
            INSERT INTO log (channel_id, number, user_id, user_name, at, events, secret, undone, topic)
            SELECT channel_id, ?, user_id, user_name, at, events, secret, undone, topic FROM log
            WHERE channel_id = ? AND number = ?
            """,
            ((number, channel, number % last + 1) for number in range(last + 1, entries + 1)),
        )
        db.execute("UPDATE tables SET meta = json_set(meta, '$.d.entries', ?) WHERE channel_id = ?", (entries, channel))


async def recaps(rig: Rig) -> None:
    tables = {entries: await rig.table(rig.env.create_guild(), players=3) for entries in LOGS}
    for entries, seats in tables.items():
        await an_evening(rig, seats)
        lengthen(rig, seats.channel.id, entries)
        await an_evening(rig, seats)
    samples = defaultdict(list)
    for _ in range(SAMPLES):
        for entries, seats in tables.items():
            calls = await rig.timed(lambda seats=seats: seats.gm.slash(seats.channel, "session end"))  # type: ignore[misc]
            samples[entries].append(calls[0].seconds)
            *_, draft = rig.env.backend.messages[seats.channel.id].values()
            assert "Door 9" in str(draft.embeds), draft
            rig.forget()
    short, long = (median(samples[entries]) for entries in LOGS)
    heading("", *(f"{entries:,} entries" for entries in LOGS), "Ratio")
    row("/session end", f"{short * 1000:.1f} ms", f"{long * 1000:.1f} ms", f"{long / short:.2f}×")


async def attacks(rig: Rig) -> None:
    tables = {language: await rig.table(rig.env.create_guild(), players=3) for language in LANGUAGES}
    for language, seats in tables.items():
        await seats.gm.slash(seats.channel, "table settings", language=language)
    samples = defaultdict(list)
    for _ in range(SAMPLES):
        for language, seats in tables.items():
            rig.dice.loaded.extend(LANDS)
            calls = await rig.timed(lambda seats=seats: seats.players[0].slash(seats.channel, "attack"))  # type: ignore[misc]
            samples[language].append(calls[0].seconds)
            assert not rig.dice.loaded
            await seats.gm.slash(seats.channel, "undo")
            rig.forget()
    english = median(samples.pop("en"))
    ratios = {language: median(seconds) / english for language, seconds in samples.items()}
    heading("", "en", *ratios, "Target")
    target = f"{MOST}×, {verdict(max(ratios.values()) <= MOST)}"
    row("/attack", f"{english * 1000:.1f} ms", *(f"{ratio:.2f}×" for ratio in ratios.values()), target)


async def main() -> None:
    for measure in (recaps, attacks):
        async with rigged() as rig:
            await measure(rig)
        print()


if __name__ == "__main__":
    asyncio.run(main())
