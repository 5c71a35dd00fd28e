"""/export, /import, /privacy and /help."""

from typing import Literal

from discord import Attachment, app_commands

from bot.cogs.options import ANYWHERE, Cog, anywhere, command
from bot.delivery.dispatcher import upload
from bot.game.actions import files, general, privacy
from bot.game.requests import Request


class DataCommands(Cog):
    group = app_commands.Group(name="privacy", description="What this bot stores about you", **ANYWHERE)

    @command(what="This table (the default), your characters, or your bestiary")
    def export(self, what: Literal["table", "characters", "bestiary"] = "table") -> Request:
        """Save this table, your characters or your bestiary as a file"""
        return files.Export(files.Contents(what))

    @command(file="A file from /export, or a bestiary from a spreadsheet: .xlsx, .ods, CSV or TSV")
    def import_(self, file: Attachment) -> Request:
        """Restore a table, characters or a bestiary from a file"""
        return files.Import(upload=upload(file))

    @command(group)
    def show(self) -> Request:
        """See what is stored about you"""
        return privacy.ShowMyData()

    @command(group, "export")
    def export_mine(self) -> Request:
        """Get a copy of everything that is stored about you"""
        return privacy.ExportMyData()

    @command(group)
    def delete(self) -> Request:
        """Delete everything that is stored about you, on every server. It asks first"""
        return privacy.DeleteMyData()

    @command(topic="What to read about")
    @anywhere
    @app_commands.choices(topic=[app_commands.Choice(name=topic, value=topic) for topic in general.TOPICS])
    def help(self, topic: str = general.TOPICS[0]) -> Request:
        """How to play, and how to use this bot"""
        return general.Help(general.TOPICS.index(topic))
