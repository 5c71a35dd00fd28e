"""A table and its characters: loaded in one statement, and saved in as few as what changed allows."""

import logging
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, NamedTuple

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    LargeBinary,
    Select,
    Text,
    bindparam,
    cast,
    delete,
    func,
    insert,
    literal_column,
    null,
    select,
    union_all,
)
from sqlalchemy import update as sql_update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import codec
from bot.storage.codec import Campaign, Posted, TableMeta
from bot.storage.errors import Unreadable
from bot.storage.fast_sqlite import FastStatement
from bot.storage.schema import Utf8, campaigns, characters, links, log, people, tables
from u13core.belongings import EMPTY_STASH
from u13core.combatant import Combatant
from u13core.ids import Id
from u13core.moves import travel
from u13core.table import Table
from u13core.tree import ids_in

_log = logging.getLogger(__name__)


UNKNOWN_PARENT = 0
"""The `parent_id` of a thread that an earlier release stored as following its channel, without saying which."""

# One statement loads a table. The first column says what each row is: one of these, or a character's id.
_TABLE_ROW, _REPEAT_ROW, _CAMPAIGN_ROW, _PARENTS_CAMPAIGN_ROW = 0, -1, -2, -3
_CHANNEL = bindparam("channel", type_=BigInteger)
_NO_TEXT, _NO_BYTES, _NO_ID = cast(null(), Text), cast(null(), LargeBinary), cast(null(), BigInteger)
_SHEET = Utf8(characters.c.state)


class _Row(NamedTuple):
    key: Any
    state: Any = _NO_TEXT
    meta: Any = _NO_TEXT
    board: Any = _NO_TEXT
    sheet: Any = _NO_BYTES
    campaign_id: Any = _NO_ID
    channel_id: Any = _NO_ID  # a thread's channel, or the one that a character is in


def _select(key: int | ColumnElement[int], **columns: Any) -> Select[*tuple[Any, ...]]:
    return select(*_Row(literal_column(str(key), BigInteger) if isinstance(key, int) else key, **columns))


def _campaign_of(key: int, channel: ColumnElement[int]) -> Select[*tuple[Any, ...]]:
    row = _select(key, state=campaigns.c.state, campaign_id=campaigns.c.id)
    return row.join(tables, tables.c.campaign_id == campaigns.c.id).where(tables.c.channel_id == channel)


_THREAD = tables.alias()
_STORED_PARENT = select(_THREAD.c.parent_id).where(_THREAD.c.channel_id == _CHANNEL).scalar_subquery()
_CHARACTER_ROWS = _select(characters.c.id, sheet=_SHEET, channel_id=characters.c.channel_id)
_OWN_ROW = _select(
    _TABLE_ROW, state=tables.c.state, meta=tables.c.meta, board=tables.c.board, channel_id=tables.c.parent_id
).where(tables.c.channel_id == _CHANNEL)
_ROWS = union_all(
    _OWN_ROW,
    _campaign_of(_CAMPAIGN_ROW, _CHANNEL),
    _campaign_of(_PARENTS_CAMPAIGN_ROW, func.coalesce(bindparam("parent", type_=BigInteger), _STORED_PARENT)),
    _CHARACTER_ROWS.join(links, links.c.character_id == characters.c.id).where(links.c.channel_id == _CHANNEL),
    _CHARACTER_ROWS.where(characters.c.guild_id == bindparam("guild"), characters.c.owner_id == bindparam("user")),
    _select(_REPEAT_ROW).where(log.c.interaction_id == bindparam("interaction")),
)
_UPDATE_TABLE = sql_update(tables).where(tables.c.channel_id == _CHANNEL)
_LOAD = FastStatement(_ROWS)
_SAVE_TABLE = FastStatement(_UPDATE_TABLE, "state", "meta", "fighting", "remind_at", "played_at")
_UPDATE_CHARACTER = sql_update(characters).where(characters.c.id == bindparam("character"))
_SAVE_CHARACTER = FastStatement(_UPDATE_CHARACTER, "state")
_EMPTY = codec.TABLE.dump(Table())


@dataclass(frozen=True, slots=True)
class Stored:
    """A table as it stands in the database, with its own characters and those of the user it was loaded for."""

    channel: int
    guild: int
    table: Table
    meta: TableMeta
    posted: Posted
    state: str
    exists: bool
    repeated: bool  # the interaction that it was loaded for has been applied already
    campaign: Campaign = field(default_factory=Campaign)  # the one that it belongs to
    campaign_id: int | None = None  # the one that it names, which a thread that follows its channel does not
    parent: int = 0  # a thread's channel
    parent_campaign_id: int | None = None
    parent_is_new: bool = False  # it is yet to be stored
    places: Mapping[int, int] = field(default_factory=dict)  # the channel of each loaded character who is at a table


async def load(
    connection: AsyncConnection, guild: int, channel: int, user: int = 0, interaction: int = 0, *, parent: int = 0
) -> Stored:
    """`parent` is a thread's channel, which is needed until the thread has been saved once."""
    found = await _LOAD.run(
        connection, guild=guild, channel=channel, user=user, interaction=interaction, parent=parent or None
    )
    return _stored(guild, channel, parent, found)


async def posted(connection: AsyncConnection, channel: int) -> Posted:
    return _posted(await connection.scalar(select(tables.c.board).filter_by(channel_id=channel)))


def _stored(guild: int, channel: int, parent: int, found: Iterable[Sequence[Any]]) -> Stored:
    rows = {row.key: row for row in map(_Row._make, found)}
    repeated = rows.pop(_REPEAT_ROW, None) is not None
    own, parents = (_campaign(rows.pop(key, None)) for key in (_CAMPAIGN_ROW, _PARENTS_CAMPAIGN_ROW))
    row = rows.pop(_TABLE_ROW, None)
    state, meta = (row.state, codec.META.load(row.meta)) if row else (_EMPTY, TableMeta())
    loaded = _readable(((id_, each.sheet) for id_, each in rows.items()), meta.links)
    table = replace(read_table(state), characters=tuple(loaded), next_id=meta.next_id)

    stored_parent = row.channel_id if row else None
    parent_is_new = bool(parent and not stored_parent)
    if parent_is_new and own and parents and (stored_parent == UNKNOWN_PARENT or _runs_alike(own, parents)):
        own = None  # an earlier release gave this thread a mere copy of its channel's GMs and settings
    campaign = own or (parents if parents and parents.gms else Campaign().following(table, channel))

    # Settings change, and characters move on, without this table being written.
    places = {character.id: rows[character.id].channel_id for character in loaded if rows[character.id].channel_id}
    here = {id_ for id_, place in places.items() if place == channel}
    waiting = table.elsewhere or table.open_thirteens or table.bad_things or table.drawn
    current = travel.as_placed(table, sorted(here)) if waiting or here != set(table.party) else table
    if (current := campaign.shared_with(current, channel)) is not table:
        table = current
        state = table_state(table)
    return Stored(
        channel,
        guild,
        table,
        meta,
        _posted(row.board if row else None),
        state,
        exists=row is not None,
        repeated=repeated,
        campaign=campaign,
        campaign_id=own.id if own else None,
        parent=parent or stored_parent or 0,
        parent_campaign_id=parents.id if parents else None,
        parent_is_new=parent_is_new,
        places=places,
    )


def _campaign(row: _Row | None) -> Campaign | None:
    return codec.read_campaign(row.campaign_id, row.state) if row else None


def _runs_alike(one: Campaign, other: Campaign) -> bool:
    return set(one.gms) == set(other.gms) and one.rules == other.rules and one.stash == EMPTY_STASH


def table_state(table: Table) -> str:
    """Characters are stored apart, and the id counter on the meta."""
    return codec.TABLE.dump(replace(table, characters=(), next_id=1))


def character_state(character: Combatant) -> str:
    return codec.CHARACTER.dump(replace(character, id=0))


def read_table(state: str) -> Table:
    return codec.TABLE.load(state)


@lru_cache(maxsize=1024)  # a table's characters are read for each action, which changes few of them
def read_character(id_: int, state: bytes) -> Combatant:
    return replace(codec.CHARACTER.load(state), id=id_)


async def save_table(
    connection: AsyncConnection, stored: Stored, table: Table, state: str, meta: TableMeta, user: int, now: int
) -> None:
    """Write the table's row, and keep its lists of characters and people in step. `now` is 0 if it is no play."""
    linked = table.character_ids
    shown = tuple(character for character in table.characters if character.id in linked)
    mentioned = ids_in((replace(table, characters=shown), meta), Id.USER) | {user, *stored.campaign.gms}
    meta = replace(meta, next_id=table.next_id, links=linked, people=frozenset(mentioned - {0}))
    values: dict[str, Any] = {"state": state, "meta": codec.META.dump(meta)}
    values |= {"fighting": table.encounter is not None, "remind_at": meta.remind_at}
    here = {"channel_id": stored.channel}
    if not stored.exists:
        await connection.execute(insert(tables), {**here, "guild_id": stored.guild, "played_at": now, **values})
    elif now:
        await _SAVE_TABLE.run(connection, channel=stored.channel, played_at=now, **values)
    else:
        await connection.execute(_UPDATE_TABLE, {"channel": stored.channel, **values})
    if stored.parent_is_new:
        place = {"parent_id": stored.parent, "campaign_id": stored.campaign_id}
        await connection.execute(_UPDATE_TABLE, {"channel": stored.channel, **place})
    if gone := stored.meta.links - linked:
        await connection.execute(delete(links).filter_by(**here).where(links.c.character_id.in_(gone)))
    if new := linked - stored.meta.links:
        await connection.execute(insert(links), [{**here, "character_id": id_} for id_ in new])
    if new := meta.people - stored.meta.people:
        await connection.execute(insert(people), [{**here, "user_id": id_} for id_ in new])


async def add_character(connection: AsyncConnection, guild: int, character: Combatant) -> Combatant:
    """Store a new character, or a deleted one again under its old id."""
    values = {"guild_id": guild, "owner_id": character.owner, "state": character_state(character)}
    if character.id:
        values["id"] = character.id
    result = await connection.execute(insert(characters).returning(characters.c.id), values)
    return replace(character, id=result.scalar_one())


async def add_characters(connection: AsyncConnection, guild: int, new: Sequence[Combatant]) -> dict[int, str]:
    """Store many new characters at once. Gives their ids and states, in the same order."""
    rows: list[dict[str, Any]] = [{"guild_id": guild, "owner_id": c.owner, "state": character_state(c)} for c in new]
    adding = insert(characters).returning(characters.c.state, characters.c.id)
    ids: defaultdict[str, list[int]] = defaultdict(list)  # SQLite returns the rows in any order
    for state, id_ in await connection.execute(adding, rows) if rows else ():
        ids[state].append(id_)
    return {ids[row["state"]].pop(0): row["state"] for row in rows}


async def update_characters(connection: AsyncConnection, states: Mapping[int, str]) -> None:
    rows: list[dict[str, Any]] = [{"character": id_, "state": state} for id_, state in states.items()]
    if len(rows) > 1:
        await connection.execute(_UPDATE_CHARACTER, rows)
    elif rows:
        await _SAVE_CHARACTER.run(connection, **rows[0])


async def set_owner(connection: AsyncConnection, character_id: int, owner: int) -> None:
    await connection.execute(_UPDATE_CHARACTER, {"character": character_id, "owner_id": owner})


async def delete_characters(connection: AsyncConnection, ids: Collection[int]) -> None:
    if ids:
        await connection.execute(delete(characters).where(characters.c.id.in_(ids)))


async def find_characters(
    connection: AsyncConnection, guild: int, *, ids: Collection[int] = (), owners: Collection[int] = ()
) -> list[Combatant]:
    """An owner's unreadable characters are left out, so that they can make others. One wanted by id is an error."""
    wanted = characters.c.id.in_(ids) if ids else characters.c.owner_id.in_(owners)
    rows = await connection.execute(select(characters.c.id, _SHEET).filter_by(guild_id=guild).where(wanted))
    return _readable(((id_, state) for id_, state in rows), needed=ids)


async def count_characters(connection: AsyncConnection, guild: int) -> int:
    return await connection.scalar(select(func.count()).select_from(characters).filter_by(guild_id=guild)) or 0


async def count_tables(connection: AsyncConnection, guild: int) -> int:
    return await connection.scalar(select(func.count()).select_from(tables).filter_by(guild_id=guild)) or 0


async def change_posted(connection: AsyncConnection, channel: int, **changes: object) -> None:
    changed = replace(await posted(connection, channel), **changes)  # type: ignore[arg-type]
    board = None if changed == Posted() else codec.POSTED.dump(changed)
    await connection.execute(_UPDATE_TABLE, {"channel": channel, "board": board})


async def boards(connection: AsyncConnection) -> list[tuple[int, int, int, Posted]]:
    """The server, channel, time of last play and board of each table that has a board or should have one."""
    columns = select(tables.c.guild_id, tables.c.channel_id, tables.c.played_at, tables.c.board, tables.c.fighting)
    rows = await connection.execute(columns.where(tables.c.fighting | tables.c.board.is_not(None)))
    return [
        (guild, channel, played_at, where)
        for guild, channel, played_at, board, fighting in rows
        if (where := _posted(board)).message or fighting
    ]


def _readable(states: Iterable[tuple[int, bytes]], needed: Collection[int]) -> list[Combatant]:
    found = []
    for id_, state in sorted(states):
        try:
            found.append(read_character(id_, state))
        except Unreadable:
            if id_ in needed:
                raise
            _log.warning("Character %d cannot be read, and is left out", id_)
    return found


def _posted(text: str | None) -> Posted:
    try:
        return codec.POSTED.load(text) if text else Posted()
    except Unreadable:
        return Posted()  # a board can always be posted again
