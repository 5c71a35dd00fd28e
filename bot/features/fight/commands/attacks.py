"""/attack, /defend and /damage."""

from bot.engine.requests import Request
from bot.features.completers import Names
from bot.features.fight.actions import attacks
from bot.features.options import (
    Box,
    Cog,
    EdgeName,
    Faces,
    KindName,
    Label,
    Name,
    Say,
    Several,
    Words,
    command,
    completing,
    edge_of,
    faces,
)
from u13core.damage import DamageKind


class FightingCommands(Cog):
    @command()
    @completing(target=Names.FOES_FIRST, weapon=Names.WEAPONS, character=Names.CHARACTERS)
    def attack(
        self,
        target: Name | None = None,
        weapon: Name | None = None,
        character: Name | None = None,
        edge: EdgeName | None = None,
        called_shot: bool = False,
        dice: Faces | None = None,
        damage_dice: Faces | None = None,
        say: Say = "",
        favoring: Label = "",
    ) -> Request:
        return attacks.MakeAttack(
            0,
            character,
            target,
            weapon,
            called_shot,
            edge_of(edge),
            faces(dice),
            faces(damage_dice),
            extra=True,
            say=say,
            favoring=favoring,
        )

    @command()
    @completing(attacker=Names.FOES_FIRST, weapon=Names.FOE_WEAPONS, character=Names.CHARACTERS)
    def defend(
        self,
        attacker: Name | None = None,
        weapon: Name | None = None,
        character: Name | None = None,
        edge: EdgeName | None = None,
        dice: Faces | None = None,
        damage_dice: Faces | None = None,
    ) -> Request:
        return attacks.Defend(0, character, 0, 0, attacker, weapon, edge_of(edge), faces(dice), faces(damage_dice))

    @command()
    @completing(target=Names.SEVERAL)
    def damage(
        self,
        target: Several,
        kind: KindName = "standard",
        amount: Box | None = None,
        ignore_armor: bool = False,
        reason: Words = "",
    ) -> Request:
        return attacks.Damage(target, DamageKind(kind), amount, ignore_armor, reason)
