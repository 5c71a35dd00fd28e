"""The log in bulk: as a file, and for the odds of the dice in it."""

from dataclasses import dataclass, replace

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
    """Entries newest first. `withheld` says that the caller may see more than they hold."""

    entries: tuple[LogEntry, ...]
    more: bool
    request: "Download"
    withheld: bool
    slow = True


@dataclass(frozen=True)
class Download(Job):
    """The log as a file, up to entry `number`. A very long one comes in parts.

    A file is made to be shared, so it has only what anyone may see, unless the caller asks for their `secrets` too.
    """

    number: int = 0
    who: Ref = None
    secrets: bool = False
    button = "download number who secrets"

    async def run(self, services: Services, caller: Caller) -> Response:
        withheld = False

        def listed(entry: LogEntry) -> LogEntry | None:
            nonlocal withheld
            own = ctx.listed(entry)
            shown = own if self.secrets else ctx.listed(entry, public=True)
            withheld = withheld or shown != own
            return shown

        with services.slow_work():
            async with services.look(caller) as ctx:
                about = subject(ctx, self.who)
                before = self.number or NEWEST
                entries, more = await history.recent(ctx.connection, caller.channel, before, TRANSCRIPT, listed, about)
        if not entries:
            raise RuleError("no entries")
        return Response.of(Transcript(tuple(entries), more, replace(self, who=about or None), withheld))


async def recent(ctx: Context, most: int) -> list[LogEntry]:
    """Entries as the caller may see them, newest first. There are fewer than `most` if they are very large."""
    entries, _ = await history.recent(ctx.connection, ctx.caller.channel, NEWEST, most, ctx.listed, 0)
    return entries
