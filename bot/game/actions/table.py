"""The table itself: its GMs, its settings and its absent players."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from bot.game import quotas
from bot.game.context import Context
from bot.game.request_types import Action, Query
from bot.game.results import Choice, Notice, Result, Results
from u13core.errors import RuleError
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
        buttons = (Choice("Claim this table", SetGm()),) if may_claim else ()
        return Notice("This table is run by" if ctx.meta.gms else "This table has no GM.", buttons, people=ctx.meta.gms)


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
            raise RuleError(
                "Only the GM can hand this table over. If they are gone, Manage Server lets someone claim it."
            )
        if how is Handover.REMOVED:
            if user not in gms or len(gms) == 1:
                raise RuleError(
                    f"{person.name} is {'the only GM. Hand the table over instead' if user in gms else 'no GM here'}."
                )
            gms = tuple(gm for gm in gms if gm != user)
        elif user in gms and (how is Handover.ADDED or user == ctx.caller.user):
            raise RuleError(f"{person.name} is already a GM of this table.")
        elif how is Handover.ADDED:
            gms = (*gms, user)
        elif ctx.is_gm:
            gms = (*(gm for gm in gms if gm not in (user, ctx.caller.user)), user)
        else:
            gms, how = (user,), Handover.CLAIMED
        quotas.require(len(gms), quotas.GMS_A_TABLE, "GMs at a table", "Remove one with /table gm.")
        ctx.change_meta(gms=gms)
        ctx.events.append(GmChanged(person, how))
        return ctx.acted()


@dataclass(frozen=True)
class ShowRules(Query):
    async def run(self, ctx: Context) -> Results:
        return RulesShown(ctx.table.rules)


@dataclass(frozen=True)
class SetRules(Action):
    changes: Mapping[str, bool] = field(default_factory=dict)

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
            person = Who(0, f"{theirs.name}'s player", theirs.owner)
        if person.owner != ctx.caller.user:
            ctx.require_gm("say that someone else is away or back")
        if not self.back and all(combatant.owner != person.owner for combatant in ctx.table.present):
            whose = f"{person.name} has" if self.person else "You have"
            raise RuleError(f"{whose} no character at this table, so the fight goes on anyway.")
        away: Any = ctx.table.absence(person.owner) or Away(person.owner or 0)
        ctx.play(seating.set_away, person, None if self.back else replace(away, **self.terms))
        return ctx.acted()
