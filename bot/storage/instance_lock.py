"""One process for each shard of a database. The system or the server frees the lock of a process that dies."""

import asyncio
from collections.abc import AsyncIterator, Collection
from contextlib import ExitStack, asynccontextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import func, select, text
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.database import Database
from bot.storage.errors import StorageError, explain

RENEW_SECONDS = 10
_OTHER_COUNTS = text(
    "SELECT count(*) FROM pg_locks JOIN pg_database ON pg_database.oid = pg_locks.database"
    " WHERE datname = current_database() AND locktype = 'advisory' AND objsubid = 2 AND classid::bigint <> :count"
)


class AlreadyRunning(StorageError):
    def __init__(self, database: Database) -> None:
        super().__init__(
            f"The bot is already running on {database.file.resolve() if database.file else database}, and two would "
            "both answer every action. Stop the other first. To run several, give each the same SHARD_COUNT and "
            "SHARD_IDS of its own."
        )


@asynccontextmanager
async def held(database: Database, count: int, shards: Collection[int]) -> AsyncIterator[asyncio.Future[None]]:
    """Raises AlreadyRunning if another process has one of these shards, or divides the servers by another count.

    The future fails in the same way if the lock is lost with a connection, and another process has taken it.
    """
    loop = asyncio.get_running_loop()
    if database.is_sqlite:
        with ExitStack() as locks:
            if database.file:
                _lock_files(locks, database, database.file, count, shards)
            yield loop.create_future()
        return
    taken: asyncio.Future[None] = loop.create_future()
    keeping = asyncio.create_task(_keep_on_server(database, count, shards, taken))
    try:
        await asyncio.wait([taken, keeping], return_when=asyncio.FIRST_COMPLETED)
        if keeping.done():
            keeping.result()
        yield keeping
    finally:
        keeping.cancel()
        await asyncio.gather(keeping, return_exceptions=True)


def _lock_files(locks: ExitStack, database: Database, file: Path, count: int, shards: Collection[int]) -> None:
    file = file.resolve()
    prefix = f"{file.name}.shard-"
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        for shard in sorted(set(shards)):
            locks.enter_context(FileLock(file.with_name(f"{prefix}{shard}-of-{count}.lock"), blocking=False))
        for other in file.parent.glob("*.lock"):
            if other.name.startswith(prefix) and not other.name.endswith(f"-of-{count}.lock"):
                with FileLock(other, timeout=1):  # another process may be trying it too
                    pass
    except Timeout:
        raise AlreadyRunning(database) from None
    except OSError as error:
        raise StorageError(f"The folder of {file} cannot be written: {error.strerror}.") from None


async def _keep_on_server(database: Database, count: int, shards: Collection[int], taken: asyncio.Future[None]) -> None:
    """The lock is a transaction's, since PgBouncer keeps no session. It is taken again when a connection is lost."""
    async with Database(database.url.render_as_string(hide_password=False)) as own:
        while True:
            try:
                async with own.engine.connect() as connection:
                    if not await _lock_on_server(connection, count, shards):
                        raise AlreadyRunning(database)
                    with suppress(asyncio.InvalidStateError):
                        taken.set_result(None)
                    while True:
                        await asyncio.sleep(RENEW_SECONDS)
                        await connection.execute(select(1))
            except AlreadyRunning:
                raise
            except Exception as error:
                if not taken.done():
                    raise explain(error) or error from error
            # Longer than the server keeps a silent connection, whose lock would be taken for another process's.
            await asyncio.sleep(4 * RENEW_SECONDS)


async def _lock_on_server(connection: AsyncConnection, count: int, shards: Collection[int]) -> bool:
    # A machine that loses power closes no connection, so the server is told to drop one that falls silent.
    silence = f"{3000 * RENEW_SECONDS:.0f}"
    await connection.execute(select(func.set_config("idle_in_transaction_session_timeout", silence, True)))
    for shard in sorted(shards):
        if not await connection.scalar(select(func.pg_try_advisory_xact_lock(count, shard))):
            return False
    return not await connection.scalar(_OTHER_COUNTS, {"count": count})
