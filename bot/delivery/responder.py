"""Answering one interaction: in time, to the right audience, and by another road when one is shut."""

import asyncio
import contextvars
from collections.abc import Awaitable, Sequence
from contextlib import suppress
from typing import Any

import discord

from bot.delivery import failures
from bot.delivery.channel import Access, Channels, follow_up
from bot.delivery.failures import CALL_ERRORS, bounded
from bot.engine.requests import Request
from bot.engine.results import Form
from bot.ui import discord_objects
from bot.ui.button_ids import Mode
from bot.ui.message import Button, Menu, Message
from bot.ui.text import esc
from bot.ui.words import plain, say
from u13core.errors import Phrase

PATIENCE = 1.5
"""Seconds after which a reply is deferred. The rest of Discord's three are for the network, both ways."""

PROGRESS_SECONDS = 1.0
"""The least time between two reports of progress."""


class Responder:
    """A late command gets a placeholder ("thinking…"), whose audience is fixed.

    Until that is filled, any follow-up takes its place and its audience, whatever was asked for. So nothing follows
    up while one may be showing.
    """

    def __init__(
        self,
        interaction: discord.Interaction,
        channels: Channels,
        mode: Mode = Mode.CARD,
        *,
        private: bool,
    ) -> None:
        self.access = Access.of(interaction)
        self.pressed = interaction.message.id if interaction.message else None
        self.updated = False  # the pressed message has been rewritten, or is being removed
        self.below = 0  # a card must come after the message with this id
        self._interaction = interaction
        self._channels = channels
        self._channel = interaction.channel_id or 0
        self._mode = mode
        self._private_placeholder = private
        self._deferring: asyncio.Task[None] | None = None
        self._answered = False
        self._placeholder = False  # one may be showing
        self._placeholder_id = 0
        self._delete_first_answer = False  # the first answer holds nothing, or is a spent panel, and is to be removed
        self._expired = False  # the interaction is of no more use
        self._channel_refused = False  # the channel has refused a call
        self._delivered = 0
        self._progress = ""  # the next report
        self._reporting: asyncio.Task[None] | None = None
        self._report_id: int | None = None  # the message with the last one, which the next private message replaces
        self._finished = asyncio.Event()
        self._loop = asyncio.get_running_loop()
        # Set from an empty context, so that it runs on the real clock even where the bot's own is simulated.
        own = contextvars.copy_context()
        self._timer = contextvars.Context().run(self._loop.call_later, PATIENCE, own.run, self._late)

    def abandon(self) -> None:
        self._timer.cancel()
        self._finished.set()

    def progress(self, report: Phrase) -> None:
        """Show in private how slow work is going, until the answer comes. Any thread may call this."""
        self._progress = esc(say(report))
        self._loop.call_soon_threadsafe(self._start_reporting)

    async def form(self, form: Form) -> None:
        await self._stop_waiting()
        modal = discord_objects.modal(form, self._channel, self._mode)
        if self._answered or not await self._try("open a form", self._interaction.response.send_modal(modal)):
            # Only the first answer can open a form, so a late one takes another tap.
            button = Button.saying("open-the-form", form.opener or form.request)
            await self.send([Message(plain("form-is-ready"), rows=[[button]], private=True, transient=True)])
        else:
            self._answered = True

    async def send(self, messages: Sequence[Message]) -> list[int | None]:
        """Gives the id of each message, or None for one that could not be delivered."""
        await self._stop_waiting()
        sent = [await self._deliver(message) for message in messages]
        if self._report_id and not self._expired:
            report, self._report_id = self._report_id, None
            await self._try("remove a report of progress", self._interaction.followup.delete_message(report))
        if self._delete_first_answer and not self._expired:
            self._delete_first_answer = False
            await self._try("remove a spent message", self._interaction.delete_original_response())
        return sent

    async def answer(self, messages: Sequence[Message]) -> list[int | None]:
        """Send what came of a request. A private panel that was pressed becomes the first message, or is removed."""
        source, mode = self._interaction.message, self._mode
        if source and source.flags.ephemeral and messages and mode.gives_way:
            first = messages[0]
            if not first.private:
                await self._stop_waiting()
                await self._acknowledge()
                self.updated = self._delete_first_answer = self._answered
            elif (mode is Mode.ONCE or first.transient) and await self.update(first):
                return [source.id, *await self.send(messages[1:])]
        elif source and mode is Mode.BOARD and self.access.through:
            await self._acknowledge()  # which lets this interaction edit the board, for longer than any before it
            if self._answered:
                self._channels.note(source.id, self.access)
        return await self.send(messages)

    async def update(self, message: Message) -> bool:
        """Rewrite the pressed message, which takes no permission."""

        async def edit(message: Message) -> None:
            await self._edit_pressed(**discord_objects.edit(message, self._channel))

        await self._stop_waiting()
        if message.files:
            await self._acknowledge()
        rewriting = self._channels.uploading(self.access.guild, edit, message)
        self.updated = await self._try("update a pressed message", rewriting, message.uploading)
        return self.updated

    async def edit_other(self, message_id: int, message: Message) -> bool:
        if self._channel_refused or not self.access.permissions.embed_links:
            return False
        try:
            return await self._channels.edit(self._channel, self.access, message_id, message)
        except CALL_ERRORS as error:
            self._channel_refused = failures.is_refusal(error)
            failures.report(f"edit a card in channel {self._channel}", error)
            return False

    async def spend(self, request: Request, *, ephemeral: bool) -> None:
        """Take the controls for a question that has been answered off the pressed message, if that is of this kind.

        A private message can be changed only before the answer, and a public one should not hold the answer up.
        """
        source = self._interaction.message
        if source is None or self.updated or source.flags.ephemeral != ephemeral:
            return
        view = discord_objects.without(source, request)
        if ephemeral:
            await self._stop_waiting()
            await self._try("remove spent buttons", self._edit_pressed(view=view))
        elif self.access.may_edit and not (self._channel_refused or self.access.through):
            await self._try("remove spent buttons", failures.shielded(source.edit(view=view)))

    def _late(self, placeholder: bool = False) -> None:
        # A press needs no placeholder. A deferral that seems to fail may have arrived all the same.
        self._placeholder = placeholder or self.pressed is None
        self._deferring = asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        deferring = self._interaction.response.defer(thinking=self._placeholder, ephemeral=self._private_placeholder)
        try:
            self._placeholder_id = _message_id(await bounded(deferring))
        except CALL_ERRORS as error:
            failures.report(f"defer in channel {self._channel}", error)
        else:
            self._answered = True

    async def _acknowledge(self, *, private: bool = True, placeholder: bool = False) -> None:
        """Defer now, unless that has been tried or there has been an answer."""
        self._timer.cancel()
        if not (self._deferring or self._answered):
            self._private_placeholder = private
            self._late(placeholder)
        if self._deferring:
            await self._deferring

    async def _stop_waiting(self) -> None:
        self.abandon()
        for task in (self._reporting, self._deferring):
            if task:
                await task

    def _start_reporting(self) -> None:
        if not (self._reporting or self._finished.is_set()):
            self._reporting = asyncio.create_task(self._report())

    async def _report(self) -> None:
        await self._acknowledge()
        while self._progress and not self._finished.is_set():
            report, self._progress = self._progress, ""
            self._report_id = await self._deliver(Message(report, private=True)) or self._report_id
            with suppress(TimeoutError):
                await asyncio.wait_for(self._finished.wait(), PROGRESS_SECONDS)
        self._reporting = None

    async def _edit_pressed(self, **changes: Any) -> None:
        if self._answered:
            await self._interaction.edit_original_response(**changes)
        else:
            await self._interaction.response.edit_message(**changes)
        self._answered = True

    async def _deliver(self, message: Message) -> int | None:
        """Two tries as a reply and, for a public message, two as a post in the channel.

        The post comes first where the reply would be a follow-up, which takes no nonce, so a retry could double it.
        It also replaces a reply to a private message, which everyone else would see as one to a deleted message.
        """
        self._delivered += 1
        source, postable = self._interaction.message, self._may_post(message) and self.access.may_post_anything
        if postable and source and source.flags.ephemeral:
            await self._acknowledge()
        # The first answer has three seconds, its upload included. A small picture may risk that if a post can follow.
        if message.files or (any(embed.picture for embed in message.embeds) and not self._may_post(message)):
            await self._acknowledge(private=message.private, placeholder=True)
        first, second = self._reply, self._post
        if postable and self._answered and not self._fits_placeholder(message):
            first, second = second, first
        for route in (first, first, second, second):
            try:
                if sent := await route(message):
                    return sent
            except CALL_ERRORS as error:
                failures.report(f"reply in channel {self._channel}", error)
                if substitute := _substitute(message, error):
                    await self._deliver(substitute)
                    break
        return None

    async def _reply(self, message: Message) -> int | None:
        if self._expired:
            return None

        def send(message: Message) -> Awaitable[int | None]:
            return bounded(self._follow_up(message) if self._answered else self._respond(message), message.uploading)

        try:
            return await self._channels.uploading(self.access.guild, send, message)
        except discord.HTTPException as error:
            self._expired = error.code in failures.EXPIRED or failures.is_refusal(error)
            raise

    async def _respond(self, message: Message) -> int | None:
        try:
            sent = await self._interaction.response.send_message(**discord_objects.reply(message, self._channel))
        except discord.HTTPException as error:
            if error.code != failures.ALREADY_ACKNOWLEDGED:
                raise
            self._answered = True
            return await self._already_sent(message) or await self._follow_up(message)
        self._answered, self._placeholder = True, False
        return _message_id(sent)

    async def _already_sent(self, message: Message) -> int | None:
        """The id of the first answer, if that is this very message: an earlier try arrived after all."""
        try:
            first = await self._interaction.original_response()
        except CALL_ERRORS:
            return None
        self._placeholder = first.flags.loading
        if self._placeholder:
            self._private_placeholder, self._placeholder_id = first.flags.ephemeral, first.id
            return None
        same = (first.content.strip(), first.flags.ephemeral) == (message.content.strip(), message.private)
        return first.id if same and (message.private or first.id != self.pressed) else None

    async def _follow_up(self, message: Message) -> int:
        interaction = self._interaction
        if message.private and (report := self._report_id):
            self._report_id = None
            return (await interaction.followup.edit_message(report, **discord_objects.edit(message, self._channel))).id
        if self._fits_placeholder(message):
            filled = await interaction.edit_original_response(**discord_objects.edit(message, self._channel))
            self._placeholder = self._delete_first_answer = False
            return filled.id
        if self._placeholder:
            self._delete_first_answer = True
            await interaction.edit_original_response(content="…")
            self._placeholder = False
        return await follow_up(interaction, message)

    def _fits_placeholder(self, message: Message) -> bool:
        """A mention notifies only in a new message, and a placeholder may be above a card that belongs before it."""
        in_order = message.private or self._placeholder_id >= self.below
        return self._placeholder and message.private == self._private_placeholder and in_order and not message.pings

    def _may_post(self, message: Message) -> bool:
        return self.access.may_post and not (message.private or self._channel_refused or self.access.through)

    async def _post(self, message: Message) -> int | None:
        if not self._may_post(message):
            return None
        try:
            nonce = f"{self._interaction.id:x}-{self._delivered:x}"
            sent = await self._channels.post(self._channel, self.access, message, nonce)
        except discord.HTTPException as error:
            self._channel_refused = not failures.is_temporary(error) and error.code != failures.BLOCKED_BY_AUTOMOD
            raise
        self._delete_first_answer |= self._placeholder
        self.below = max(self.below, sent)
        return sent

    async def _try(self, deed: str, call: Awaitable[object], uploading: int = 0) -> bool:
        try:
            await bounded(call, uploading)
        except CALL_ERRORS as error:
            failures.report(f"{deed} in channel {self._channel}", error)
            return False
        return True


def _message_id(answer: discord.InteractionCallbackResponse[discord.Client] | None) -> int:
    """That of the first answer, or 0 if it has no message."""
    return (answer.message_id or 0) if answer else 0


def _substitute(message: Message, error: BaseException) -> Message | None:
    """What to say in place of a message that no road will take."""
    blocked, rejected = plain("blocked-by-automod"), plain("reply-rejected")
    if message.content in (blocked, rejected):
        return None
    if failures.code(error) == failures.BLOCKED_BY_AUTOMOD:
        rows = [row for row in message.rows if not isinstance(row, Menu)] if message.phase_key is None else []
        return Message(blocked, rows=rows, private=message.private, transient=message.transient, once=message.once)
    return Message(rejected, private=message.private) if failures.code(error) in failures.MALFORMED else None
