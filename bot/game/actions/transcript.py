"""The log in bulk: as a file, and for the odds of the dice in it."""

from dataclasses import dataclass

from bot.game.actions.history import NEWEST, subject
from bot.game.context import Context
from bot.game.request_types import Job
from bot.game.requests import Caller, Ref
from bot.game.results import LogEntry, Response, Result
from bot.game.services import Services
from bot.storage import history
from u13core.errors import RuleError

TRANSCRIPT = 5_000


@dataclass(frozen=True)
class Transcript(Result):
    """Entries newest first: all of them, or those `about` one combatant."""

    entries: tuple[LogEntry, ...]
    more: bool
    about: int
    slow = True


@dataclass(frozen=True)
class Download(Job):
    """The log as a file, up to entry `number`. A very long one comes in parts."""

    number: int = 0
    who: Ref = None
    button = "download number who"

    async def run(self, services: Services, caller: Caller) -> Response:
        with services.slow_work():
            async with services.look(caller) as ctx:
                about = subject(ctx, self.who)
                entries, more = await _read(ctx, TRANSCRIPT, self.number or NEWEST, about)
        if not entries:
            raise RuleError("no entries")
        return Response.of(Transcript(tuple(entries), more, about))


async def recent(ctx: Context, most: int) -> list[LogEntry]:
    """Entries as the caller may see them, newest first. There are fewer than `most` if they are very large."""
    return (await _read(ctx, most, NEWEST))[0]


async def _read(ctx: Context, most: int, before: int, about: int = 0) -> tuple[list[LogEntry], bool]:
    return await history.recent(ctx.connection, ctx.caller.channel, before, most, ctx.seen, about)
