"""Bringing a database up to this release's schema: once, behind a backup, and never backwards.

Alembic takes 8 MB of memory, so it is loaded only when there is something to migrate.
"""

import asyncio
import functools
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path

from sqlalchemy import Connection, text
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import rows, schema
from bot.storage.database import EVERYTHING, Database
from bot.storage.errors import Locked, StorageError

_log = logging.getLogger(__name__)

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the migrations inside the package; a checkout has them at the top.
SCRIPTS = _PACKAGE / "_migrations" if (_PACKAGE / "_migrations").is_dir() else _PACKAGE.parent / "migrations"
_PATIENCE_SECONDS = 600  # for another process's backup and migration


def revisions() -> tuple[str, ...]:
    """Every revision that this release knows, newest first."""
    return _revisions(SCRIPTS)


async def revision(connection: AsyncConnection) -> str | None:
    """The database's revision, or None if the bot has never used it."""
    if "alembic_version" not in await rows.table_names(connection):
        return None
    found: str | None = await connection.scalar(text("SELECT version_num FROM alembic_version"))
    return found


def is_current(found: str | None) -> bool:
    """Refuses a revision that this release does not know."""
    if found is not None and found not in revisions():
        raise StorageError(
            f"The database is from a newer release (schema {found}). Upgrade the bot, or restore an older backup."
        )
    return found == revisions()[0]


async def migrate(database: Database, back_up: Callable[[str], Awaitable[object]]) -> bool:
    """Migrate if need be, calling `back_up` with the old revision first. Says whether this call did the work."""
    create_file(database)
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while True:
        try:
            return await _migrate(database, back_up)
        except Locked:
            if time.monotonic() > deadline:
                raise
            _log.warning("The database is locked, perhaps by another process that is migrating it. Waiting")
            await asyncio.sleep(0.2)


def create_file(database: Database) -> None:
    """Make the folder and an empty file that only its owner can read, where they are missing."""
    if database.file:
        try:
            database.file.parent.mkdir(parents=True, exist_ok=True)
            with suppress(FileExistsError):
                database.file.touch(0o600, exist_ok=False)
        except OSError as error:
            raise StorageError(f"The database {database.file} cannot be made: {error.strerror}.") from error


async def upgrade(connection: AsyncConnection, to: str = "head") -> None:
    """Run the migrations, in a transaction that was begun without foreign keys."""
    last_id = await rows.last_id(connection)
    await connection.run_sync(_run_alembic, to)
    await rows.reserve_ids(connection, last_id)  # SQLite forgets the count when a table is rebuilt
    if connection.dialect.name == "sqlite" and (await connection.exec_driver_sql("PRAGMA foreign_key_check")).first():
        raise StorageError("The migration would leave rows without their table, so it was rolled back.")


async def _migrate(database: Database, back_up: Callable[[str], Awaitable[object]]) -> bool:
    async with database.read() as connection:
        if is_current(await revision(connection)):
            return False
    # Rebuilding a table would cascade to its children, and the pragma has no effect inside a transaction.
    async with database.write(EVERYTHING, foreign_keys=False) as connection:
        found = await revision(connection)
        if is_current(found):  # another process got there first
            return False
        if found is None:
            await _create(connection)
        else:
            await back_up(found)
            await upgrade(connection)
    _log.info("Migrated the database from %s to %s", found or "nothing", revisions()[0])
    return True


async def _create(connection: AsyncConnection) -> None:
    """The schema as the migrations would leave it, which tests/storage/test_migrations.py checks."""
    await connection.run_sync(schema.metadata.create_all, checkfirst=False)
    await connection.exec_driver_sql(
        "CREATE TABLE IF NOT EXISTS alembic_version"
        " (version_num VARCHAR(32) NOT NULL, CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num))"
    )
    await connection.execute(text("INSERT INTO alembic_version VALUES (:head)"), {"head": revisions()[0]})


@functools.cache
def _revisions(scripts: Path) -> tuple[str, ...]:
    """A migration's file name begins with its revision, which counts up."""
    return tuple(sorted((file.name.partition("_")[0] for file in scripts.glob("versions/[0-9]*.py")), reverse=True))


def _run_alembic(connection: Connection, to: str) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(SCRIPTS).replace("%", "%%"))
    command.upgrade(config, to)
