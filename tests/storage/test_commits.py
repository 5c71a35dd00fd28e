"""Writers that share a commit, and the shortcut to SQLite's thread."""

import asyncio

import pytest
import sqlalchemy as sa
from sqlalchemy import event

from bot.storage import commits, upkeep
from bot.storage.database import Database
from bot.storage.errors import StorageError
from bot.storage.fast_sqlite import FastStatement
from bot.storage.schema import log, notes


@pytest.fixture
async def database(database_url, monkeypatch):
    monkeypatch.setattr(commits, "SHARED_SECONDS", 60)
    async with Database(database_url) as database:
        yield database


async def stored(database):
    async with database.read() as connection:
        return set(await connection.scalars(sa.select(notes.c.key)))


async def write(database, key, then=None, scope=1):
    async with database.write(scope) as connection:
        await upkeep.set_note(connection, key, "")
        if then:
            await then(connection)
    return await stored(database)


async def refuse(_connection):
    raise ValueError


async def break_a_constraint(connection):
    await connection.execute(sa.insert(notes).values(key="a", value=""))


async def test_waiting_writers_share_one_commit_and_none_returns_before_it(database):
    made = []
    event.listen(database.engine.sync_engine, "commit", made.append)
    seen = await asyncio.gather(*(write(database, key) for key in "abcde"))
    assert seen == [set("abcde")] * 5
    assert len(made) == 1


@pytest.mark.parametrize(("fault", "raised"), [(refuse, ValueError), (break_a_constraint, sa.exc.IntegrityError)])
@pytest.mark.parametrize("failing", ["a", "c", "bd"])
async def test_one_that_fails_takes_back_only_its_own_changes(database, fault, raised, failing):
    writes = (write(database, key, fault if key in failing else None) for key in "abcd")
    results = await asyncio.gather(*writes, return_exceptions=True)
    assert [isinstance(result, raised) for result in results] == [key in failing for key in "abcd"]
    assert await stored(database) == set("abcd") - set(failing)


async def test_trouble_with_the_database_fails_all_who_shared_the_transaction(database):
    async def lose_the_disk(_connection):
        raise OSError

    writes = (write(database, key, lose_the_disk if key == "b" else None) for key in "abc")
    results = await asyncio.gather(*writes, return_exceptions=True)
    assert [type(result) for result in results] == [StorageError, StorageError, set]
    assert await stored(database) == {"c"}


@pytest.mark.parametrize("cancelled", ["a", "b", "c"])
async def test_a_cancelled_writer_holds_up_nobody(database, cancelled):
    async def cancel(_connection):
        tasks[cancelled].cancel()
        await asyncio.sleep(0)

    tasks = {
        key: asyncio.create_task(write(database, key, cancel if key == "b" else None, 1 + database.is_sqlite * scope))
        for scope, key in enumerate("abcd")
    }
    await asyncio.wait(tasks.values())
    assert [key for key, task in tasks.items() if task.cancelled()] == [cancelled]
    assert await stored(database) == {"a"} | set("bcd") - {cancelled}  # the first had finished its part


@pytest.mark.sqlite
async def test_a_flush_lets_writers_by_while_a_reader_holds_the_log(database):
    wal = database.file.with_name("u13.db-wal")
    await write(database, "leaves the log")
    async with database.snapshot() as reader:
        await upkeep.note(reader, "a")
        await write(database, "b")
        flush = asyncio.create_task(database.flush())
        for key in "cdefg":
            await write(database, key)
        assert not flush.done()
    await flush
    assert wal.stat().st_size < 2 * 4096  # only the file's first page, which holds no row
    assert b"leaves the log" not in wal.read_bytes()


ODD = sa.Table("odd", sa.MetaData(), sa.Column("plain", sa.Text), sa.Column("given", sa.Integer, default=13))


@pytest.mark.parametrize(
    "arguments",
    [
        (sa.insert(ODD), "plain"),
        (sa.select(log.c.secret),),
        (sa.select(log.c.at).where(log.c.at == 13),),
        (sa.select(log.c.at).where(log.c.at.in_(sa.bindparam("these", expanding=True))),),
        (sa.select(log.c.at).where(log.c.at == sa.bindparam("day", type_=sa.Date)),),
    ],
    ids=["a default", "a converted result", "a constant", "a list", "a converted argument"],
)
def test_the_shortcut_refuses_what_needs_sqlalchemy(arguments):
    with pytest.raises(TypeError, match="fast statement"):
        FastStatement(*arguments)


async def test_the_shortcut_takes_exactly_its_own_values(database):
    async with database.read() as connection:
        with pytest.raises(TypeError, match="takes"):
            await FastStatement(sa.update(ODD), "plain").run(connection, plain="", given=1)
