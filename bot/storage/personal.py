"""Finding and erasing the rows that concern one person."""

from collections.abc import AsyncIterator

from sqlalchemy import ColumnElement, delete, func, select, union, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import history
from bot.storage.schema import beasts, characters, log, people, tables


async def guilds(connection: AsyncConnection, user: int) -> list[int]:
    """The servers that hold anything about the user. 0 stands for DMs."""
    seen_at = select(tables.c.guild_id).join(people).where(people.c.user_id == user)
    owned = (select(table.c.guild_id).filter_by(owner_id=user) for table in (characters, beasts))
    return sorted(await connection.scalars(union(seen_at, *owned)))


async def channels(connection: AsyncConnection, guild: int, user: int) -> list[int]:
    seen_at = select(tables.c.channel_id).filter_by(guild_id=guild).join(people).where(people.c.user_id == user)
    return sorted(await connection.scalars(seen_at))


async def count_owned(connection: AsyncConnection, guild: int, user: int) -> dict[str, int]:
    counting = {table.name: select(func.count()).select_from(table) for table in (characters, beasts)}
    return {
        name: await connection.scalar(query.filter_by(guild_id=guild, owner_id=user)) or 0
        for name, query in counting.items()
    }


async def entries(connection: AsyncConnection, channel: int, user: int) -> AsyncIterator[history.LogEntry]:
    """Each log entry that the user made or may appear in, read a batch at a time."""
    query, last = select(log).where(_concerns(channel, user)).order_by(log.c.number).limit(250), 0
    while rows := (await connection.execute(query.where(log.c.number > last))).all():
        last = rows[-1].number
        for row in rows:
            yield history.read_entry(row)


async def count_entries(connection: AsyncConnection, channel: int, user: int) -> int:
    return await connection.scalar(select(func.count()).where(_concerns(channel, user))) or 0


async def leave_table(connection: AsyncConnection, channel: int, user: int) -> None:
    """Take the user's id and name off a table's log and its list of people."""
    authored = update(log).filter_by(channel_id=channel, user_id=user)
    await connection.execute(authored.values(user_id=0, user_name="", interaction_id=None))
    await connection.execute(delete(people).filter_by(channel_id=channel, user_id=user))


async def delete_table(connection: AsyncConnection, channel: int) -> None:
    await connection.execute(delete(tables).filter_by(channel_id=channel))


async def delete_owned(connection: AsyncConnection, guild: int, user: int) -> None:
    for table in (characters, beasts):
        await connection.execute(delete(table).filter_by(guild_id=guild, owner_id=user))


def _concerns(channel: int, user: int) -> ColumnElement[bool]:
    involved = (log.c.user_id == user) | log.c.events.contains(str(user))
    return (log.c.channel_id == channel) & log.c.events.is_not(None) & involved
