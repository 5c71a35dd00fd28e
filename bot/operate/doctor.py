"""What `unlucky13 doctor` finds. It changes and creates nothing, and never connects to Discord."""

import os
import shutil
from collections.abc import AsyncIterator, Iterator
from pathlib import Path

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.operate import env_file, new_database
from bot.operate.env_file import Finding, Level
from bot.settings import Settings
from bot.storage import backups, checks, migrate
from bot.storage.database import Database
from bot.storage.errors import StorageError
from bot.ui.words import say

_MOST_NAMED = 50
_SPARE_BYTES = 50 * 2**20


async def examine(settings: Settings) -> AsyncIterator[Finding]:
    for finding in (
        *env_file.findings(),
        *((Level.NOTE, near) for near in env_file.in_environment()),
        *_settings(settings),
    ):
        yield finding
    try:
        async with Database(settings.database_url, read_only=True) as database:
            for finding in (*_backups(settings, database), *_place(settings, database)):
                yield finding
            if database.is_sqlite and not (database.file and os.path.exists(database.file)):  # noqa: ASYNC240
                return
            async with database.snapshot() as connection:
                async for finding in _contents(connection):
                    yield finding
    except StorageError as error:
        yield Level.PROBLEM, say(error.why)


def _settings(settings: Settings) -> Iterator[Finding]:
    if settings.discord_token is None:
        yield Level.NOTE, "DISCORD_TOKEN is not set, and `unlucky13 run` needs it."
    elif settings.discord_token.get_secret_value().count(".") != 2:
        yield Level.PROBLEM, "DISCORD_TOKEN is not three parts with dots between. Is it the client secret?"
    else:
        yield Level.OK, "DISCORD_TOKEN looks like a token. Only Discord can say whether it is valid."
    if settings.shard_count:
        own = ", ".join(map(str, settings.shard_ids or ())) or "all"
        yield Level.OK, f"Of {settings.shard_count} shards, this process runs {own}."
    if settings.health_file and not _writable(settings.health_file):
        yield Level.PROBLEM, f"HEALTH_FILE {settings.health_file} cannot be written."


def _backups(settings: Settings, database: Database) -> Iterator[Finding]:
    folder = backups.folder_for(database, settings.backup_dir)
    if not _writable(folder / "new.db"):
        yield Level.PROBLEM, f"Backups cannot be written to {folder}, and an upgrade needs one. Set BACKUP_DIR."
    elif not settings.backup_keep:
        yield Level.NOTE, "Daily backups are turned off. Remove BACKUP_KEEP=0 to keep a week of them."
    elif settings.shard_ids and 0 not in settings.shard_ids:
        yield Level.NOTE, "Daily backups are made by the process that runs shard 0, not by this one."
    else:
        newest = file.name if (file := backups.newest_daily(folder)) else "none yet"
        yield Level.OK, f"Daily backups go to {folder}, which keeps {settings.backup_keep}. Newest: {newest}."


def _place(settings: Settings, database: Database) -> Iterator[Finding]:
    file = database.file
    if not database.is_sqlite:
        yield Level.NOTE, f"Using the {database}."
    elif file is None:
        yield Level.PROBLEM, "The database is in memory, so everything is lost when the bot stops."
    elif not _writable(file) or not _writable(Path(f"{file}-wal")):
        yield Level.PROBLEM, f"{file} and its folder must both be writable."
    elif not os.path.exists(file) and (advice := new_database.restore_advice(database, settings)):
        yield Level.PROBLEM, advice
    elif not os.path.exists(file):
        yield Level.NOTE, f"There is no database at {file.resolve()} yet. The bot makes it when it starts."
    else:
        size, free = file.stat().st_size, shutil.disk_usage(file.parent).free
        level = Level.OK if free > size + _SPARE_BYTES else Level.PROBLEM
        yield level, f"{file.resolve()} takes {size / 2**20:.1f} MB, and its disk has {free / 2**20:,.0f} MB free."
    if earlier := backups.kept_aside(backups.folder_for(database, settings.backup_dir)):
        yield Level.NOTE, f"A new database was made beside an earlier one's backups. The last of those is {earlier}."
    if file and settings.shard_ids:
        yield Level.NOTE, "Processes can share a SQLite file only on one machine. Past that, use PostgreSQL."


async def _contents(connection: AsyncConnection) -> AsyncIterator[Finding]:
    if damage := await checks.damage(connection):
        yield Level.PROBLEM, f"The database is damaged. Restore a backup. SQLite says: {'; '.join(damage)[:300]}"
        return
    if connection.dialect.name == "postgresql":
        read_only = await connection.exec_driver_sql("SHOW default_transaction_read_only")
        if read_only.scalar() == "on":
            yield Level.PROBLEM, "The database is read-only."
    found = await migrate.revision(connection)
    if found is None:
        yield Level.NOTE, "The database is empty. The bot makes its tables when it starts."
    elif not migrate.is_current(found):
        yield Level.NOTE, f"Schema {found} is older than this release. The bot backs it up and migrates it at start."
    elif missing := await checks.missing(connection):
        yield Level.PROBLEM, f"The database lacks {', '.join(missing)}. Restore a backup."
    else:
        counts = ", ".join(f"{what}: {count:,}" for what, count in (await checks.counts(connection)).items())
        yield Level.OK, f"Schema {found} is current ({counts})."
        async for finding in _records(connection):
            yield finding


async def _records(connection: AsyncConnection) -> AsyncIterator[Finding]:
    for table in await checks.orphans(connection):
        yield Level.PROBLEM, f"Some rows of {table} have a channel_id that is not in tables. Delete them."
    count = 0
    async for record in checks.unreadable(connection):
        if (count := count + 1) <= _MOST_NAMED:
            yield Level.PROBLEM, f"Unreadable: {record}"
    if count > _MOST_NAMED:
        yield Level.PROBLEM, f"{count - _MOST_NAMED:,} more records are unreadable."
    elif not count:
        yield Level.OK, "Every record can be read."


def _writable(path: Path) -> bool:
    """Whether a file could be written there, after making any folders."""
    nearest = next(each for each in (path.absolute(), *path.absolute().parents) if os.path.exists(each))
    return os.access(nearest, os.W_OK) and nearest.is_dir() != (nearest == path.absolute())
