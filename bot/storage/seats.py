"""Characters across a server's tables: where each sits, and whose it is."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass

from sqlalchemy import func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import campaigns, codec, schema
from bot.storage.errors import Unreadable
from bot.storage.schema import characters, links, tables

_MOST_READ = 500
_MOST_OPENED = 100
_MOST_BYTES = 2**21  # so fewer are opened if they are very large


@dataclass(frozen=True, slots=True)
class Seat:
    """A table that refers to a character."""

    channel: int
    fighting: bool
    gms: tuple[int, ...]


async def elsewhere(connection: AsyncConnection, channel: int, ids: Collection[int]) -> list[Seat]:
    """The other tables of any of these characters: those in a fight first, and then the most recently played.

    Of very many, those in the oldest channels are given, so that nobody can crowd a table out by making new ones.
    """
    theirs = select(links.c.channel_id).where(links.c.character_id.in_(ids), links.c.channel_id != channel)
    theirs = theirs.distinct().order_by(links.c.channel_id).limit(_MOST_OPENED)
    query = select(tables.c.channel_id, tables.c.fighting, schema.campaigns.c.state)
    query = query.select_from(tables).outerjoin(schema.campaigns, schema.campaigns.c.id == campaigns.CAMPAIGN_ID)
    query = query.where(tables.c.channel_id.in_(theirs))
    query = query.order_by(tables.c.fighting.desc(), tables.c.played_at.desc(), tables.c.channel_id.desc())
    found = []
    for other, fighting, state in await connection.execute(query):
        with suppress(Unreadable):
            found.append(Seat(other, fighting, codec.CAMPAIGN.load(state).gms if state else ()))
    return found


async def at_limit(connection: AsyncConnection, channel: int, ids: Collection[int], most: int) -> set[int]:
    """Those of these characters who have `most` other tables."""
    theirs = select(links.c.character_id).where(links.c.character_id.in_(ids), links.c.channel_id != channel)
    return set(await connection.scalars(theirs.group_by(links.c.character_id).having(func.count() >= most)))


async def run_by(connection: AsyncConnection, guild: int, gm: int) -> list[int]:
    """The ids of the characters who sit at this GM's tables, from the most recently played table on."""
    theirs = [campaign.id for campaign in await campaigns.run_by(connection, guild, gm)]
    query = (
        select(tables.c.channel_id, tables.c.desk).filter_by(guild_id=guild).where(campaigns.CAMPAIGN_ID.in_(theirs))
    )
    seated: dict[int, None] = {}
    room = _MOST_BYTES
    for channel, desk in await connection.execute(query.order_by(tables.c.played_at.desc()).limit(_MOST_READ)):
        with suppress(Unreadable):
            meta = codec.META.load(desk)
            if room > 0 and meta.links - seated.keys():
                state = await connection.scalar(select(tables.c.state).filter_by(channel_id=channel)) or ""
                seated |= dict.fromkeys(codec.OUTLINE.load(state).party)
                room -= max(len(state), _MOST_BYTES // _MOST_OPENED)
    return list(seated)


async def set_owner(connection: AsyncConnection, character_id: int, owner: int) -> None:
    await connection.execute(update(characters).filter_by(id=character_id).values(owner_id=owner))
