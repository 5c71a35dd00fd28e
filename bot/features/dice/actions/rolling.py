"""Free-form rolls, and what can be done with a secret one."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.engine import refusals
from bot.engine.context import Context
from bot.engine.request_types import Action, Query
from bot.engine.results import Acted, LogEntry, NeedsInput, Notice, Results
from bot.storage import history
from u13core import notation
from u13core.errors import Phrase, RuleError, Unclear
from u13core.events import Accepted, Checked, FreeRoll, Revisited, Verb
from u13core.names import completions, tidy

_SECRETS_SEARCHED = 250
_ENTRIES_SEARCHED = 1_000
_OWN_ENTRIES_READ = 150
_LONGEST_CHOICE = 100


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
        rolled = notation.roll(self.text, ctx.dice).for_the_log()
        ctx.events.append(FreeRoll(ctx.me, self.text, rolled, tidy(self.comment)))
        return ctx.acted()


class Suggestion(NamedTuple):
    name: str


async def recent(ctx: Context, given: Mapping[str, str]) -> list[Suggestion]:
    """The caller's own latest rolls here. A whole roll that is being typed leads, since Enter takes the first."""
    entries = await history.latest_by(
        ctx.connection, ctx.caller.channel, ctx.caller.user, ctx.meta.entries - _ENTRIES_SEARCHED, _OWN_ENTRIES_READ
    )
    rolls = {(e.text, e.comment): None for entry in entries for e in entry.events if isinstance(e, FreeRoll)}
    typed = tidy(given.get("dice", ""))
    texts = completions(typed, (_as_one_text(tidy(text), comment) for text, comment in rolls))
    if texts and _comment_in(typed) is not None:
        texts.insert(0, typed)
    return [Suggestion(text) for text in texts if len(text) <= _LONGEST_CHOICE]


def _as_one_text(text: str, comment: str) -> str:
    """A roll with the words of its comment option, as far as they fit and leave the roll as it is."""
    if comment := comment[: max(0, _LONGEST_CHOICE - len(text) - 3)].strip():
        for joined in (f"{text} {comment}", f"{text} # {comment}"):
            if _comment_in(joined) == f"{_comment_in(text)} {comment}".strip():
                return joined
    return text


def _comment_in(text: str) -> str | None:
    """None if it cannot be rolled as it stands."""
    with suppress(RuleError):
        return notation.read(text)[-1].comment
    return None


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
        for event in ctx.audience.sees(await _entry(ctx, self.number, self.at)).events:
            if isinstance(event, FreeRoll):
                again = RollDice(event.text, event.comment, self.secret)
                try:
                    return await again.run(ctx)
                except Unclear as unclear:  # the roll was made by a release that did not ask
                    raise NeedsInput(refusals.question(again, unclear)) from None
        raise RuleError("roll-not-in-the-log")


@dataclass(frozen=True)
class Peek(Query):
    number: int = 0
    at: int = 0
    button = "peek number at"

    async def run(self, ctx: Context) -> Results:
        entry = await _secret(ctx, self.number, self.at)
        if not entry.secret:
            return Notice(Phrase("roll-now-in-the-open", number=entry.number))
        outcome = await _answer_to(ctx, entry) or entry
        return ctx.secret_card(replace(entry, events=outcome.events))


@dataclass(frozen=True)
class Reveal(Action):
    number: int = 0
    at: int = 0

    spends = True
    button = "reveal number at"

    async def run(self, ctx: Context) -> Results:
        entry = await _secret(ctx, self.number, self.at)
        if not entry.secret:
            raise RuleError("roll-already-revealed")
        outcome = await _answer_to(ctx, entry) or entry
        for number in {entry.number, outcome.number}:
            await history.change(ctx.connection, ctx.caller.channel, number, secret=False)
        entry = replace(entry, events=outcome.events)
        ctx.events.append(Revisited(Verb.REVEALED, entry.number))
        opened = {event.thirteen for event in entry.events if isinstance(event, Checked)}
        opened |= {event.bad_thing.id for event in entry.events if isinstance(event, Accepted)}
        before = ctx.table
        ctx.table = replace(
            ctx.table,
            open_thirteens=tuple(replace(q, secret=False) if q.id in opened else q for q in ctx.table.open_thirteens),
            bad_things=tuple(replace(b, secret=False) if b.id in opened else b for b in ctx.table.bad_things),
        )
        ctx.step = ctx.table != before
        return Acted(replace(entry, secret=False), ctx.view, revealed_by=ctx.caller.name)


async def _entry(ctx: Context, number: int, at: int) -> LogEntry:
    """A button names the entry's time as well, since numbers come up again after a backup is restored."""
    entry = await history.get(ctx.connection, ctx.caller.channel, number)
    if entry is None or not entry.events or at not in (0, entry.at):
        raise RuleError("roll-not-in-the-log")
    return entry


async def _secret(ctx: Context, number: int, at: int) -> LogEntry:
    entry = await _entry(ctx, number, at)
    if not ctx.audience.sees(entry).events:
        raise RuleError("roll-is-secret")
    if entry.undone:
        raise RuleError("roll-was-undone")
    return entry


async def _answer_to(ctx: Context, entry: LogEntry) -> LogEntry | None:
    """The secret entry that settled this one's 13, if the caller may see it."""
    if not (asked := next((e for e in entry.events if isinstance(e, Checked) and e.check.open), None)):
        return None
    for later in await history.secret_entries(ctx.connection, ctx.caller.channel, entry.number, _SECRETS_SEARCHED):
        for event in ctx.audience.sees(later).events:
            # An open 13 blocks its roller, so their next check is the answer, unless the 13 lapsed.
            if isinstance(event, Checked) and (event.who.id, event.who.owner) == (asked.who.id, asked.who.owner):
                return later if event.answer else None
    return None
