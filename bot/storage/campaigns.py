"""Campaigns, and which tables belong to each.

A table names its campaign in `campaign_id`. A thread that names none belongs to the campaign of its channel.
"""

import secrets
from contextlib import suppress
from dataclasses import replace

from sqlalchemy import delete, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import codec, traces
from bot.storage.codec import Campaign, TableMeta
from bot.storage.errors import Unreadable
from bot.storage.schema import campaigns, people, tables

_PARENT = tables.alias()
_PARENTS_CAMPAIGN = select(_PARENT.c.campaign_id).where(_PARENT.c.channel_id == tables.c.parent_id)
CAMPAIGN_ID = func.coalesce(tables.c.campaign_id, _PARENTS_CAMPAIGN.correlate(tables).scalar_subquery())
"""For a query of `tables`: the campaign that each belongs to."""


def new_id() -> int:
    """Random, so that copying a database has no counter to carry over."""
    return 1 + secrets.randbits(62)


async def save(connection: AsyncConnection, guild: int, campaign: Campaign) -> None:
    state = codec.CAMPAIGN.dump(replace(campaign, id=0))
    updated = await connection.execute(update(campaigns).filter_by(id=campaign.id).values(state=state))
    if not updated.rowcount:
        await connection.execute(insert(campaigns).values(id=campaign.id, guild_id=guild, state=state))


async def assign(connection: AsyncConnection, channel: int, campaign_id: int | None) -> None:
    await connection.execute(update(tables).filter_by(channel_id=channel).values(campaign_id=campaign_id))


async def readable(connection: AsyncConnection, guild: int | None = None) -> list[tuple[int, Campaign]]:
    """Each campaign of one server, or of all, with its server."""
    query, found = select(campaigns) if guild is None else select(campaigns).filter_by(guild_id=guild), []
    for row in await connection.execute(query):
        with suppress(Unreadable):
            found.append((row.guild_id, codec.read_campaign(row.id, row.state)))
    return found


async def run_by(connection: AsyncConnection, guild: int, user: int) -> list[Campaign]:
    return [campaign for _, campaign in await readable(connection, guild) if user in campaign.gms]


async def delete_unreadable(connection: AsyncConnection, guild: int, user: int) -> None:
    """Those of someone's own campaigns that cannot be read, and so cannot be shown to be free of them."""
    unreadable = campaigns.c.id.not_in([campaign.id for _, campaign in await readable(connection, guild)])
    theirs = campaigns.c.id.in_(select(CAMPAIGN_ID).select_from(tables.join(people)).where(people.c.user_id == user))
    await connection.execute(delete(campaigns).filter_by(guild_id=guild).where(unreadable, theirs))


async def erase_person(connection: AsyncConnection, guild: int, user: int) -> None:
    for _, campaign in await readable(connection, guild):
        if (without := traces.without_person(campaign, user)) != campaign:
            await save(connection, guild, without)


async def tables_of(connection: AsyncConnection, guild: int, campaign_id: int) -> dict[int, TableMeta]:
    """What each of the campaign's tables keeps, by channel, as far as that can be read."""
    query = select(tables.c.channel_id, tables.c.meta).where(tables.c.guild_id == guild, CAMPAIGN_ID.in_([campaign_id]))
    found = {}
    for channel, meta in await connection.execute(query):
        with suppress(Unreadable):
            found[channel] = codec.META.load(meta)
    return found
