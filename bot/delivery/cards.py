"""A table's cards: in the order of its log, and edited in place when a later action changes what they show."""

import asyncio
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace

from bot.delivery.responder import Responder
from bot.ui.message import Message

LONGEST_TURN = 5.0
"""Seconds after which a card that is stuck on its way lets the next one go ahead."""


class CardOrder:
    """One channel's queue. `newest` is the id of the last card that it let through."""

    def __init__(self) -> None:
        self.newest = 0
        self._last: asyncio.Event | None = None

    @asynccontextmanager
    async def lock(self) -> AsyncIterator[None]:
        """Turns come in the order in which they are asked for."""
        ahead, over = self._last, asyncio.Event()
        self._last, stuck = over, None
        try:
            if ahead:
                await ahead.wait()
            stuck = asyncio.get_running_loop().call_later(LONGEST_TURN, over.set)
            yield
        finally:
            over.set()
            if stuck:
                stuck.cancel()


async def send(
    reply: Responder, messages: Sequence[Message], edits: Mapping[str, Sequence[Message]], known: Mapping[str, int]
) -> list[tuple[Message, int | None]]:
    """Answer with the messages, and edit the cards whose ids are `known`. Gives each new message with its id.

    A card that cannot be edited is sent anew.
    """
    new, elsewhere = list(messages), []
    for key, parts in edits.items():
        card, *overflow = (replace(part, key="", pings=frozenset()) for part in parts)
        card, message_id = replace(card, key=key), known.get(key)
        if message_id and message_id != reply.pressed and reply.access.may_edit:
            elsewhere.append((card, message_id))
        elif not (message_id and message_id == reply.pressed and await reply.update(card)):
            new.append(card)
        new += overflow
    if elsewhere and not new and not reply.updated:  # the person needs some answer, and the card may be far up
        new.append(replace(elsewhere[0][0], key="", rows=(), private=True))
    sent = list(zip(new, await reply.answer(new), strict=True))
    for card, message_id in elsewhere:
        if not await reply.edit_other(message_id, card):
            sent.append((card, (await reply.send([card]))[0]))
    return sent
