"""Finding and erasing the rows that concern one person."""

import asyncio
from collections.abc import AsyncIterator, Callable, Collection, Mapping
from typing import Any

from sqlalchemy import ColumnElement, Table, bindparam, delete, func, select, union, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import codec, history
from bot.storage.database import Database
from bot.storage.schema import campaigns, characters, log, metadata, people, saved_requests, tables
from u13core.events import Event

_BATCH = 100
_REWRITE = update(log).where(log.c.channel_id == bindparam("channel"), log.c.number == bindparam("entry"))


def owned_tables() -> list[Table]:
    """The tables of the schema whose rows each belong to one person on one server."""
    return [table for table in metadata.sorted_tables if "owner_id" in table.c]


async def guilds(connection: AsyncConnection, user: int) -> list[int]:
    """The servers that hold anything about the user. 0 stands for DMs."""
    seen_at = select(tables.c.guild_id).join(people).where(people.c.user_id == user)
    owned = (select(table.c.guild_id).filter_by(owner_id=user) for table in owned_tables())
    asked_about = select(saved_requests.c.guild_id).filter_by(about_id=user)
    runs = select(campaigns.c.guild_id).where(campaigns.c.state.contains(str(user)))
    return sorted(await connection.scalars(union(seen_at, asked_about, runs, *owned)))


async def channels(connection: AsyncConnection, guild: int, user: int) -> list[int]:
    seen_at = select(tables.c.channel_id).filter_by(guild_id=guild).join(people).where(people.c.user_id == user)
    return sorted(await connection.scalars(seen_at))


async def count_owned(connection: AsyncConnection, user: int) -> dict[str, int]:
    counting = {table.name: select(func.count()).where(table.c.owner_id == user) for table in owned_tables()}
    return {name: await connection.scalar(query) or 0 for name, query in counting.items()}


async def owned_rows(connection: AsyncConnection, table: Table, guild: int, user: int) -> list[Mapping[str, Any]]:
    rest = (column for column in table.c if column.name not in ("guild_id", "owner_id"))
    found = await connection.execute(select(*rest).filter_by(guild_id=guild, owner_id=user))
    return [dict(row) for row in found.mappings()]


async def of_others(connection: AsyncConnection, ids: Collection[int], user: int) -> set[int]:
    """Those of these characters who now belong to someone else."""
    found = select(characters.c.id).where(characters.c.id.in_(ids), characters.c.owner_id != user)
    return set(await connection.scalars(found))


async def delete_owned(connection: AsyncConnection, guild: int, user: int) -> None:
    for table in reversed(owned_tables()):
        await connection.execute(delete(table).filter_by(guild_id=guild, owner_id=user))
    await connection.execute(delete(saved_requests).filter_by(guild_id=guild, about_id=user))


async def entries(
    database: Database, channel: int, user: int, after: int, *, private: bool = False
) -> AsyncIterator[history.LogEntry]:
    """Each log entry that the user made or may appear in, and if asked the rows of their `private` actions.

    Other work gets a turn after each, and no connection is held meanwhile.
    """
    query = select(log).where(_concerns(channel, user)).order_by(log.c.number).limit(_BATCH)
    query = query if private else query.where(log.c.events.is_not(None))
    while True:
        async with database.read() as connection:
            rows = (await connection.execute(query.where(log.c.number > after))).all()
        for row in rows:
            after = row.number
            yield history.read_entry(row)
            await asyncio.sleep(0)
        if len(rows) < _BATCH:
            return


async def count_entries(connection: AsyncConnection, channel: int, user: int) -> int:
    return await connection.scalar(select(func.count()).where(_concerns(channel, user), log.c.events.is_not(None))) or 0


async def rewrite_entries(
    connection: AsyncConnection,
    channel: int,
    user: int,
    numbers: Collection[int],
    change: Callable[[tuple[Event, ...]], tuple[Event, ...]],
) -> None:
    """Change these entries' events, and take the user's id and name off those that they made."""
    these = (log.c.channel_id == channel) & log.c.number.in_(numbers)
    rows = await connection.execute(select(log).where(these, log.c.events.is_not(None)))
    if changed := [
        {"channel": channel, "entry": entry.number, "events": codec.EVENTS.dump(events)}
        for entry in map(history.read_entry, rows)
        if (events := change(entry.events)) != entry.events
    ]:
        await connection.execute(_REWRITE, changed)
    authored = update(log).where(these, log.c.user_id == user)
    await connection.execute(authored.values(user_id=0, user_name="", interaction_id=None))


async def leave_table(connection: AsyncConnection, channel: int, user: int) -> None:
    await connection.execute(delete(people).filter_by(channel_id=channel, user_id=user))


async def delete_table(connection: AsyncConnection, channel: int) -> None:
    await connection.execute(delete(tables).filter_by(channel_id=channel))


def _concerns(channel: int, user: int) -> ColumnElement[bool]:
    """The search of the text only spares reading entries that cannot hold the id. Their fields say which do."""
    return (log.c.channel_id == channel) & ((log.c.user_id == user) | log.c.events.contains(str(user)))
