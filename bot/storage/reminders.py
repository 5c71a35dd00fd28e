"""The tables that have a reminder to come."""

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.schema import tables


async def coming(connection: AsyncConnection) -> list[tuple[int, int, int]]:
    """The time, server and channel of each, soonest first. The index leaves every other table unread."""
    columns = select(tables.c.remind_at, tables.c.guild_id, tables.c.channel_id)
    rows = await connection.execute(columns.where(tables.c.remind_at > 0).order_by(tables.c.remind_at))
    return [(at, guild, channel) for at, guild, channel in rows]
