"""Filling a database from a SQLite file. It is one transaction, so a running bot sees all of it or none."""

import asyncio
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from sqlalchemy import delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import backups, checks, codec, deletions, engines, migrate, records, rows, schema
from bot.storage.database import EVERYTHING, Database
from bot.storage.errors import Damaged, StorageError, Unreadable

_LOST_IDS = 1_000_000  # more characters than can have been made between a backup and the loss of the database


@dataclass(frozen=True, slots=True)
class _Posted:
    """What a restore cannot take back, because it is in Discord: a table's board, and the ids on its buttons."""

    guild: int
    next_id: int
    board: codec.Posted | None


async def restore(database: Database, file: Path, folder: Path | None) -> Path | None:
    """Replace all that the database holds. Gives the file that keeps what was replaced, if there was anything."""
    await check(database, file)
    kept = await _set_aside_if_damaged(database)
    migrate.create_file(database)
    async with database.write(EVERYTHING, foreign_keys=False) as target:
        if await migrate.revision(target) is None:
            await _fill(target, file)
            await rows.reserve_ids(target, await rows.last_id(target) + _LOST_IDS)
            return kept
        kept = await backups.make(database, folder, "replaced")
        last_id, posted = await rows.last_id(target), await _posted_in_discord(target)
        await _empty(target, kept)
        await _fill(target, file)
        await rows.reserve_ids(target, last_id)
        await _remember(target, posted)
    return kept


async def check(database: Database, file: Path) -> None:
    """Refuse a file that cannot be restored into this database."""
    if database.is_sqlite and database.file is None:
        raise StorageError("A database in memory cannot be restored.")
    if _same(file, database.file):
        raise StorageError(f"{file} is the database itself. Name a backup.")
    await _check(file)


async def move_in(database: Database, file: Path) -> None:
    """Fill a database that holds no play yet."""
    await _check(file)
    async with database.write(EVERYTHING) as target:
        if (found := await migrate.revision(target)) is not None:
            if not migrate.is_current(found) or any((await checks.counts(target)).values()):
                raise StorageError(f"The {database} is in use already. `unlucky13 restore` replaces what it holds.")
            await target.run_sync(schema.metadata.drop_all)
            await target.exec_driver_sql("DROP TABLE alembic_version")
        await _fill(target, file)


def _open(file: Path) -> Database:
    return Database(engines.file_url(file), read_only=True)


async def _check(file: Path) -> None:
    if not await asyncio.to_thread(file.is_file):
        raise StorageError(f"There is no file {file}.")
    unfit = StorageError(f"{file} is damaged, or is no backup of this bot. Nothing was changed.")
    try:
        async with _open(file) as source, source.snapshot() as connection:
            found = await migrate.revision(connection)
            if found is None or await checks.damage(connection):
                raise unfit
            if found not in migrate.revisions():
                raise StorageError(f"{file} is from a newer release (schema {found}). Upgrade the bot first.")
            if await checks.orphans(connection) or (migrate.is_current(found) and await checks.missing(connection)):
                raise unfit
    except Damaged as error:  # its words are about the bot's own database, so only the driver's are passed on
        raise unfit from error.__cause__


async def _fill(target: AsyncConnection, file: Path) -> None:
    foreign = await rows.table_names(target) - {"alembic_version"}
    if clashing := foreign & schema.metadata.tables.keys():
        raise StorageError(f"The database has another program's table {min(clashing)}. Give the bot one of its own.")
    async with _open(file) as database, database.snapshot() as source:
        await migrate.upgrade(target, str(await migrate.revision(source)))
        await rows.copy(source, target, spared=foreign)
    await migrate.upgrade(target)
    # The other notes are out of date, such as which commands Discord had then.
    await target.execute(delete(schema.notes).where(~schema.notes.c.key.startswith(deletions.NOTE)))


async def _empty(target: AsyncConnection, kept: Path) -> None:
    """Drop the tables that have been backed up, and no others."""
    async with _open(kept) as database, database.read() as connection:
        saved = await rows.table_names(connection)
    if not {"tables", "characters"} <= saved and await migrate.revision(target) not in migrate.revisions():
        raise StorageError("The database belongs to another program. Give the bot one of its own.")
    for table in reversed(await rows.tables(target)):
        if table.name in saved:
            await target.run_sync(table.drop)


async def _posted_in_discord(connection: AsyncConnection) -> dict[int, _Posted]:
    if await migrate.revision(connection) != migrate.revisions()[0] or await checks.missing(connection):
        return {}
    found, columns = {}, schema.tables.c["channel_id", "guild_id", "meta", "board"]
    for channel, guild, meta, board in await connection.execute(select(*columns)):
        with suppress(Unreadable):
            found[channel] = _Posted(guild, codec.META.load(meta).next_id, board and codec.POSTED.load(board))
    return found


async def _remember(connection: AsyncConnection, posted: dict[int, _Posted]) -> None:
    for channel, was in posted.items():
        with suppress(Unreadable):
            now = await records.load(connection, was.guild, channel)
            if was.next_id > now.meta.next_id:
                table = replace(now.table, next_id=was.next_id)
                await records.save_table(connection, now, table, now.state, now.meta, 0, 0)
        board = codec.POSTED.dump(replace(was.board, stale=True)) if was.board else None
        await connection.execute(update(schema.tables).filter_by(channel_id=channel).values(board=board))


async def _set_aside_if_damaged(database: Database) -> Path | None:
    if database.file is None or not database.file.exists():
        return None
    with suppress(Damaged):
        async with _open(database.file) as own, own.read() as connection:
            if not await checks.damage(connection):
                return None
    await database.close()
    return await asyncio.to_thread(_set_aside, database.file)


def _set_aside(file: Path) -> Path:
    kept = backups.new_name(file.parent, "damaged")
    try:
        with _unused(file):
            for suffix in ("-wal", "-shm", "-journal", ""):
                with suppress(FileNotFoundError):
                    Path(f"{file}{suffix}").rename(f"{kept}{suffix}")
    except OSError as error:
        raise StorageError(f"The damaged {file} cannot be moved aside: {error.strerror}. Is the bot stopped?") from None
    return kept


@contextmanager
def _unused(file: Path) -> Iterator[None]:
    """A file cannot be swapped under a bot that has it open: the old and the new would share one write-ahead log.

    Each open connection holds a lock on the file. SQLite cannot be asked about it, if the header is what is damaged.
    """
    if sys.platform == "win32":  # where an open file cannot be renamed
        yield
        return
    import fcntl

    with file.open("r+b") as held:
        try:
            fcntl.lockf(held, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError:
            raise StorageError("The database is damaged and in use. Stop the bot, then restore again.") from None
        yield


def _same(one: Path, other: Path | None) -> bool:
    return other is not None and one.exists() and other.exists() and one.samefile(other)
