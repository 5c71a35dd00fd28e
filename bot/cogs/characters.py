"""/character, /meter, /firstaid, /heal and /rest."""

from typing import Any

from discord import Interaction, Member, app_commands
from discord.app_commands import Range

from bot.cogs.options import (
    CHARACTER_STATS,
    Cog,
    Label,
    Level,
    Name,
    NewName,
    Several,
    completing,
    described,
    person,
    with_stats,
)
from bot.game.actions import characters, giving, recovering
from bot.game.completion import Names
from bot.game.stats import Stats
from u13core.errors import RuleError
from u13core.moves.recovering import MAX_DAYS, MAX_HEALING


class CharactersCommands(Cog):
    character = app_commands.Group(name="character", description="Your characters on this server")

    @character.command()
    @described(name="What they are called")
    @with_stats(CHARACTER_STATS)
    async def create(self, interaction: Interaction, name: NewName, **stats: Any) -> None:
        """Make a character, who becomes yours in this channel"""
        await self.dispatcher.serve(interaction, characters.Create(Stats(name, **stats)))

    @character.command()
    @described(character="Whom to edit, if not your active character", name="A new name")
    @with_stats(CHARACTER_STATS)
    @completing(character=Names.CHARACTERS)
    async def edit(
        self, interaction: Interaction, character: Name | None = None, name: NewName | None = None, **stats: Any
    ) -> None:
        """Change a sheet. With no stats given, this opens a form"""
        await self.dispatcher.serve(interaction, characters.Edit(character, Stats(name, **stats)))

    @character.command()
    @described(
        name="Which skill, like: Stealth",
        level="-1 inept, 0 average, 1 apprentice, 2 journeyman, 3 master. 0 takes it off the sheet",
        character="Whom to edit, if not your active character",
    )
    @completing(name=Names.SKILLS, character=Names.CHARACTERS)
    async def skill(self, interaction: Interaction, name: Label, level: Level, character: Name | None = None) -> None:
        """Change one skill, and keep the rest"""
        await self.dispatcher.serve(interaction, characters.SetSkill(name, level, character))

    @character.command()
    @described(user="Who is to play them from now on", character="Whom to give, if not your active character")
    @completing(character=Names.MINE)
    async def give(self, interaction: Interaction, user: Member, character: Name | None = None) -> None:
        """Hand one of your characters to another player, who must accept"""
        async with self.refusing(interaction):
            to = person(user)
            assert to
            await self.dispatcher.serve(interaction, giving.Give(to, character))

    @character.command()
    @described(character="Whose sheet, if not your active character's")
    @completing(character=Names.ANYONE)
    async def show(self, interaction: Interaction, character: Name | None = None) -> None:
        """Show a sheet: skills, gear, conditions and the meter"""
        await self.dispatcher.serve(interaction, characters.ShowSheet(character))

    @character.command(name="list")
    async def list_(self, interaction: Interaction) -> None:
        """List your characters on this server"""
        await self.dispatcher.serve(interaction, characters.ListCharacters())

    @character.command()
    @described(character="Which of your characters")
    @completing(character=Names.MINE)
    async def use(self, interaction: Interaction, character: Name) -> None:
        """Choose the character you play in this channel"""
        await self.dispatcher.serve(interaction, characters.Use(character))

    @character.command()
    @described(character="Whom to delete, if not your active character")
    @completing(character=Names.MINE)
    async def delete(self, interaction: Interaction, character: Name | None = None) -> None:
        """Delete one of your characters. It asks first"""
        await self.dispatcher.serve(interaction, characters.Delete(character))

    @app_commands.command()
    @described(who="One or more names, if not your own character")
    @completing(who=Names.SEVERAL)
    async def meter(self, interaction: Interaction, who: Several | None = None) -> None:
        """Show a health meter"""
        await self.dispatcher.serve(interaction, characters.ShowMeter(who))

    @app_commands.command()
    @described(
        patient="Who is treated, if not your own character",
        medic="Who rolls First Aid, if not your own character",
        limit="Treat only this many wounds, the most serious first",
        healer_level="GM: the First Aid of a healer who is not at the table. 1 is an apprentice, 3 a master",
    )
    @completing(patient=Names.ANYONE, medic=Names.CHARACTERS)
    async def firstaid(
        self,
        interaction: Interaction,
        patient: Name | None = None,
        medic: Name | None = None,
        limit: Range[int, 1, 40] | None = None,
        healer_level: Level | None = None,
    ) -> None:
        """Treat every untreated wound, at 10 minutes each"""
        await self.dispatcher.serve(interaction, recovering.FirstAid(patient, medic, limit, healer_level=healer_level))

    @app_commands.command()
    @described(target="One or more names", amount="It lowers the most serious wound, and what is left goes to the next")
    @completing(target=Names.SEVERAL)
    async def heal(self, interaction: Interaction, target: Several, amount: Range[int, 1, MAX_HEALING]) -> None:
        """GM: heal with a potion or a spell. It needs no check, and uses up no first aid"""
        await self.dispatcher.serve(interaction, recovering.Heal(target, amount))

    @app_commands.command()
    @described(
        days="How many game days (1 if left out)",
        character="Who rests. Left out: the party for the GM, their own characters for a player",
        until_healed="Rest for as long as it takes",
    )
    @completing(character=Names.CHARACTERS)
    async def rest(
        self,
        interaction: Interaction,
        days: Range[int, 1, MAX_DAYS] | None = None,
        character: Name | None = None,
        until_healed: bool = False,
    ) -> None:
        """Rest, with a Health check for each wound each day"""
        async with self.refusing(interaction):
            if days and until_healed:
                raise RuleError("days or until healed")
            await self.dispatcher.serve(interaction, recovering.Rest(days or 1, character, until_healed))
