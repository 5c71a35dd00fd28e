"""Game sessions: the recap that ends one, and the "Previously…" that begins the next."""

import zlib
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.engine import elsewhere
from bot.engine.context import Context
from bot.engine.request_types import Action, Query
from bot.engine.requests import Request
from bot.engine.results import Form, FormField, NeedsConfirmation, NeedsInput, Result, Results
from bot.engine.secrecy import EVERYONE
from bot.features.sheets.actions.stats import read_name
from bot.features.story.actions import reading
from bot.features.table.actions import joining
from bot.storage import records, whereabouts
from bot.storage.errors import Unreadable
from u13core import chronicle
from u13core.chronicle import MAX_LINE, MOST_ADDED, Kind, Moment, Remembered, SessionMarked, Topic
from u13core.combatant import Combatant, Side
from u13core.errors import Phrase, RuleError
from u13core.events import Event
from u13core.names import tidy
from u13core.pending import BadThing

_MOST_ENTRIES = 300  # of each topic
_A_DAY = 86_400


@dataclass(frozen=True)
class Draft(Result):
    """For the GM, before it is posted. `struck` has a bit for each of the moments that is left out."""

    number: int
    title: str
    moments: tuple[Moment, ...]
    struck: int
    changed: bool = False  # there was more play after the GM last saw it
    private = True

    @property
    def head(self) -> int:
        return zlib.crc32(repr((self.number, self.moments)).encode())


@dataclass(frozen=True)
class SessionPosted(Result):
    """`apart` are the names of those in the party whose state is not for everyone."""

    mark: SessionMarked
    party: tuple[Combatant, ...] = ()
    apart: tuple[str, ...] = ()


@dataclass(frozen=True)
class StartSession(Action):
    title: str = ""
    button = "session"

    async def run(self, ctx: Context) -> Results:
        ctx.require_gm_or_vacancy("run a session")
        mark = await _mark(ctx, await self._next(ctx))

        absent, open_ = await elsewhere.roster(ctx), await reading.open_tables(ctx)
        places = await whereabouts.last_tables(ctx.connection, [each.id for each in absent])
        unseen = [each for each in absent if places[each.id] not in open_]
        party = [*ctx.table.side(Side.PARTY), *(each for each in absent if not (each in unseen or each.retirement))]
        # A death in a private thread is a secret too, until the player has a new character.
        players = {each.owner for each in party}
        apart = tuple(each.name for each in unseen if not (each.retirement and each.owner in players))
        return SessionPosted(mark, tuple(party), apart), *await joining.offer_the_party(ctx)

    async def _next(self, ctx: Context) -> SessionMarked:
        last, title = await reading.last_mark(ctx), tidy(self.title)
        if last and last.ended:
            return SessionMarked(False, last.number + 1, title, last.recap)
        moments = await _recap(ctx, last)
        if last and _is_empty(moments):  # it begins again, perhaps in another thread
            return replace(last, title=title or last.title)
        if any(moment.kind is Kind.ADDED for moment in moments) and not ctx.caller.confirmed:
            raise NeedsConfirmation(Phrase("session-has-not-ended"), Phrase("go-ahead-button"))
        if last:
            _end_loans(ctx)
        return SessionMarked(False, last.number + 1 if last else 1, title, moments)


@dataclass(frozen=True)
class ShowDraft(Query):
    struck: int = 0
    button = "draft struck"

    async def run(self, ctx: Context) -> Results:
        return await _draft(ctx, self.struck)


@dataclass(frozen=True)
class AddLine(Action):
    struck: int = 0
    text: str | None = None

    private = True
    button = "line struck"

    def filled(self, answers: Mapping[str, str]) -> Request:
        return replace(self, text=read_name(answers.get("line", ""), MAX_LINE))

    async def run(self, ctx: Context) -> Results:
        draft = await _draft(ctx, self.struck)
        if sum(moment.kind is Kind.ADDED for moment in draft.moments) >= MOST_ADDED:
            raise RuleError("too-many-added-lines", most=MOST_ADDED)
        if self.text is None:
            blank = FormField("line", Phrase("line-blank"), required=True, longest=MAX_LINE)
            raise NeedsInput(Form(Phrase("line-form"), self, (blank,)))
        added = Moment(Kind.ADDED, text=self.text, by=ctx.caller.user)
        ctx.events.append(Remembered(added, gm_only=True))
        ctx.step = True
        return replace(draft, moments=(*draft.moments, added))


@dataclass(frozen=True)
class EndSession(Action):
    """`head` is a checksum of the draft that the GM saw, so that nothing else is posted."""

    struck: int = 0
    head: int = 0
    button = "recap struck head"

    async def run(self, ctx: Context) -> Results:
        draft = await _draft(ctx, self.struck)
        if draft.head != self.head:
            raise NeedsInput(replace(draft, struck=0, changed=True))
        kept = tuple(moment for place, moment in enumerate(draft.moments) if not self.struck >> place & 1)
        _end_loans(ctx)
        return SessionPosted(await _mark(ctx, SessionMarked(True, draft.number, draft.title, kept)))


def _end_loans(ctx: Context) -> None:
    ctx.table = replace(ctx.table, loans=())
    ctx.campaign = replace(ctx.campaign, loans=())


def _is_empty(moments: tuple[Moment, ...]) -> bool:
    """Debts are carried from one session to the next."""
    return all(moment.kind is Kind.OWED for moment in moments)


async def _mark(ctx: Context, mark: SessionMarked) -> SessionMarked:
    reached = {channel: last for channel, (last, _) in (await reading.all_tables(ctx)).items()}
    ctx.events.append(replace(mark, reached=reached))
    ctx.step = True
    return mark


async def _draft(ctx: Context, struck: int) -> Draft:
    ctx.require_gm("run a session")
    last = await reading.last_mark(ctx)
    moments = await _recap(ctx, last)
    if last and not last.ended:
        return Draft(last.number, last.title, moments, struck)
    if last and _is_empty(moments):
        raise RuleError("session-has-ended", number=last.number)
    return Draft(last.number + 1 if last else 1, "", moments, struck)


async def _recap(ctx: Context, last: SessionMarked | None) -> tuple[Moment, ...]:
    """Of what everyone could see since the last mark or, with none, in the last day of play."""
    reached, open_ = last.reached if last else {}, await reading.open_tables(ctx)
    after = {channel: reached.get(channel, 0) for channel, end in open_.items() if end > reached.get(channel, 0)}
    here = {ctx.caller.channel: reached.get(ctx.caller.channel, 0)}  # where the GM may have added lines
    found = await reading.entries(ctx, after | here, Topic.STORY, _MOST_ENTRIES)
    found += await reading.entries(ctx, after, Topic.LUCK, _MOST_ENTRIES)
    since = 0 if last else max((entry.at for _, entry in found), default=0) - _A_DAY
    events: list[Event] = []
    for channel, entry in found:
        if entry.at >= since:
            events += EVERYONE.sees(entry).events if channel in open_ else ()
            events += [event for event in entry.events if _is_a_drafted_line(event)]
    roster = await whereabouts.roster(ctx.connection, ctx.caller.guild, [ctx.campaign.id])
    places = await whereabouts.last_tables(ctx.connection, roster)
    in_play = {*after, *here, *places.values()}
    return chronicle.recap(events, await _owed(ctx, [channel for channel in open_ if channel in in_play], places))


def _is_a_drafted_line(event: Event) -> bool:
    return isinstance(event, Remembered) and event.gm_only and event.moment.kind is Kind.ADDED


async def _owed(ctx: Context, channels: list[int], places: Mapping[int, int]) -> list[BadThing]:
    """One that is owed counts where its character last was. Other tables may have an old copy."""
    owed: list[BadThing] = []
    for channel in channels:
        with suppress(Unreadable):
            table = (await records.load(ctx.connection, ctx.caller.guild, channel)).table
            owed += [
                thing
                for thing in table.all_bad_things
                if not thing.owed or places.get(thing.who.id, channel) == channel
            ]
    return owed
