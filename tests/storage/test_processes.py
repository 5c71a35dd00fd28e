"""Real processes: two on one database, killed, and asked to stop."""

import asyncio
import os

import pytest

from benchmarks import crashes
from benchmarks.crashes import PROCESSES, audit
from bot.storage import migrate
from bot.storage.database import Database
from tests.storage import processes
from tests.storage.support import contents

ROUNDS = 15


@pytest.mark.parametrize("upgrading", [False, True], ids=["first start", "upgrade"])
async def test_two_processes_migrate_once_and_lose_nothing(empty_url, next_release, tmp_path, upgrading):
    if upgrading:
        async with Database(empty_url) as database:
            await migrate.migrate(database, None)
        next_release()
    barrier, results, folder = PROCESSES.Barrier(2), PROCESSES.Queue(), tmp_path / "backups"
    for number in range(2):
        arguments = (empty_url, migrate.SCRIPTS, folder, number, ROUNDS, barrier, results)
        PROCESSES.Process(target=processes.play_beside_another, args=arguments, daemon=True).start()
    lines = [line for _ in range(2) for line in results.get(timeout=120)]

    assert not [line for line in lines if line.startswith("ERROR")]
    assert sum("Migrated the database" in line for line in lines) == 1
    assert len(list(folder.glob("u13-before-*"))) == upgrading
    assert len(await audit(empty_url, set())) == 1 + 2 * ROUNDS
    assert f'"round":{1 + 2 * ROUNDS}' in (await contents(empty_url))["tables"][0]["state"]


async def test_kill_9_loses_nothing_that_was_acknowledged(empty_url):
    figures = await asyncio.to_thread(crashes.run, empty_url, 3)
    assert figures["kills"] == 3
    assert figures["of those, stored whole"] == figures["actions acknowledged"] >= 3


@pytest.mark.parametrize(
    "harm",
    [
        "DELETE FROM log WHERE number = 2",
        "DELETE FROM undo_images WHERE number = 2",
        "UPDATE characters SET state = replace(state, 'Hero', 'Zero')",
        "UPDATE tables SET state = replace(state, 'Scorpion', 'Crab')",
    ],
)
async def test_the_audit_notices_half_an_action(world, harm):
    await processes.pin(world)
    await world.scorpion_fight()
    await world.gm.do("damage", target="Hero", amount=6)
    await world.sql(harm)
    with pytest.raises(AssertionError):
        await audit(world.settings["database_url"], set())


@pytest.mark.skipif(os.name != "posix", reason="Windows has no SIGTERM")
async def test_sigterm_finishes_what_is_under_way(empty_url):
    ours, theirs = PROCESSES.Pipe(duplex=False)
    process = PROCESSES.Process(target=processes.run_until_stopped, args=(empty_url, theirs), daemon=True)
    process.start()
    theirs.close()
    assert ours.recv() == "under way"
    process.terminate()
    assert ours.recv() == "public reply"
    process.join(60)
    assert process.exitcode == 0
    assert len(await audit(empty_url, set())) == 1
