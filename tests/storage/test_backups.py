"""`backup`, `restore` and `copy-to-postgres`."""

import asyncio
import os
import stat
import sys
from asyncio.subprocess import PIPE

import pytest

from benchmarks.crashes import audit
from bot.storage import engines, migrate
from bot.storage.database import Database
from bot.storage.errors import StorageError
from tests.harness import World
from tests.storage.support import alter, command, contents, pin, revision_of, scribble

HOLD_OPEN = "import sqlite3, sys; c = sqlite3.connect(sys.argv[1]); list(c.execute('SELECT 1 FROM log')); input('\\n')"


@pytest.fixture
async def world(empty_url):
    async with World(empty_url) as world:
        await pin(world)
        await world.scorpion_fight()
        yield world


@pytest.fixture
async def backup(world, empty_url, tmp_path):
    assert await command(empty_url, "backup", tmp_path / "my 100% #1?.db") == 0
    return tmp_path / "my 100% #1?.db"


async def test_a_backup_made_during_play_is_whole(world, empty_url, tmp_path, capsys):
    making = asyncio.create_task(command(empty_url, "backup"))
    while not making.done():
        await world.gm.do("wound add", who="Hero", value=6)
        await world.gm.do("wound clear", who="Hero")
    assert await making == 0
    (file,) = (tmp_path / "backups").iterdir()
    assert file.name in capsys.readouterr().out
    assert len(await audit(engines.file_url(file), set())) >= 3
    assert os.name != "posix" or stat.S_IMODE(file.stat().st_mode) == 0o600


async def test_a_backup_overwrites_nothing(backup, empty_url, tmp_path):
    with pytest.raises(StorageError, match="never overwrites"):
        await command(empty_url, "backup", backup)
    for _ in range(2):
        await command(empty_url, "backup", tmp_path / "folder")
    assert len(list((tmp_path / "folder").iterdir())) == 2


async def test_there_is_no_backup_of_nothing(empty_url, tmp_path):
    with pytest.raises(StorageError, match="Check DATABASE_URL"):
        await command(empty_url, "backup")
    assert not list(tmp_path.iterdir())


@pytest.mark.sqlite
async def test_there_is_no_backup_of_damage(world, empty_url, tmp_path):
    await world.database.close()
    scribble(world.database.file, "log")
    with pytest.raises(StorageError, match="damaged"):
        await command(empty_url, "backup")
    assert not list((tmp_path / "backups").iterdir())


async def test_restore_under_a_running_bot_keeps_what_it_replaces(world, backup, empty_url, tmp_path, capsys):
    gm, ann, bob = world.gm, world.ann, world.bob
    then = (await gm.export())["combatants"]
    await gm.do("damage", target="Hero", amount=6)
    await gm.do("encounter next")
    sheet = await bob.do("character create", name="Lost")
    thirteen = await ann.do("check", rolls=[6, 7])
    replaced = await contents(empty_url)

    assert await command(empty_url, "restore", backup) == 0
    assert (await gm.export())["combatants"] == then
    (kept,) = (tmp_path / "backups").iterdir()
    assert kept.name in capsys.readouterr().out
    assert await contents(kept) == replaced

    await bob.do("character create", name="New")
    assert (await bob.press("Join", sheet)).refused
    for _ in range(2):
        await ann.do("check", rolls=[6, 7])
        assert (await ann.press("Accept Bad Thing", thirteen)).refused
        await ann.press("Take the failure")
    assert "Round 1" in world.board.text
    await audit(empty_url, set())


async def test_after_a_restore_a_lost_rolls_buttons_reach_no_later_roll(world, backup, empty_url):
    lost = await world.ann.do("roll", dice="d4", secret=True, rolls=[1])
    assert await command(empty_url, "restore", backup) == 0
    await world.env.advance_time(60)
    later = await world.ann.do("roll", dice="d20", secret=True, rolls=[17])
    assert lost.public[0].text == later.public[0].text  # the same number
    for person, label in ((world.ann, "Reveal"), (world.ann, "Roll again"), (world.gm, "GM: look")):
        assert "no longer in the log" in await person.press(label, lost)
    assert "17" in await world.ann.press("Reveal", later)


async def test_restore_refuses_a_file_that_is_unfit(world, backup, empty_url, tmp_path):
    before, whole = await contents(empty_url), backup.read_bytes()
    spoilers = [
        ("newer release", lambda: alter(backup, "UPDATE alembic_version SET version_num = '9999'")),
        ("no backup", lambda: alter(backup, "DROP TABLE alembic_version")),
        ("damaged", lambda: alter(backup, "DROP TABLE beasts")),
        ("damaged", lambda: alter(backup, "DELETE FROM tables")),
        ("damaged", lambda: scribble(backup, "log")),
        ("damaged", lambda: backup.write_bytes(whole[: len(whole) // 2])),
        ("no backup", lambda: backup.write_text("Dear diary, " * 50)),
        ("no backup", lambda: backup.write_text("")),
        ("no file", backup.unlink),
    ]
    for message, spoil in spoilers:
        backup.write_bytes(whole)
        spoil()
        with pytest.raises(StorageError, match=message):
            await command(empty_url, "restore", backup)
    assert await contents(empty_url) == before
    assert not (tmp_path / "backups").exists()


async def test_restore_migrates_an_older_backup_and_goes_back_to_an_older_release(
    world, backup, empty_url, next_release, monkeypatch, tmp_path
):
    released, scripts = migrate.revisions()[0], migrate.SCRIPTS
    newer = next_release(
        "op.create_table('extra', sa.Column('id', sa.Text())); op.execute('INSERT INTO extra SELECT 1')"
    )
    await command(empty_url, "restore", backup)
    assert await revision_of(empty_url) == "9999"
    upgraded = await contents(empty_url)

    monkeypatch.setattr(migrate, "SCRIPTS", scripts)
    await command(empty_url, "restore", backup, backup_dir=tmp_path / "kept")
    assert await revision_of(empty_url) == released
    assert await contents(empty_url) == await contents(backup)

    monkeypatch.setattr(migrate, "SCRIPTS", newer)
    (kept,) = (tmp_path / "kept").iterdir()
    assert await contents(kept) == upgraded
    await command(empty_url, "restore", kept)
    assert (await contents(empty_url))["extra"] == [{"id": "1"}]


async def test_a_restore_that_fails_halfway_changes_nothing(world, backup, empty_url, next_release):
    await world.gm.do("encounter next")
    before = await contents(empty_url)
    next_release("raise RuntimeError")
    with pytest.raises(RuntimeError):
        await command(empty_url, "restore", backup)
    assert await contents(empty_url) == before


@pytest.mark.sqlite
@pytest.mark.parametrize("harm", [lambda file: scribble(file, "beasts"), lambda file: file.write_bytes(b"x" * 5000)])
async def test_a_damaged_file_is_set_aside_but_never_under_a_running_bot(world, backup, empty_url, tmp_path, harm):
    file = world.database.file
    with pytest.raises(StorageError, match="the database itself"):
        await command(empty_url, "restore", file)
    await world.database.close()
    holder = await asyncio.create_subprocess_exec(sys.executable, "-c", HOLD_OPEN, file, stdin=PIPE, stdout=PIPE)
    await holder.stdout.readline()
    harm(file)
    damaged = file.read_bytes()
    with pytest.raises(StorageError, match="Stop the bot"):
        await command(empty_url, "restore", backup)

    holder.kill()
    await holder.communicate()
    assert await command(empty_url, "restore", backup) == 0
    (kept,) = tmp_path.glob("u13-damaged-*.db")
    assert kept.read_bytes() == damaged
    assert await contents(empty_url) == await contents(backup)
    await world.bob.do("character create", name="New")
    assert await world.sql("SELECT max(id) > 1000 FROM characters") == [(True,)]


@pytest.mark.postgres
@pytest.mark.parametrize("started_once", [False, True])
async def test_copy_to_postgres(empty_url, tmp_path, started_once):
    source = engines.file_url(tmp_path / "u13.db")
    async with Database(empty_url) as database:
        if started_once:
            await migrate.migrate(database, None)
        async with database.write(0) as connection:
            await connection.exec_driver_sql("CREATE TABLE neighbour AS SELECT 1 AS id")
    async with World(source) as world:
        await world.scorpion_fight()
        thirteen = await world.ann.do("check", rolls=[6, 7])
        await world.bob.do("character create", name="Gone")
        await world.bob.press("Delete", await world.bob.do("character delete"))
        before = await contents(source)

        words = (empty_url, "copy-to-postgres", "--from", "u13.db") if started_once else (source, "copy-to-postgres")
        words += () if started_once else (empty_url.replace("+asyncpg", ""),)
        assert await command(*words) == 0
        assert await contents(source) == before
        assert await contents(empty_url) == before | {"neighbour": [{"id": 1}]}
        with pytest.raises(StorageError, match="in use already"):
            await command(*words)

        await world.restart(database_url=empty_url)
        await world.ann.press("Accept Bad Thing", thirteen)
        await world.bob.do("character create", name="New")
        assert await world.sql("SELECT id FROM characters ORDER BY id") == [(1,), (3,)]
        await command(empty_url, "restore", "u13.db")
        assert await world.sql("SELECT id FROM neighbour") == [(1,)]


async def test_copy_to_postgres_says_what_is_missing():
    with pytest.raises(StorageError, match="Say where to copy to"):
        await command("sqlite:///u13.db", "copy-to-postgres")
    with pytest.raises(StorageError, match="say which to copy"):
        await command("postgresql://127.0.0.1/u13", "copy-to-postgres")
