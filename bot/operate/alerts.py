"""Watching the backups, the disk and the database, and telling the application's owner when one needs them."""

import asyncio
import logging
import shutil
import time
from collections.abc import Iterator
from datetime import timedelta
from pathlib import Path

import discord
from discord.ext import commands

from bot.delivery import failures
from bot.engine import housekeeping
from bot.engine.game import Game, StorageError
from bot.storage import backups
from bot.ui.words import say

_log = logging.getLogger(__name__)

LOOK_SECONDS = 60
RETRY_SECONDS = 3600
_PROBE_SECONDS = 10
_SPARE_BYTES = 200 * 2**20
_QUIET = timedelta(days=1)
_HEADING = "**The bot that you host needs you.**"
_CLOSING = "`unlucky13 doctor` checks it all. You get at most one such message a day."


async def database_problem(game: Game) -> str | None:
    """Why the database does not answer, if it does not."""
    try:
        async with asyncio.timeout(_PROBE_SECONDS):
            await housekeeping.note(game, "health")
    except Exception as error:
        return say(error.why) if isinstance(error, StorageError) else str(error) or type(error).__name__
    return None


def _identity(file: Path | None) -> int | None:
    return file.stat().st_ino if file and file.exists() else None


class Watch:
    def __init__(self, bot: commands.Bot, game: Game, *untold: str) -> None:
        """`untold` is trouble that was found before the bot logged in."""
        self._bot = bot
        self._game = game
        self._untold = untold
        self._file = _identity(game.database.file)
        self._silent_before = False
        self._backup_trouble: list[str] = []
        self._next_backup = self._next_message = 0.0

    async def run(self) -> None:
        """Until cancelled. Nothing that goes wrong here stops play."""
        await self._bot.wait_until_ready()
        while True:
            await asyncio.sleep(LOOK_SECONDS)
            try:
                await self.look()
            except Exception:
                _log.exception("The look for trouble failed")

    async def look(self) -> None:
        troubles = [
            *self._untold,
            *self._vanished(),
            *await asyncio.to_thread(list, self._disks()),
            *await self._stored(),
        ]
        if troubles and time.monotonic() >= self._next_message:
            await self._tell(troubles)

    def _vanished(self) -> Iterator[str]:
        """SQLite goes on writing to a file that has been deleted."""
        file = self._game.database.file
        if file and _identity(file) != self._file:
            yield (
                f"The database `{file.resolve()}` was deleted or replaced while the bot ran, so what is played now "
                "will be lost. Stop the bot, restore the newest backup with `unlucky13 restore`, and start it again."
            )

    def _disks(self) -> Iterator[str]:
        """A disk should have room for a backup, and for the database to double."""
        database = self._game.database
        size = database.file.stat().st_size if database.file and database.file.exists() else 0
        folders = [backups.folder_for(database, self._game.settings.backup_dir)]
        folders += [database.file.parent] if database.file else []
        one_for_each_disk = {folder.stat().st_dev: folder.resolve() for folder in folders if folder.exists()}
        for folder in one_for_each_disk.values():
            if (free := shutil.disk_usage(folder).free) < 2 * size + _SPARE_BYTES:
                yield (
                    f"The disk of `{folder}` is nearly full, with {free / 2**20:,.0f} MB free. When it fills, play "
                    "and backups stop. Free some space, or keep fewer backups with BACKUP_KEEP."
                )

    async def _stored(self) -> list[str]:
        """One missed answer, as when a server restarts, is no news."""
        why = await database_problem(self._game)
        lasting, self._silent_before = self._silent_before, bool(why)
        if why:
            fix = "Check its disk" if self._game.database.is_sqlite else "Check that its server is up and in reach"
            told = f"The database has stopped answering. {fix}, and play resumes by itself. Players are told: {why}"
            return [told] if lasting else []
        if time.monotonic() >= self._next_backup:
            try:
                await housekeeping.back_up(self._game, int(time.time()))
                self._backup_trouble = []
            except StorageError as error:
                self._backup_trouble = [f"The daily backup failed, and is tried again each hour. {say(error.why)}"]
                self._next_backup = time.monotonic() + RETRY_SECONDS
        return self._backup_trouble

    async def _tell(self, troubles: list[str]) -> None:
        for trouble in troubles:
            _log.warning("%s", trouble)
        self._next_message = time.monotonic() + RETRY_SECONDS
        try:
            sent_at = await failures.shielded(self._send("\n\n".join([_HEADING, *troubles, _CLOSING])[:2000]))
        except failures.CALL_ERRORS as error:
            failures.report("message the application's owner", error)
            if failures.is_temporary(error):
                return
            sent_at = time.time()
        self._next_message = time.monotonic() + sent_at + _QUIET.total_seconds() - time.time()

    async def _send(self, text: str) -> float:
        """Gives the time of the day's message. The conversation says whether there has been one, since it outlasts
        a restart, is shared by all shards, and needs neither the disk nor the database."""
        application, me = self._bot.application, self._bot.user
        assert application
        assert me
        owner = (application.team and application.team.owner_id) or application.owner.id
        channel = await self._bot.create_dm(discord.Object(owner))
        async for message in channel.history(limit=None, after=discord.utils.utcnow() - _QUIET):
            if message.author.id == me.id and message.content.startswith(_HEADING):
                return message.created_at.timestamp()
        await channel.send(text)
        self._untold = ()
        return time.time()
