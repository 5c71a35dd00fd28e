"""/foe."""

from typing import Any, Literal

from bot.engine.requests import Request
from bot.features.completers import Names
from bot.features.fight.actions import foe_attacks, foes
from bot.features.options import FOE_STATS, Cog, Name, NewName, Several, command, command_group, completing, with_stats
from bot.features.prep.actions import plans
from bot.features.sheets.actions.stats import Stats
from u13core.combatant import Status
from u13core.errors import RuleError


class FoesCommands(Cog):
    foe = command_group("foe")

    @command(foe)
    @completing(name=Names.BEASTS, like=Names.BEASTS, plan=plans.names_available)
    @with_stats(f"count {FOE_STATS} ally")
    def add(
        self, name: NewName | None = None, like: Name | None = None, plan: Name | None = None, **stats: Any
    ) -> Request:
        given = Stats(name or like, **stats)
        if plan is None and given.name is None:
            raise RuleError("name-or-plan")
        if plan is not None and given != Stats(hidden=given.hidden):
            raise RuleError("plan-and-stats")
        return foes.AddFoe(given, like) if plan is None else foes.AddPlan(plan, given.hidden)

    @command(foe)
    @completing(foe=Names.SEVERAL_NPCS, target=Names.SEVERAL_PARTY, weapon=Names.FOE_WEAPONS)
    def attack(self, foe: Several, target: Several | None = None, weapon: Name | None = None) -> Request:
        return foe_attacks.FoeAttack(0, foe, target, weapon)

    @command(foe)
    @with_stats(f"{FOE_STATS} ally")
    @completing(foe=Names.NPCS)
    def edit(self, foe: Name, name: NewName | None = None, **stats: Any) -> Request:
        return foes.EditFoe(foe, Stats(name, **stats))

    @command(foe)
    @completing(foe=Names.SEVERAL_NPCS)
    def status(
        self, foe: Several, status: Literal["active", "retreating", "fled", "surrendered", "captured"]
    ) -> Request:
        return foes.SetStatus(foe, Status(status))

    @command(foe)
    @completing(foe=Names.SEVERAL_NPCS)
    def remove(self, foe: Several) -> Request:
        return foes.RemoveFoe(foe)
