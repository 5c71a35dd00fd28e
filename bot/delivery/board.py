"""One channel's live board, and the calls that make it equal to the database."""

from dataclasses import replace
from typing import Any

import discord

from bot.controls import ids
from bot.delivery import channel, failures, payload
from bot.delivery.channel import Access
from bot.delivery.failures import bounded
from bot.game import boards
from bot.game.actions.encounters import Nudge
from bot.game.boards import Posted
from bot.game.game import Game
from bot.game.results import Board
from bot.render.message import Message
from bot.render.replies import render

_SEARCHED = 100
_BOARD_ONLY = ids.write(Nudge())  # the code of a button that no other message has


class LiveBoard:
    """Any step may fail, or be the last before a crash. Each leaves things so that starting over puts them right."""

    def __init__(self, client: discord.Client, game: Game, guild: int, channel_id: int) -> None:
        self.guild = guild
        self.channel = channel_id
        self.access = Access()
        self.posted = Posted()
        self.board: Board | None = None
        self.adopted: list[tuple[int, str]] = []  # boards that were sent as replies, each with its moment
        self.unsure = False  # the channel may hold a board that was never recorded
        self._client = client
        self._game = game
        self._place = client.get_partial_messageable(channel_id)

    @property
    def moment(self) -> str:
        return boards.moment(self.board) if self.board else ""

    async def load(self) -> None:
        self.board, self.posted = await boards.live(self._game, self.guild, self.channel)
        self.unsure |= self.posted.stale

    async def remember(self, **changes: Any) -> None:
        if (posted := replace(self.posted, **changes)) != self.posted:
            await boards.remember(self._game, self.guild, self.channel, **changes)
            self.posted = posted

    async def draw(self) -> bool:
        """Says whether the permissions were enough."""
        if not self.access.may_tidy:
            return not (self.board or self.posted.message or self.adopted)
        while self.adopted:
            message, moment = self.adopted[0]
            await self._delete(self.posted.message if self.posted.message != message else None)
            await self.remember(message=message, moment=moment)
            del self.adopted[0]
        if self.board is None:
            await self._delete(self.posted.message)
            await self.remember(message=None, moment="")
        elif self.access.lacking:
            return False
        else:
            await self._show(render([self.board])[0])
        unsure, self.unsure = self.unsure, False
        if unsure and self.access.permissions.read_message_history:
            await self._delete_strays()
        return True

    async def _show(self, message: Message) -> None:
        if self.posted.moment == self.moment and await self._edit(message):
            return
        await self._replace(message)
        # For a nonce that it knows, Discord gives back the earlier message, as it was then.
        if self.unsure and not await self._edit(message):
            await self._replace(message)

    async def _replace(self, message: Message) -> None:
        await self._delete(self.posted.message)
        nonce = f"{self.channel:x}-{self.posted.sent:x}"
        sent = await channel.post(self._client, self.channel, self.access, message, nonce)
        await self.remember(message=sent, moment=self.moment, sent=self.posted.sent + 1)

    async def _edit(self, message: Message) -> bool:
        """Says whether there is a board that can be edited."""
        if not self.posted.message:
            return False
        try:
            arguments = payload.for_editing(message, self.channel)
            await bounded(self._place.get_partial_message(self.posted.message).edit(**arguments))
        except discord.HTTPException as error:
            if error.code not in (failures.UNKNOWN_MESSAGE, failures.TOO_MANY_EDITS):
                raise
            return False
        return True

    async def _delete(self, message: int | None) -> None:
        try:
            if message:
                await bounded(self._place.get_partial_message(message).delete())
        except discord.NotFound as error:
            if error.code != failures.UNKNOWN_MESSAGE:
                raise

    async def _delete_strays(self) -> None:
        async def recent() -> list[discord.Message]:
            return [message async for message in self._place.history(limit=_SEARCHED)]

        for message in await bounded(recent()):
            known = message.id in (self.posted.message, *dict(self.adopted))
            if message.author == self._client.user and _is_board(message) and not known:
                await self._delete(message.id)
                await self.remember(sent=self.posted.sent + 1)  # its nonce would bring back a deleted message


def _is_board(message: discord.Message) -> bool:
    controls = (control for row in message.components for control in getattr(row, "children", ()))
    return any((control.custom_id or "").split(":")[3:4] == [_BOARD_ONLY] for control in controls)
