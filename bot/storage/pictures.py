"""The pictures that go with narration. Discord's links expire, so the bot keeps a copy of its own."""

import base64

from sqlalchemy import delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.history import LogEntry
from bot.storage.schema import pictures

KEPT_A_SERVER = 200


async def add(connection: AsyncConnection, guild: int, channel: int, entry: LogEntry, image: bytes) -> None:
    """A server's oldest picture makes room. It stays on its card in Discord."""
    row = {"guild_id": guild, "channel_id": channel, "number": entry.number, "owner_id": entry.user, "at": entry.at}
    await connection.execute(insert(pictures).values(**row, image=base64.b64encode(image).decode()))
    newest_first = select(pictures.c.channel_id, pictures.c.number).order_by(
        pictures.c.at.desc(), pictures.c.number.desc()
    )
    for old in await connection.execute(newest_first.filter_by(guild_id=guild).offset(KEPT_A_SERVER)):
        await connection.execute(delete(pictures).filter_by(channel_id=old.channel_id, number=old.number))


async def get(connection: AsyncConnection, channel: int, number: int) -> bytes | None:
    text = await connection.scalar(select(pictures.c.image).filter_by(channel_id=channel, number=number))
    return base64.b64decode(text) if text else None
