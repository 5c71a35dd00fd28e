"""/narrate, /say and /session."""

from collections.abc import Iterable, Mapping

from discord import Attachment, app_commands
from discord.app_commands import Range

from bot.delivery.dispatcher import upload
from bot.engine import lookup
from bot.engine.context import Context
from bot.engine.requests import Request
from bot.features.options import Cog, NewName, command, command_group, completing
from bot.features.prep.actions import bestiary
from bot.features.story.actions import sessions, telling
from u13core.bounds import MAX_NARRATION
from u13core.names import Named


async def _speakers(ctx: Context, given: Mapping[str, str]) -> Iterable[Named]:
    return [*filter(ctx.controls, lookup.known(ctx)), *(await bestiary.own(ctx) if ctx.is_gm else ())]


class StoryCommands(Cog):
    session = command_group("session")

    @command()
    def narrate(self, text: Range[str, 1, MAX_NARRATION], image: Attachment | None = None) -> Request:
        return telling.Narrate(text, upload(image) if image else None)

    @command()
    @app_commands.rename(speaker="as")
    @completing(speaker=_speakers)
    def say(self, text: Range[str, 1, MAX_NARRATION], speaker: NewName | None = None) -> Request:
        return telling.Say(text, speaker)

    @command(session)
    def start(self, title: NewName = "") -> Request:
        return sessions.StartSession(title)

    @command(session)
    def end(self) -> Request:
        return sessions.ShowDraft()
