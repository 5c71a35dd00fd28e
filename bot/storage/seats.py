"""Characters across a server's tables: where each sits, and whose it is."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass

from sqlalchemy import select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import codec
from bot.storage.errors import Unreadable
from bot.storage.schema import characters, links, people, tables

_MOST_READ = 500


@dataclass(frozen=True, slots=True)
class Seat:
    """A table that refers to a character."""

    channel: int
    fighting: bool
    gms: tuple[int, ...]


async def elsewhere(connection: AsyncConnection, channel: int, ids: Collection[int]) -> list[Seat]:
    """The other tables of any of these characters: those in a fight first, and then the most recently played."""
    theirs = select(links.c.channel_id).where(links.c.character_id.in_(ids), links.c.channel_id != channel)
    query = select(tables.c.channel_id, tables.c.fighting, tables.c.desk).where(tables.c.channel_id.in_(theirs))
    query = query.order_by(tables.c.fighting.desc(), tables.c.played_at.desc(), tables.c.channel_id.desc())
    found = []
    for other, fighting, desk in await connection.execute(query.limit(_MOST_READ)):
        with suppress(Unreadable):
            found.append(Seat(other, fighting, codec.META.load(desk).gms))
    return found


async def run_by(connection: AsyncConnection, guild: int, gm: int, most: int) -> list[int]:
    """The ids of up to `most` characters who sit at this GM's tables, from the most recently played table on."""
    query = select(tables.c.desk, tables.c.state).filter_by(guild_id=guild).join(people).where(people.c.user_id == gm)
    seated: dict[int, None] = {}
    for desk, state in await connection.execute(query.order_by(tables.c.played_at.desc()).limit(_MOST_READ)):
        with suppress(Unreadable):
            meta = codec.META.load(desk)
            if gm in meta.gms and len(seated) < most and meta.links - seated.keys():
                seated |= dict.fromkeys(codec.TABLE.load(state).party)
    return list(seated)[:most]


async def set_owner(connection: AsyncConnection, character_id: int, owner: int) -> None:
    await connection.execute(update(characters).filter_by(id=character_id).values(owner_id=owner))
