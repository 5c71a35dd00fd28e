"""Someone's latest free-form rolls at a table, found without reading the whole log."""

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.history import LogEntry, read_entry
from bot.storage.schema import log

ENTRIES_SEARCHED = 1_000
MOST = 50


async def latest(connection: AsyncConnection, channel: int, user: int, newest: int) -> list[LogEntry]:
    """Newest first. `newest` is the number of the table's last entry."""
    theirs = select(log).filter_by(channel_id=channel, user_id=user).where(log.c.number > newest - ENTRIES_SEARCHED)
    rolls = theirs.where(log.c.events.contains('"type":"roll"')).order_by(log.c.number.desc()).limit(MOST)
    return [read_entry(row) for row in await connection.execute(rolls)]
