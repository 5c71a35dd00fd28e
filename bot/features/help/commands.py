"""/help."""

from discord import app_commands

from bot.engine.requests import Request
from bot.features.help.actions import general
from bot.features.options import Cog, anywhere, command


class HelpCommands(Cog):
    @command()
    @anywhere
    @app_commands.choices(topic=[app_commands.Choice(name=topic, value=topic) for topic in general.TOPICS])
    def help(self, topic: str = general.TOPICS[0]) -> Request:
        return general.Help(general.TOPICS.index(topic))
