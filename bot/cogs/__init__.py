"""The slash commands. Each declares its options, makes a request of them, and hands that to the dispatcher."""

from discord.ext import commands

from bot.cogs.options import Cog
from bot.delivery.dispatcher import Dispatcher
from u13core.discovery import declared


def everything(dispatcher: Dispatcher) -> list[commands.Cog]:
    """Every cog that a module of this package declares."""
    return [kind(dispatcher) for kind in declared(Cog, __name__)]
