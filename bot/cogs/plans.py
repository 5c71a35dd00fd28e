"""/plan."""

from typing import Literal

from discord import Interaction, app_commands
from discord.app_commands import Range

from bot.cogs.options import Cog, Name, NewName, Several, completing, described
from bot.game.actions import bestiary, plans
from u13core.combatant import MAX_NOTES
from u13core.odds.tuning import Difficulty

_CHANCES = ", ".join(f"{goal} {goal.win:.0%}" for goal in Difficulty)


class PlanCommands(Cog):
    group = app_commands.Group(name="plan", description="Prepare encounters in private, and see how they would go")

    @group.command()
    @described(
        name="What the plan is called. An existing name changes that plan",
        foes="From the bestiary, like: 3 giant rats, Troll",
        hidden="Players see words, never the foes' stats or meters",
        notes="For your eyes only. They are shown to you when the fight begins",
    )
    @completing(name=lambda ctx, given: bestiary.own_plans(ctx), foes=plans.foe_lists)
    async def save(
        self,
        interaction: Interaction,
        name: NewName,
        foes: Several,
        hidden: bool | None = None,
        notes: Range[str, 1, MAX_NOTES] | None = None,
    ) -> None:
        """Keep an encounter for later"""
        await self.dispatcher.serve(interaction, plans.SavePlan(name, foes, hidden, notes))

    @group.command()
    @described(name="Which plan")
    @completing(name=plans.names_available)
    async def show(self, interaction: Interaction, name: Name) -> None:
        """Show a plan, and forecast it against this table's party"""
        await self.dispatcher.serve(interaction, plans.ShowPlan(name))

    @group.command()
    @described(name="Which plan", difficulty=f"The party's chance to win: {_CHANCES} (fair if left out)")
    @completing(name=plans.names_available)
    async def tune(
        self, interaction: Interaction, name: Name, difficulty: Literal["easy", "fair", "hard", "deadly"] = "fair"
    ) -> None:
        """Find small changes that make a plan as hard as you want"""
        await self.dispatcher.serve(interaction, plans.TunePlan(name, Difficulty(difficulty)))

    @group.command()
    @described(name="Which of your plans")
    @completing(name=lambda ctx, given: bestiary.own_plans(ctx))
    async def delete(self, interaction: Interaction, name: Name) -> None:
        """Delete one of your plans"""
        await self.dispatcher.serve(interaction, plans.DeletePlan(name))

    @group.command(name="list")
    async def list_(self, interaction: Interaction) -> None:
        """List your plans, and those shared with you here"""
        await self.dispatcher.serve(interaction, plans.ListPlans())

    @group.command()
    @described(on="False stops sharing")
    async def share(self, interaction: Interaction, on: bool = True) -> None:
        """GM: let this table's other GMs see and use your bestiary and plans"""
        await self.dispatcher.serve(interaction, plans.Share(on))
