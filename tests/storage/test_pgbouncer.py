"""The bot behind the real PgBouncer, which these tests start in front of the test server."""

import asyncio
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import pytest
from sqlalchemy import make_url

from bot.storage.database import EVERYTHING, Database
from bot.storage.errors import Locked
from tests.harness import World
from tests.storage.support import command, contents

PGBOUNCER = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")
pytestmark = [pytest.mark.postgres, pytest.mark.skipif(not PGBOUNCER, reason="needs pgbouncer")]

# Round robin hands each transaction to another session than the last, as a busy pooler does.
CONFIG = """
[databases]
* = host={server.host} port={server_port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = trust
auth_file = {folder}/users
pool_mode = {mode}
server_round_robin = 1
"""


@pytest.fixture(params=["session", "transaction"])
async def pooled_url(request, empty_url):
    server = make_url(empty_url)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with tempfile.TemporaryDirectory() as name:
        (folder := Path(name)).chmod(0o755)
        (folder / "users").write_text(f'"{server.username}" "{server.password or ""}"\n')
        settings = {"server": server, "server_port": server.port or 5432, "port": port, "mode": request.param}
        (folder / "ini").write_text(CONFIG.format(folder=folder, **settings))
        not_as_root = ["--user", "nobody"] if os.geteuid() == 0 else []
        process = await asyncio.create_subprocess_exec(PGBOUNCER, *not_as_root, folder / "ini", stderr=subprocess.PIPE)
        try:
            while b"process up" not in (line := await process.stderr.readline()):
                assert line, "PgBouncer did not start"
            draining = asyncio.create_task(process.stderr.read())
            yield server.set(host="127.0.0.1", port=port).render_as_string(hide_password=False)
        finally:
            process.kill()
            await process.wait()
        await draining


async def test_the_bot_migrates_plays_backs_up_and_restores(pooled_url, tmp_path):
    async with World(pooled_url) as world:
        await world.scorpion_fight()
        await world.gm.do("damage", target="Hero", amount=7)
        assert await command(pooled_url, "backup") == 0
        backed_up = await contents(pooled_url)
        await world.gm.do("undo")
        assert await world.gm.wounds("Hero") == ""

        (backup,) = (tmp_path / "backups").glob("*.db")
        assert await command(pooled_url, "restore", backup) == 0
        assert (await contents(pooled_url))["characters"] == backed_up["characters"]
        assert await world.gm.wounds("Hero") == "7:7"
        assert await command(pooled_url, "doctor") == 0


async def test_many_at_once_each_get_their_own_answers(pooled_url):
    async def ask(number):
        for connect in (database.read, lambda: database.write(number), database.snapshot) * 3:
            async with connect() as connection:
                answer = await connection.exec_driver_sql(f"SELECT {number} + $1::int", (13,))
                assert answer.scalar() == number + 13

    async with Database(pooled_url) as database:
        await asyncio.gather(*map(ask, range(20)))


async def test_locks_hold_and_the_wait_for_one_ends(pooled_url):
    async with Database(pooled_url) as one, Database(f"{pooled_url}?timeout=0.05") as other:
        for held, wanted in ((1, 1), (EVERYTHING, 1), (1, EVERYTHING)):
            async with one.write(held):
                with pytest.raises(Locked):
                    async with other.write(wanted):
                        pass
        async with other.read() as connection:
            assert (await connection.exec_driver_sql("SHOW lock_timeout")).scalar() == "0"  # left in no session
