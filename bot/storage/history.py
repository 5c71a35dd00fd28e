"""The log of each table, and the undo images beside it."""

import asyncio
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from sqlalchemy import Row, Select, bindparam, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import codec
from bot.storage.codec import UndoSnapshot
from bot.storage.database import Database
from bot.storage.errors import Unreadable
from bot.storage.quick import Quick
from bot.storage.schema import log, undo_images
from u13core.events import Event
from u13core.ids import Id, ids_in

RECENT_BYTES = 5 * 2**20  # of stored entries, which take several times as much once they are read
_BATCH = 100
_STEPS = 20  # read at once, and one may take 2 MB
_MOST_COMPRESSED = 2**19  # bytes of an undo step: more would hold the writer for too long
_INSERT_ENTRY = Quick(insert(log), *log.c.keys())
_INSERT_IMAGES = Quick(insert(undo_images), *undo_images.c.keys())
_ENTRIES = select(
    log.c.number, log.c.user_id, log.c.user_name, log.c.at, log.c.events, log.c.secret, log.c.undone
).where(log.c.channel_id == bindparam("channel"), log.c.events.is_not(None))
_ONE = _ENTRIES.where(log.c.number == bindparam("entry"))
_OLDER = _ENTRIES.where(log.c.number < bindparam("entry")).order_by(log.c.number.desc()).limit(bindparam("most"))
_NEWER = _ENTRIES.where(log.c.number > bindparam("entry")).order_by(log.c.number).limit(bindparam("most"))
_SECRET_CHECKS = _NEWER.where(log.c.secret, ~log.c.undone, log.c.events.contains('"type":"checked"'))
_CHANGE = update(log).where(log.c.channel_id == bindparam("channel"), log.c.number == bindparam("entry"))
_STEP = select(undo_images.c.parent, undo_images.c.images).where(
    undo_images.c.channel_id == bindparam("channel"), undo_images.c.number == bindparam("entry")
)


@dataclass(frozen=True, slots=True)
class LogEntry:
    """One action. A stored entry without events is one that cannot be read."""

    number: int
    user: int
    user_name: str
    at: int
    events: tuple[Event, ...]
    secret: bool = False
    undone: bool = False


async def append(connection: AsyncConnection, channel: int, entry: LogEntry, interaction: int | None = None) -> int:
    """Gives the bytes of its events."""
    events = codec.EVENTS.dump(entry.events) if entry.events else None
    await _INSERT_ENTRY.run(
        connection,
        channel_id=channel,
        number=entry.number,
        interaction_id=interaction,
        user_id=entry.user,
        user_name=entry.user_name,
        at=entry.at,
        events=events,
        secret=entry.secret,
        undone=False,
    )
    return len(events.encode()) if events else 0


async def get(connection: AsyncConnection, channel: int, number: int) -> LogEntry | None:
    row = (await connection.execute(_ONE, {"channel": channel, "entry": number})).first()
    return read_entry(row) if row else None


async def page(
    connection: AsyncConnection, channel: int, number: int, most: int, *, older: bool, about: int = 0
) -> list[LogEntry]:
    """The entries nearest to `number` on one side of it, nearest first. With `about`, those that may name that id."""
    query = _about(_OLDER if older else _NEWER, about)
    rows = await connection.execute(query, {"channel": channel, "entry": number, "most": most})
    return [read_entry(row) for row in rows]


def _about(query: Select[*tuple[Any, ...]], combatant: int) -> Select[*tuple[Any, ...]]:
    return query.where(log.c.events.contains(f'"id":{combatant},')) if combatant else query


async def secret_checks(connection: AsyncConnection, channel: int, number: int, most: int) -> list[LogEntry]:
    """The next entries with a check that are secret and were not undone."""
    rows = await connection.execute(_SECRET_CHECKS, {"channel": channel, "entry": number, "most": most})
    return [read_entry(row) for row in rows]


async def declaring(connection: AsyncConnection, channel: int, attack: int, after: int) -> LogEntry | None:
    """The entry that declared an attack, if it is later than this one. No other is read, since some are very large."""
    query = _NEWER.where(log.c.events.contains(f'"id":{attack},"who":'))
    row = (await connection.execute(query, {"channel": channel, "entry": after, "most": 1})).first()
    return read_entry(row) if row else None


async def change(connection: AsyncConnection, channel: int, number: int, **columns: object) -> None:
    await connection.execute(_CHANGE, {"channel": channel, "entry": number, **columns})


async def add_step(
    connection: AsyncConnection, channel: int, entry: LogEntry, parent: int, images: UndoSnapshot
) -> None:
    # Before and after are nearly the same text, so together they shrink to a fraction of one.
    whole = codec.SNAPSHOT.encode(images)
    packed = zlib.compress(whole, zlib.Z_BEST_SPEED if len(whole) < _MOST_COMPRESSED else zlib.Z_NO_COMPRESSION)
    await _INSERT_IMAGES.run(
        connection, channel_id=channel, number=entry.number, parent=parent, at=entry.at, images=packed
    )


async def step(connection: AsyncConnection, channel: int, number: int) -> tuple[int, UndoSnapshot] | None:
    """The step before this one, and this one's images. None if they are no longer kept."""
    row = (await connection.execute(_STEP, {"channel": channel, "entry": number})).first()
    return (row.parent, unpack(row.images)) if row else None


async def last_number(connection: AsyncConnection, channel: int) -> int:
    return await connection.scalar(select(func.max(log.c.number)).filter_by(channel_id=channel)) or 0


async def newest_step(database: Database, channel: int, after: int, wanted: Callable[[UndoSnapshot], bool]) -> int:
    """The number of the newest step that is wanted or unreadable, or 0. The steps are looked at on a thread."""

    def counts(row: Row[*tuple[Any, ...]]) -> bool:
        try:
            return wanted(unpack(row.images))
        except Unreadable:
            return True

    query = select(undo_images.c.number, undo_images.c.images).filter_by(channel_id=channel)
    query, before = query.where(undo_images.c.number > after).order_by(undo_images.c.number.desc()).limit(_STEPS), 2**62
    while True:
        async with database.read() as connection:
            rows = (await connection.execute(query.where(undo_images.c.number < before))).all()
        if found := await asyncio.to_thread(next, filter(counts, rows), None):
            return int(found.number)
        if len(rows) < _STEPS:
            return 0
        before = rows[-1].number


async def recent(
    connection: AsyncConnection,
    channel: int,
    before: int,
    most: int,
    seen: Callable[[LogEntry], LogEntry | None],
    about: int,
) -> tuple[list[LogEntry], bool]:
    """The entries before a number, newest first, and whether more remain. Other work gets a turn after each."""
    entries: list[LogEntry] = []
    query, room = _about(_OLDER, about), RECENT_BYTES
    while rows := (await connection.execute(query, {"channel": channel, "entry": before, "most": _BATCH})).all():
        for row in rows:
            if len(entries) == most or room < 0:
                return entries, True
            entry, before = seen(read_entry(row)), row.number
            if entry and (not about or about in ids_in(entry.events, Id.COMBATANT)):
                entries.append(entry)
                room -= len(row.events)
            await asyncio.sleep(0)
    return entries, False


@lru_cache(maxsize=1)  # from the reading before an undo's transaction to the one inside it
def unpack(packed: bytes) -> UndoSnapshot:
    try:
        return codec.SNAPSHOT.load(zlib.decompress(packed))
    except (zlib.error, TypeError) as error:
        raise Unreadable("undo step") from error


def read_entry(row: Row[*tuple[Any, ...]]) -> LogEntry:
    try:
        events = codec.EVENTS.load(row.events)
    except Unreadable:
        events = ()
    return LogEntry(row.number, row.user_id, row.user_name, row.at, events, row.secret, row.undone)
