"""Where characters are, and how they were when they last left each table."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import replace

from sqlalchemy import delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import codec
from bot.storage.campaigns import CAMPAIGN_ID
from bot.storage.errors import Unreadable
from bot.storage.schema import absences, characters, tables
from u13core.combatant import Combatant


async def of(connection: AsyncConnection, ids: Collection[int]) -> dict[int, int]:
    """The channel of each of these characters who is at a table."""
    query = select(characters.c.id, characters.c.channel_id).where(characters.c.id.in_(ids))
    return {id_: channel for id_, channel in await connection.execute(query) if channel}


async def last_tables(connection: AsyncConnection, ids: Collection[int]) -> dict[int, int]:
    """For each of these characters who is on a roster, the channel where they are or last were."""
    query = select(characters.c.id, characters.c.roster_channel_id).where(characters.c.id.in_(ids))
    return {id_: channel for id_, channel in await connection.execute(query) if channel}


async def in_a_fight(connection: AsyncConnection, ids: Collection[int]) -> set[int]:
    """Those of these characters whose table has a fight running."""
    query = select(characters.c.id).join(tables, tables.c.channel_id == characters.c.channel_id)
    return set(await connection.scalars(query.where(characters.c.id.in_(ids), tables.c.fighting)))


async def left_by(connection: AsyncConnection, character_id: int) -> set[int]:
    """The channels of the tables that they have left."""
    return set(await connection.scalars(select(absences.c.channel_id).filter_by(character_id=character_id)))


async def has_travelled(connection: AsyncConnection, character_id: int) -> bool:
    """Whether they are at a table, or have left one."""
    left = await connection.scalar(select(absences.c.channel_id).filter_by(character_id=character_id).limit(1))
    return bool(left or await of(connection, [character_id]))


async def move(
    connection: AsyncConnection, channels: Mapping[int, int | None], *, keep_on_roster: bool = False
) -> None:
    """None is no table. That takes a character off their campaign's roster too, unless they are kept on it."""
    for channel in set(channels.values()):
        roster = {"roster_channel_id": channel} if channel or not keep_on_roster else {}
        going = characters.c.id.in_([id_ for id_, to in channels.items() if to == channel])
        await connection.execute(update(characters).where(going).values(channel_id=channel, **roster))


async def enroll(connection: AsyncConnection, ids: Collection[int], channel: int) -> None:
    """Put those of them who are at no table on the roster of that channel's campaign."""
    unseated = update(characters).where(characters.c.id.in_(ids), characters.c.channel_id.is_(None))
    await connection.execute(unseated.values(roster_channel_id=channel))


async def vacate(connection: AsyncConnection, channel: int) -> None:
    """Before a table is deleted. Those in a thread stay on the roster of its channel's campaign."""
    table = (
        await connection.execute(select(tables.c.guild_id, tables.c.parent_id).filter_by(channel_id=channel))
    ).first()
    if table:
        theirs = update(characters).filter_by(guild_id=table.guild_id, roster_channel_id=channel)
        await connection.execute(theirs.values(channel_id=None, roster_channel_id=table.parent_id))


async def roster(connection: AsyncConnection, guild: int, campaign_ids: Collection[int]) -> list[int]:
    """The ids of these campaigns' characters, from the table that was played last on."""
    query = select(characters.c.id).join(tables, tables.c.channel_id == characters.c.roster_channel_id)
    query = query.where(characters.c.guild_id == guild, CAMPAIGN_ID.in_(campaign_ids))
    order = tables.c.played_at.desc(), tables.c.channel_id.desc(), characters.c.id
    return list(await connection.scalars(query.order_by(*order)))


async def note_departure(connection: AsyncConnection, channel: int, character: Combatant) -> None:
    key = {"channel_id": channel, "character_id": character.id}
    await connection.execute(delete(absences).filter_by(**key))
    await connection.execute(insert(absences).values(**key, left_as=_state(character)))


async def note_return(connection: AsyncConnection, channel: int, character: Combatant) -> None:
    theirs = update(absences).filter_by(channel_id=channel, character_id=character.id)
    await connection.execute(theirs.values(returned_as=_state(character)))


async def last_absences(connection: AsyncConnection, channel: int) -> dict[int, tuple[Combatant, Combatant | None]]:
    """Each character who has left this table: as they left, and as they returned if they have."""
    query = select(absences.c.character_id, absences.c.left_as, absences.c.returned_as).filter_by(channel_id=channel)
    found = {}
    for id_, left, returned in await connection.execute(query):
        with suppress(Unreadable):
            found[id_] = codec.CHARACTER.load(left), codec.CHARACTER.load(returned) if returned else None
    return found


def sheet_of(character: Combatant) -> Combatant:
    """As an absence keeps it. It names no player, who may change, nor the weapon in hand, which is no news."""
    return replace(character, id=0, owner=None, wields="")


def _state(character: Combatant) -> str:
    return codec.CHARACTER.dump(sheet_of(character))
