"""Looking for damage: in the file, in the schema and in each record. Nothing here writes."""

from collections.abc import AsyncIterator, Callable
from typing import Any

from sqlalchemy import Column, LargeBinary, cast, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import bestiaries, codec, history, records, rows, schema
from bot.storage.errors import Unreadable

_BATCH = 500
_WHOSE = ("guild_id", "owner_id")


def _read_step(packed: bytes) -> None:
    images = history.unpack(packed)
    for state in images.table:
        codec.TABLE.load(state)
    for id_, pair in images.characters.items():
        for state in filter(None, pair):
            records.read_character(id_, state.encode())


RECORDS: dict[Column[Any], Callable[[Any], object]] = {
    schema.tables.c.state: codec.TABLE.load,
    schema.tables.c.meta: codec.META.load,
    schema.tables.c.board: codec.POSTED.load,
    schema.campaigns.c.state: codec.CAMPAIGN.load,
    schema.characters.c.state: codec.CHARACTER.load,
    schema.absences.c.left_as: codec.CHARACTER.load,
    schema.absences.c.returned_as: codec.CHARACTER.load,
    schema.beasts.c.state: codec.BEAST.load,
    schema.plans.c.state: bestiaries.PLANS.codec.load,
    schema.log.c.events: codec.EVENTS.load,
    schema.undo_images.c.images: _read_step,
}


async def damage(connection: AsyncConnection) -> list[str]:
    """What SQLite finds wrong with its file. PostgreSQL has no such check, but reading every record stands in."""
    if connection.dialect.name != "sqlite":
        return []
    said = (await connection.exec_driver_sql("PRAGMA integrity_check(5)")).scalars().all()
    return [" ".join(line.split()) for line in said if line != "ok"]


async def orphans(connection: AsyncConnection) -> list[str]:
    """The tables with rows whose parent is gone, as after a DELETE by hand with foreign keys off."""
    if connection.dialect.name != "sqlite":
        return []
    return sorted(set((await connection.exec_driver_sql("PRAGMA foreign_key_check")).scalars()))


async def missing(connection: AsyncConnection) -> list[str]:
    """The tables and columns of this release that the database lacks."""
    found = {table.name: table.columns.keys() for table in await rows.tables(connection)}
    lacking = [name for name in schema.metadata.tables if name not in found]
    return lacking + [
        f"{name}.{column.name}"
        for name, table in schema.metadata.tables.items()
        for column in table.columns
        if name in found and column.name not in found[name]
    ]


async def unreadable(connection: AsyncConnection) -> AsyncIterator[str]:
    """Each record that its codec refuses, as a column and the keys of its row. The connection is a snapshot."""
    for column, read in RECORDS.items():
        keys = dict.fromkeys([*column.table.primary_key, *(c for c in column.table.c if c.name in _WHOSE)])
        # As bytes, since SQLite's driver gives up on the whole query at text that is not UTF-8.
        stored = cast(column, LargeBinary) if connection.dialect.name == "sqlite" else column
        async with connection.stream(select(stored, *keys).where(column.is_not(None))) as found:
            async for batch in found.partitions(_BATCH):
                for value, *row in batch:
                    try:
                        read(value.decode() if isinstance(value, bytes) and read is not _read_step else value)
                    except (Unreadable, UnicodeDecodeError):
                        where = ", ".join(f"{key.name} {id_!r}" for key, id_ in zip(keys, row, strict=True))
                        yield f"{column} ({where})"


async def counts(connection: AsyncConnection) -> dict[str, int]:
    counted = {
        "tables": schema.tables,
        "characters": schema.characters,
        "bestiary entries": schema.beasts,
        "plans": schema.plans,
        "log entries": schema.log,
        "undo steps": schema.undo_images,
    }
    return {what: await connection.scalar(select(func.count()).select_from(t)) or 0 for what, t in counted.items()}
