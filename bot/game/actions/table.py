"""The table itself: its GMs, its settings and its absent players."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from bot.game import quotas
from bot.game.actions.catching_up import caught_up
from bot.game.context import Context
from bot.game.request_types import Action, Query
from bot.game.results import Choice, Notice, Result, Results
from u13core.errors import Phrase, RuleError
from u13core.events import GmChanged, Handover
from u13core.moves import seating
from u13core.table import Away, HouseRules, Who


@dataclass(frozen=True)
class RulesShown(Result):
    rules: HouseRules


@dataclass(frozen=True)
class ShowGms(Query):
    async def run(self, ctx: Context) -> Results:
        may_claim = not ctx.is_gm and (ctx.caller.manager or not ctx.meta.gms)
        buttons = (Choice(Phrase("claim button"), SetGm()),) if may_claim else ()
        return Notice(Phrase("run by", case=bool(ctx.meta.gms)), buttons, people=ctx.meta.gms)


@dataclass(frozen=True)
class SetGm(Action):
    """`person` None is the caller."""

    person: Who | None = None
    how: Handover = Handover.HANDED
    button = "claim"

    async def run(self, ctx: Context) -> Results:
        person, how, gms = self.person or ctx.me, self.how, ctx.meta.gms
        user = person.owner or 0
        if gms and not ctx.is_gm and not ctx.caller.manager:
            raise RuleError("not yours to hand over")
        if how is Handover.REMOVED:
            if user not in gms or len(gms) == 1:
                raise RuleError("gm not removed", case=user in gms, person=person)
            gms = tuple(gm for gm in gms if gm != user)
        elif user in gms and (how is Handover.ADDED or user == ctx.caller.user):
            raise RuleError("already a gm", person=person)
        elif how is Handover.ADDED:
            gms = (*gms, user)
        elif ctx.is_gm:
            gms = (*(gm for gm in gms if gm not in (user, ctx.caller.user)), user)
        else:
            gms, how = (user,), Handover.CLAIMED
        quotas.require(len(gms), quotas.GMS_A_TABLE, "gms")
        ctx.meta = replace(ctx.meta, gms=gms, follows=False)
        ctx.events.append(GmChanged(person, how))
        return ctx.acted()


@dataclass(frozen=True)
class ShowRules(Query):
    async def run(self, ctx: Context) -> Results:
        return RulesShown(ctx.table.rules)


@dataclass(frozen=True)
class SetRules(Action):
    changes: Mapping[str, Any] = field(default_factory=dict)

    async def run(self, ctx: Context) -> Results:
        ctx.require_gm("change the table's settings")
        rules = replace(ctx.table.rules, **self.changes)
        if rules == ctx.table.rules:
            return RulesShown(rules)
        ctx.play(seating.set_rules, rules)
        return ctx.acted()


@dataclass(frozen=True)
class SetAway(Action):
    """`person` None is the caller. `terms` are the fields of Away that were given; the rest stay as they are."""

    back: bool = False
    character: int = 0  # a button names the player by one of their characters
    terms: Mapping[str, bool | None] = field(default_factory=dict)
    person: Who | None = None
    button = "away back character"

    async def run(self, ctx: Context) -> Results:
        person = self.person or ctx.me
        if (theirs := ctx.table.by_id.get(self.character)) and theirs.owner and theirs.owner != ctx.caller.user:
            person = Who.of(theirs)
        if person.owner != ctx.caller.user:
            ctx.require_gm("say that someone else is away or back")
        if not self.back and all(combatant.owner != person.owner for combatant in ctx.table.present):
            raise RuleError("away without character", case=bool(self.person), person=person)
        away: Any = ctx.table.absence(person.owner) or Away(person.owner or 0)
        ctx.play(seating.set_away, person, None if self.back else replace(away, **self.terms))
        if self.back and person.owner == ctx.caller.user:
            return *ctx.acted(), await caught_up(ctx)
        return ctx.acted()
