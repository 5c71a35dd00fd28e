"""Answering one interaction: in time, to the right audience, and by another road when one is shut."""

import asyncio
import contextvars
from collections.abc import Awaitable, Sequence
from typing import Any

import discord

from bot.controls import components
from bot.controls.ids import Mode
from bot.delivery import channel, failures, payload
from bot.delivery.channel import Access
from bot.delivery.failures import CALL_ERRORS, bounded
from bot.game.requests import Request
from bot.game.results import Form
from bot.render.message import Button, Menu, Message

PATIENCE = 1.5
"""Seconds of Discord's three after which a reply is announced as coming."""

_STANDS = "Whatever was rolled stands, and is in /log."
_BLOCKED = f"This server's AutoMod blocked the bot's reply. {_STANDS}"
_REJECTED = f"Discord would not take the bot's reply. {_STANDS}"


class Responder:
    """A late command gets a placeholder ("thinking…"), whose audience is fixed.

    Until that is filled, any follow-up takes its place and its audience, whatever was asked for. So nothing follows
    up while one may be showing.
    """

    def __init__(self, interaction: discord.Interaction, *, private: bool, queued: bool = False) -> None:
        """A reply that is `queued` behind many others is sure to be late, and is announced at once."""
        self._interaction = interaction
        self._channel = interaction.channel_id or 0
        self._private_placeholder = private
        self._deferring: asyncio.Task[None] | None = None
        self._answered = False
        self._placeholder = False  # one may be showing
        self._litter = False  # the first answer holds nothing, and is to be removed
        self._expired = False  # the interaction is of no more use
        self._barred = False  # the channel has refused a post
        # Set from an empty context, so that it runs on the real clock even where the bot's own is simulated.
        call_later, own = asyncio.get_running_loop().call_later, contextvars.copy_context()
        self._timer = contextvars.Context().run(call_later, 0 if queued else PATIENCE, own.run, self._late)

    def abandon(self) -> None:
        self._timer.cancel()

    async def form(self, form: Form) -> None:
        await self._stop_waiting()
        modal = components.modal(form, self._channel)
        if self._answered or not await self._try("open a form", self._interaction.response.send_modal(modal)):
            # Only the very first answer can be a form.
            rows = [[Button("Open the form", form.request)]]
            await self.send([Message("The form is ready.", rows=rows, private=True)])

    async def send(self, messages: Sequence[Message]) -> list[int | None]:
        """Gives the id of each message, or None for one that could not be delivered."""
        await self._stop_waiting()
        sent = [await self._deliver(message) for message in messages]
        if self._litter and not self._expired:
            self._litter = False
            await self._try("remove a placeholder", self._interaction.delete_original_response())
        return sent

    async def send_for(
        self, messages: Sequence[Message], mode: Mode, spent: Request | None, *, refused: bool
    ) -> list[int | None]:
        """Answer a press, and tidy the message that was pressed."""
        source, first = self._interaction.message, messages[0]
        if source is None or refused:
            return await self.send(messages)
        if not source.flags.ephemeral:
            sent = await self.send(messages)
            if spent and Access.of(self._interaction).may_tidy and not self._barred:
                await self._try("remove spent buttons", source.edit(view=components.without(source, spent)))
            return sent
        if first.private and (mode is Mode.ONCE or (mode is Mode.PANEL and first.transient)):
            if await self._update(**payload.for_editing(first, self._channel)):
                return [source.id, *await self.send(messages[1:])]
        elif mode is not Mode.CARD and not first.private:
            await self._update(**payload.for_editing(Message("Done."), self._channel))
        elif spent:
            await self._update(view=components.without(source, spent))
        return await self.send(messages)

    def _late(self) -> None:
        self._deferring = asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        # A press is acknowledged without a placeholder. A deferral that seems to fail may have arrived all the same.
        self._placeholder = self._interaction.message is None
        deferral = self._interaction.response.defer(ephemeral=self._private_placeholder, thinking=self._placeholder)
        self._answered = await self._try("defer", deferral)

    async def _stop_waiting(self) -> None:
        self._timer.cancel()
        if self._deferring:
            await self._deferring

    async def _update(self, **changes: Any) -> bool:
        await self._stop_waiting()
        edit = self._interaction.edit_original_response if self._answered else self._interaction.response.edit_message
        done = await self._try("update a private message", edit(**changes))
        self._answered |= done
        return done

    async def _deliver(self, message: Message) -> int | None:
        """Two tries as a reply and then, for a public message, one as a post in the channel."""
        for road in (self._reply, self._reply, self._post):
            try:
                if sent := await road(message):
                    return sent
            except CALL_ERRORS as error:
                failures.report(f"reply in channel {self._channel}", error)
                if stand_in := _stand_in(message, error):
                    await self._deliver(stand_in)
                    break
        return None

    async def _reply(self, message: Message) -> int | None:
        if self._expired:
            return None
        try:
            return await bounded(self._follow_up(message) if self._answered else self._respond(message))
        except discord.HTTPException as error:
            self._expired = error.code in failures.EXPIRED or failures.is_refusal(error)
            raise

    async def _respond(self, message: Message) -> int | None:
        arguments = payload.for_sending(message, self._channel)
        try:
            response = await self._interaction.response.send_message(**arguments, ephemeral=message.private)
        except discord.HTTPException as error:
            if error.code != failures.ALREADY_ACKNOWLEDGED:
                raise
            self._answered = True
            return await self._already_sent(message) or await self._follow_up(message)
        self._answered, self._placeholder = True, False
        return response.message_id

    async def _already_sent(self, message: Message) -> int | None:
        """The id of the first answer, if that is this very message: an earlier try arrived after all."""
        try:
            first = await self._interaction.original_response()
        except CALL_ERRORS:
            return None
        self._placeholder = first.flags.loading
        if self._placeholder:
            self._private_placeholder = first.flags.ephemeral
            return None
        pressed = self._interaction.message
        same = (first.content.strip(), first.flags.ephemeral) == (message.content.strip(), message.private)
        return first.id if same and not (pressed and pressed.id == first.id and not message.private) else None

    async def _follow_up(self, message: Message) -> int:
        interaction = self._interaction
        # A mention notifies only in a new message.
        if self._placeholder and message.private == self._private_placeholder and not message.pings:
            filled = await interaction.edit_original_response(**payload.for_editing(message, self._channel))
            self._placeholder = self._litter = False
            return filled.id
        if self._placeholder:
            self._litter = True
            await interaction.edit_original_response(content="…")
            self._placeholder = False
        arguments = payload.for_sending(message, self._channel)
        sent: discord.WebhookMessage = await interaction.followup.send(
            **arguments, ephemeral=message.private, wait=True
        )
        return sent.id

    async def _post(self, message: Message) -> int | None:
        access = Access.of(self._interaction)
        if message.private or self._barred or not access.may_post:
            return None
        try:
            sent = await channel.post(self._interaction.client, self._channel, access, message)
        except discord.HTTPException as error:
            self._barred = failures.is_refusal(error)
            raise
        self._litter |= self._placeholder
        return sent

    async def _try(self, deed: str, call: Awaitable[object]) -> bool:
        try:
            await bounded(call)
        except CALL_ERRORS as error:
            failures.report(f"{deed} in channel {self._channel}", error)
            return False
        return True


def _stand_in(message: Message, error: BaseException) -> Message | None:
    """What to say in place of a message that no road will take."""
    if message.content in (_BLOCKED, _REJECTED):
        return None
    if failures.code(error) == failures.BLOCKED_BY_AUTOMOD:
        rows = [row for row in message.rows if not isinstance(row, Menu)] if message.moment is None else []
        return Message(_BLOCKED, rows=rows, private=message.private, transient=message.transient, once=message.once)
    return Message(_REJECTED, private=message.private) if failures.code(error) in failures.MALFORMED else None
