"""/check and /ask."""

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
    command,
    completing,
    edge_of,
    faces,
)
from bot.game.actions import asking, thirteens
from bot.game.completion import Names
from bot.game.requests import Request
from u13core.damage import DamageKind


class CheckCommands(Cog):
    @command(
        skill="Which skill. One that is not on the sheet is 0", level="The skill's level, if not the one on the sheet"
    )
    @anywhere
    @completing(
        skill=Names.SKILLS, character=Names.CHARACTERS, against=Names.FOES_FIRST, against_skill=Names.USUAL_SKILLS
    )
    def check(
        self,
        skill: Label = "",
        difficulty: Level = 0,
        character: Name | None = None,
        edge: EdgeName | None = None,
        dice: Faces | None = None,
        secret: bool = False,
        level: Level | None = None,
        against: Name | None = None,
        against_skill: Label = "",
        say: Say = "",
    ) -> Request:
        """Roll a skill check, with or without a character"""
        return thirteens.RollCheck(
            skill, difficulty, character, level, edge_of(edge), faces(dice), secret, against, against_skill, say
        )

    @command(
        skill="Which skill. Each rolls at their own level",
        who="One or more names, if not the whole party",
        secret="Only you see the results",
        damage="The kind of damage that each who fails takes at once",
    )
    @completing(skill=Names.USUAL_SKILLS, who=Names.SEVERAL, against=Names.FOES_FIRST, against_skill=Names.USUAL_SKILLS)
    def ask(
        self,
        skill: Label,
        who: Several | None = None,
        difficulty: Level = 0,
        against: Name | None = None,
        against_skill: Label = "",
        secret: bool = False,
        damage: KindName | None = None,
        say: Say = "",
    ) -> Request:
        """GM: ask the party for a check"""
        kind = DamageKind(damage) if damage else None
        return asking.AskForCheck(skill, who, difficulty, against, against_skill, kind, secret, say)
