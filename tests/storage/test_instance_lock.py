"""One process for each shard of a database. That a crash frees the lock is shown in tests/sockets."""

import asyncio

import pytest

from bot.storage import instance_lock
from bot.storage.database import Database
from bot.storage.instance_lock import AlreadyRunning, held


@pytest.mark.parametrize(
    ("first", "second", "refused"),
    [
        ((1, [0]), (1, [0]), True),
        ((4, [0, 1]), (4, [2, 3]), False),
        ((4, [0, 1]), (4, [2, 1]), True),
        ((1, [0]), (2, [1]), True),
    ],
)
async def test_a_second_is_refused_unless_its_shards_differ(empty_url, first, second, refused):
    async def starts():
        try:
            async with held(Database(empty_url), *second):
                return True
        except AlreadyRunning:
            return False

    async with held(Database(empty_url), *first):
        assert await starts() != refused
    assert await starts()


@pytest.mark.postgres
async def test_a_process_that_has_lost_its_lock_to_another_hears_of_it(empty_url, monkeypatch):
    monkeypatch.setattr(instance_lock, "RENEW_SECONDS", 0.5)
    async with Database(empty_url) as database, held(database, 1, [0]) as lock:
        async with database.read() as connection:
            await connection.exec_driver_sql(
                "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
                " WHERE datname = current_database() AND pid <> pg_backend_pid()"
            )
        async with held(database, 1, [0]):
            with pytest.raises(AlreadyRunning):
                await asyncio.wait_for(lock, 60)
