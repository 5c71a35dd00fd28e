"""/check and /ask."""

from discord import Interaction, app_commands

from bot.cogs import options
from bot.cogs.options import (
    Cog,
    EdgeName,
    Faces,
    KindName,
    Label,
    Level,
    Name,
    Say,
    Several,
    anywhere,
    completing,
    described,
)
from bot.game.actions import asking, thirteens
from bot.game.completion import Names
from u13core.damage import DamageKind


class CheckCommands(Cog):
    @app_commands.command()
    @anywhere
    @described(
        "difficulty character edge dice secret against against_skill say",
        skill="Which skill. One that is not on the sheet is 0",
        level="The skill's level, if not the one on the sheet",
    )
    @completing(
        skill=Names.SKILLS, character=Names.CHARACTERS, against=Names.FOES_FIRST, against_skill=Names.USUAL_SKILLS
    )
    async def check(
        self,
        interaction: Interaction,
        skill: Label | None = None,
        difficulty: Level = 0,
        character: Name | None = None,
        edge: EdgeName | None = None,
        dice: Faces | None = None,
        secret: bool = False,
        level: Level | None = None,
        against: Name | None = None,
        against_skill: Label | None = None,
        say: Say | None = None,
    ) -> None:
        """Roll a skill check, with or without a character"""
        async with self.refusing(interaction):
            request = thirteens.RollCheck(
                skill or "",
                difficulty,
                character,
                level,
                options.edge_of(edge),
                options.faces(dice),
                secret,
                against,
                against_skill or "",
                say or "",
            )
            await self.dispatcher.serve(interaction, request)

    @app_commands.command()
    @described(
        "difficulty against against_skill say",
        skill="Which skill. Each rolls at their own level",
        who="One or more names, if not the whole party",
        secret="Only you see the results",
        damage="The kind of damage that each who fails takes at once",
    )
    @completing(skill=Names.USUAL_SKILLS, who=Names.SEVERAL, against=Names.FOES_FIRST, against_skill=Names.USUAL_SKILLS)
    async def ask(
        self,
        interaction: Interaction,
        skill: Label,
        who: Several | None = None,
        difficulty: Level = 0,
        against: Name | None = None,
        against_skill: Label | None = None,
        secret: bool = False,
        damage: KindName | None = None,
        say: Say | None = None,
    ) -> None:
        """GM: ask the party for a check"""
        kind = DamageKind(damage) if damage else None
        request = asking.AskForCheck(skill, who, difficulty, against, against_skill or "", kind, secret, say or "")
        await self.dispatcher.serve(interaction, request)
