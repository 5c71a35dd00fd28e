"""Opening the database, and the daily chores: old undo images, servers that removed the bot, backups."""

import asyncio
import logging
from collections.abc import Callable, Collection

from bot.engine.game import Game
from bot.storage import backups, deletions, migrate, upkeep

_log = logging.getLogger(__name__)

DAY = 86_400
GRACE_DAYS = 30
IDLE_DAYS = 365


async def open_database(game: Game) -> None:
    async def back_up(revision: str) -> None:
        path = await backups.make(game.database, game.settings.backup_dir, f"before-{revision}")
        _log.info("Backed up the database to %s before migrating it", path)

    await migrate.migrate(game.database, back_up)


async def set_removed(game: Game, guild: int, at: int | None) -> None:
    async with game.database.write(guild) as connection:
        await upkeep.set_countdown(connection, guild, at)


async def used_without_the_bot(game: Game, guild: int, at: int, *, installed: bool) -> None:
    """Put off a server's purge, for this use and the rest of the day's. `installed` is false for a person's own app."""
    start = _after_use(at, installed=installed)
    async with game.database.write(guild) as connection:
        await upkeep.set_countdown(connection, guild, max(start, await upkeep.countdown(connection, guild) or 0))


def _after_use(at: int, *, installed: bool) -> int:
    """Discord does not say when a server removes commands that came without the bot, so those get a long wait."""
    return at + DAY + (IDLE_DAYS - GRACE_DAYS) * DAY * installed


async def sweep(game: Game, now: int, joined: Collection[int], ours: Callable[[int], bool]) -> None:
    """`joined` are the servers that have the bot, in an outage or not. `ours` says which this process answers for."""
    try:
        await _count_down(game, now, joined, ours)
        if ours(0):  # what concerns no one server is done once, by the process with the first shard
            await _drop_old_steps(game, now - game.settings.undo_days * DAY)
        await game.database.flush()
    finally:  # a database that refuses writes is the one that most needs a backup
        await back_up(game, now)


async def back_up(game: Game, now: int) -> None:
    """Make today's backup if it is due, and delete those that have expired. The process with the first shard does.

    A database with nothing in it gets none, which would only take the place of a good one.
    """
    database, folder, keep = game.database, game.settings.backup_dir, game.settings.backup_keep
    if 0 not in (game.settings.shard_ids or (0,)) or (database.is_sqlite and not database.file):
        return
    try:
        async with database.read() as connection:
            used = await upkeep.holds_anything(connection)
        if used and keep and (path := await backups.make_daily(database, folder, now)):
            _log.info("Backed up the database to %s", path)
        if backups.folder_for(database, folder).exists():
            await deletions.save(database, folder)
    finally:  # which may make room on a full disk
        await asyncio.to_thread(backups.expire, database, folder, keep, now)


async def _count_down(game: Game, now: int, joined: Collection[int], ours: Callable[[int], bool]) -> None:
    """Days on which the bot was down do not count, since nobody could use it. After a restore, none before it do."""
    key = f"last sweep of shards {sorted(game.settings.shard_ids or ())}"
    swept = await note(game, key) or ""
    missed = max(0, (now - int(swept if swept.isdecimal() else 0)) // DAY - 1) * DAY
    async with game.database.read() as connection:
        guilds, counting = await upkeep.guilds(connection), await upkeep.countdowns(connection)
    for guild in filter(ours, guilds | counting.keys()):
        if guild not in joined:
            await _reconsider(game, guild, now, missed)
        elif guild in counting:
            await set_removed(game, guild, None)
    await set_note(game, key, str(now))


async def _reconsider(game: Game, guild: int, now: int, missed: int) -> None:
    async with game.database.write(guild) as connection:
        was, played = await upkeep.countdown(connection, guild), await upkeep.last_played(connection, guild)
        start = now if was is None else max(was, min(now, was + missed))
        if was is not None and played > was:  # play that was not recorded as use, as an older release left it
            start = max(start, _after_use(played, installed=await upkeep.has_characters(connection, guild)))
        if start != was:
            await upkeep.set_countdown(connection, guild, start)
    while start <= now - GRACE_DAYS * DAY:
        async with game.database.write(guild) as connection:
            if await upkeep.countdown(connection, guild) != start:  # it has just come back
                return
            if not await upkeep.purge_some(connection, guild):
                await upkeep.set_countdown(connection, guild, None)
                await deletions.add(connection, f"server {guild}")
                _log.info("Purged server %d, which neither has the bot nor uses it", guild)
                return


async def _drop_old_steps(game: Game, before: int) -> None:
    async with game.database.read() as connection:
        crowded = await upkeep.old_steps(connection, before)
    for guild, channel, last in crowded:
        await game.drop_steps(guild, channel, last)


async def note(game: Game, key: str) -> str | None:
    async with game.database.read() as connection:
        return await upkeep.note(connection, key)


async def set_note(game: Game, key: str, value: str) -> None:
    async with game.database.write(0) as connection:
        await upkeep.set_note(connection, key, value)
