"""One channel's live board, and the calls that make it equal to the database."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

import discord

from bot.delivery import failures
from bot.delivery.channel import Access, Channels
from bot.engine import boards
from bot.engine.boards import Posted
from bot.engine.game import Game
from bot.engine.results import Board, Live
from bot.ui import components
from bot.ui.message import Message
from bot.ui.rendering import render
from bot.ui.words import plain

_SEARCHED = 100


class LiveBoard:
    """Any step may fail, or be the last before a crash. Each leaves things so that starting over puts them right."""

    def __init__(
        self, client: discord.Client, channels: Channels, game: Game, guild: int, channel_id: int, access: Access
    ) -> None:
        self.guild = guild
        self.channel = channel_id
        self.access = access
        self.posted = Posted()
        self.board: Board | None = None
        self.known: Live | None = None  # what the next `load` would find
        self.adopted: list[tuple[int, str]] = []  # boards that are up but not yet recorded, with their moments
        self.unsure = False  # the channel may hold a board that was never recorded
        self._message: Message | None = None
        self._client = client
        self._channels = channels
        self._game = game

    @property
    def phase_key(self) -> str:
        return boards.phase_key(self.board) if self.board else ""

    async def load(self) -> None:
        known, self.known = self.known, None
        self.board, self.posted = known or await boards.live(self._game, self.guild, self.channel)
        self.unsure |= self.posted.stale
        self._message = replace(render([self.board])[0], silent=True) if self.board else None

    async def remember(self, **changes: Any) -> None:
        if (posted := replace(self.posted, **changes)) != self.posted:
            await boards.remember(self._game, self.guild, self.channel, **changes)
            self.posted = posted

    async def draw(self) -> bool:
        """Says whether the permissions were enough."""
        if not self.access.may_edit:
            return not (self.board or self.posted.message or self.adopted)
        await self._take_over()
        if self._message is None:
            await self._shrink(self.posted.message)
            await self.remember(message=None, phase_key="")
        elif self.access.lacking:
            return False
        else:
            await self._show(self._message)
        unsure, self.unsure = self.unsure, False
        if unsure and self.access.permissions.read_message_history:
            await self._shrink_strays()
        return True

    async def _take_over(self) -> None:
        """Each board that has gone up becomes the live one in turn."""
        while self.adopted:
            message, phase_key = self.adopted[0]
            await self._shrink(self.posted.message if self.posted.message != message else None)
            await self.remember(message=message, phase_key=phase_key, sent=self.posted.sent + 1)
            del self.adopted[0]

    async def _show(self, message: Message) -> None:
        if self.posted.phase_key == self.phase_key and await self._edit(self.posted.message, message):
            return
        await self._post(message)
        # For a nonce that it knows, Discord gives back the earlier message, as it was then.
        if self.unsure and not await self._edit(self.posted.message, message):
            await self._post(message)

    async def _post(self, message: Message) -> None:
        nonce = f"{self.channel:x}-{self.posted.sent:x}"
        self.adopted.append((await self._channels.post(self.channel, self.access, message, nonce), self.phase_key))
        await self._take_over()

    async def _edit(self, board: int | None, message: Message) -> bool:
        """Says whether there was a board that could be edited."""
        try:
            return board is not None and await self._channels.edit(self.channel, self.access, board, message)
        except discord.RateLimited:  # how discord.py reports a long wait, as for too many edits to old messages
            return False
        except discord.HTTPException as error:
            if error.code != failures.TOO_MANY_EDITS:
                raise
            return False

    async def _shrink(self, board: int | None) -> None:
        """Cards hang under the board whose button made them, so an old one is deleted only if it cannot be edited."""
        shrunken = Message(f"-# {plain('earlier-board')}")
        if board and not await self._edit(board, shrunken) and not self.access.through:
            with suppress(discord.NotFound):
                await failures.shielded(self._channels.message(self.channel, board).delete())

    async def _shrink_strays(self) -> None:
        async def recent() -> list[discord.Message]:
            return [each async for each in self._client.get_partial_messageable(self.channel).history(limit=_SEARCHED)]

        for message in await failures.shielded(recent()):
            known = message.id in (self.posted.message, *dict(self.adopted))
            if message.author == self._client.user and components.is_board(message) and not known:
                await self._shrink(message.id)
                await self.remember(sent=self.posted.sent + 1)  # its nonce would bring back the shrunken message
