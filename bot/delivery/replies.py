"""The calls that answer an interaction. Each gives a message's id, where discord.py's own parse all of the message."""

from functools import partial

import discord
from discord.webhook.async_ import async_context

from bot.delivery.payload import Payload


async def respond(asked: discord.Interaction, kind: discord.InteractionResponseType, payload: Payload) -> int:
    """The first answer. Gives 0 if it has no message."""
    fields = {"type": kind.value} | ({"data": payload.fields} if payload.fields else {})
    params = Payload(fields, payload.uploads).parameters()
    send = async_context.get().create_interaction_response
    answer = await send(asked.id, asked.token, session=asked._session, params=params)
    return int(answer["interaction"].get("response_message_id") or 0)


async def follow_up(asked: discord.Interaction, payload: Payload) -> int:
    send, params = async_context.get().execute_webhook, payload.parameters()._asdict()
    sent = await send(asked.application_id, asked.token, session=asked._session, wait=True, **params)
    return int(sent["id"]) if sent else 0


async def edit(asked: discord.Interaction, payload: Payload, message: int | None = None) -> int:
    """By default the first answer, or the message that was pressed."""
    calls, params = async_context.get(), payload.parameters()._asdict()
    first, other = calls.edit_original_interaction_response, calls.edit_webhook_message
    send = partial(other, message_id=message) if message else first
    return int((await send(asked.application_id, asked.token, session=asked._session, **params))["id"])
