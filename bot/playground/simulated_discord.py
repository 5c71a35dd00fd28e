"""A simulated Discord with the real bot, a GM, two players and a database that is thrown away."""

import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import simcord
from simcord.backend.models import Message

from bot.client import create_bot
from bot.game.game import Game
from bot.game.requests import Caller
from bot.playground import typed_commands
from bot.playground.scenes import Scene
from bot.render.message import BOARD_MARK
from bot.settings import Settings
from u13core.dice import Dice
from u13core.visibility import View


class _Env(simcord.Env):
    async def _settle_internal(self, *, idle: float = 0.002, **rest: Any) -> None:
        """simcord looks every 50 ms for whether the bot has finished, which is far longer than an action takes."""
        await super()._settle_internal(idle=idle, **rest)


class SimulatedDiscord:
    channel: simcord.ChannelHandle
    people: dict[str, simcord.MemberActor]

    def __init__(self, env: simcord.Env) -> None:
        self.env = env
        self.bot: Any = env.bot
        env.backend.bot_user.name = "Unlucky 13"
        self._users = [env.create_user(name) for name in ("Ann", "Bob", "GM")]

    @property
    def messages(self) -> list[Message]:
        return list(self.env.backend.messages.get(self.channel.id, {}).values())

    @property
    def board(self) -> Message | None:
        return next(filter(is_board, reversed(self.messages)), None)

    async def view(self) -> View:
        """The table as the players see it."""
        game: Game = self.bot._game
        async with game.look(Caller(self.channel.guild.id, self.channel.id, 0)) as ctx:  # type: ignore[union-attr]
            return ctx.public_view

    async def begin(self, scene: Scene) -> None:
        """Move to a new server, where nothing is left of the last scene, and type this one's script."""
        guild = self.env.create_guild("Playground")
        self.channel = guild.create_text_channel("table")
        self.people = {user.name: guild.add_member(user) for user in self._users}
        await self.env.settle()
        for line in scene.script.splitlines():
            name, _, command = line.partition(":")
            await self.type(self.people[name], command)

    async def type(self, who: simcord.MemberActor, line: str) -> simcord.InteractionResult:
        name, options = typed_commands.read(line, self.bot.tree, self.people)
        return await who.slash(self.channel, name, **options)


def controls(message: Message) -> list[dict[str, Any]]:
    return [control for row in message.components for control in row["components"] if not control.get("disabled")]


def buttons(message: Message) -> list[str]:
    return [control["label"] for control in controls(message) if "label" in control]


def is_board(message: Message) -> bool:
    """Whether it is a live board. One that has been replaced has no buttons."""
    return message.content.startswith(BOARD_MARK) and bool(message.components) and not message.is_ephemeral


@asynccontextmanager
async def simulate(dice: Dice | None = None) -> AsyncIterator[SimulatedDiscord]:
    with tempfile.TemporaryDirectory(prefix="unlucky13-") as folder:
        # Built without reading the environment, where the real database and its backups are named.
        url = f"sqlite+aiosqlite:///{Path(folder) / 'playground.db'}"
        bot = create_bot(Settings.model_construct(database_url=url, board_delay=0, rate_limit=0), dice)
        env = _Env(bot, settle_timeout=30)
        try:
            await env.start()
            yield SimulatedDiscord(env)
        finally:
            await env.shutdown()
            await bot.close()
