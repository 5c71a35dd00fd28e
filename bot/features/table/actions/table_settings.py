"""The table itself: its settings and its absent players."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from bot.engine.context import Context
from bot.engine.request_types import Action, Query
from bot.engine.results import Result, Results
from bot.features.history.actions.catching_up import caught_up
from u13core.errors import RuleError
from u13core.house_rules import HouseRules
from u13core.moves import seating
from u13core.pending import Away, Who


@dataclass(frozen=True)
class RulesShown(Result):
    rules: HouseRules
    private = True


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
        plays = any(person.owner in (each.owner, ctx.table.player_of(each)) for each in ctx.table.present)
        if not (self.back or plays):
            raise RuleError("away-without-character", someone_else=bool(self.person), person=person)
        away: Any = ctx.table.absence(person.owner) or Away(person.owner or 0)
        ctx.play(seating.set_away, person, None if self.back else replace(away, **self.terms))
        if self.back and person.owner == ctx.caller.user:
            return *ctx.acted(), await caught_up(ctx)
        return ctx.acted()
