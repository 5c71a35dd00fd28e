"""Every command, press and form comes through here, and so does every error."""

import asyncio
import logging
import math
import secrets
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import discord

from bot.controls import components, ids
from bot.controls.ids import Mode
from bot.delivery.board_updater import BoardUpdater
from bot.delivery.channel import Access
from bot.delivery.failures import CALL_ERRORS, bounded
from bot.delivery.responder import Responder
from bot.delivery.user_limits import UserLimits
from bot.game import completion
from bot.game.actions.files import Import, Upload
from bot.game.game import Game, StorageError
from bot.game.requests import Caller, Request
from bot.game.results import Form, Refused, Response
from bot.render.replies import is_slow, render
from bot.render.text import count
from u13core.errors import RuleError
from u13core.names import tidy

_log = logging.getLogger(__name__)

_REMEMBERED = 2000
_CROWD = 150  # more requests than can be answered before the last would be late


class Dispatcher:
    def __init__(self, game: Game, updater: BoardUpdater) -> None:
        self._game = game
        self._updater = updater
        self._limits = UserLimits(game.settings.rate_limit)
        self._typing = UserLimits(game.settings.rate_limit)
        self._seen: dict[int, None] = {}
        self._presses: dict[object, int] = {}
        self._busy: set[asyncio.Task[Any] | None] = set()
        self._closing = False

    async def serve(self, interaction: discord.Interaction, request: Request, mode: Mode = Mode.CARD) -> None:
        if self._is_repeat(interaction):
            return
        with self._under_way(interaction) as first:
            reply = Responder(interaction, private=request.private, queued=len(self._busy) > _CROWD)
            try:
                response = await self._perform(interaction, request, mode, first)
                await self._answer(interaction, reply, request, mode, response)
            finally:
                reply.abandon()

    async def press(self, interaction: discord.Interaction) -> None:
        """A button, a menu or a form."""
        data: Mapping[str, Any] = interaction.data or {}
        if not str(data.get("custom_id")).startswith(ids.PREFIX):
            return
        try:
            pressed = ids.read(data["custom_id"], interaction.channel_id or 0, *data.get("values", ())[:1])
            request = pressed.request
            if interaction.type is discord.InteractionType.modal_submit:
                request = request.filled(dict(components.answers(data["components"])))
        except Exception as error:
            await self.fail(interaction, error)
            return
        if isinstance(request, Import) and interaction.message and interaction.message.attachments:
            request = replace(request, upload=upload(interaction.message.attachments[0]))
        await self.serve(interaction, request, pressed.mode)

    async def complete(self, interaction: discord.Interaction, kind: completion.Names, typed: str) -> list[str]:
        if self._closing or self._typing.wait_for(interaction.user.id):
            return []
        given = {name: value for name, value in interaction.namespace if isinstance(value, str)}
        try:
            async with self._typing.turn(interaction.user.id):
                return await completion.complete(self._game, _caller(interaction), kind, typed, given)
        except StorageError:
            return []  # the command itself will say what is wrong

    async def fail(self, interaction: discord.Interaction, error: BaseException) -> None:
        """Answer an interaction that went wrong before it became a request."""
        refusal = _explained(error, interaction, "Nothing was changed. ")
        if not self._is_repeat(interaction) and interaction.type is not discord.InteractionType.autocomplete:
            await Responder(interaction, private=True).send(render([refusal]))

    async def drain(self, seconds: float) -> None:
        """Take nothing new, and let what is under way finish."""
        self._closing = True
        if busy := {task for task in self._busy if task}:
            await asyncio.wait(busy, timeout=seconds)

    def _is_repeat(self, interaction: discord.Interaction) -> bool:
        """Discord may deliver an event twice. The database has the last word on that; this saves a second reply."""
        if interaction.id in self._seen:
            return True
        self._seen[interaction.id] = None
        if len(self._seen) > _REMEMBERED:
            del self._seen[next(iter(self._seen))]
        return False

    @contextmanager
    def _under_way(self, interaction: discord.Interaction) -> Iterator[int]:
        """Gives the interaction's id or, if the same person's same press is still being answered, that press's id."""
        message, data = interaction.message, interaction.data
        press = (interaction.user.id, message.id, str(data)) if message else interaction.id
        first = self._presses.setdefault(press, interaction.id)
        self._busy.add(task := asyncio.current_task())
        try:
            yield first
        finally:
            self._busy.discard(task)
            if first == interaction.id:
                del self._presses[press]

    async def _perform(self, interaction: discord.Interaction, request: Request, mode: Mode, first: int) -> Response:
        user = interaction.user.id
        if self._closing:
            return Response.of(Refused("The bot is restarting, and nothing was changed. Try again in a moment."))
        if seconds := math.ceil(self._limits.wait_for(user)):
            return Response.of(Refused(f"That is too much too fast. Try again in {count(seconds, 'second')}."))
        if first != interaction.id and not (request.writes or request.private):  # it would be posted, and ping, twice
            return Response.of(Refused("That has been done already."))
        # The database applies each id at most once. All presses on a message that is good for one action share its id.
        action = interaction.message.id if interaction.message and mode is Mode.ONCE else first
        try:
            async with self._limits.turn(user, writes=request.writes):
                return await self._game.perform(replace(_caller(interaction), interaction=action), request)
        except Exception as error:
            return Response.of(_explained(error, interaction, "Nothing was changed. "))

    async def _answer(
        self, interaction: discord.Interaction, reply: Responder, request: Request, mode: Mode, response: Response
    ) -> None:
        """The reply comes first, and then the boards, even if the reply fails."""
        results, here = response.results, (interaction.guild_id or 0, interaction.channel_id or 0)
        changed = set(response.boards)
        try:
            if isinstance(results[0], Form):
                await reply.form(results[0])
                return
            messages = await asyncio.to_thread(render, results) if is_slow(results) else render(results)
            spent = request if request.spends and response.applied else None
            sent = await reply.send_for(messages, mode, spent, refused=isinstance(results[0], Refused))
            for message, message_id in zip(messages, sent, strict=True):
                if message.moment:
                    self._updater.adopt(*here, message_id, message.moment)
                    changed.add(here)
            for channel, news in response.news.items():
                self._updater.announce(here[0], channel, render([news]))
        except Exception as error:
            stands = "What you did was saved, and is in /log. " if response.applied else ""
            await reply.send(render([_explained(error, interaction, stands)]))
        finally:
            if here in changed:
                self._updater.touch(*here, Access.of(interaction), reply if response.gm else None)
            for elsewhere in changed - {here}:
                self._updater.touch(*elsewhere)


def upload(attachment: discord.Attachment) -> Upload:
    async def read() -> bytes:
        try:
            return await bounded(attachment.read())
        except CALL_ERRORS as error:
            raise RuleError(
                "Discord did not hand over the file, and nothing was changed. Use /import again."
            ) from error

    return Upload(attachment.filename, attachment.size, read)


def _caller(interaction: discord.Interaction) -> Caller:
    user = interaction.user
    name = tidy(user.display_name) or tidy(user.name) or "Someone"
    manager = interaction.permissions.manage_guild or interaction.permissions.administrator
    at = int(interaction.created_at.timestamp())
    return Caller(interaction.guild_id or 0, interaction.channel_id or 0, user.id, name, interaction.id, manager, at)


def _explained(error: BaseException, interaction: discord.Interaction, state: str = "") -> Refused:
    if isinstance(error, RuleError):
        return Refused(error)
    reference = secrets.token_hex(4)
    _log.error("Error %s in channel %s", reference, interaction.channel_id, exc_info=error)
    if isinstance(error, StorageError):
        return Refused(f"{error} Reference: {reference}")
    return Refused(f"Something went wrong in the bot. {state}Its host can look up this reference: {reference}")
