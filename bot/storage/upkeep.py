"""What is kept only for a while: old undo images, the data of servers that are done with the bot, and small notes."""

from itertools import accumulate

from sqlalchemy import ColumnElement, LargeBinary, Table, Text, delete, exists, func, insert, select, tuple_, union
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import whereabouts
from bot.storage.schema import characters, log, metadata, notes, people, removed_guilds, tables, undo_images

RUNNING = "running with shards"
_GONE = "gone channel "
ALWAYS_UNDOABLE = 100
ROWS_AT_ONCE = 100
_LENGTH_AT_ONCE = 2**20  # so fewer if they are very long, since SQLite writes over all that it deletes


async def delete_some(connection: AsyncConnection, table: Table, *conditions: ColumnElement[bool]) -> bool:
    """Delete the first few such rows, so that no other writer waits long. Says whether there were any."""
    first = select(*table.primary_key).where(*conditions).order_by(*table.primary_key).limit(ROWS_AT_ONCE)
    lengths = [func.length(column) for column in table.c if isinstance(column.type, Text | LargeBinary)]
    found = await connection.execute(first.with_only_columns(*table.primary_key, *lengths))
    sizes = accumulate(sum(filter(None, row[len(table.primary_key) :])) for row in found)
    first = first.limit(max(sum(size <= _LENGTH_AT_ONCE for size in sizes), 1))
    result = await connection.execute(delete(table).where(tuple_(*table.primary_key).in_(first.correlate(None))))
    return bool(result.rowcount)


async def old_steps(connection: AsyncConnection, before: int) -> list[tuple[int, int, int]]:
    """The server and channel of each table with images to drop, and the last of those.

    A table's newest are never among them, so that a paused game can still be undone.
    """
    steps, newer = undo_images, undo_images.alias()
    newest = select(newer.c.number).where(newer.c.channel_id == tables.c.channel_id).order_by(newer.c.number.desc())
    spare = newest.offset(ALWAYS_UNDOABLE).limit(1).correlate(tables).scalar_subquery()
    old = select(func.max(steps.c.number)).where(steps.c.channel_id == tables.c.channel_id, steps.c.at < before)
    last = old.where(steps.c.number <= spare).scalar_subquery()
    found = await connection.execute(select(tables.c.guild_id, tables.c.channel_id, last))
    return [(guild, channel, number) for guild, channel, number in found if number]


async def drop_steps(connection: AsyncConnection, channel: int, last: int) -> bool:
    """Drop the oldest of a table's images up to `last`. Call it until it finds none."""
    return await delete_some(connection, undo_images, undo_images.c.channel_id == channel, undo_images.c.number <= last)


async def guilds(connection: AsyncConnection) -> set[int]:
    """Every server that has data here."""
    return set(await connection.scalars(union(*(select(table.c.guild_id) for table in _of_servers())))) - {0}


async def holds_anything(connection: AsyncConnection) -> bool:
    return any([await connection.scalar(select(exists().select_from(table))) for table in _of_servers()])


async def users(connection: AsyncConnection) -> set[int]:
    """Everyone who has data here."""
    owners = (select(table.c.owner_id) for table in metadata.sorted_tables if "owner_id" in table.c)
    return set(await connection.scalars(union(select(people.c.user_id), *owners)))


async def every_table(connection: AsyncConnection) -> list[tuple[int, int, int]]:
    """The server, channel and time of last play of each."""
    found = await connection.execute(select(tables.c.guild_id, tables.c.channel_id, tables.c.played_at))
    return [(guild, channel, played_at) for guild, channel, played_at in found]


async def gone_since(connection: AsyncConnection) -> dict[int, int]:
    """For each table whose channel was deleted, when the bot learned of it."""
    found = await connection.execute(select(notes).where(notes.c.key.startswith(_GONE)))
    return {int(key.removeprefix(_GONE)): int(value) for key, value in found}


async def mark_gone(connection: AsyncConnection, channel: int, now: int) -> None:
    has_table = await connection.scalar(select(exists().where(tables.c.channel_id == channel)))
    if has_table and not await note(connection, f"{_GONE}{channel}"):
        await set_note(connection, f"{_GONE}{channel}", str(now))


async def unmark_gone(connection: AsyncConnection, channel: int) -> None:
    await connection.execute(delete(notes).filter_by(key=f"{_GONE}{channel}"))


async def purge_some_of_table(connection: AsyncConnection, channel: int) -> bool:
    """Delete a little of a table, its history first. Its characters stay. Call it until it finds none."""
    await whereabouts.vacate(connection, channel)
    for table in (undo_images, log, tables):
        if await delete_some(connection, table, table.c.channel_id == channel):
            return True
    await unmark_gone(connection, channel)
    return False


async def countdowns(connection: AsyncConnection) -> dict[int, int]:
    """For each server without the bot, when the countdown to its purge starts. That may be in the future."""
    return {row.guild_id: row.removed_at for row in await connection.execute(select(removed_guilds))}


async def countdown(connection: AsyncConnection, guild: int) -> int | None:
    start: int | None = await connection.scalar(select(removed_guilds.c.removed_at).filter_by(guild_id=guild))
    return start


async def set_countdown(connection: AsyncConnection, guild: int, start: int | None) -> None:
    await connection.execute(delete(removed_guilds).filter_by(guild_id=guild))
    if start is not None:
        await connection.execute(insert(removed_guilds).values(guild_id=guild, removed_at=start))


async def last_played(connection: AsyncConnection, guild: int) -> int:
    return await connection.scalar(select(func.max(tables.c.played_at)).filter_by(guild_id=guild)) or 0


async def has_characters(connection: AsyncConnection, guild: int) -> bool:
    return bool(await connection.scalar(select(exists().where(characters.c.guild_id == guild))))


async def purge_some(connection: AsyncConnection, guild: int) -> bool:
    """Delete a little of a server's data, its history first. Call it until it finds none."""
    channels = select(tables.c.channel_id).filter_by(guild_id=guild).order_by(tables.c.channel_id).limit(ROWS_AT_ONCE)
    for table in (undo_images, log):  # what else a table has is small, and goes with it
        if await delete_some(connection, table, table.c.channel_id.in_(channels)):
            return True
    for table in (tables, *_of_servers()):
        if await delete_some(connection, table, table.c.guild_id == guild):
            return True
    return False


def _of_servers() -> list[Table]:
    return [table for table in metadata.sorted_tables if "guild_id" in table.c and table is not removed_guilds]


async def note(connection: AsyncConnection, key: str) -> str | None:
    value: str | None = await connection.scalar(select(notes.c.value).filter_by(key=key))
    return value


async def announce_change(connection: AsyncConnection) -> None:
    """Have any running bot check its boards against the database."""
    await connection.execute(delete(notes).where(notes.c.key.startswith(RUNNING)))


async def set_note(connection: AsyncConnection, key: str, value: str) -> None:
    await connection.execute(delete(notes).filter_by(key=key))
    await connection.execute(insert(notes).values(key=key, value=value))
