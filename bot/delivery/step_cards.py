"""Marking the card of an undone step, and putting it back on a redo.

A card's id is known only after its action's commit, and saving it at once would take a second commit for every action.
So the ids are saved every few minutes and at shutdown. After a crash, the cards of those minutes cannot be marked.
"""

import asyncio
import logging
from collections.abc import Iterable, Sequence
from itertools import chain, repeat

from bot.delivery.responder import Responder
from bot.engine import boards
from bot.engine.game import Game, StorageError
from bot.engine.requests import Caller
from bot.ui.message import Message
from bot.ui.words import say

_log = logging.getLogger(__name__)

STEPS_KEPT = 50
SAVE_SECONDS = 300

_Steps = dict[int, tuple[int, ...]]  # message ids by the step's number, oldest first


class StepCards:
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
            for id_, part in zip(ids, chain(parts[-len(ids) :], repeat(Message("-# …"))), strict=False):
                await reply.edit_other(id_, part)

    async def close(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._saving:
            await self._saving
        await self._save()

    async def _steps(self, guild: int, channel: int) -> _Steps:
        unsaved = self._unsaved.get((guild, channel), {})
        async with self._game.look(Caller(guild, channel, 0)) as ctx:
            return _latest(dict(ctx.stored.posted.steps), unsaved)

    def _start_saving(self) -> None:
        self._timer, self._saving = None, asyncio.create_task(self._save())

    async def _save(self) -> None:
        for place in list(self._unsaved):
            saving = self._unsaved[place]
            try:
                await boards.remember(self._game, *place, steps=tuple((await self._steps(*place)).items()))
            except StorageError as error:
                _log.warning("Could not record the cards of channel %d: %s", place[1], say(error.why))
            if self._unsaved[place] is saving:  # or else more cards came meanwhile
                del self._unsaved[place]


def _latest(older: _Steps, newer: _Steps) -> _Steps:
    kept = [(step, ids) for step, ids in older.items() if step not in newer]
    return dict([*kept, *newer.items()][-STEPS_KEPT:])
