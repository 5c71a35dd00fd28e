"""Giving, lending and retiring a character. A button holds no authority, so an offer is the one in the log."""

from dataclasses import dataclass, replace
from functools import partial

from bot.engine import lookup
from bot.engine.context import Context
from bot.engine.request_types import Action
from bot.engine.requests import Ref
from bot.engine.results import LogEntry, Result, Results
from bot.storage import codec, history, whereabouts
from u13core.combatant import Retirement
from u13core.errors import RuleError
from u13core.moves import giving
from u13core.moves.giving import Giving, Stage
from u13core.names import fold
from u13core.pending import Who

OFFER_DAYS = 7


@dataclass(frozen=True)
class OfferMade(Result):
    entry: LogEntry
    to: int


@dataclass(frozen=True)
class Give(Action):
    to: Who
    who: Ref = None

    async def run(self, ctx: Context) -> Results:
        character = lookup.character(ctx, self.who)
        if character.owner != ctx.caller.user:
            raise RuleError("only-the-player-gives", character=character)
        if self.to.owner == ctx.caller.user:
            raise RuleError("gives-character-to-self", character=character)
        ctx.play(giving.offer, character.id, self.to)
        return OfferMade(ctx.card().entry, self.to.owner or 0)


@dataclass(frozen=True)
class AnswerOffer(Action):
    """The other player accepts. Either of the two may call it off."""

    number: int = 0
    accept: bool = False

    spends = True
    button = "gift number accept"

    async def run(self, ctx: Context) -> Results:
        entry = await history.get(ctx.connection, ctx.caller.channel, self.number)
        offer = entry.events[0] if entry and entry.events and not entry.undone else None
        if not entry or not isinstance(offer, Giving) or offer.stage is not Stage.OFFERED or offer.answered:
            raise RuleError("offer-is-closed")
        if ctx.caller.user != offer.to.owner and (self.accept or ctx.caller.user != offer.who.owner):
            raise RuleError("offer-is-for-another", to=offer.to)
        if self.accept:
            await ctx.bring([offer.who.id])
            character = ctx.table.by_id.get(offer.who.id)
            if not character or character.owner != offer.who.owner or ctx.caller.at > entry.at + OFFER_DAYS * 86_400:
                raise RuleError("offer-is-closed")
            playing = lookup.active(ctx) if lookup.seated(ctx) else None
            ctx.play(giving.accept, character.id, ctx.me)
            ctx.activate(playing or ctx.table.get(character.id))
        else:
            ctx.events.append(replace(offer, stage=Stage.CALLED_OFF))
        answered = codec.EVENTS.dump((replace(offer, answered=True), *entry.events[1:]))
        await history.change(ctx.connection, ctx.caller.channel, self.number, events=answered)
        return ctx.acted()


@dataclass(frozen=True)
class Lend(Action):
    """Lending to the character's own player takes them back, as does a button, or a GM lending an ally to themself."""

    who: Ref = None
    to: Who | None = None
    button = "takeback who"

    async def run(self, ctx: Context) -> Results:
        lent = lookup.character(ctx, self.who)
        back = self.to is None or self.to.owner == (lent.owner or ctx.caller.user)
        if not back:
            ctx.require_keeper(lent)
        if not ctx.table.is_present(lent.id) and not back:
            raise RuleError("not-seated", combatant=lent)
        ctx.play(giving.lend, lent.id, None if back else self.to)
        return ctx.acted()


@dataclass(frozen=True)
class Retire(Action):
    how: Retirement | None = None
    who: Ref = None

    async def run(self, ctx: Context) -> Results:
        reserve = [ally for ally in ctx.table.reserve if ctx.is_gm and fold(ally.name) == fold(str(self.who))]
        retired = [mine for mine in ctx.mine if mine.retirement]
        who = retired[0].id if self.who is None and self.how is None and len(retired) == 1 else self.who
        named = reserve[0] if reserve else lookup.kept(ctx, who)
        ctx.play(giving.retire, named.id, self.how)
        if self.how and named.owner and not await whereabouts.last_tables(ctx.connection, [named.id]):
            # The GM can offer the things of those on the roster.
            ctx.once_saved.append(partial(whereabouts.enroll, ctx.connection, [named.id], ctx.caller.channel))
        return ctx.acted()
