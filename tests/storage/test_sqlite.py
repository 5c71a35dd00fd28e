"""SQLite's file: checkpoints, what a copy of it holds, and the paths that reach it."""

import asyncio
import shutil
import sqlite3
from contextlib import closing
from pathlib import PureWindowsPath

import pytest
from sqlalchemy import event

from bot.storage import engines, upkeep
from bot.storage.database import Database
from tests.storage.support import contents

pytestmark = pytest.mark.sqlite


@pytest.fixture
async def database(database_url, monkeypatch):
    monkeypatch.setattr("bot.storage.database.CHECKPOINT_SECONDS", 0.01)
    async with Database(database_url) as database:
        yield database


async def write(database, key, value=""):
    async with database.write(0) as connection:
        await upkeep.set_note(connection, key, value)


async def until_the_file_holds(database, text):
    async with asyncio.timeout(30):
        while text not in database.file.read_bytes():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def test_a_copy_of_the_file_alone_holds_the_game_once_the_bot_is_idle(world, tmp_path, monkeypatch):
    monkeypatch.setattr("bot.storage.database.CHECKPOINT_SECONDS", 0.01)
    await world.restart()
    await world.scorpion_fight()
    await world.gm.do("damage", target="Hero", amount=6, reason="a falling anvil")
    played = await contents(world.settings["database_url"])
    for attempt in range(300):
        await asyncio.sleep(0.1)
        if (copied := await contents(shutil.copy(world.database.file, tmp_path / f"{attempt}.db"))) == played:
            break
    assert copied == played
    assert "a falling anvil" in str(copied)


async def test_a_checkpoint_that_a_reader_held_back_is_made_up_for(database):
    await write(database, "first")
    async with database.snapshot() as reader:
        await upkeep.note(reader, "first")
        await write(database, "written meanwhile")
        await asyncio.sleep(0.1)
        assert b"written meanwhile" not in database.file.read_bytes()
    await until_the_file_holds(database, b"written meanwhile")


async def test_no_connection_can_write_during_a_checkpoint(database):
    """Such a write is what SQLite before 3.51.3 can lose. The other connection stands for another process."""
    could_write = []

    def try_to_write(_connection, _cursor, statement, *_):
        if "wal_checkpoint" in statement:
            with closing(sqlite3.connect(database.file, timeout=0)) as other:
                try:
                    could_write.append(bool(other.execute("BEGIN IMMEDIATE")))
                except sqlite3.OperationalError:
                    could_write.append(False)

    async with database.read() as reader:
        for engine in (database.engine.sync_engine, reader.sync_engine):
            event.listen(engine, "before_cursor_execute", try_to_write)
            event.listen(engine, "after_cursor_execute", try_to_write)
    await write(database, "by the timer")
    await until_the_file_holds(database, b"by the timer")
    await database.flush()
    assert len(could_write) >= 4
    assert not any(could_write)


async def test_sqlite_makes_no_checkpoint_of_its_own(database, monkeypatch):
    monkeypatch.setattr("bot.storage.database.CHECKPOINT_SECONDS", 600)
    size = database.file.stat().st_size
    await write(database, "over a thousand pages", "x" * 5_000_000)
    assert database.file.stat().st_size == size


async def test_commits_ask_macos_for_a_full_sync(database):
    async with database.write(0) as connection:
        assert (await connection.exec_driver_sql("PRAGMA fullfsync")).scalar() == 1


def test_a_file_on_a_windows_share_has_no_host_in_its_uri():
    assert engines.file_uri(PureWindowsPath(r"\\nas\my games\u13.db")) == "file:////nas/my%20games/u13.db"
    assert engines.file_uri(PureWindowsPath(r"C:\games\u13.db")) == "file:///C:/games/u13.db"


def test_sqlite_opens_the_uri_of_a_share(tmp_path):
    """Outside Windows, a path that starts with two slashes is a local one, and so can stand in for a share."""
    if tmp_path.drive:
        pytest.skip("Windows would need a real share")
    share = PureWindowsPath(f"/{tmp_path}/u13.db")
    with pytest.raises(sqlite3.OperationalError, match="invalid uri authority"):
        sqlite3.connect(share.as_uri(), uri=True)
    sqlite3.connect(engines.file_uri(share), uri=True).close()
    assert (tmp_path / "u13.db").exists()
