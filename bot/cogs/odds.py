"""/odds."""

from discord import Interaction, User, app_commands

from bot.cogs import options
from bot.cogs.options import Cog, Level, Name, completing, described
from bot.game.actions import odds
from bot.game.completion import Names
from u13core.table import Purpose


class OddsCommands(Cog):
    group = app_commands.Group(name="odds", description="Exact chances, seen only by you", **options.ANYWHERE)

    @group.command(name="check")
    @described("difficulty", level="The skill's level (0 if left out)")
    async def check_odds(self, interaction: Interaction, level: Level = 0, difficulty: Level = 0) -> None:
        """The odds of a check"""
        await self.dispatcher.serve(interaction, odds.ShowCheckOdds(level, difficulty))

    @group.command()
    @described(
        target="Against whom, if not your last target", weapon="With what", character="Whose attack, if not yours"
    )
    @completing(target=Names.FOES_FIRST, weapon=Names.WEAPONS, character=Names.PARTY_FIRST)
    async def attack(
        self,
        interaction: Interaction,
        target: Name | None = None,
        weapon: Name | None = None,
        character: Name | None = None,
    ) -> None:
        """The odds of an attack on a meter as it is now, with and without a called shot"""
        await self.dispatcher.serve(interaction, odds.FightOdds(Purpose.ATTACK, character, target, weapon))

    @group.command()
    @described(attacker="Against whom", weapon="The attacker's weapon", character="Whose defense, if not yours")
    @completing(attacker=Names.FOES_FIRST, weapon=Names.FOE_WEAPONS, character=Names.PARTY_FIRST)
    async def defense(
        self,
        interaction: Interaction,
        attacker: Name | None = None,
        weapon: Name | None = None,
        character: Name | None = None,
    ) -> None:
        """The odds of a defense, with your meter as it is now"""
        await self.dispatcher.serve(interaction, odds.FightOdds(Purpose.DEFENSE, character, attacker, weapon))

    @group.command()
    async def encounter(self, interaction: Interaction) -> None:
        """GM: who is likely to win from here, and how long it will take"""
        await self.dispatcher.serve(interaction, odds.EncounterOdds())

    @group.command()
    @described(player="Whose dice, if not the whole table's")
    async def luck(self, interaction: Interaction, player: User | None = None) -> None:
        """How the d12s rolled here compare with fair dice"""
        async with self.refusing(interaction):
            await self.dispatcher.serve(interaction, odds.LuckOdds(options.person(player)))
