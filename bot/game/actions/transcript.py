"""The log in bulk: as a file, and for the odds of the dice in it."""

from dataclasses import dataclass

from bot.game.actions.history import NEWEST
from bot.game.context import Context
from bot.game.request_types import Query
from bot.game.results import LogEntry, Result, Results
from bot.storage import history
from u13core.errors import RuleError

TRANSCRIPT = 5_000
_BATCH = 250


@dataclass(frozen=True)
class Transcript(Result):
    """Entries newest first."""

    entries: tuple[LogEntry, ...]
    more: bool
    slow = True


@dataclass(frozen=True)
class Download(Query):
    """The log as a file, up to entry `number`. A very long one comes in parts."""

    number: int = 0
    button = "download number"

    async def run(self, ctx: Context) -> Results:
        entries = await recent(ctx, TRANSCRIPT + 1, self.number)
        if not entries:
            raise RuleError("Nothing is logged here yet.")
        return Transcript(tuple(entries[:TRANSCRIPT]), len(entries) > TRANSCRIPT)


async def recent(ctx: Context, most: int, before: int = 0) -> list[LogEntry]:
    """Entries as the caller may see them, newest first. They are read in batches, so that other tables get a turn."""
    entries: list[LogEntry] = []
    while len(entries) < most:
        start = entries[-1].number if entries else before or NEWEST
        size = min(_BATCH, most - len(entries))
        batch = await history.page(ctx.connection, ctx.caller.channel, start, size, older=True)
        entries += map(ctx.seen, batch)
        if len(batch) < size:
            break
    return entries
