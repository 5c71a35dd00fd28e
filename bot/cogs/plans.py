"""/plan."""

from typing import Literal

from discord import app_commands
from discord.app_commands import Range

from bot.cogs.options import Cog, Name, NewName, Several, command, completing
from bot.game.actions import bestiary, plans
from bot.game.requests import Request
from u13core.combatant import MAX_NOTES
from u13core.odds.tuning import Difficulty

_CHANCES = ", ".join(f"{goal} {goal.win:.0%}" for goal in Difficulty)


class PlanCommands(Cog):
    group = app_commands.Group(name="plan", description="Prepare encounters in private, and see how they would go")

    @command(
        group,
        name="What the plan is called. For a plan that exists, what you leave out stays as it is",
        foes="From the bestiary, like: 3 giant rats, Troll",
        hidden="Players see words, never the foes' stats or meters",
        notes="For your eyes only. They are shown to you when the fight begins",
    )
    @completing(name=lambda ctx, given: bestiary.own_plans(ctx), foes=plans.foe_lists)
    def save(
        self,
        name: NewName,
        foes: Several | None = None,
        hidden: bool | None = None,
        notes: Range[str, 1, MAX_NOTES] | None = None,
    ) -> Request:
        """Keep an encounter for later"""
        return plans.SavePlan(name, foes, hidden, notes)

    @command(group, name="Which plan")
    @completing(name=plans.names_available)
    def show(self, name: Name) -> Request:
        """Show a plan, and forecast it against this table's party"""
        return plans.ShowPlan(name)

    @command(group, name="Which plan", difficulty=f"The party's chance to win: {_CHANCES} (fair if left out)")
    @completing(name=plans.names_available)
    def tune(self, name: Name, difficulty: Literal["easy", "fair", "hard", "deadly"] = "fair") -> Request:
        """Find small changes that make a plan as hard as you want"""
        return plans.TunePlan(name, Difficulty(difficulty))

    @command(group, name="Which of your plans")
    @completing(name=lambda ctx, given: bestiary.own_plans(ctx))
    def delete(self, name: Name) -> Request:
        """Delete one of your plans"""
        return plans.DeletePlan(name)

    @command(group)
    def list_(self) -> Request:
        """List your plans, and those shared with you here"""
        return plans.ListPlans()

    @command(group, on="False stops sharing")
    def share(self, on: bool = True) -> Request:
        """GM: let this table's other GMs see and use your bestiary and plans"""
        return plans.Share(on)
