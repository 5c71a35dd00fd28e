"""The bot as a process of its own, and the means to use it as people on the stand-in."""

import asyncio
import os
import signal
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

import discord
import simcord

from tests.sockets.stand_in import StandIn

_ROOT = Path(__file__).parents[2]
PATIENCE = 120


class BotProcess:
    """`settings` are environment variables. The database, unless they name one, and the log are in `folder`."""

    def __init__(self, stand_in: StandIn, folder: Path, program: str = "bot.cli:main", **settings: object) -> None:
        self.settings = {"DISCORD_TOKEN": "made-up.bot.token", "PYTHONPATH": _ROOT, **settings}
        self.log = folder / "bot.log"
        self._dice = folder / "dice"
        self.cpu = 0.0  # the seconds that it had used when it was last idle
        self._stand_in = stand_in
        self._command = (sys.executable, "-m", "tests.sockets.child", stand_in.url, program)

    async def start(self) -> None:
        """Returns once it is connected and idle."""
        sessions = self._stand_in.gateway.sessions
        sessions.clear()
        self._dice.write_bytes(b"")
        kept = {name: value for name, value in os.environ.items() if name in ("PATH", "SYSTEMROOT", "LD_LIBRARY_PATH")}
        environment = kept | {name: str(value) for name, value in self.settings.items()}
        with self.log.open("ab") as log, self._dice.open("rb") as dice:
            pipe = asyncio.subprocess.PIPE
            self._process = await asyncio.create_subprocess_exec(
                *self._command, stdin=dice, stdout=pipe, stderr=log, cwd=self.log.parent, env=environment
            )
        async with asyncio.timeout(PATIENCE):
            while not sessions:
                assert self._process.returncode is None, self.log.read_text()
                await asyncio.sleep(0.02)
        await self.idle()

    async def stop(self, how: signal.Signals = signal.SIGTERM) -> int:
        """Gives its exit status. Windows cannot ask a process to stop, so there this kills it."""
        with suppress(ProcessLookupError):
            self._process.send_signal(how)
        await self._process.communicate()
        return await self._process.wait()

    async def kill(self) -> int:
        return await self.stop(signal.SIGTERM if sys.platform == "win32" else signal.SIGKILL)

    def load_dice(self, faces: Iterable[int]) -> None:
        with self._dice.open("ab") as dice:
            dice.write(bytes(faces))

    async def idle(self) -> None:
        """Wait until it has dealt with every event so far. Work that it has put off with a timer is not waited for."""
        assert self._process.stdout
        gateway = self._stand_in.gateway
        gateway.send(gateway.sessions[-1], "PROBE", {})
        async with asyncio.timeout(PATIENCE):
            while not (line := await self._process.stdout.readline()).startswith(b"idle "):
                assert line, self.log.read_text()
        self.cpu = float(line.split()[1])


class People(simcord.Env):
    """simcord's servers and people, on the stand-in. With no `process` to wait for, what they do returns at once."""

    def __init__(self, stand_in: StandIn, process: BotProcess | None = None) -> None:
        super().__init__(discord.Client(intents=discord.Intents.none()))
        self.backend = stand_in.backend
        self.process = process

    async def settle(self, *_: Any, **__: Any) -> None:
        await self._settle_internal()

    async def _settle_internal(self, **_: Any) -> None:
        if self.process:
            await self.process.idle()
