"""/character, /meter, /firstaid, /heal and /rest."""

from typing import Any

from discord import Member, app_commands
from discord.app_commands import Range

from bot.cogs.options import (
    CHARACTER_STATS,
    Cog,
    Label,
    Level,
    Name,
    NewName,
    Several,
    command,
    completing,
    person,
    with_stats,
)
from bot.game.actions import characters, giving, recovering
from bot.game.completion import Names
from bot.game.requests import Request
from bot.game.stats import Stats
from u13core.errors import RuleError
from u13core.moves.recovering import MAX_DAYS, MAX_HEALING


class CharactersCommands(Cog):
    character = app_commands.Group(name="character", description="Your characters on this server")

    @command(character, name="What they are called")
    @with_stats(CHARACTER_STATS)
    def create(self, name: NewName, **stats: Any) -> Request:
        """Make a character, who becomes yours in this channel"""
        return characters.Create(Stats(name, **stats))

    @command(character, character="Whom to edit, if not your active character", name="A new name")
    @with_stats(CHARACTER_STATS)
    @completing(character=Names.CHARACTERS)
    def edit(self, character: Name | None = None, name: NewName | None = None, **stats: Any) -> Request:
        """Change a sheet. With no stats given, this opens a form"""
        return characters.Edit(character, Stats(name, **stats))

    @command(
        character,
        name="Which skill, like: Stealth",
        level="-1 inept, 0 average, 1 apprentice, 2 journeyman, 3 master. 0 takes it off the sheet",
        character="Whom to edit, if not your active character",
    )
    @completing(name=Names.SKILLS, character=Names.CHARACTERS)
    def skill(self, name: Label, level: Level, character: Name | None = None) -> Request:
        """Change one skill, and keep the rest"""
        return characters.SetSkill(name, level, character)

    @command(character, user="Who is to play them from now on", character="Whom to give, if not your active character")
    @completing(character=Names.MINE)
    def give(self, user: Member, character: Name | None = None) -> Request:
        """Hand one of your characters to another player, who must accept"""
        to = person(user)
        assert to
        return giving.Give(to, character)

    @command(character, character="Whose sheet, if not your active character's")
    @completing(character=Names.ANYONE)
    def show(self, character: Name | None = None) -> Request:
        """Show a sheet: skills, gear, conditions and the meter"""
        return characters.ShowSheet(character)

    @command(character)
    def list_(self) -> Request:
        """List your characters on this server"""
        return characters.ListCharacters()

    @command(character, character="Which of your characters")
    @completing(character=Names.MINE)
    def use(self, character: Name) -> Request:
        """Choose the character you play in this channel"""
        return characters.Use(character)

    @command(character, character="Whom to delete, if not your active character")
    @completing(character=Names.MINE)
    def delete(self, character: Name | None = None) -> Request:
        """Delete one of your characters. It asks first"""
        return characters.Delete(character)

    @command(who="One or more names, if not your own character")
    @completing(who=Names.SEVERAL)
    def meter(self, who: Several | None = None) -> Request:
        """Show a health meter"""
        return characters.ShowMeter(who)

    @command(
        patient="Who is treated, if not your own character",
        medic="Who rolls First Aid, if not your own character",
        limit="Treat only this many wounds, the most serious first",
        healer_level="GM: the First Aid of a healer who is not at the table. 1 is an apprentice, 3 a master",
    )
    @completing(patient=Names.ANYONE, medic=Names.CHARACTERS)
    def firstaid(
        self,
        patient: Name | None = None,
        medic: Name | None = None,
        limit: Range[int, 1, 40] | None = None,
        healer_level: Level | None = None,
    ) -> Request:
        """Treat every untreated wound, at 10 minutes each"""
        return recovering.FirstAid(patient, medic, limit, healer_level=healer_level)

    @command(target="One or more names", amount="It lowers the most serious wound, and what is left goes to the next")
    @completing(target=Names.SEVERAL)
    def heal(self, target: Several, amount: Range[int, 1, MAX_HEALING]) -> Request:
        """GM: heal with a potion or a spell. It needs no check, and uses up no first aid"""
        return recovering.Heal(target, amount)

    @command(
        days="How many game days (1 if left out)",
        character="Who rests. Left out: the party for the GM, their own characters for a player",
        until_healed="Rest for as long as it takes",
    )
    @completing(character=Names.CHARACTERS)
    def rest(
        self, days: Range[int, 1, MAX_DAYS] | None = None, character: Name | None = None, until_healed: bool = False
    ) -> Request:
        """Rest, with a Health check for each wound each day"""
        if days and until_healed:
            raise RuleError("days or until healed")
        return recovering.Rest(days or 1, character, until_healed)
