"""A table and its characters: loaded in one statement, and saved in as few as what changed allows."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import inf
from typing import Any

from sqlalchemy import (
    BigInteger,
    LargeBinary,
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
from bot.storage.codec import Posted, TableMeta
from bot.storage.errors import Unreadable
from bot.storage.quick import Quick
from bot.storage.schema import Utf8, characters, links, log, people, tables
from u13core.combatant import Combatant
from u13core.ids import Id, ids_in
from u13core.table import Table

_log = logging.getLogger(__name__)

_LARGE = 2**17  # letters in a table's state, where a usual one has a few thousand
_MOST_UNCACHED = 50
_TABLE_ROW, _REPEAT_ROW = 0, -1
_CHANNEL = bindparam("channel", type_=BigInteger)
_NO_TEXT, _NO_BYTES, _SHEET = cast(null(), Text), cast(null(), LargeBinary), Utf8(characters.c.state)
_CHARACTER_ROWS = select(characters.c.id, _NO_TEXT, _NO_TEXT, _NO_TEXT, _SHEET)
_OWN_ROW = select(
    literal_column(str(_TABLE_ROW), BigInteger), tables.c.state, tables.c.desk, tables.c.board, _NO_BYTES
).where(tables.c.channel_id == _CHANNEL)
_ROWS = union_all(
    _OWN_ROW,
    _CHARACTER_ROWS.join(links, links.c.character_id == characters.c.id).where(links.c.channel_id == _CHANNEL),
    _CHARACTER_ROWS.where(characters.c.guild_id == bindparam("guild"), characters.c.owner_id == bindparam("user")),
    select(literal_column(str(_REPEAT_ROW), BigInteger), _NO_TEXT, _NO_TEXT, _NO_TEXT, _NO_BYTES).where(
        log.c.interaction_id == bindparam("interaction")
    ),
)
_UPDATE_TABLE = sql_update(tables).where(tables.c.channel_id == _CHANNEL)
_LOAD, _LOAD_ALONE = Quick(_ROWS), Quick(_OWN_ROW)
_SAVE_TABLE = Quick(_UPDATE_TABLE, "state", "desk", "fighting", "remind_at", "played_at")
_UPDATE_CHARACTER = sql_update(characters).where(characters.c.id == bindparam("character"))
_LOAD_CHARACTER = Quick(select(_SHEET).where(characters.c.id == bindparam("character")))
_SAVE_CHARACTER = Quick(_UPDATE_CHARACTER, "state")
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


class Uncached(Exception):
    """Reading the table would take long: it is very large, or has many characters who have not been read lately."""


async def load(
    connection: AsyncConnection, guild: int, channel: int, user: int = 0, interaction: int = 0, *, hurried: bool = False
) -> Stored:
    """What would take long raises Uncached if it is `hurried`. Loading it without hurry makes the next load quick."""
    found = await _LOAD.run(connection, guild=guild, channel=channel, user=user, interaction=interaction)
    if hurried and any(len(row[1] or "") > _LARGE for row in found):
        raise Uncached
    try:
        return _stored(guild, channel, found, read_table, _MOST_UNCACHED)
    except Uncached:
        if hurried:
            raise
        return await asyncio.to_thread(_stored, guild, channel, found, read_table)


async def outline(connection: AsyncConnection, guild: int, channel: int) -> Stored:
    """Quick however full the table is: it has no characters, and only the names of its foes."""
    return _stored(guild, channel, await _LOAD_ALONE.run(connection, channel=channel), codec.OUTLINE.load)


def filled_in(outlined: Stored) -> Table:
    """With its foes' sheets, which a new state needs."""
    return replace(read_table(outlined.state), next_id=outlined.meta.next_id)


async def names(connection: AsyncConnection, ids: Collection[int]) -> tuple[tuple[Any, ...], int]:
    """These characters, for an outline, and the bytes that were read."""
    rows = [(id_, state) for id_ in ids for (state,) in await _LOAD_CHARACTER.run(connection, character=id_)]
    return tuple(replace(codec.NAMED.load(state), id=id_) for id_, state in rows), sum(len(row[1]) for row in rows)


def _stored(
    guild: int, channel: int, found: Iterable[Sequence[Any]], read: Callable[[str], Table], most_uncached: float = inf
) -> Stored:
    rows = {row[0]: row for row in found}
    repeated = rows.pop(_REPEAT_ROW, None) is not None
    row = rows.pop(_TABLE_ROW, None)
    state, meta = (row[1], codec.META.load(row[2])) if row else (_EMPTY, TableMeta())
    loaded = _readable(((id_, row[4]) for id_, row in rows.items()), meta.links, most_uncached)
    table = replace(read(state), characters=tuple(loaded), next_id=meta.next_id)
    return Stored(channel, guild, table, meta, _posted(row[3] if row else None), state, row is not None, repeated)


def table_state(table: Table) -> str:
    """Characters are stored apart, and the id counter on the meta."""
    assert type(table) is Table, "An outline would be stored without its sheets"
    return codec.TABLE.dump(replace(table, characters=(), next_id=1))


def character_state(character: Combatant) -> str:
    return codec.CHARACTER.dump(replace(character, id=0))


@lru_cache(maxsize=4)  # from the reading before a transaction to the one inside it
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
    mentioned = ids_in((replace(table, characters=shown), meta), Id.USER) | {user}
    meta = replace(meta, next_id=table.next_id, links=linked, people=frozenset(mentioned - {0}))
    values: dict[str, Any] = {"state": state, "desk": codec.META.dump(meta)}
    values |= {"fighting": table.encounter is not None, "remind_at": meta.remind_at}
    here = {"channel_id": stored.channel}
    if not stored.exists:
        await connection.execute(insert(tables), {**here, "guild_id": stored.guild, "played_at": now, **values})
    elif now:
        await _SAVE_TABLE.run(connection, channel=stored.channel, played_at=now, **values)
    else:
        await connection.execute(_UPDATE_TABLE, {"channel": stored.channel, **values})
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
    posted = _posted(await connection.scalar(select(tables.c.board).filter_by(channel_id=channel)))
    posted = replace(posted, **changes)  # type: ignore[arg-type]
    board = None if posted == Posted() else codec.POSTED.dump(posted)
    await connection.execute(_UPDATE_TABLE, {"channel": channel, "board": board})


async def boards(connection: AsyncConnection) -> list[tuple[int, int, int, Posted]]:
    """The server, channel, time of last play and board of each table that has a board or should have one."""
    columns = select(tables.c.guild_id, tables.c.channel_id, tables.c.played_at, tables.c.board, tables.c.fighting)
    rows = await connection.execute(columns.where(tables.c.fighting | tables.c.board.is_not(None)))
    return [
        (guild, channel, played_at, posted)
        for guild, channel, played_at, board, fighting in rows
        if (posted := _posted(board)).message or fighting
    ]


def _readable(
    states: Iterable[tuple[int, bytes]], needed: Collection[int], most_uncached: float = inf
) -> list[Combatant]:
    found, misses = [], read_character.cache_info().misses
    for id_, state in sorted(states):
        if read_character.cache_info().misses - misses > most_uncached:
            raise Uncached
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
