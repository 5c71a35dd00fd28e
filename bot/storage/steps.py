"""Going through all of a table's undo steps, to take something out of them."""

import asyncio
import time
import zlib
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from dataclasses import replace

from sqlalchemy import delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import codec, history
from bot.storage.codec import UndoSnapshot
from bot.storage.database import Database
from bot.storage.errors import Unreadable
from bot.storage.schema import log, tables, undo_images
from u13core.chronicle import Topic

_BATCH = 10
_LONGEST_SECONDS = 0.1
_PAUSE_SECONDS = 0.02  # between transactions, since another process can only poll for SQLite's lock
_ITS_ENTRY = (log.c.channel_id == undo_images.c.channel_id) & (log.c.number == undo_images.c.number)


async def with_authors(database: Database, channel: int) -> AsyncIterator[tuple[int, UndoSnapshot]]:
    """Each readable step, oldest first, with the user who took it."""
    query = select(undo_images.c.number, undo_images.c.images, log.c.user_id).join(log, _ITS_ENTRY)
    query, after = query.where(undo_images.c.channel_id == channel).order_by(undo_images.c.number).limit(_BATCH), 0
    while True:
        async with database.read() as connection:
            rows = (await connection.execute(query.where(undo_images.c.number > after))).all()
        if not rows:
            return
        after = rows[-1].number
        for row in rows:
            with suppress(Unreadable):
                yield row.user_id, history.unpack(row.images)


async def rewrite(
    database: Database, guild: int, channel: int, after: int, change: Callable[[UndoSnapshot], UndoSnapshot]
) -> None:
    """Change each step later than `after`, newest first and a few to a transaction.

    A step is removed if it cannot be read, or if the change leaves it with nothing to undo.
    """
    query = select(undo_images, log.c.topic).outerjoin(log, _ITS_ENTRY)
    query = query.where(undo_images.c.channel_id == channel, undo_images.c.number > after)
    query = query.order_by(undo_images.c.number.desc()).limit(_BATCH)
    older = query
    while True:
        async with database.write(guild) as connection:
            rows = (await connection.execute(older)).all()
            until, done = time.perf_counter() + _LONGEST_SECONDS, 0
            for row in rows:
                if done and time.perf_counter() > until:  # the steps of a very large table
                    break
                done += 1
                try:
                    old = history.unpack(row.images)
                    new = change(old)
                except Unreadable:
                    await _remove(connection, channel, row.number, parent=0)  # those before it are out of reach
                    continue
                if _changes_state(old) and not _changes_state(new) and row.topic != Topic.SESSION:
                    await _remove(connection, channel, row.number, row.parent)
                elif new != old:
                    step = update(undo_images).filter_by(channel_id=channel, number=row.number)
                    await connection.execute(step.values(images=zlib.compress(codec.SNAPSHOT.encode(new))))
        if done == len(rows) < _BATCH:
            return
        older = query.where(undo_images.c.number < rows[done - 1].number)
        await asyncio.sleep(_PAUSE_SECONDS)


def _changes_state(step: UndoSnapshot) -> bool:
    """A step that only tells story does not, and can be undone all the same."""
    return step.table[0] != step.table[1] or bool(step.characters or step.link)


async def _remove(connection: AsyncConnection, channel: int, number: int, parent: int) -> None:
    """Whatever led to this step leads to `parent` instead."""
    await connection.execute(delete(undo_images).filter_by(channel_id=channel, number=number))
    await connection.execute(update(undo_images).filter_by(channel_id=channel, parent=number).values(parent=parent))
    with suppress(Unreadable):
        meta = codec.META.load(await connection.scalar(select(tables.c.meta).filter_by(channel_id=channel)) or "")
        undo = parent if meta.undo == number else meta.undo
        meta = replace(meta, undo=undo, redo=tuple(step for step in meta.redo if step != number))
        await connection.execute(update(tables).filter_by(channel_id=channel).values(meta=codec.META.dump(meta)))
