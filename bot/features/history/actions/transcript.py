"""The log as a file."""

from dataclasses import dataclass, replace

from bot.engine.context import Context
from bot.engine.request_types import Job
from bot.engine.requests import Caller, Ref
from bot.engine.results import LogEntry, Response, Result
from bot.engine.secrecy import EVERYONE
from bot.engine.services import Services
from bot.features.history.actions.history import read, subject
from bot.features.story.actions import reading
from bot.storage.history import NEWEST
from u13core import chronicle
from u13core.chronicle import SessionMarked
from u13core.errors import RuleError
from u13core.events import Event, Note, Noted
from u13core.ids import Id
from u13core.tree import ids_in

TRANSCRIPT = 5_000


@dataclass(frozen=True)
class Transcript(Result):
    """Entries newest first. `withheld` says that the caller may see more than they hold.

    This table's log was read back to the number `oldest`. An entry from another table has no number.
    """

    entries: tuple[LogEntry, ...]
    oldest: int
    more: bool
    request: "Download"
    withheld: bool
    private = True


@dataclass(frozen=True)
class Download(Job):
    """The log as a file, up to entry `number`. A very long one comes in parts.

    A file is made to be shared, so it has only what anyone may see, unless the caller asks for their `secrets` too.
    """

    number: int = 0
    who: Ref = None
    secrets: bool = False
    dice: bool = True
    button = "download number who secrets dice"

    async def run(self, services: Services, caller: Caller) -> Response:
        async with services.look(caller) as ctx:
            about = subject(ctx, self.who)
            own = await read(ctx, ctx.audience, TRANSCRIPT + 1, self.number or NEWEST, about=about)
            elsewhere = [] if self.dice or about or self.number else await _story_elsewhere(ctx)
        own, more = own[:TRANSCRIPT], bool(own[TRANSCRIPT:])
        shared = (entry for entry in map(EVERYONE.in_the_log, own) if entry)
        entries = own if self.secrets else [e for e in shared if not about or about in ids_in(e.events, Id.COMBATANT)]
        withheld = entries != own
        entries = entries if self.dice else _without_dice(sorted([*entries, *elsewhere], key=lambda e: -e.at))
        if not entries:
            raise RuleError("no-entries")
        oldest = own[-1].number if own else 1
        return Response.of(Transcript(tuple(entries), oldest, more, replace(self, who=about or None), withheld))


async def _story_elsewhere(ctx: Context) -> list[LogEntry]:
    """What everyone could see at the campaign's other tables, newest first."""
    others = (await reading.open_tables(ctx)).keys() - {ctx.caller.channel}
    story = await reading.whole_story(ctx, others, TRANSCRIPT)
    return [replace(EVERYONE.sees(entry), number=0) for _, entry in story]


def _without_dice(entries: list[LogEntry]) -> list[LogEntry]:
    """Only the story: what was told, the sessions, the start and the end of each fight, loot and farewells."""

    def tells(event: Event) -> bool:
        begins = isinstance(event, Noted) and event.note is Note.BEGAN
        return begins or isinstance(event, SessionMarked) or chronicle.moment(event) is not None

    told = (replace(entry, events=tuple(filter(tells, entry.events))) for entry in entries if not entry.undone)
    return [entry for entry in told if entry.events]
