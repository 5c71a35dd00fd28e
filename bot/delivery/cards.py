"""A table's cards: in the order of its log, and edited in place when a later action changes what they show."""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from itertools import chain, repeat

from bot.delivery.responder import Responder
from bot.engine import boards
from bot.engine.game import Game, StorageError
from bot.engine.requests import Caller
from bot.ui.message import Message
from bot.ui.words import say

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


_log = logging.getLogger(__name__)

STEPS_KEPT = 50
SAVE_SECONDS = 300

_Steps = dict[int, tuple[int, ...]]  # message ids by the step's number, oldest first


class StepCards:
    """Marking the card of an undone step, and putting it back on a redo.

    A card's id is known only after its action's commit, and saving it at once would take a second commit each time.
    So the ids are saved every few minutes and at shutdown. After a crash, the cards of those minutes cannot be marked.
    """

    def __init__(self, game: Game) -> None:
        self._game = game
        self._unsaved: dict[tuple[int, int], _Steps] = {}  # by server and channel
        self._timer: asyncio.TimerHandle | None = None
        self._saving: asyncio.Task[None] | None = None

    def note(self, guild: int, channel: int, step: int, sent: Iterable[tuple[Message, int | None]]) -> None:
        """The board and the card of an Ask are left out, since they are kept up to date in any case."""
        own_keys = ("", f"entry {step}")
        ids = tuple(id_ for card, id_ in sent if id_ and not (card.private or card.phase_key) and card.key in own_keys)
        self._unsaved[guild, channel] = _latest(self._unsaved.get((guild, channel), {}), {step: ids})
        if self._timer is None:
            self._timer = asyncio.get_running_loop().call_later(SAVE_SECONDS, self._start_saving)

    async def edit(self, reply: Responder, guild: int, channel: int, step: int, parts: Sequence[Message]) -> None:
        """Rewrite the messages that told of a step, as far as they can still be edited."""
        ids = (await self._steps(guild, channel)).get(step, ())
        if ids and reply.access.may_edit:
            await self._save([(guild, channel)])  # so that a marked card is put back, even after a crash
            for id_, part in zip(ids, chain(parts[-len(ids) :], repeat(Message("-# …"))), strict=False):
                await reply.edit_other(id_, part)

    async def close(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._saving:
            await self._saving
        await self._save(list(self._unsaved))

    async def _steps(self, guild: int, channel: int) -> _Steps:
        unsaved = self._unsaved.get((guild, channel), {})
        async with self._game.look(Caller(guild, channel, 0)) as ctx:
            return _latest(dict(ctx.stored.posted.steps), unsaved)

    def _start_saving(self) -> None:
        self._timer, self._saving = None, asyncio.create_task(self._save(list(self._unsaved)))

    async def _save(self, places: Iterable[tuple[int, int]]) -> None:
        for place in places:
            if (saving := self._unsaved.get(place)) is None:
                continue
            try:
                await boards.remember(self._game, *place, steps=tuple((await self._steps(*place)).items()))
            except StorageError as error:
                _log.warning("Could not record the cards of channel %d: %s", place[1], say(error.why))
            if self._unsaved.get(place) is saving:  # or else more cards came meanwhile
                del self._unsaved[place]


def _latest(older: _Steps, newer: _Steps) -> _Steps:
    kept = [(step, ids) for step, ids in older.items() if step not in newer]
    return dict([*kept, *newer.items()][-STEPS_KEPT:])
