"""Undo, redo and the log. Undo puts back a stored snapshot and replays nothing, since rules change and dice do not."""

from dataclasses import dataclass, replace

from bot.engine import lookup, secrecy
from bot.engine.context import Context
from bot.engine.request_types import Action, Query
from bot.engine.requests import Ref
from bot.engine.results import Amendment, Choice, LogEntry, Refusal, Result, Results
from bot.engine.secrecy import Audience
from bot.features.history.actions import snapshots
from bot.storage import history, pictures
from bot.storage.codec import UndoSnapshot
from u13core.errors import Phrase, RuleError
from u13core.events import Revisited, Verb
from u13core.ids import Id
from u13core.pending import OpenThirteen, Who
from u13core.tree import ids_in
from u13core.visibility import View

PAGE = 10


@dataclass(frozen=True)
class LogPage(Result):
    """Entries nearest first, going one way. The page shows as many as fit. `edge` says that none lie behind it."""

    entries: tuple[LogEntry, ...]
    older: bool
    more: bool
    edge: bool
    about: Who | None
    private = True


@dataclass(frozen=True)
class Rewound(Result):
    """An undo or a redo of `subject`. `undo` and `redo` are the steps that would come next, or 0."""

    entry: LogEntry
    subject: LogEntry
    before: View
    view: View
    undo: int
    redo: int
    pings: frozenset[int]
    private: bool = False


@dataclass(frozen=True)
class CardRewound(Result):
    """What the card of a step becomes when the step is undone or redone."""

    undone: bool
    by: str
    subject: LogEntry
    view: View
    picture: bytes | None = None


@dataclass(frozen=True)
class Undo(Action):
    """A button names the `step` that it takes back, so that a double tap takes back one.

    With `partly`, characters who have changed since are left as they are.
    """

    step: int = 0
    partly: bool = False
    button = "undo step partly"

    async def run(self, ctx: Context) -> Results:
        number = ctx.meta.undo
        entry, parent, snapshot = await _step(ctx, self, number, "undo")
        return await _rewind(ctx, self, entry, snapshot, undo=parent, redo=(*ctx.meta.redo, number))


@dataclass(frozen=True)
class Redo(Action):
    step: int = 0
    partly: bool = False
    button = "redo step partly"

    async def run(self, ctx: Context) -> Results:
        number = _last(ctx.meta.redo)
        entry, _, snapshot = await _step(ctx, self, number, "redo")
        return await _rewind(ctx, self, entry, snapshot, undo=number, redo=ctx.meta.redo[:-1])


def _last(steps: tuple[int, ...]) -> int:
    return steps[-1] if steps else 0


async def _step(ctx: Context, request: Undo | Redo, number: int, verb: str) -> tuple[LogEntry, int, UndoSnapshot]:
    channel = ctx.caller.channel
    entry = await history.get(ctx.connection, channel, number)
    if ctx.campaign.gms or (entry and entry.user != ctx.caller.user):  # with no GM, each takes back their own
        ctx.require_gm(verb)
    if entry is None:
        raise RuleError("no-step", verb=verb)
    if request.step not in (0, number):
        fresh = Choice(Phrase("step-button", verb=verb, number=number), type(request)(number))
        raise Refusal("moved-on", fresh, verb=verb, number=number)
    if (found := await history.step(ctx.connection, channel, number)) is None:
        raise RuleError("step-too-old", verb=verb, number=number)
    return entry, *found


async def _rewind(
    ctx: Context, request: Undo | Redo, entry: LogEntry, snapshot: UndoSnapshot, undo: int, redo: tuple[int, ...]
) -> Results:
    undoing, before, was_open = isinstance(request, Undo), ctx.view, ctx.table.open_thirteens
    verb = Verb.UNDID if undoing else Verb.REDID
    changed_since = await snapshots.restore(ctx, snapshot, undoing=undoing)
    if changed_since and not request.partly:
        the_rest = Choice(Phrase("the-rest-button", verb=verb), replace(request, step=entry.number, partly=True))
        raise Refusal("changed-since", the_rest, verb=verb, number=entry.number, names=changed_since)

    first = entry.number - snapshot.brought
    await history.set_undone(ctx.connection, ctx.caller.channel, first, entry.number, undone=undoing)
    ctx.meta = replace(ctx.meta, undo=undo, redo=redo)
    ctx.events.append(Revisited(verb, entry.number))
    ctx.secret = secrecy.leaves_no_trace(entry)  # the table never heard of that step
    rewound = Rewound(ctx.entry, entry, before, ctx.view, undo, _last(redo), ctx.pings(before), private=ctx.secret)
    if ctx.secret:
        return rewound
    picture = None if undoing else await pictures.get(ctx.connection, ctx.caller.channel, entry.number)
    card = Amendment(entry.number, CardRewound(undoing, ctx.caller.name, entry, ctx.view, picture))
    return rewound, card, ctx.secrets_waiting(lambda item: isinstance(item, OpenThirteen) and item not in was_open)


@dataclass(frozen=True)
class ShowLog(Query):
    """The page before entry `number`, or with `newer` the page after it. 0 is the end of the log."""

    number: int = 0
    newer: bool = False
    who: Ref = None
    button = "log number newer who"

    async def run(self, ctx: Context) -> Results:
        about, older = subject(ctx, self.who), not self.newer
        start = self.number if self.newer else self.number or history.NEWEST
        entries = await read(ctx, ctx.audience, PAGE + 1, start, older=older, about=about)
        if not entries:
            raise RuleError("no-more-entries" if self.number else "no-entries-about-them" if about else "no-entries")
        name = ctx.table.by_id[about].name if about in ctx.table.by_id else ""
        who = Who(about, name) if about else None
        return LogPage(tuple(entries[:PAGE]), older, len(entries) > PAGE, not self.number, who)


def subject(ctx: Context, who: Ref) -> int:
    """The id of the one whose part of the log is wanted, or 0 for all of it. A button outlives their seat."""
    return lookup.among(who, lookup.known(ctx)).id if isinstance(who, str) else who or 0


async def read(
    ctx: Context, audience: Audience, most: int, start: int = history.NEWEST, *, older: bool = True, about: int = 0
) -> list[LogEntry]:
    """The entries of an audience's log on one side of `start`, nearest first. With `about`, those that name that id."""
    entries: list[LogEntry] = []
    async for stored in history.walk(ctx.connection, ctx.caller.channel, start, older=older):
        entry = audience.in_the_log(stored)
        if entry and (not about or about in ids_in(entry.events, Id.COMBATANT)):
            entries.append(entry)
        if len(entries) == most:
            break
    return entries
