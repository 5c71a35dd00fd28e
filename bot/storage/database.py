"""Connections and transactions, on SQLite or PostgreSQL."""

import asyncio
import contextvars
import logging
import os
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from functools import partial
from pathlib import Path
from typing import Any, Self
from weakref import WeakValueDictionary

from sqlalchemy import BigInteger, String, bindparam, func, select, text
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from bot.storage import engines
from bot.storage.commits import WriteQueue
from bot.storage.errors import Locked, StorageError, explain
from bot.storage.fast_sqlite import FastStatement

_log = logging.getLogger(__name__)

EVERYTHING = -1  # the scope that shuts out all others; no server or channel has this id
CHECKPOINT_SECONDS = 5.0  # from a commit until it is copied from SQLite's write-ahead log into the file itself

_BEGIN = FastStatement(text("BEGIN IMMEDIATE"))
# Timeouts are set for each transaction, since PgBouncer refuses them at login and may swap the session between two.
_LOCK_TIMEOUT = func.set_config("lock_timeout", bindparam("wait", type_=String), True)
# If the bot's connection is dropped without notice, this makes the server release the lock that it held.
_IDLE_TIMEOUT = func.set_config("idle_in_transaction_session_timeout", bindparam("idle", type_=String), True)
_LOCK_EVERYTHING = select(_LOCK_TIMEOUT, func.pg_advisory_xact_lock(EVERYTHING))
_LOCK = select(
    _LOCK_TIMEOUT,
    _IDLE_TIMEOUT,
    func.pg_advisory_xact_lock_shared(EVERYTHING),
    func.pg_advisory_xact_lock(bindparam("scope", type_=BigInteger)),
)
_LOG_HEADERS = 32 + 24  # the bytes of a write-ahead log with one page, apart from that page
_FLUSH_PAUSES = (0, 0.05, 0.1, 0.2, 0.4, 0.8)
_READERS = 3
_POSTGRES_WRITERS = 7


class Database:
    def __init__(self, url: str, *, read_only: bool = False) -> None:
        """Nothing is opened until it is needed. Reading a `read_only` file neither creates nor converts it."""
        self.url = engines.parse(url)
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        self.file: Path | None = None
        self._places: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._queues: WeakValueDictionary[int, WriteQueue] = WeakValueDictionary()
        self._checkpointing = asyncio.Lock()
        self._checkpoint_timer: asyncio.TimerHandle | None = None
        self._checkpoint_task: asyncio.Task[None] | None = None
        self._writing: AbstractAsyncContextManager[None]
        self._reading: AbstractAsyncContextManager[None]
        if not self.is_sqlite:
            # Work waits its turn here, where no timeout refuses it, and never for want of a pooled connection.
            self._writing, self._reading = asyncio.Semaphore(_POSTGRES_WRITERS), asyncio.Semaphore(_READERS)
            self.engine = engines.postgres(self.url, _POSTGRES_WRITERS + _READERS)
            self._readers = self.engine.execution_options(isolation_level="AUTOCOMMIT")
            self._timeouts = {
                "wait": f"{engines.lock_timeout(self.url) * 1000:.0f}",
                "idle": f"{engines.command_timeout(self.url) * 1000:.0f}",
            }
            return
        # One writer, taken in turn: SQLite's own waiting for the lock polls, and is unfair under load.
        self._writing = asyncio.Lock()
        if self.url.database in (None, "", ":memory:"):
            self.engine = self._readers = engines.sqlite(self.url, None)
            self._reading = self._writing
        else:
            self.file = Path(str(self.url.database))
            self.engine = engines.sqlite(self.url, 1, read_only=read_only)
            self._readers = engines.sqlite(self.url, _READERS, read_only=read_only)
            self._reading = asyncio.Semaphore(_READERS)

    def __str__(self) -> str:
        """Where it is, without the password."""
        if self.is_sqlite:
            return str(self.file or "a database in memory")
        return f"PostgreSQL database {self.url.database or self.url.username} on {self.url.host or 'this machine'}"

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    def write(self, scope: int, *, foreign_keys: bool = True) -> AbstractAsyncContextManager[AsyncConnection]:
        """All or nothing, and on disk on leaving. No other with the same `scope`, in any process, runs beside it."""
        alone = scope == EVERYTHING or not foreign_keys
        return self._transaction(scope, foreign_keys) if alone else self._take_turn(scope)

    @asynccontextmanager
    async def _take_turn(self, scope: int) -> AsyncIterator[AsyncConnection]:
        lane = 0 if self.is_sqlite else scope
        queue = self._queues.setdefault(lane, WriteQueue(partial(self._transaction, lane)))
        turn, error = None, None
        try:
            async with self._places.setdefault(scope, asyncio.Lock()):  # one each, so a busy server holds up no other
                turn = queue.join()
                yield await turn.began
        except BaseException as raised:
            error = raised
        if turn and not turn.ended.cancelled():
            turn.ended.set_result(error)  # after the lock is passed on, so that the server's next writer is in time
            if error is None or isinstance(error, Exception):  # even a refusal may rest on what others have written
                error = await turn.settled or error
        if error:
            raise error

    @asynccontextmanager
    async def _transaction(self, scope: int, foreign_keys: bool = True) -> AsyncIterator[AsyncConnection]:
        async with self._connect(self.engine, self._writing) as connection:
            unchecked = self.is_sqlite and not foreign_keys
            try:
                await connection.begin()  # which sends SQLite nothing
                if unchecked:
                    await connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
                if self.is_sqlite:
                    await _BEGIN.run(connection)
                elif scope == EVERYTHING:
                    await connection.execute(_LOCK_EVERYTHING, self._timeouts)
                else:
                    await connection.execute(_LOCK, {"scope": scope, **self._timeouts})
                yield connection
                await connection.commit()
                self._schedule_checkpoint()
            except BaseException:
                if self.is_sqlite and not connection.invalidated:
                    # A failed COMMIT leaves SQLite's transaction open, though SQLAlchemy counts it as over.
                    driver: Any = (await connection.get_raw_connection()).driver_connection
                    await driver.rollback()
                raise
            finally:
                if unchecked and not connection.invalidated:
                    await connection.rollback()
                    await connection.exec_driver_sql("PRAGMA foreign_keys=ON")

    def read(self) -> AbstractAsyncContextManager[AsyncConnection]:
        """A connection that never waits for a writer. Each statement sees one committed state."""
        return self._connect(self._readers, self._reading)

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[AsyncConnection]:
        """A connection on which every statement sees the same state, while writers go on."""
        async with self._connect(self._readers if self.is_sqlite else self.engine, self._reading) as connection:
            await connection.exec_driver_sql(
                "BEGIN" if self.is_sqlite else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY"
            )
            yield connection

    async def flush(self) -> None:
        """Empty SQLite's write-ahead log, which may still hold what was just deleted.

        A reader prevents that, so it is tried a few times. One that outlasts them, such as a backup, leaves it to the
        next flush.
        """
        for pause in _FLUSH_PAUSES if self.file else ():
            await asyncio.sleep(pause)
            if await self._checkpoint(truncate=True):
                return

    async def _checkpoint(self, *, truncate: bool = False) -> bool:
        """Copy the write-ahead log into the database file. Says whether that was finished.

        SQLite before 3.51.3 can lose a commit that is made during a checkpoint: https://sqlite.org/wal.html#walresetbug
        So automatic checkpoints are off, and this one runs while the writer holds the file's write lock, which keeps
        out other processes too. That takes a second connection, since one in a transaction cannot checkpoint.
        """
        async with self._checkpointing, self.read() as copier, self._connect(self.engine, self._writing) as writer:
            await writer.exec_driver_sql("BEGIN IMMEDIATE")
            try:
                pages = (await copier.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)")).one()
            finally:
                await writer.rollback()
            if pages.busy or pages.checkpointed < pages.log:
                return False
            return await self._truncate_log(writer) if truncate else True

    async def _truncate_log(self, writer: AsyncConnection) -> bool:
        """The first write after a checkpoint starts the log afresh, unless it is being read, and cuts it to its limit.

        A TRUNCATE checkpoint would not be safe: if another process has the write lock, it goes ahead without.
        """
        limit = (await writer.exec_driver_sql("PRAGMA journal_size_limit")).scalar_one()
        page: int = (await writer.exec_driver_sql("PRAGMA page_size")).scalar_one()
        await writer.exec_driver_sql("PRAGMA journal_size_limit=0")
        try:
            await writer.exec_driver_sql("PRAGMA user_version=0")  # writes one page, and changes nothing
        finally:
            await writer.exec_driver_sql(f"PRAGMA journal_size_limit={limit}")
        file = (await writer.exec_driver_sql("PRAGMA database_list")).all()[0].file  # with symbolic links followed
        return await asyncio.to_thread(os.path.getsize, f"{file}-wal") <= _LOG_HEADERS + page

    def _schedule_checkpoint(self) -> None:
        if self.file and not self._checkpoint_timer:
            # Set from an empty context, since it belongs to no request, and runs on the real clock in a simulation.
            call_later = asyncio.get_running_loop().call_later
            self._checkpoint_timer = contextvars.Context().run(call_later, CHECKPOINT_SECONDS, self._start_checkpoint)

    def _start_checkpoint(self) -> None:
        self._checkpoint_timer = None
        if self._checkpoint_task and not self._checkpoint_task.done():
            self._schedule_checkpoint()
        else:
            self._checkpoint_task = asyncio.create_task(self._checkpoint_or_retry())

    async def _checkpoint_or_retry(self) -> None:
        try:
            retry = not await self._checkpoint()
        except StorageError as error:
            _log.warning("The write-ahead log could not be copied into %s: %s", self, error.__cause__)
            retry = isinstance(error, Locked)  # other trouble waits for the next commit, which shows it is mended
        if retry:
            self._schedule_checkpoint()

    async def close(self) -> None:
        while self._checkpoint_task and not self._checkpoint_task.done():
            await asyncio.wait([self._checkpoint_task])
        if self._checkpoint_timer:
            self._checkpoint_timer.cancel()
            self._checkpoint_timer = None
        if self.file:
            await self._readers.dispose()
        await self.engine.dispose()

    @asynccontextmanager
    async def _connect(
        self, engine: AsyncEngine, turn: AbstractAsyncContextManager[None]
    ) -> AsyncIterator[AsyncConnection]:
        try:
            async with turn, engine.connect() as connection:
                try:
                    yield connection
                except Exception as error:
                    # A connection remembers that its file was read-only or damaged, after that has been mended.
                    trouble = explain(error)
                    if self.file and trouble and not isinstance(trouble, Locked):
                        await connection.invalidate()
                    raise
        except Exception as error:
            if trouble := explain(error):
                raise trouble from error
            raise
