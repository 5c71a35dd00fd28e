"""/undo, /redo, /log and /catchup."""

from bot.engine.requests import Request
from bot.features.completers import Names
from bot.features.history.actions import catching_up, history, transcript
from bot.features.options import Cog, Name, anywhere, command, completing
from bot.features.story.actions.telling import SearchStory
from u13core.errors import RuleError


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
    def log(
        self, download: bool = False, character: Name | None = None, search: Name | None = None, dice: bool = True
    ) -> Request:
        if search is None:
            return (
                transcript.Download(who=character, dice=dice)
                if download or not dice
                else history.ShowLog(who=character)
            )
        if download or character or not dice:
            raise RuleError("search-stands-alone")
        return SearchStory(search)

    @command()
    def catchup(self) -> Request:
        return catching_up.CatchUp()
