"""/firstaid, /heal and /rest."""

from discord.app_commands import Range

from bot.engine.requests import Request
from bot.features.completers import Names
from bot.features.options import (
    Cog,
    Level,
    Name,
    Several,
    command,
    completing,
)
from bot.features.recovery.actions import recovering
from u13core.bounds import MAX_HEALING
from u13core.errors import RuleError
from u13core.moves.recovering import MAX_DAYS


class RecoveryCommands(Cog):
    @command()
    @completing(patient=Names.ANYONE, medic=Names.CHARACTERS)
    def firstaid(
        self,
        patient: Name | None = None,
        medic: Name | None = None,
        limit: Range[int, 1, 40] | None = None,
        healer_level: Level | None = None,
    ) -> Request:
        return recovering.FirstAid(patient, medic, limit, healer_level=healer_level)

    @command()
    @completing(target=Names.SEVERAL)
    def heal(self, target: Several, amount: Range[int, 1, MAX_HEALING]) -> Request:
        return recovering.Heal(target, amount)

    @command()
    @completing(character=Names.CHARACTERS)
    def rest(
        self, days: Range[int, 1, MAX_DAYS] | None = None, character: Name | None = None, until_healed: bool = False
    ) -> Request:
        if days and until_healed:
            raise RuleError("days-or-until-healed")
        return recovering.Rest(days or 1, character, until_healed)
