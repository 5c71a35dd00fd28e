"""Memory across many actions. The simulator runs in the same process, so this is more than the bot's own."""

import asyncio
import sys
from pathlib import Path

import simcord
from sqlalchemy import func, select

from benchmarks.rig import Rig, Seats, rigged, verdict
from bot.playground.simulated_discord import buttons, is_board
from bot.storage.schema import log

ACTIONS = 50_000
TABLES = 20
MOST_MB = 150
FLAT_MB = 3
STEP = 5_000
_WAITS = {"is out": "End", "a 13": "Take the", "to defend": "Defend", "to attack": "Attack", "the GM": "Foes attack"}


def resident_mb() -> float:
    status = Path("/proc/self/status").read_text()
    return int(status.split("VmRSS:")[1].split()[0]) / 1024


async def act(rig: Rig, seats: Seats) -> None:
    """Press what the board is waiting for. A decided fight is ended, slept off and begun again."""
    channel, gm, (player,) = seats.channel, seats.gm, seats.players
    newest_first = list(rig.env.backend.messages[channel.id].values())[::-1]
    board = next(filter(is_board, newest_first), None)
    if board is None:
        await gm.slash(channel, "rest", until_healed=True)
        await gm.slash(channel, "encounter start", foe="Villain" if rig.dice.randint(0, 1) else "Scorpion")
        return
    wanted = next(labels for wait, labels in _WAITS.items() if wait in board.content)
    message, label = next((m, label) for m in newest_first for label in buttons(m) if label.startswith(wanted))
    presser = gm if label in ("End", "Foes attack") else player
    await presser.click(simcord.ResponseMessage(rig.env, message), label=label)


async def main() -> None:
    if not sys.platform.startswith("linux"):
        print("This one reads /proc, so it runs on Linux only.")
        return
    readings: dict[int, float] = {}
    async with rigged() as rig:
        guild = rig.env.create_guild()
        tables = [await rig.table(guild, players=1) for _ in range(TABLES)]
        while ACTIONS not in readings:
            with rig.held() as events:
                for seats in tables:
                    await act(rig, seats)
            await rig.deliver(events)
            rig.forget()
            async with rig.game.database.read() as connection:
                done = sum(
                    map(int, await connection.scalars(select(func.max(log.c.number)).group_by(log.c.channel_id)))
                )
            readings.setdefault(done // STEP * STEP, resident_mb())
    del readings[0]
    print("Resident memory after so many actions:", ", ".join(f"{n:,}: {mb:.0f} MB" for n, mb in readings.items()))
    peak, growth = max(readings.values()), readings[ACTIONS] - readings[2 * STEP]
    print(f"highest {peak:.0f} MB  (under {MOST_MB} MB: {verdict(peak < MOST_MB)})")
    flat = verdict(growth < FLAT_MB)
    print(f"from {2 * STEP:,} to {ACTIONS:,} actions {growth:+.1f} MB  (flat within {FLAT_MB} MB: {flat})")


if __name__ == "__main__":
    asyncio.run(main())
