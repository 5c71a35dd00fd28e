"""Writers take turns, and those that are already waiting share one commit, which is most of what a write costs."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import text
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.errors import explain
from bot.storage.fast_sqlite import FastStatement

SHARED_SECONDS = 0.05  # after which a transaction takes nobody new, so that its first writer is answered soon
_MARK = FastStatement(text("SAVEPOINT turn"))
_GO_BACK = FastStatement(text("ROLLBACK TO SAVEPOINT turn"))
_FORGET = FastStatement(text("RELEASE SAVEPOINT turn"))  # or SQLite keeps every turn's old pages, in a temporary file


def _future() -> asyncio.Future[Any]:
    return asyncio.get_running_loop().create_future()


@dataclass(frozen=True)
class Turn:
    began: asyncio.Future[AsyncConnection] = field(default_factory=_future)
    ended: asyncio.Future[BaseException | None] = field(default_factory=_future)  # with what the writer raised
    settled: asyncio.Future[BaseException | None] = field(default_factory=_future)  # with why the commit failed


class WriteQueue:
    def __init__(self, transaction: Callable[[], AbstractAsyncContextManager[AsyncConnection]]) -> None:
        self._transaction = transaction
        self._waiting: deque[Turn] = deque()
        self._serving: asyncio.Task[None] | None = None

    def join(self) -> Turn:
        """The caller must set the turn's `ended`, whatever happens."""
        self._waiting.append(turn := Turn())
        if not self._serving or self._serving.done():
            self._serving = asyncio.create_task(self._serve())
        return turn

    async def _serve(self) -> None:
        while self._waiting:
            await self._share([self._waiting.popleft()])

    async def _share(self, turns: list[Turn]) -> None:
        failure: BaseException | None = asyncio.CancelledError()
        try:
            async with self._transaction() as connection:
                closes = time.perf_counter() + SHARED_SECONDS
                if error := await _run(turns[0], connection):
                    raise _Refused from error
                while self._waiting and time.perf_counter() < closes:
                    turns.append(self._waiting.popleft())
                    await _MARK.run(connection)
                    if await _run(turns[-1], connection):
                        await _GO_BACK.run(connection)
                    await _FORGET.run(connection)
            failure = None
        except _Refused:
            failure = None
        except Exception as error:
            failure = error
        finally:
            for turn in turns:
                if failure and not turn.began.done():
                    turn.began.set_exception(failure)
                if not turn.settled.done():
                    turn.settled.set_result(failure)


class _Refused(Exception):
    """The first writer changes nothing, so there is nothing to commit."""


async def _run(turn: Turn, connection: AsyncConnection) -> BaseException | None:
    """Trouble with the database may have ended the whole transaction, so that is raised, for all who share it."""
    if not turn.began.done():
        turn.began.set_result(connection)
    error = await turn.ended
    if error and explain(error):
        raise error
    return error
