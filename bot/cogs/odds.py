"""/odds."""

from discord import User, app_commands

from bot.cogs.options import ANYWHERE, Cog, Level, Name, command, completing, person
from bot.game.actions import odds
from bot.game.completion import Names
from bot.game.requests import Request
from u13core.table import Purpose


class OddsCommands(Cog):
    group = app_commands.Group(name="odds", description="Exact chances, seen only by you", **ANYWHERE)

    @command(group, "check", level="The skill's level (0 if left out)")
    def check_odds(self, level: Level = 0, difficulty: Level = 0) -> Request:
        """The odds of a check"""
        return odds.ShowCheckOdds(level, difficulty)

    @command(
        group,
        target="Against whom, if not your last target",
        weapon="With what",
        character="Whose attack, if not yours",
    )
    @completing(target=Names.FOES_FIRST, weapon=Names.WEAPONS, character=Names.PARTY_FIRST)
    def attack(self, target: Name | None = None, weapon: Name | None = None, character: Name | None = None) -> Request:
        """The odds of an attack on a meter as it is now, with and without a called shot"""
        return odds.FightOdds(Purpose.ATTACK, character, target, weapon)

    @command(group, attacker="Against whom", weapon="The attacker's weapon", character="Whose defense, if not yours")
    @completing(attacker=Names.FOES_FIRST, weapon=Names.FOE_WEAPONS, character=Names.PARTY_FIRST)
    def defense(
        self, attacker: Name | None = None, weapon: Name | None = None, character: Name | None = None
    ) -> Request:
        """The odds of a defense, with your meter as it is now"""
        return odds.FightOdds(Purpose.DEFENSE, character, attacker, weapon)

    @command(group)
    def encounter(self) -> Request:
        """GM: who is likely to win from here, and how long it will take"""
        return odds.EncounterOdds()

    @command(group, player="Whose dice, if not the whole table's")
    def luck(self, player: User | None = None) -> Request:
        """How the d12s rolled here compare with fair dice"""
        return odds.LuckOdds(person(player))
