"""A campaign's GMs, and the channels that belong to it."""

from dataclasses import dataclass, replace

from bot.engine import quotas, saving
from bot.engine.context import Context
from bot.engine.request_types import CANCEL, Action, Query
from bot.engine.results import Choice, Clarify, NeedsInput, Result, Results
from bot.storage import campaigns, records
from bot.storage.codec import Campaign, Link
from u13core.belongings import EMPTY_STASH
from u13core.errors import Phrase, RuleError
from u13core.events import GmChanged, Handover
from u13core.moves.linking import Linked
from u13core.pending import Who


@dataclass(frozen=True)
class GmsShown(Result):
    gms: tuple[int, ...]
    buttons: tuple[Choice, ...]
    private = True


@dataclass(frozen=True)
class ShowGms(Query):
    async def run(self, ctx: Context) -> Results:
        gms = ctx.campaign.gms
        may_claim = not ctx.is_gm and (ctx.caller.manager or not gms)
        buttons = (Choice(Phrase("claim-button"), SetGm()),) if may_claim else ()
        return GmsShown(gms, buttons)


@dataclass(frozen=True)
class SetGm(Action):
    """`person` None is the caller. `how` is None where it was left out."""

    person: Who | None = None
    how: Handover | None = None
    button = "claim"

    async def run(self, ctx: Context) -> Results:
        person, how, gms = self.person or ctx.me, self.how or Handover.HANDED, ctx.campaign.gms
        user = person.owner or 0
        if gms and not ctx.is_gm and not ctx.caller.manager:
            raise RuleError("not-yours-to-hand-over")
        if self.how is None and ctx.is_gm and user not in gms:
            choices = (
                Choice(Phrase("add-as-co-gm-button"), replace(self, how=Handover.ADDED)),
                Choice(Phrase("hand-over-button"), replace(self, how=Handover.HANDED), grave=True),
            )
            raise NeedsInput(Clarify(Phrase("co-gm-or-hand-over", person=person), choices))
        if how is Handover.REMOVED:
            if user not in gms or len(gms) == 1:
                raise RuleError("gm-not-removed", is_gm=user in gms, person=person)
            if not ctx.caller.manager and gms.index(user) < gms.index(ctx.caller.user):
                raise RuleError("gm-is-senior", person=person)
            gms = tuple(gm for gm in gms if gm != user)
        elif user in gms and (how is Handover.ADDED or user == ctx.caller.user):
            raise RuleError("already-a-gm", person=person)
        elif how is Handover.ADDED:
            gms = (*gms, user)
        elif ctx.is_gm:  # the successor takes the caller's place in the order
            gms = tuple(dict.fromkeys(user if gm == ctx.caller.user else gm for gm in gms))
        else:
            gms, how = (user,), Handover.CLAIMED
        ctx.set_gms(gms)
        ctx.events.append(GmChanged(person, how))
        return ctx.acted()


@dataclass(frozen=True)
class LinkChannel(Action):
    """Make a channel part of this campaign, or part it again. `parent` is its own channel, if it is a thread."""

    channel: int = 0
    parent: int = 0
    may_write: bool = False  # whether Discord lets the caller write there
    sure: bool = False

    async def run(self, ctx: Context) -> Results:
        ctx.require_gm("link a channel")
        caller = ctx.caller
        if caller.parent and self.channel in (caller.channel, caller.parent):
            # In a thread, naming it or its channel is about those two, and the thread is the one that moves.
            moving, staying = ctx.stored, (await records.load(ctx.connection, caller.guild, caller.parent)).campaign
            if not staying.gms:
                raise RuleError("threads-channel-has-no-gm")
        elif self.channel == caller.channel:
            raise RuleError("channel-linked-to-itself")
        else:
            moving = await records.load(ctx.connection, caller.guild, self.channel, parent=self.parent)
            staying = ctx.campaign
        if any(campaign.gms and caller.user not in campaign.gms for campaign in (moving.campaign, staying)):
            raise RuleError("not-the-gm-of-both")
        if not moving.campaign.gms and not self.may_write:
            raise RuleError("cannot-write-in-that-channel")

        # A thread from an earlier release is not known to be its channel's until it is written to.
        is_found = moving is not ctx.stored and moving.exists and moving.parent_is_new
        joining = moving.campaign.id != staying.id or is_found
        if moving.campaign.id != staying.id and moving.campaign.stash != EMPTY_STASH:
            raise RuleError("link-would-lose-a-stash")
        if joining:
            await self._share_gms(ctx, moving.campaign, staying)
            follows = moving.parent and moving.parent_campaign_id == staying.id
            campaign_id = None if follows else staying.id
        else:
            campaign_id = campaigns.new_id()
            copy = Campaign(campaign_id, staying.gms, staying.rules, staying.sharing)
            await campaigns.save(ctx.connection, caller.guild, copy)
        if moving is not ctx.stored:
            await saving.keep_table(ctx, moving)
        ctx.link = Link(moving.channel, (moving.campaign_id, campaign_id))
        ctx.events.append(Linked(moving.channel, joining))
        ctx.step = True
        return ctx.acted()

    async def _share_gms(self, ctx: Context, moving: Campaign, staying: Campaign) -> None:
        """Nobody stops being a GM through a link, and nobody becomes one unasked."""
        newcomers = tuple(gm for gm in moving.gms if gm not in staying.gms)
        if newcomers and not self.sure:
            confirm = Choice(Phrase("link-anyway-button"), replace(self, sure=True), grave=True)
            raise NeedsInput(Clarify(Phrase("link-brings-other-gms"), (confirm, CANCEL)))
        if newcomers:
            gms = (*staying.gms, *newcomers)
            quotas.require(len(gms), quotas.GMS_A_TABLE, "gms")
            await campaigns.save(ctx.connection, ctx.caller.guild, replace(staying, gms=gms))
