"""A thread follows its channel's GMs and settings, until a GM does something there and so makes it a table."""

from dataclasses import replace

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import records


async def inherit(connection: AsyncConnection, stored: records.Stored, parent: int) -> records.Stored:
    """A table as it was loaded or, if it follows the channel `parent`, with that one's GMs and settings."""
    if not parent or (stored.exists and not stored.meta.follows):
        return stored
    channel = await records.outline(connection, stored.guild, parent)
    gm_since = stored.meta.gm_since if stored.meta.gms else stored.meta.entries + 1
    meta = replace(stored.meta, gms=channel.meta.gms, sharing=channel.meta.sharing, gm_since=gm_since, follows=True)
    table = replace(stored.table, rules=channel.table.rules)
    return replace(stored, table=table, meta=meta, state=records.table_state(table))
