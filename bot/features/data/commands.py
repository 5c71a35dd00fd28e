"""/export, /import and /privacy."""

from typing import Literal

from discord import Attachment

from bot.delivery.dispatcher import upload
from bot.engine.requests import Request
from bot.features.data.actions import files, privacy
from bot.features.options import ANYWHERE, Cog, command, command_group


class DataCommands(Cog):
    group = command_group("privacy", **ANYWHERE)

    @command()
    def export(self, what: Literal["table", "campaign", "characters", "bestiary"] = "table") -> Request:
        return files.Export(files.Contents(what))

    @command()
    def import_(self, file: Attachment) -> Request:
        return files.Import(upload=upload(file))

    @command(group)
    def show(self) -> Request:
        return privacy.ShowMyData()

    @command(group, "export")
    def export_mine(self) -> Request:
        return privacy.ExportMyData()

    @command(group)
    def delete(self) -> Request:
        return privacy.DeleteMyData()
