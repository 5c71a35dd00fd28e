"""/check and /ask."""

from bot.engine.requests import Request
from bot.features.checks.actions import asking, thirteens
from bot.features.completers import Names
from bot.features.options import (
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
from u13core.damage import DamageKind


class CheckCommands(Cog):
    @command()
    @anywhere
    @completing(
        skill=Names.SKILLS, character=Names.CHARACTERS, against=Names.OPPONENTS, against_skill=Names.USUAL_SKILLS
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
        return thirteens.RollCheck(
            skill, difficulty, character, level, edge_of(edge), faces(dice), secret, against, against_skill, say
        )

    @command()
    @completing(skill=Names.USUAL_SKILLS, who=Names.SEVERAL, against=Names.OPPONENTS, against_skill=Names.USUAL_SKILLS)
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
        kind = DamageKind(damage) if damage else None
        return asking.AskForCheck(skill, who, difficulty, against, against_skill, kind, secret, say)
