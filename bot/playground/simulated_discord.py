"""A simulated Discord with the real bot, a GM, two players and a database that is thrown away."""

import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import discord
import simcord
from simcord.backend.models import Message

from bot.client import create_bot
from bot.engine.game import Game
from bot.engine.requests import Caller
from bot.locales import Voice
from bot.playground import typed_commands
from bot.playground.scenes import Scene
from bot.playground.simcord_internals import QuickEnv
from bot.settings import Settings
from bot.ui.button_ids import is_on_a_board
from u13core.dice import Dice
from u13core.visibility import View

_LOCALES = {"en": "en-US", "es": "es-ES"}  # where Discord's differs from the language's code


class SimulatedDiscord:
    channel: simcord.ChannelHandle
    channels: dict[str, simcord.ChannelHandle]  # that channel and its thread, by the names that page.html offers
    people: dict[str, simcord.MemberActor]

    def __init__(self, env: QuickEnv) -> None:
        self.env = env
        self.bot: Any = env.bot
        env.backend.bot_user.name = "Unlucky 13"
        self._users = [env.create_user(name) for name in ("Ann", "Bob", "GM")]
        self.asides: set[int] = set()  # messages that a page does not scroll to
        self.voice = Voice()
        env.set_locale(lambda: _LOCALES.get(self.voice.language, self.voice.language))

    @property
    def messages(self) -> list[Message]:
        return list(self.env.backend.messages.get(self.channel.id, {}).values())

    @property
    def board(self) -> Message | None:
        return next(filter(is_board, reversed(self.messages)), None)

    def newest_card(self, channel: simcord.ChannelHandle, viewer: simcord.MemberActor) -> int:
        """The id of the last message that this person sees there, but for the live board and asides, or 0."""
        messages = self.env.backend.messages.get(channel.id, {}).values()
        seen = {message.id for message in messages if message.visible_to(viewer.id) and not is_board(message)}
        return max(seen - self.asides, default=0)

    async def view(self, channel: simcord.ChannelHandle | None = None) -> View:
        """The table as the players see it."""
        game: Game = self.bot._game
        channel = channel or self.channel
        async with game.look(Caller(channel.guild.id, channel.id, 0)) as ctx:  # type: ignore[union-attr]
            return ctx.view.public

    async def begin(self, scene: Scene) -> None:
        """Move to a new server, where nothing is left of the last scene, and type this one's script."""
        guild = self.env.create_guild("Playground")
        self.channel = guild.create_text_channel("table")
        self.people = {user.name: guild.add_member(user) for user in self._users}
        thread = self.env.backend.create_thread(self.channel.id, "crypt", self.people["GM"].id, broadcast=False)
        self.env.backend.announce_thread_create(thread)
        self.channels = {"table": self.channel, "crypt": simcord.ChannelHandle(self.env, guild, thread)}
        await self.env.settle()
        for line in scene.script.splitlines():
            speaker, _, command = line.partition(":")
            name, _, place = speaker.partition(" in ")
            await self.type(self.people[name], command, self.channels[place or "table"])
            if self.voice.words_only and line == scene.script.splitlines()[0]:  # which makes the GM
                await self.type(self.people["GM"], "/table settings words_only:True")

    async def speak(self, voice: Voice) -> None:
        """Everyone's Discord, and the server, change to that language."""
        before, self.voice = self.voice, voice
        if voice.words_only != before.words_only:
            await self.type(self.people["GM"], f"/table settings words_only:{voice.words_only}")
        await self.type(self.people["GM"], "/encounter show")

    async def type(
        self, who: simcord.MemberActor, line: str, channel: simcord.ChannelHandle | None = None
    ) -> simcord.InteractionResult:
        name, options = typed_commands.read(line, self.bot.tree, self.people)
        return await who.slash(channel or self.channel, name, **options)

    def whisper(self, who: simcord.MemberActor, text: str, channel: simcord.ChannelHandle) -> None:
        """Show one person a message that the bot did not send, as Discord's own client does."""
        backend, private = self.env.backend, discord.MessageFlags(ephemeral=True).value
        to = {"user": {"id": str(who.id)}}
        backend.create_message(
            channel.id, backend.bot_user.id, text, flags=private, interaction_metadata=to, broadcast=False
        )


def controls(message: Message) -> list[dict[str, Any]]:
    return [control for row in message.components for control in row["components"] if not control.get("disabled")]


def buttons(message: Message) -> list[str]:
    return [control["label"] for control in controls(message) if "label" in control]


def is_board(message: Message) -> bool:
    """Whether it is a live board. One that has been replaced has no buttons."""
    return any(is_on_a_board(control["custom_id"]) for control in controls(message))


@asynccontextmanager
async def simulate(dice: Dice | None = None) -> AsyncIterator[SimulatedDiscord]:
    with tempfile.TemporaryDirectory(prefix="unlucky13-") as folder:
        # Built without reading the environment, where the real database and its backups are named.
        url = f"sqlite+aiosqlite:///{Path(folder) / 'playground.db'}"
        bot = create_bot(Settings.model_construct(database_url=url, board_delay=0, rate_limit=0), dice)
        env = QuickEnv(bot, settle_timeout=30)
        try:
            await env.start()
            yield SimulatedDiscord(env)
        finally:
            await env.shutdown()
            await bot.close()
