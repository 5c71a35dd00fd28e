"""/plan."""

from typing import Literal

from discord.app_commands import Range

from bot.engine.requests import Request
from bot.features.options import Cog, Name, NewName, Several, command, command_group, completing
from bot.features.prep.actions import bestiary, plans
from u13core.bounds import MAX_NOTES
from u13core.odds.tuning import Difficulty


class PlanCommands(Cog):
    group = command_group("plan")

    @command(group)
    @completing(name=lambda ctx, given: bestiary.own_plans(ctx), foes=plans.foe_lists)
    def save(
        self,
        name: NewName,
        foes: Several | None = None,
        hidden: bool | None = None,
        notes: Range[str, 1, MAX_NOTES] | None = None,
    ) -> Request:
        return plans.SavePlan(name, foes, hidden, notes)

    @command(group)
    @completing(name=plans.names_available)
    def show(self, name: Name) -> Request:
        return plans.ShowPlan(name)

    @command(group)
    @completing(name=plans.names_available)
    def tune(self, name: Name, difficulty: Literal["easy", "fair", "hard", "deadly"] = "fair") -> Request:
        return plans.TunePlan(name, Difficulty(difficulty))

    @command(group)
    @completing(name=lambda ctx, given: bestiary.own_plans(ctx))
    def delete(self, name: Name) -> Request:
        return plans.DeletePlan(name)

    @command(group)
    def list_(self) -> Request:
        return plans.ListPlans()

    @command(group)
    def share(self, on: bool = True) -> Request:
        return plans.Share(on)
