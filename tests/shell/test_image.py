"""What the real Docker client sends to be built, as received by a stand-in for the engine."""

import asyncio
import io
import os
import shutil
import tarfile
from pathlib import Path

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

ROOT = Path(__file__).parents[2]
DOCKER = shutil.which("docker")
FILES = ("pyproject.toml", "constraints.txt", "README.md", "LICENSE", "Dockerfile", ".dockerignore")
PRIVATE = (".env", ".env.local", "prod.env", "token.txt", "u13.db", "u13.db-wal", "backups/old.db", ".venv/keys.py")


def lay_out(context):
    """A checkout that has been played in. Returns the files that the image needs."""
    for folder in ("bot", "u13core", "migrations"):
        shutil.copytree(ROOT / folder, context / folder, ignore=shutil.ignore_patterns("__pycache__", ".*", "*~"))
    for name in FILES:
        shutil.copy(ROOT / name, context)
    needed = {path.relative_to(context).as_posix() for path in context.rglob("*") if path.is_file()}
    for folder in (".", "bot", "bot/storage", "tests"):
        for name in PRIVATE:
            (context / folder / name).parent.mkdir(parents=True, exist_ok=True)
            (context / folder / name).write_text("private")
    return needed


@pytest.mark.skipif(DOCKER is None, reason="needs the docker client on PATH, but no engine")
async def test_the_image_gets_all_of_the_source_and_nothing_private(tmp_path):
    sent = set()

    async def engine(request):
        if request.path.endswith("/build"):
            with tarfile.open(fileobj=io.BytesIO(await request.content.read())) as archive:
                sent.update(member.name for member in archive if member.isfile())
        return web.json_response({}, headers={"Api-Version": "1.47", "Ostype": "linux"})

    needed = lay_out(tmp_path / "context")
    async with RawTestServer(engine, host="127.0.0.1") as server:
        env = {"DOCKER_HOST": f"tcp://127.0.0.1:{server.port}", "DOCKER_BUILDKIT": "0", "DOCKER_CONFIG": str(tmp_path)}
        env["SYSTEMROOT"] = os.environ.get("SYSTEMROOT", "")  # without which Windows has no sockets
        client = await asyncio.create_subprocess_exec(DOCKER, "build", tmp_path / "context", env=env)
        assert await client.wait() == 0
    assert "bot/playground/scenes.toml" in needed
    assert sent == needed
