"""/odds."""

from discord import User

from bot.engine.requests import Request
from bot.features.completers import Names
from bot.features.odds.actions import odds
from bot.features.options import ANYWHERE, Cog, Level, Name, command, command_group, completing, person
from u13core.pending import Purpose


class OddsCommands(Cog):
    group = command_group("odds", **ANYWHERE)

    @command(group, "check")
    def check_odds(self, level: Level = 0, difficulty: Level = 0) -> Request:
        return odds.ShowCheckOdds(level, difficulty)

    @command(group)
    @completing(target=Names.FOES_FIRST, weapon=Names.WEAPONS, character=Names.PARTY_FIRST)
    def attack(self, target: Name | None = None, weapon: Name | None = None, character: Name | None = None) -> Request:
        return odds.FightOdds(Purpose.ATTACK, character, target, weapon)

    @command(group)
    @completing(attacker=Names.FOES_FIRST, weapon=Names.FOE_WEAPONS, character=Names.PARTY_FIRST)
    def defense(
        self, attacker: Name | None = None, weapon: Name | None = None, character: Name | None = None
    ) -> Request:
        return odds.FightOdds(Purpose.DEFENSE, character, attacker, weapon)

    @command(group)
    def encounter(self) -> Request:
        return odds.EncounterOdds()

    @command(group)
    def luck(self, player: User | None = None) -> Request:
        return odds.LuckOdds(person(player))
