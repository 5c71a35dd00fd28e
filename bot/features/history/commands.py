"""/undo, /redo, /log and /catchup."""

from bot.engine.requests import Request
from bot.features.completers import Names
from bot.features.history.actions import catching_up, history, transcript
from bot.features.options import Cog, Name, anywhere, command, completing


class HistoryCommands(Cog):
    @command()
    def undo(self) -> Request:
        return history.Undo()

    @command()
    def redo(self) -> Request:
        return history.Redo()

    @command()
    @anywhere
    @completing(character=Names.ANYONE)
    def log(self, download: bool = False, character: Name | None = None) -> Request:
        return transcript.Download(who=character) if download else history.ShowLog(who=character)

    @command()
    def catchup(self) -> Request:
        return catching_up.CatchUp()
