import asyncio
import os
import shutil
import stat
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import inspect

from bot.storage import migrate, rows, schema
from bot.storage.database import EVERYTHING, Database
from bot.storage.errors import StorageError
from tests.harness import World
from tests.storage.support import contents, pin, revision_of


async def by_migrations(database):
    migrate.create_file(database)
    async with database.write(EVERYTHING, foreign_keys=False) as connection:
        await migrate.upgrade(connection)


def structure(connection):
    """All that the database says of its tables, in no order."""
    seen, found = inspect(connection), set()
    for table in seen.get_table_names():
        parts = [*seen.get_columns(table), *seen.get_foreign_keys(table), *seen.get_unique_constraints(table)]
        parts += [seen.get_pk_constraint(table)]
        for index in seen.get_indexes(table):
            parts.append(index | {"dialect_options": {k: str(v) for k, v in index.get("dialect_options", {}).items()}})
        found |= {f"{table} {part}" for part in parts}
    if connection.dialect.name == "sqlite":
        for word in ("AUTOINCREMENT", "WITHOUT ROWID"):
            names = connection.exec_driver_sql(f"SELECT name FROM sqlite_master WHERE sql LIKE '%{word}%'").scalars()
            found |= {f"{name} {word}" for name in names}
    return found


async def test_a_new_database_is_the_same_as_one_that_the_migrations_make(empty_url):
    async with Database(empty_url) as database:
        assert await migrate.migrate(database, None)
        async with database.write(EVERYTHING, foreign_keys=False) as connection:
            created = await connection.run_sync(structure)
            await connection.run_sync(schema.metadata.drop_all)
            await connection.exec_driver_sql("DROP TABLE alembic_version")
        await by_migrations(database)
        async with database.read() as connection:
            assert await connection.run_sync(structure) == created


def test_the_migrations_are_named_for_their_revisions():
    assert migrate.revisions() == tuple(each.revision for each in ScriptDirectory(migrate.SCRIPTS).walk_revisions())


async def test_the_models_and_the_migrations_agree(empty_url):
    def differences(connection):
        return compare_metadata(MigrationContext.configure(connection), schema.metadata)

    async with Database(empty_url) as database:
        await by_migrations(database)
        assert not await migrate.migrate(database, None)
        async with database.snapshot() as connection:
            assert await connection.run_sync(differences) == []
            keys = {table.name: table.primary_key.columns.keys() for table in await rows.tables(connection)}
    assert all(keys[name] == table.primary_key.columns.keys() for name, table in schema.metadata.tables.items())


@pytest.mark.sqlite
async def test_the_first_schema_gains_plans_and_loses_nothing(empty_url, tmp_path):
    shutil.copy(Path(__file__).parents[1] / "fixtures" / "databases" / "1.0.0.db", tmp_path / "u13.db")
    before = await contents(empty_url)
    assert await revision_of(empty_url) == "0001"
    async with World(empty_url) as world:
        after = await contents(empty_url)
        for row in after["tables"]:
            row["desk"] = row["meta"]
        for table in ("tables", "characters", "beasts", "log", "undo_images", "links", "people"):
            assert [{column: row[column] for column in before[table][0]} for row in after[table]] == before[table]
        await pin(world)
        world.env.backend.advance_clock(3600)
        await world.gm.do("plan save", name="Below", foes="2 lurkers")
        await world.restart()
        assert "Tail 5 major" in await world.gm.do("plan show", name="Below")


def test_only_characters_count_their_own_ids():
    """Backups and restores carry over that one sequence."""
    counted = [name for name, table in schema.metadata.tables.items() if table.autoincrement_column is not None]
    assert counted == ["characters"]


async def test_a_migration_follows_a_backup_and_keeps_rows_and_ids(empty_url, next_release, tmp_path):
    released = migrate.revisions()[0]
    async with World(empty_url) as world:
        await world.scorpion_fight()
        await world.bob.do("character create", name="Gone")
        await world.bob.press("Delete", await world.bob.do("character delete"))
        before, play = await contents(empty_url), await world.dump()
        assert not list(tmp_path.glob("backups/u13-before-*"))

        next_release()
        await world.restart()
        await world.restart()

        (backup,) = tmp_path.glob("backups/u13-before-*")
        assert backup.name.startswith(f"u13-before-{released}-")
        assert (await contents(backup))["log"] == before["log"]
        assert await revision_of(empty_url) == "9999"
        assert (await world.dump())[0] == play[0]
        assert (await contents(empty_url))["undo_images"] == before["undo_images"]
        await world.bob.do("character create", name="New")
        assert await world.sql("SELECT id FROM characters ORDER BY id") == [(1,), (3,)]
        await world.gm.do("undo")


@pytest.mark.parametrize(
    ("then", "error"),
    [
        ("raise RuntimeError", RuntimeError),
        pytest.param("op.execute('DELETE FROM tables')", StorageError, marks=pytest.mark.sqlite),
    ],
)
async def test_a_migration_that_fails_changes_nothing(empty_url, next_release, then, error):
    async with World(empty_url) as world:
        await world.scorpion_fight()
        before = await contents(empty_url)
        next_release(then)
        with pytest.raises(error):
            await migrate.migrate(world.database, lambda _: asyncio.sleep(0))
        assert await contents(empty_url) == before
        await world.sql("DELETE FROM tables")
        assert await world.sql("SELECT count(*) FROM log") == [(0,)]  # foreign keys are on again


async def test_without_a_backup_there_is_no_migration(empty_url, next_release, tmp_path):
    (tmp_path / "file").touch()
    async with Database(empty_url) as database:
        await migrate.migrate(database, None)
    released = await revision_of(empty_url)
    next_release()
    world = World(empty_url, backup_dir=tmp_path / "file" / "backups")
    with pytest.raises(StorageError, match="backup cannot be written"):
        await world.__aenter__()
    await world.database.close()
    assert await revision_of(empty_url) == released


async def test_a_database_from_a_newer_release_is_refused(empty_url):
    async with World(empty_url) as world:
        await world.scorpion_fight()
        await world.sql("UPDATE alembic_version SET version_num = '9999'")
    before, world = await contents(empty_url), World(empty_url)
    with pytest.raises(StorageError, match=r"newer release \(schema 9999\)"):
        await world.__aenter__()
    await world.database.close()
    assert await contents(empty_url) == before


async def test_a_start_outwaits_a_long_migration_elsewhere(empty_url, caplog):
    async with Database(empty_url) as other, Database(f"{empty_url}?timeout=0.01") as database:
        async with other.write(EVERYTHING, foreign_keys=False) as connection:
            await migrate.upgrade(connection)
            start = asyncio.create_task(migrate.migrate(database, None))
            while "Waiting" not in caplog.text and not start.done():  # noqa: ASYNC110
                await asyncio.sleep(0.01)
        assert await start is False


@pytest.mark.sqlite
@pytest.mark.skipif(os.name != "posix", reason="file modes are POSIX")
async def test_a_new_file_is_private(tmp_path):
    async with Database(f"sqlite+aiosqlite:///{tmp_path}/new/folder/u13.db") as database:
        await migrate.migrate(database, None)
        assert stat.S_IMODE(database.file.stat().st_mode) == 0o600
