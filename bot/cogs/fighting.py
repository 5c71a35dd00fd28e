"""/attack, /defend and /damage."""

from discord import Interaction, app_commands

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
    completing,
    described,
    edge_of,
    faces,
)
from bot.game.actions import fighting
from bot.game.completion import Names
from u13core.damage import DamageKind


class FightingCommands(Cog):
    @app_commands.command()
    @described(
        "character edge dice damage_dice say",
        favoring="A spot that you get for free on 20 or more, like: the stinger",
        target="Whom to attack, if not your last target",
        weapon="What with, if not your last weapon",
        called_shot="Aim for a spot, at one step down on the edge",
    )
    @completing(target=Names.FOES_FIRST, weapon=Names.WEAPONS, character=Names.CHARACTERS)
    async def attack(
        self,
        interaction: Interaction,
        target: Name | None = None,
        weapon: Name | None = None,
        character: Name | None = None,
        edge: EdgeName | None = None,
        called_shot: bool = False,
        dice: Faces | None = None,
        damage_dice: Faces | None = None,
        say: Say | None = None,
        favoring: Label | None = None,
    ) -> None:
        """Attack, and roll the damage if it hits"""
        async with self.refusing(interaction):
            request = fighting.MakeAttack(
                0,
                character,
                target,
                weapon,
                called_shot,
                edge_of(edge),
                faces(dice),
                faces(damage_dice),
                extra=True,
                say=say or "",
                favoring=favoring or "",
            )
            await self.dispatcher.serve(interaction, request)

    @app_commands.command()
    @described(
        "character edge dice damage_dice",
        attacker="Who attacks you. Left out, this answers every attack that was declared",
        weapon="The attacker's weapon, if the GM has not declared it",
    )
    @completing(attacker=Names.FOES_FIRST, weapon=Names.FOE_WEAPONS, character=Names.CHARACTERS)
    async def defend(
        self,
        interaction: Interaction,
        attacker: Name | None = None,
        weapon: Name | None = None,
        character: Name | None = None,
        edge: EdgeName | None = None,
        dice: Faces | None = None,
        damage_dice: Faces | None = None,
    ) -> None:
        """Defend against a foe, and take the damage if that fails"""
        async with self.refusing(interaction):
            request = fighting.Defend(
                0, character, 0, 0, attacker, weapon, edge_of(edge), faces(dice), faces(damage_dice)
            )
            await self.dispatcher.serve(interaction, request)

    @app_commands.command()
    @described(
        target="One or more names with commas between, or: all foes, the party, all Goblin",
        kind="Major is 1d12, greater the lowest of 2d12, standard (the default) the lowest of 3d12",
        amount="The box to mark, instead of rolling",
        ignore_armor="Armor does not guard against this",
        reason="What caused it, like: a fall",
    )
    @completing(target=Names.SEVERAL)
    async def damage(
        self,
        interaction: Interaction,
        target: Several,
        kind: KindName = "standard",
        amount: Box | None = None,
        ignore_armor: bool = False,
        reason: Words | None = None,
    ) -> None:
        """Deal damage from a fall, poison or another hazard"""
        await self.dispatcher.serve(
            interaction, fighting.Damage(target, DamageKind(kind), amount, ignore_armor, reason or "")
        )
