"""Free-form rolls, and what can be done with a secret one."""

from dataclasses import dataclass, replace

from bot.game.context import Context, as_seen_by
from bot.game.request_types import Action, Query
from bot.game.results import Acted, LogEntry, Results
from bot.storage import history
from u13core import notation
from u13core.errors import RuleError
from u13core.events import Accepted, Checked, FreeRoll, Revisited, Verb
from u13core.names import tidy

_SECRETS_SEARCHED = 250


@dataclass(frozen=True)
class RollDice(Action):
    text: str
    comment: str = ""
    secret: bool = False

    @property
    def private(self) -> bool:
        return self.secret

    async def run(self, ctx: Context) -> Results:
        ctx.secret = self.secret
        ctx.events.append(FreeRoll(ctx.me, self.text, notation.roll(self.text, ctx.dice), tidy(self.comment)))
        return ctx.acted()


@dataclass(frozen=True)
class RollAgain(Action):
    number: int = 0
    secret: bool = False
    at: int = 0
    button = "again number secret at"

    @property
    def private(self) -> bool:
        return self.secret

    async def run(self, ctx: Context) -> Results:
        for event in ctx.seen(await _entry(ctx, self.number, self.at)).events:
            if isinstance(event, FreeRoll):
                return await RollDice(event.text, event.comment, self.secret).run(ctx)
        raise RuleError("That roll is no longer in the log. Type it again with /roll.")


@dataclass(frozen=True)
class Peek(Query):
    number: int = 0
    at: int = 0
    button = "peek number at"

    async def run(self, ctx: Context) -> Results:
        entry = await _secret(ctx, self.number, self.at)
        outcome = await _answer_to(ctx, entry) or entry
        return ctx.secret_card(replace(entry, events=ctx.seen(outcome).events))


@dataclass(frozen=True)
class Reveal(Action):
    number: int = 0
    at: int = 0

    spends = True
    button = "reveal number at"

    async def run(self, ctx: Context) -> Results:
        entry = await _secret(ctx, self.number, self.at)
        if not entry.secret:
            raise RuleError("That roll has already been revealed.")
        outcome = await _answer_to(ctx, entry) or entry
        for number in {entry.number, outcome.number}:
            await history.change(ctx.connection, ctx.caller.channel, number, secret=False)
        entry = replace(entry, events=outcome.events)
        ctx.events.append(Revisited(Verb.REVEALED, entry.number))
        opened = {event.question for event in entry.events if isinstance(event, Checked)}
        opened |= {event.bad_thing.id for event in entry.events if isinstance(event, Accepted)}
        before = ctx.table
        ctx.table = replace(
            ctx.table,
            questions=tuple(replace(q, secret=False) if q.id in opened else q for q in ctx.table.questions),
            bad_things=tuple(replace(b, secret=False) if b.id in opened else b for b in ctx.table.bad_things),
        )
        ctx.step = ctx.table != before
        return Acted(as_seen_by(replace(entry, secret=False)), ctx.public_view, revealed_by=ctx.caller.name)


async def _entry(ctx: Context, number: int, at: int) -> LogEntry:
    """A button names the entry's time as well, since numbers come up again after a backup is restored."""
    entry = await history.get(ctx.connection, ctx.caller.channel, number)
    if entry is None or not entry.events or at not in (0, entry.at):
        raise RuleError("That roll is no longer in the log.")
    return entry


async def _secret(ctx: Context, number: int, at: int) -> LogEntry:
    entry = await _entry(ctx, number, at)
    if not ctx.seen(entry).events or (entry.user != ctx.caller.user and not entry.secret and not ctx.is_gm):
        raise RuleError("That roll is secret. Only whoever rolled it and the GM can see or reveal it.")
    if entry.undone:
        raise RuleError("That roll was undone. /log still shows it to you.")
    return entry


async def _answer_to(ctx: Context, entry: LogEntry) -> LogEntry | None:
    """The secret entry that settled this one's 13, if the caller may see it."""
    if not (asked := next((e for e in entry.events if isinstance(e, Checked) and e.check.open), None)):
        return None
    for later in await history.secrets_after(ctx.connection, ctx.caller.channel, entry.number, _SECRETS_SEARCHED):
        for event in ctx.seen(later).events:
            # An open 13 blocks its roller, so their next check is the answer, unless the 13 lapsed.
            if isinstance(event, Checked) and (event.who.id, event.who.owner) == (asked.who.id, asked.who.owner):
                return later if event.answer else None
    return None
