"""/attack, /defend and /damage."""

from bot.cogs.options import (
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
from bot.game.actions import fighting
from bot.game.completion import Names
from bot.game.requests import Request
from u13core.damage import DamageKind


class FightingCommands(Cog):
    @command(
        favoring="A spot that you get for free on 20 or more, like: the stinger",
        target="Whom to attack, if not your last target",
        weapon="What with, if not your last weapon",
        called_shot="Aim for a spot, at one step down on the edge",
    )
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
        """Attack, and roll the damage if it hits"""
        return fighting.MakeAttack(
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

    @command(
        attacker="Who attacks you. Left out, this answers every attack that was declared",
        weapon="The attacker's weapon, if the GM has not declared it",
    )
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
        """Defend against a foe, and take the damage if that fails"""
        return fighting.Defend(0, character, 0, 0, attacker, weapon, edge_of(edge), faces(dice), faces(damage_dice))

    @command(
        target="One or more names with commas between, or: all foes, the party, all Goblin",
        kind="Major is 1d12, greater the lowest of 2d12, standard (the default) the lowest of 3d12",
        amount="The box to mark, instead of rolling",
        ignore_armor="Armor does not guard against this",
        reason="What caused it, like: a fall",
    )
    @completing(target=Names.SEVERAL)
    def damage(
        self,
        target: Several,
        kind: KindName = "standard",
        amount: Box | None = None,
        ignore_armor: bool = False,
        reason: Words = "",
    ) -> Request:
        """Deal damage from a fall, poison or another hazard"""
        return fighting.Damage(target, DamageKind(kind), amount, ignore_armor, reason)
