"""Telling Discord which commands there are, and learning their ids."""

import asyncio
import hashlib
import json
import logging

from discord import app_commands
from discord.ext import commands

from bot.delivery import failures
from bot.engine import housekeeping
from bot.engine.game import Game, StorageError
from bot.ui import languages
from bot.ui.command_links import IDS

_log = logging.getLogger(__name__)

RETRY_SECONDS = 300


class CommandSync:
    """Each try ends in a `synced` event, with None or with what went wrong."""

    def __init__(self, bot: commands.Bot, game: Game) -> None:
        self._bot = bot
        self._game = game
        self._due = True
        for event in ("on_ready", "on_resumed", "on_sync_due"):
            bot.add_listener(self.run, event)

    async def run(self) -> None:
        if not self._due:
            return
        self._due = False
        IDS.clear()
        try:
            await self._sync_if_changed()
        except (*failures.CALL_ERRORS, StorageError) as error:
            if failures.is_temporary(error):
                self._due = True
                asyncio.get_running_loop().call_later(RETRY_SECONDS, self._bot.dispatch, "sync_due")
            failures.report("sync the commands, so Discord keeps any that it had", error)
            self._bot.dispatch("synced", f"the commands could not be synced: {failures.describe(error)}")
        else:
            self._bot.dispatch("synced", None)

    async def _sync_if_changed(self) -> None:
        """Discord limits how often commands are written, so that is done only when they have changed."""
        tree = self._bot.tree
        self._fit_to_the_application()
        wanted = [command.to_dict(tree) for command in tree.get_commands()]
        digest = hashlib.sha256(json.dumps([wanted, languages.every_description()]).encode()).hexdigest()
        key = f"commands of {self._bot.application_id}"
        known = await tree.fetch_commands() if await housekeeping.note(self._game, key) == digest else []
        if {command.name for command in known} != {command["name"] for command in wanted}:
            known = await tree.sync()
            await housekeeping.set_note(self._game, key, digest)
            _log.info("Synced %d commands", len(known))
        IDS.update((command.name, command.id) for command in known)

    def _fit_to_the_application(self) -> None:
        """Discord refuses the whole list if one command asks for a way of installing that the application lacks.

        A refused sync counts toward a limit that takes minutes to reset, so the first one has to be right.
        """
        application = self._bot.application
        if not application or application.user_integration_config or not application.guild_integration_config:
            return
        for command in self._bot.tree.get_commands():
            command.allowed_installs = app_commands.AppInstallationType(guild=True, user=False)
            if command.allowed_contexts:
                command.allowed_contexts.private_channel = False
        _log.warning("User Install is off for this application, so its commands work only where the bot is installed")
