"""The bot: a Discord client with the game, the dispatcher and the cogs put together."""

import logging
import random
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.delivery import failures, throttle
from bot.delivery.background import Background
from bot.delivery.board import BoardUpdater
from bot.delivery.dispatcher import Dispatcher
from bot.delivery.syncing import CommandSync
from bot.engine import housekeeping
from bot.engine.game import Game
from bot.features.options import Cog
from bot.settings import Settings
from bot.ui import languages
from u13core.dice import Dice
from u13core.discovery import declared, import_all
from u13core.errors import RuleError

__all__ = ["create_bot"]

import_all("bot.features")  # which registers every command, button, view and task
languages.teach_the_rules()

_log = logging.getLogger(__name__)

_DRAIN_SECONDS = 10
_OUTDATED = (app_commands.CommandNotFound, app_commands.CommandSignatureMismatch, app_commands.TransformerError)


def create_bot(settings: Settings | None = None, dice: Dice | None = None) -> commands.Bot:
    """A bot that needs no token until it connects, and that migrates its database as it starts.

    `dice` is called once for each die, in the order the rules roll them. The default is the system's generator.
    """
    game = Game(settings or Settings(), random.SystemRandom() if dice is None else dice)
    if game.settings.shard_count:
        shard_ids = game.settings.shard_ids and list(game.settings.shard_ids)
        return _ShardedBot(game, shard_count=game.settings.shard_count, shard_ids=shard_ids or None)
    return _Bot(game)


class _Bot(commands.Bot):
    def __init__(self, game: Game, **sharding: Any) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            max_ratelimit_timeout=failures.CALL_SECONDS,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=False, private_channel=False),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            **sharding,
        )
        self._game = game
        self._updater = BoardUpdater(self, game)
        self._dispatcher = Dispatcher(game, self._updater)
        self._sync = CommandSync(self, game)
        self.add_listener(self._dispatcher.press, "on_interaction")
        self.tree.error(self._on_command_error)
        logging.getLogger("discord.app_commands.tree").addFilter(_is_not_a_failed_call)

    async def login(self, token: str) -> None:
        shards, own_shards = self._game.settings.shard_count or 1, self._game.settings.shard_ids
        throttle.install(self, len(own_shards) / shards if own_shards else 1)
        await super().login(token)

    async def setup_hook(self) -> None:
        await self.tree.set_translator(languages.Descriptions())
        await housekeeping.open_database(self._game)
        tasks = (kind(self, self._game, self._updater) for kind in declared(Background, "bot.delivery"))
        for cog in (*(kind(self._dispatcher) for kind in declared(Cog, "bot.features")), *tasks):
            await self.add_cog(cog)
        await self._sync.run()

    async def on_restored(self) -> None:
        await self._updater.catch_up()

    async def close(self) -> None:
        await self._dispatcher.drain(_DRAIN_SECONDS)
        await self._updater.drain(_DRAIN_SECONDS)
        await super().close()
        await self._game.database.close()

    async def _on_command_error(self, interaction: discord.Interaction, error: app_commands.AppCommandError) -> None:
        cause = error.__cause__ or error
        if isinstance(error, _OUTDATED):
            _log.warning("A command does not match the bot's own: %s", type(error).__name__)
            cause = RuleError("outdated-command")
        await self._dispatcher.fail(interaction, cause)


class _ShardedBot(_Bot, discord.AutoShardedClient):
    """What `commands.AutoShardedBot` is, but still a `commands.Bot`, as `create_bot` promises."""


def _is_not_a_failed_call(record: logging.LogRecord) -> bool:
    """discord.py sends autocomplete's answer itself, and would log its failure as an error, token and all."""
    error = record.exc_info[1] if record.exc_info else None
    if isinstance(error, failures.CALL_ERRORS):
        failures.report("offer suggestions", error)
        return False
    return True
