"""Deleting what is no longer needed, and deleting it again from a database that was restored."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from pathlib import Path

from bot.engine.services import Services
from bot.features.data.actions import erasing
from bot.storage import backups, deletions, engines, migrate, restoring, upkeep
from bot.storage.database import Database
from bot.storage.deletions import Deletions
from bot.storage.errors import StorageError

_log = logging.getLogger(__name__)

GRACE_SECONDS = 30 * 86_400


async def channel_deleted(services: Services, guild: int, channel: int, now: int) -> None:
    """Start the countdown of a channel's table, unless it has begun or there is no table."""
    async with services.database.write(guild) as connection:
        await upkeep.mark_gone(connection, channel, now)


async def sweep_channels(
    services: Services, now: int, is_gone: Callable[[int, int, int], Awaitable[bool | None]]
) -> None:
    """Purge the tables of channels that were deleted 30 days ago.

    `is_gone` is given a server, a channel and its time of last play, and gives None where it cannot know. Nothing is
    purged unless it says so today.
    """
    async with services.database.read() as connection:
        tables, gone = await upkeep.every_table(connection), await upkeep.gone_since(connection)
    for guild, channel, played_at in tables:
        answer = await is_gone(guild, channel, played_at)
        if answer and channel not in gone:
            await channel_deleted(services, guild, channel, now)
        elif answer and gone[channel] <= now - GRACE_SECONDS:
            await _purge_table(services.database, guild, channel)
            await deletions.record(services.database, services.settings.backup_dir, f"channel {channel}")
            await services.database.flush()
            _log.info("Purged the table of channel %d, which was deleted", channel)
        elif answer is False and channel in gone:
            async with services.database.write(guild) as connection:
                await upkeep.unmark_gone(connection, channel)
    for channel in gone.keys() - {channel for _, channel, _ in tables}:  # it went with its server
        async with services.database.write(0) as connection:
            await upkeep.unmark_gone(connection, channel)


async def _purge_table(database: Database, guild: int, channel: int) -> None:
    more = True
    while more:
        async with database.write(guild) as connection:
            more = await upkeep.purge_some_of_table(connection, channel)


async def restore(services: Services, file: Path) -> tuple[Path | None, int]:
    """Restore a backup, without what has been deleted since.

    Gives the copy of what it replaced, and the number of deletions that it repeated. They are repeated on a scratch
    copy, so that a running bot never sees what was deleted.
    """
    database, folder = services.database, services.settings.backup_dir
    await restoring.check(database, file)
    known = await asyncio.to_thread(deletions.read, deletions.files_for_restore(database, folder, file))
    known |= deletions.lacking(await _noted(database.url.render_as_string(hide_password=False)), known)
    pending = deletions.lacking(known, await _noted(engines.file_url(file)))
    if not pending:
        kept = await restoring.restore(database, file, folder)
    else:
        with backups.scratch_file(backups.folder_for(database, folder)) as draft:
            scratch = Services(
                services.settings.model_copy(update={"database_url": engines.file_url(draft)}), services.dice
            )
            async with scratch.database:
                await restoring.restore(scratch.database, file, None)
                await _repeat(scratch, pending)
            kept = await restoring.restore(database, draft, folder)
    await catch_up(services)  # with any that were made meanwhile
    await database.flush()
    return kept, len(pending)


async def catch_up(services: Services) -> None:
    """Repeat the deletions that the database lacks, as it does when a backup was copied over it by hand."""
    database = services.database
    if database.file or not database.is_sqlite:
        known = await asyncio.to_thread(deletions.read, [deletions.file_for(database, services.settings.backup_dir)])
        async with database.read() as connection:
            done = await deletions.in_database(connection)
        await _repeat(services, deletions.lacking(known, done))


async def _noted(url: str) -> Deletions:
    """A database that is lost or damaged has none to give."""
    try:
        async with Database(url, read_only=True) as database, database.read() as connection:
            return await deletions.in_database(connection) if await migrate.revision(connection) else {}
    except StorageError:
        return {}


async def _repeat(services: Services, pending: Deletions) -> None:
    if not pending:
        return
    database = services.database
    async with database.read() as connection:
        users, guilds = await upkeep.users(connection), await upkeep.guilds(connection)
        tables = await upkeep.every_table(connection)
    for guild in guilds:
        more = f"server {guild}" in pending
        while more:
            async with database.write(guild) as connection:
                more = await upkeep.purge_some(connection, guild)
    for guild, channel, _ in tables:
        if f"channel {channel}" in pending:
            await _purge_table(database, guild, channel)
    for user in users:
        if deletions.person(user) in pending:
            await erasing.erase(services, user, [])
    async with database.write(0) as connection:
        for subject, at in pending.items():
            await deletions.mark_done(connection, subject, at)
    await database.flush()
