"""Every command, press and form comes through here, and so does every error."""

import asyncio
import logging
import math
import secrets
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from typing import Any
from weakref import WeakValueDictionary

import discord

from bot.delivery import cards
from bot.delivery.board import BoardUpdater
from bot.delivery.cards import CardOrder, StepCards
from bot.delivery.failures import CALL_ERRORS, bounded
from bot.delivery.responder import Responder
from bot.engine import boards, completion
from bot.engine.game import Game, StorageError
from bot.engine.request_types import Job
from bot.engine.requests import Caller, Request, Upload
from bot.engine.results import Board, Form, Notice, Refused, Response
from bot.locales import Voice, language_of
from bot.ui import button_ids, discord_objects
from bot.ui.button_ids import Mode
from bot.ui.message import Message
from bot.ui.rendering import render
from bot.ui.voice import speaking
from bot.ui.words import plain, say
from u13core.errors import Phrase, RuleError
from u13core.names import tidy

_log = logging.getLogger(__name__)

_REMEMBERED = 2000
_MINUTE = 60


class UserLimits:
    """Each person gets a generous allowance of requests, and one place in each of the database's queues."""

    def __init__(self, a_minute: int) -> None:
        """0 sets no limit."""
        self._a_minute = a_minute
        self._minute = 0.0
        self._used: dict[int, int] = {}
        self._locks: WeakValueDictionary[tuple[int, bool], asyncio.Lock] = WeakValueDictionary()

    def wait_for(self, user: int) -> float:
        """Count a request. Gives 0 if it is allowed, or else the seconds until one would be."""
        now = discord.utils.utcnow().timestamp()
        if not 0 <= now - self._minute < _MINUTE:
            self._minute, self._used = now, {}
        self._used[user] = used = self._used.get(user, 0) + 1
        return self._minute + _MINUTE - now if 0 < self._a_minute < used else 0

    def lock(self, user: int, *, writes: bool = False) -> asyncio.Lock:
        return self._locks.setdefault((user, writes), asyncio.Lock())


class Dispatcher:
    def __init__(self, game: Game, updater: BoardUpdater) -> None:
        self._game = game
        self._updater = updater
        self._limits = UserLimits(game.settings.rate_limit)
        self._typing = UserLimits(game.settings.rate_limit)
        self._seen: dict[int, None] = {}
        self._presses: dict[object, int] = {}
        self._busy: set[asyncio.Task[Any] | None] = set()
        self._orders: WeakValueDictionary[int, CardOrder] = WeakValueDictionary()
        self._step_cards = StepCards(game)
        self._in_words: set[int] = set()  # the channels of words-only tables
        self._closing = False

    async def serve(
        self,
        interaction: discord.Interaction,
        request: Request,
        mode: Mode = Mode.CARD,
        answers: Mapping[str, str] | None = None,
    ) -> None:
        """The path of every request. `answers` are what was typed into its form."""
        if self._is_repeat(interaction):
            return
        if interaction.guild_id and not interaction.client.get_guild(interaction.guild_id):
            interaction.client.dispatch("use_without_the_bot", interaction)
        with self._under_way(interaction) as first_press, speaking(self._voice(interaction)):
            reply = Responder(interaction, self._updater.channels, mode, private=request.private)
            order = self._orders.setdefault(interaction.channel_id or 0, CardOrder())
            try:
                # Lock, load, run and save.
                response = await self._perform(interaction, reply, request, mode, first_press, answers)
                self._note_voice(interaction, response.voice)
                # Draw and send.
                await self._answer(interaction, reply, request, response, order)
            finally:
                reply.abandon()

    async def press(self, interaction: discord.Interaction) -> None:
        """A button, a menu or a form."""
        data: Mapping[str, Any] = interaction.data or {}
        if not str(data.get("custom_id")).startswith(button_ids.PREFIX):
            return
        try:
            pressed = button_ids.read(data["custom_id"], interaction.channel_id or 0, *data.get("values", ())[:1])
        except Exception as error:
            await self.fail(interaction, error)
            return
        request, answers = pressed.request, None
        if interaction.type is discord.InteractionType.modal_submit:
            answers = dict(discord_objects.answers(data.get("components", ())))
        if request.needs_attachment and interaction.message and interaction.message.attachments:
            request = request.with_upload(upload(interaction.message.attachments[0]))
        await self.serve(interaction, request, pressed.mode, answers)

    async def complete(self, interaction: discord.Interaction, kind: completion.Completer, typed: str) -> list[str]:
        if self._closing or self._typing.wait_for(interaction.user.id):
            return []
        given = {name: value for name, value in interaction.namespace if isinstance(value, str)}
        try:
            async with self._typing.lock(interaction.user.id):
                with speaking(self._voice(interaction)):
                    return await completion.complete(self._game, _caller(interaction), kind, typed, given)
        except StorageError:
            return []  # the command itself will say what is wrong

    async def fail(self, interaction: discord.Interaction, error: BaseException) -> None:
        """Answer an interaction that went wrong before it became a request."""
        refusal = _explained(error, interaction)
        if not self._is_repeat(interaction) and interaction.type is not discord.InteractionType.autocomplete:
            with speaking(self._voice(interaction)):
                await Responder(interaction, self._updater.channels, private=True).send(render([refusal]))

    async def drain(self, seconds: float) -> None:
        """Take nothing new, and let what is under way finish."""
        self._closing = True
        if busy := {task for task in self._busy if task}:
            await asyncio.wait(busy, timeout=seconds)
        await self._step_cards.close()

    def _voice(self, interaction: discord.Interaction) -> Voice:
        """The caller's own, as far as it is known before their table has been read."""
        return Voice(language_of(interaction.locale), interaction.channel_id in self._in_words)

    def _note_voice(self, interaction: discord.Interaction, table: Voice | None) -> None:
        if table:
            (self._in_words.add if table.words_only else self._in_words.discard)(interaction.channel_id or 0)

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

    async def _perform(
        self,
        interaction: discord.Interaction,
        reply: Responder,
        request: Request,
        mode: Mode,
        first_press: int,
        answers: Mapping[str, str] | None,
    ) -> Response:
        user = interaction.user.id
        try:
            if self._closing:
                raise RuleError("restarting")
            if seconds := math.ceil(self._limits.wait_for(user)):
                raise RuleError("too-fast", seconds=seconds)
            if first_press != interaction.id and not (request.writes or request.private):
                raise RuleError("pressed-twice")  # it would be posted, and ping, twice
            # The database applies each id at most once. All presses on a message that is good for one action share
            # that message's id.
            action = interaction.message.id if interaction.message and mode is Mode.ONCE else first_press
            caller = replace(_caller(interaction), interaction=action, progress=reply.progress)
            async with self._limits.lock(user, writes=request.writes):
                return await self._game.perform(caller, request, answers)
        except Exception as error:
            # The game could not keep a form's answers for another try, so they are given back to be copied.
            typed = [Notice(Phrase("what-you-typed", answers=list(answers.values())))] if answers else []
            return Response.of((_explained(error, interaction), *typed))

    async def _answer(
        self, interaction: discord.Interaction, reply: Responder, request: Request, response: Response, order: CardOrder
    ) -> None:
        """The reply comes first, and then the boards, even if the reply fails."""
        results, here = response.results, (interaction.guild_id or 0, interaction.channel_id or 0)
        changed, spends = set(response.boards), request.spends and response.applied
        # Nothing is awaited between the commit and the turn below, so boards and cards are in the order of the log.
        for place in changed:
            self._updater.outdate(*place, *((reply.access, response.live) if place == here else (None, None)))
        try:
            if results and isinstance(results[0], Form):
                return await reply.form(results[0])
            if results and isinstance(results[0], Refused):
                await reply.send(render(results, response.audience, response.voice))
                return None
            async with order.lock() if response.applied or response.edits else nullcontext():
                if isinstance(request, Job):
                    messages = await asyncio.to_thread(render, results, response.audience, response.voice)
                else:
                    messages = render(results, response.audience, response.voice)
                await self._send(reply, response, messages, order, request if spends else None, *here)
            if spends:
                await reply.spend(request, ephemeral=False)
            for channel, departure in response.departures.items():
                self._updater.announce(here[0], channel, render([departure]))
        except Exception as error:
            await reply.send(render([_explained(error, interaction, saved=response.applied)]))
        finally:
            if here in changed or any(isinstance(result, Board) and not result.private for result in results):
                self._updater.touch(*here, reply.access, reply if response.audience.gm else None)
            for elsewhere in changed - {here}:
                self._updater.touch(*elsewhere)

    async def _send(
        self,
        reply: Responder,
        response: Response,
        messages: list[Message],
        order: CardOrder,
        spent: Request | None,
        guild: int,
        channel: int,
    ) -> None:
        """Send the messages and make the edits, and record where the cards are that may be edited later."""
        known = {}
        edits = {key: render([result], table=response.voice) for key, result in response.edits.items()}
        with _optional("look up a card"):
            known = await boards.cards(self._game, guild, channel) if edits else {}
        if spent:
            await reply.spend(spent, ephemeral=True)
        reply.below = order.newest
        keyed: dict[str, int] = {}
        sent = await cards.send(reply, messages, edits, known)
        if response.step:
            self._step_cards.note(guild, channel, response.step, sent[: len(messages)])
        for message, message_id in sent:
            if message_id and not message.private:
                order.newest = max(order.newest, message_id)
                keyed |= {message.key: message_id} if message.key else {}
                if message.key or message.phase_key or response.step:
                    self._updater.channels.note(message_id, reply.access)
            if message.phase_key:
                self._updater.adopt(guild, channel, message_id, message.phase_key)
        if keyed:
            with _optional("record a card"):
                await boards.remember_cards(self._game, guild, channel, keyed)
        for step, result in response.step_edits.items():
            with _optional("look up an undone card"):
                await self._step_cards.edit(reply, guild, channel, step, render([result], table=response.voice))


@contextmanager
def _optional(deed: str) -> Iterator[None]:
    """A card whose place is not known is posted again, so the database failing here is no reason to stop."""
    try:
        yield
    except StorageError as error:
        _log.warning("Could not %s: %s", deed, say(error.why))


def upload(attachment: discord.Attachment) -> Upload:
    async def read() -> bytes:
        try:
            return await bounded(attachment.read())
        except CALL_ERRORS as error:
            raise RuleError("attachment-not-fetched") from error

    return Upload(attachment.filename, attachment.size, read)


def name_of(user: discord.User | discord.Member) -> str:
    return tidy(user.display_name) or tidy(user.name) or plain("nameless-user")


def _caller(interaction: discord.Interaction) -> Caller:
    user = interaction.user
    permissions = interaction.permissions
    manager = permissions.manage_guild or permissions.administrator
    at = int(interaction.created_at.timestamp())
    guild, channel = interaction.guild_id or 0, interaction.channel_id or 0
    servers = language_of(interaction.guild_locale or interaction.locale)
    caller = Caller(guild, channel, user.id, name_of(user), interaction.id, manager, at, server_language=servers)
    if isinstance(thread := interaction.channel, discord.Thread):
        return replace(caller, parent=thread.parent_id, private_thread=thread.is_private())
    return caller


def _explained(error: BaseException, interaction: discord.Interaction, *, saved: bool = False) -> Refused:
    if isinstance(error, RuleError):
        return Refused(error)
    reference = secrets.token_hex(4)
    _log.error("Error %s in channel %s", reference, interaction.channel_id, exc_info=error)
    if isinstance(error, StorageError):
        return Refused(Phrase("database-failed", cause=error.why, reference=reference))
    if saved:
        return Refused(Phrase("bot-failed-after-saving", reference=reference))
    return Refused(Phrase("bot-failed", reference=reference))
