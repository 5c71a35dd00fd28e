"""The log of each table, and the undo images beside it."""

import zlib
from collections.abc import AsyncIterator, Collection
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Row, bindparam, func, insert, select, tuple_, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import codec
from bot.storage.codec import UndoSnapshot
from bot.storage.errors import Unreadable
from bot.storage.fast_sqlite import FastStatement
from bot.storage.schema import log, tables, undo_images
from u13core import chronicle
from u13core.chronicle import Topic
from u13core.events import Event

NEWEST = 2**62
_BATCH = 50
_INSERT_ENTRY = FastStatement(insert(log), *log.c.keys())
_INSERT_IMAGES = FastStatement(insert(undo_images), *undo_images.c.keys())
_ENTRIES = select(
    log.c.number, log.c.user_id, log.c.user_name, log.c.at, log.c.events, log.c.secret, log.c.undone
).where(log.c.channel_id == bindparam("channel"), log.c.events.is_not(None))
_ONE = _ENTRIES.where(log.c.number == bindparam("entry"))
_OLDER = _ENTRIES.where(log.c.number < bindparam("entry")).order_by(log.c.number.desc()).limit(bindparam("most"))
_NEWER = _ENTRIES.where(log.c.number > bindparam("entry")).order_by(log.c.number).limit(bindparam("most"))
_SECRET = _NEWER.where(log.c.secret, ~log.c.undone)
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


async def append(connection: AsyncConnection, channel: int, entry: LogEntry, interaction: int | None = None) -> None:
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
        topic=None if entry.secret else chronicle.topic(entry.events),
    )


async def get(connection: AsyncConnection, channel: int, number: int) -> LogEntry | None:
    row = (await connection.execute(_ONE, {"channel": channel, "entry": number})).first()
    return read_entry(row) if row else None


async def page(connection: AsyncConnection, channel: int, number: int, most: int, *, older: bool) -> list[LogEntry]:
    """The entries nearest to `number` on one side of it, nearest first."""
    rows = await connection.execute(_OLDER if older else _NEWER, {"channel": channel, "entry": number, "most": most})
    return [read_entry(row) for row in rows]


async def walk(
    connection: AsyncConnection, channel: int, number: int = NEWEST, *, older: bool = True
) -> AsyncIterator[LogEntry]:
    """All the entries on one side of `number`, nearest first. Other work gets a turn between batches."""
    while entries := await page(connection, channel, number, _BATCH, older=older):
        for entry in entries:
            yield entry
        number = entries[-1].number


async def latest_by(connection: AsyncConnection, channel: int, user: int, after: int, most: int) -> list[LogEntry]:
    """One person's entries after a number, newest first."""
    query = _OLDER.where(log.c.user_id == user, log.c.number > after)
    return [
        read_entry(row) for row in await connection.execute(query, {"channel": channel, "entry": NEWEST, "most": most})
    ]


async def secret_entries(connection: AsyncConnection, channel: int, number: int, most: int) -> list[LogEntry]:
    """The next entries that are secret and were not undone."""
    rows = await connection.execute(_SECRET, {"channel": channel, "entry": number, "most": most})
    return [read_entry(row) for row in rows]


async def on_topic(
    connection: AsyncConnection, channel: int, topic: Topic, most: int, after: int = 0, before: int = NEWEST
) -> list[LogEntry]:
    """The newest entries on a topic that have not been undone, newest first. No other entry is read."""
    query = _OLDER.where(log.c.topic == topic.value, log.c.number > after, ~log.c.undone)
    rows = await connection.execute(query, {"channel": channel, "entry": before, "most": most})
    return [read_entry(row) for row in rows]


async def last_of_each(connection: AsyncConnection, channels: Collection[int], topic: Topic) -> list[LogEntry]:
    """The newest entry on a topic in each of these channels."""
    own = log.alias()
    standing = own.c.channel_id == tables.c.channel_id, own.c.topic == topic.value, ~own.c.undone
    last = select(own.c.number).where(*standing).order_by(own.c.number.desc()).limit(1).scalar_subquery()
    newest = select(tables.c.channel_id, last).where(tables.c.channel_id.in_(channels))
    rows = await connection.execute(select(log).where(tuple_(log.c.channel_id, log.c.number).in_(newest)))
    return [read_entry(row) for row in rows]


async def set_undone(connection: AsyncConnection, channel: int, first: int, last: int, *, undone: bool) -> None:
    these = update(log).where(log.c.channel_id == channel, log.c.number.between(first, last))
    await connection.execute(these.values(undone=undone))


async def change(connection: AsyncConnection, channel: int, number: int, **columns: object) -> None:
    await connection.execute(_CHANGE, {"channel": channel, "entry": number, **columns})


async def add_step(
    connection: AsyncConnection, channel: int, entry: LogEntry, parent: int, images: UndoSnapshot
) -> None:
    # Before and after are nearly the same text, so together they shrink to a fraction of one.
    whole = codec.SNAPSHOT.encode(images)
    packed = zlib.compress(whole, zlib.Z_BEST_SPEED)
    await _INSERT_IMAGES.run(
        connection, channel_id=channel, number=entry.number, parent=parent, at=entry.at, images=packed
    )


async def step(connection: AsyncConnection, channel: int, number: int) -> tuple[int, UndoSnapshot] | None:
    """The step before this one, and this one's images. None if they are no longer kept."""
    row = (await connection.execute(_STEP, {"channel": channel, "entry": number})).first()
    return (row.parent, unpack(row.images)) if row else None


async def last_number(connection: AsyncConnection, channel: int) -> int:
    return await connection.scalar(select(func.max(log.c.number)).filter_by(channel_id=channel)) or 0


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
