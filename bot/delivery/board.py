"""Each channel's live board: the calls that make it equal to the database, and when they are made.

A board is drawn soon after a change, off the path of any reply, and again after a failure.
"""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

import discord

from bot.delivery import failures, throttle
from bot.delivery.channel import Access, Channels
from bot.delivery.failures import CALL_ERRORS
from bot.delivery.responder import Responder
from bot.engine import boards
from bot.engine.boards import Posted
from bot.engine.game import Game, StorageError
from bot.engine.results import Board, Live, Refused
from bot.locales import Voice
from bot.ui import discord_objects, voice
from bot.ui.message import MAX_CONTENT, Message
from bot.ui.rendering import render
from bot.ui.text import chunks
from bot.ui.voice import speaking
from bot.ui.words import plain
from u13core.errors import Phrase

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
        self._voice = Voice()  # of the last board
        self._client = client
        self._channels = channels
        self._game = game

    @property
    def phase_key(self) -> str:
        return self.board.phase_key if self.board else ""

    async def load(self) -> None:
        known, self.known = self.known, None
        self.board, self.posted = known or await boards.live(self._game, self.guild, self.channel)
        self.unsure |= self.posted.stale
        self._voice = self.board.voice if self.board and self.board.voice else voice.current()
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
        with speaking(self._voice):
            shrunken = Message(f"-# {plain('earlier-board')}")
        if board and not await self._edit(board, shrunken) and not self.access.through:
            with suppress(discord.NotFound):
                await failures.shielded(self._channels.message(self.channel, board).delete())

    async def _shrink_strays(self) -> None:
        async def recent() -> list[discord.Message]:
            return [each async for each in self._client.get_partial_messageable(self.channel).history(limit=_SEARCHED)]

        for message in await failures.shielded(recent()):
            known = message.id in (self.posted.message, *dict(self.adopted))
            if message.author == self._client.user and discord_objects.is_board(message) and not known:
                await self._shrink(message.id)
                await self.remember(sent=self.posted.sent + 1)  # its nonce would bring back the shrunken message


_log = logging.getLogger(__name__)

RETRY_SECONDS: Sequence[float] = (0, 2, 10, 60, 300, 900, 3600)
"""The wait after each failure in a row. The last one repeats."""

BACKOFF_SECONDS = 60
"""After a 403 nothing is tried unprompted, and for this long not even then, unless the circumstances change."""

_AT_ONCE = 40  # the others wait before they read the database, so that none is out of date by the time it is sent


@dataclass
class _Redraw:
    """A board that is not yet known to be right. It has a timer or a task, or neither while it waits for a change."""

    live: LiveBoard
    due: bool = False
    timer: asyncio.TimerHandle | None = None
    task: asyncio.Task[None] | None = None
    failures: int = 0
    refused: tuple[object, float] = (None, 0)  # the circumstances and time of the last 403
    gm: Responder | None = None  # a way to reach the GM privately
    departures: list[str] = field(default_factory=list)

    @property
    def circumstances(self) -> object:
        return self.live.access, self.live.phase_key


class BoardUpdater:
    def __init__(self, client: discord.Client, game: Game) -> None:
        self.channels = Channels(client)
        self._drawing = asyncio.Semaphore(_AT_ONCE)
        self._loading = asyncio.Lock()  # one by one, so that boards leave readers and processor time to players
        self._client = client
        self._game = game
        self._jobs: dict[int, _Redraw] = {}
        self._caught_up = False
        self._closing = False

    def outdate(self, guild: int, channel_id: int, access: Access | None, known: Live | None) -> None:
        """Call this straight after a commit, and `touch` later. A lone change is drawn as `known`, with no reading."""
        alone = channel_id not in self._jobs
        self._job(guild, channel_id, access).live.known = known if alone else None

    def touch(
        self,
        guild: int,
        channel_id: int,
        access: Access | None = None,
        gm: Responder | None = None,
    ) -> None:
        """Have a board redrawn soon. Touches that come close together make one edit."""
        job = self._job(guild, channel_id, access)
        job.gm = gm or job.gm
        if not job.due:
            job.due = True
            self._schedule(job, self._game.settings.board_delay)

    def adopt(self, guild: int, channel_id: int, message: int | None, phase_key: str) -> None:
        """Make a board that was sent as a reply the live one. None is one that may or may not have arrived."""
        job = self._job(guild, channel_id)
        job.live.unsure = True
        if message:
            job.live.adopted = [*job.live.adopted[-20:], (message, phase_key)]

    def announce(self, guild: int, channel_id: int, messages: Sequence[Message]) -> None:
        """Tell a fight that someone has left it, if the bot may post there. Its log has it either way."""
        self._job(guild, channel_id).departures += (message.content for message in messages)
        self.touch(guild, channel_id)

    def reconsider(self, guild: int) -> None:
        """Permissions or threads changed on this server, so its stuck boards get another try."""
        for job in list(self._jobs.values()):
            if job.live.guild == guild:
                self.touch(guild, job.live.channel)

    async def catch_up(self) -> None:
        """Draw the boards that may be wrong, one at a time, so that play comes first."""
        for guild, channel_id in await boards.doubtful(self._game, restarted=not self._caught_up):
            if (self._client.get_guild(guild) or self.channels.left_open(channel_id)) and not self._closing:
                job = self._job(guild, channel_id)
                job.due, job.live.unsure, job.live.known = True, True, None
                self._schedule(job, 0)
                if job.task:
                    await asyncio.wait([job.task])
        self._caught_up = True

    async def drain(self, seconds: float) -> None:
        """Make the edits that are waiting at once, and no more retries."""
        self._closing = True
        for job in self._jobs.values():
            self._schedule(job, 0 if job.due else None)
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while tasks := [job.task for job in self._jobs.values() if job.task]:
                    await asyncio.gather(*tasks)

    def _doubt(self, guild: int, channel_id: int) -> None:
        if not self._closing:
            self.adopt(guild, channel_id, None, "")
            self.touch(guild, channel_id)

    def _job(self, guild: int, channel_id: int, access: Access | None = None) -> _Redraw:
        job = self._jobs.get(channel_id)
        if not access:
            last = job.live.access if job else self.channels.left_open(channel_id)
            access = Access.from_cache(self._client, guild, channel_id, last)
        job = job or _Redraw(LiveBoard(self._client, self.channels, self._game, guild, channel_id, access))
        job.live.access, self._jobs[channel_id] = access, job
        return job

    def _schedule(self, job: _Redraw, seconds: float | None) -> None:
        """Set when the job next runs, if at all. One that is running sets that itself, as it ends."""
        if job.timer:
            job.timer.cancel()
        if job.task or seconds is None or (self._closing and not job.due):
            return
        if seconds and not self._closing:
            job.timer = asyncio.get_running_loop().call_later(seconds, self._schedule, job, 0)
        else:
            job.task = asyncio.create_task(self._work(job))

    async def _work(self, job: _Redraw) -> None:
        throttle.low_priority.set(True)
        wait = None
        try:
            async with self._drawing:
                job.due, gm, job.gm = False, job.gm, None
                wait = await self._attempt(job, gm)
        except Exception:
            _log.exception("The board of channel %d could not be drawn", job.live.channel)
        finally:
            job.task = None
        if not (job.due or wait is not None or job.live.posted.stale):
            del self._jobs[job.live.channel]
        self._schedule(job, self._game.settings.board_delay if job.due else wait)

    async def _attempt(self, job: _Redraw, gm: Responder | None) -> float | None:
        """Gives the seconds until the next try, or None if it takes a change to bring one about."""
        live, wait = job.live, None
        departures, job.departures = job.departures, []
        try:
            async with self._loading:
                await live.load()
            if (barred := job.refused[1] + BACKOFF_SECONDS - _now()) > 0 and job.refused[0] == job.circumstances:
                wait = barred
            elif await self._draw(job, departures):
                job.failures = 0
                await live.remember(stale=False, gm_told=live.posted.gm_told and not live.board)
                return None
            await live.remember(stale=True)
            if gm and live.board and not live.posted.gm_told and not (live.access.locked or live.access.through):
                await live.remember(gm_told=any(await gm.send(render([Refused(_advice(live.access))]))))
        except (*CALL_ERRORS, StorageError) as error:
            return await self._failed(job, error)
        return wait

    async def _draw(self, job: _Redraw, departures: list[str]) -> bool:
        """Says whether the bot was allowed to."""
        live = job.live
        try:
            for text in chunks(departures, MAX_CONTENT) if live.access.may_post else ():
                try:
                    await self.channels.post(live.channel, live.access, Message(text, silent=True))
                except CALL_ERRORS as error:
                    if failures.is_refusal(error):
                        raise
                    failures.report(f"post in channel {live.channel}", error)
            return await live.draw()
        except discord.HTTPException as error:
            if failures.is_refusal(error):
                job.refused = job.circumstances, _now()
            if not failures.is_refusal(error) or error.code in (failures.THREAD_LOCKED, failures.THREAD_ARCHIVED):
                raise
            failures.report(f"draw the board of channel {live.channel}", error)
            return False

    async def _failed(self, job: _Redraw, error: Exception) -> float | None:
        live = job.live
        failures.report(f"draw the board of channel {live.channel}", error)
        live.unsure = True
        if isinstance(error, failures.Abandoned):  # it may yet arrive, after a newer call
            error.call.add_done_callback(lambda _: self._doubt(live.guild, live.channel))
        with suppress(StorageError):
            if failures.code(error) == failures.UNKNOWN_CHANNEL:
                await live.remember(phase_key=boards.GONE, stale=False)
            else:
                await live.remember(stale=True)
        if not failures.is_temporary(error):
            return None
        job.failures += 1
        return RETRY_SECONDS[min(job.failures, len(RETRY_SECONDS)) - 1]


def _now() -> float:
    return discord.utils.utcnow().timestamp()


def _advice(access: Access) -> Phrase:
    if access.uninvited:
        return Phrase("board-needs-a-mention")
    return Phrase("board-needs-permissions", names=access.lacking or list(access.needs))
