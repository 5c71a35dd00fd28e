"""A host who sets nothing but the token loses the database, and follows the guide."""

import asyncio
import os
import re
import shutil
import sys
from pathlib import Path

import pytest

from tests.sockets.conftest import SocketWorld
from tests.sockets.process import BotProcess
from tests.sockets.stand_in import StandIn

pytestmark = pytest.mark.sqlite
ROOT = Path(__file__).parents[2]


async def unlucky13(folder, *words):
    kept = {name: value for name, value in os.environ.items() if name in ("PATH", "SYSTEMROOT", "LD_LIBRARY_PATH")}
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "bot", *words, cwd=folder, env=kept | {"PYTHONPATH": str(ROOT)}
    )
    return await process.wait()


async def sheets(world):
    """An export's ids are only places in its list."""
    return [each | {"id": None} for each in (await world.gm.export())["combatants"]]


async def test_all_up_to_the_backup_comes_back_and_nothing_of_a_person_deleted_since(tmp_path):
    async with StandIn() as discord:
        discord.channel_limit = (5, 0.1)
        process = BotProcess(discord, tmp_path)
        try:
            await process.start()
            world = SocketWorld(discord, process)
            zed = world.person("Zedekiah")
            await world.scorpion_fight()
            await world.gm.do("damage", target="Hero", amount=6)
            await zed.join(name="Zedric", weapons="Zedblade 4")
            thirteen = await world.ann.do("check", rolls=[6, 7])
            others = [each for each in await sheets(world) if each["name"] != "Zedric"]

            twin = BotProcess(discord, tmp_path)
            sessions = list(discord.gateway.sessions)
            with pytest.raises(AssertionError, match="already running"):
                await twin.start()
            discord.gateway.sessions.extend(sessions)

            await process.kill()
            shutil.rmtree(tmp_path / "backups", ignore_errors=True)  # so that the next backup is due, as on a new day
            await process.start()  # which finds no stale lock, and makes the day's backup without waiting its minute
            async with asyncio.timeout(60):
                while not (dailies := sorted((tmp_path / "backups").glob("u13-daily-*.db"))):  # noqa: ASYNC110
                    await asyncio.sleep(0.05)
            assert b"Zedric" in dailies[0].read_bytes()
            assert "is deleted" in await zed.press("Delete everything", await zed.do("privacy delete"))
            await process.kill()
            for file in tmp_path.glob("u13.db*"):
                file.unlink()

            guide = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
            words = re.search(r"unlucky13 (restore backups/)u13-daily-\d+\.db", guide)[1] + dailies[0].name
            assert await unlucky13(tmp_path, *words.split()) == 0
            for trace in (b"Zed", str(zed.id).encode()):
                assert not any(trace in file.read_bytes() for file in tmp_path.glob("u13.db*"))

            await process.start()
            assert await sheets(world) == others
            assert "Nothing is stored" in await zed.do("privacy show")
            assert not (await world.ann.press("Accept Bad Thing", thirteen)).refused
            while await world.gm.wounds("Hero"):
                assert "Zed" not in await world.gm.do("undo")
        finally:
            await process.kill()
    assert "ERROR" not in process.log.read_text()
