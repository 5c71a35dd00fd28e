"""Finding and erasing the rows that concern one person."""

from collections.abc import AsyncIterator, Callable, Collection, Mapping
from typing import Any

from sqlalchemy import Table, bindparam, delete, func, select, union, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import campaigns, codec, history
from bot.storage.database import Database
from bot.storage.schema import characters, log, metadata, people, saved_requests, tables
from u13core.events import Event
from u13core.ids import Id
from u13core.tree import ids_in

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
    runs = {guild for guild, campaign in await campaigns.readable(connection) if user in ids_in(campaign, Id.USER)}
    return sorted(runs.union(await connection.scalars(union(seen_at, asked_about, *owned))))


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
    """Each log entry that the user made or appears in, and if asked the rows of their `private` actions.

    Other work gets a turn between batches, and no connection is held meanwhile.
    """
    query = select(log).filter_by(channel_id=channel).order_by(log.c.number).limit(_BATCH)
    query = query if private else query.where(log.c.events.is_not(None))
    while True:
        async with database.read() as connection:
            rows = (await connection.execute(query.where(log.c.number > after))).all()
        for entry in map(history.read_entry, rows):
            after = entry.number
            if entry.user == user or user in ids_in(entry.events, Id.USER):
                yield entry
        if len(rows) < _BATCH:
            return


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
