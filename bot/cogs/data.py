"""/export, /import, /privacy and /help."""

from typing import Literal

from discord import Attachment, Interaction, app_commands

from bot.cogs.options import ANYWHERE, Cog, anywhere, described
from bot.delivery.dispatcher import upload
from bot.game.actions import files, general, privacy


class DataCommands(Cog):
    group = app_commands.Group(name="privacy", description="What this bot stores about you", **ANYWHERE)

    @app_commands.command()
    @described(what="This table (the default), your characters, or your bestiary")
    async def export(
        self, interaction: Interaction, what: Literal["table", "characters", "bestiary"] = "table"
    ) -> None:
        """Save this table, your characters or your bestiary as a file"""
        await self.dispatcher.serve(interaction, files.Export(files.Contents(what)))

    @app_commands.command(name="import")
    @described(file="A file from /export, or a bestiary from a spreadsheet: .xlsx, .ods, CSV or TSV")
    async def import_(self, interaction: Interaction, file: Attachment) -> None:
        """Restore a table, characters or a bestiary from a file"""
        await self.dispatcher.serve(interaction, files.Import(upload=upload(file)))

    @group.command()
    async def show(self, interaction: Interaction) -> None:
        """See what is stored about you"""
        await self.dispatcher.serve(interaction, privacy.ShowMyData())

    @group.command(name="export")
    async def export_mine(self, interaction: Interaction) -> None:
        """Get a copy of everything that is stored about you"""
        await self.dispatcher.serve(interaction, privacy.ExportMyData())

    @group.command()
    async def delete(self, interaction: Interaction) -> None:
        """Delete everything that is stored about you, on every server. It asks first"""
        await self.dispatcher.serve(interaction, privacy.DeleteMyData())

    @app_commands.command()
    @anywhere
    @described(topic="What to read about")
    @app_commands.choices(topic=[app_commands.Choice(name=topic, value=topic) for topic in general.TOPICS])
    async def help(self, interaction: Interaction, topic: str = general.TOPICS[0]) -> None:
        """How to play, and how to use this bot"""
        await self.dispatcher.serve(interaction, general.Help(general.TOPICS.index(topic)))
