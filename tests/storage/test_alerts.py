"""The application's owner hears of trouble, once a day at most."""

import shutil
import sys
from unittest import mock

import discord
import pytest

from bot.engine import housekeeping
from bot.operate import alerts
from bot.storage.errors import StorageError
from tests.conftest import POSTGRES
from tests.harness import World
from u13core.errors import Phrase


@pytest.fixture
async def world(database_url, tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: mock.Mock(free=2**40))
    async with World(database_url, backup_dir=tmp_path / "daily", backup_keep=7) as world:
        monkeypatch.setattr(discord.utils, "utcnow", world.env.now)  # the watch runs outside the simulation
        await world.scorpion_fight()
        yield world


async def watched(world, looks=2):
    """What the owner has been sent, after a new process has looked for trouble."""
    world.bot.application.owner = discord.Object(world.gm.id)
    watch = alerts.Watch(world.bot, world.bot._game)
    for _ in range(looks):
        await watch.look()
    return [post.text for post in world.posts(world.gm.actor.user.dm_channel)]


async def test_with_no_trouble_there_is_a_backup_and_no_message(world, tmp_path):
    assert await watched(world) == []
    assert len(list((tmp_path / "daily").glob("u13-daily-*.db"))) == 1


async def test_a_failed_backup_is_told_once_a_day_whatever_the_restarts(world, tmp_path, errors):
    (tmp_path / "daily").touch()
    (told,) = await watched(world)
    assert ("daily backup failed" in told, str(tmp_path / "daily") in told, "Check BACKUP_DIR" in told) == (True,) * 3
    assert len(await watched(world)) == 1
    await world.env.advance_time(housekeeping.DAY + 60)
    assert len(await watched(world)) == 2
    errors.take()


@pytest.mark.sqlite
async def test_a_disk_that_is_nearly_full(world, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: mock.Mock(free=30 * 2**20))
    (told,) = await watched(world)
    assert "nearly full, with 30 MB free" in told


async def test_a_database_that_stops_answering_for_more_than_a_moment(world, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(world.database, "read", mock.Mock(side_effect=StorageError(Phrase("database-cannot-be-reached"))))
        assert await watched(world, looks=1) == []
        (told,) = await watched(world)
    assert "has stopped answering" in told


async def test_play_goes_on_if_the_owner_takes_no_messages(world, tmp_path, monkeypatch):
    (tmp_path / "daily").touch()
    send = mock.AsyncMock(side_effect=discord.Forbidden(mock.Mock(status=403), {"code": 50007, "message": ""}))
    monkeypatch.setattr(discord.DMChannel, "send", send)
    assert (await watched(world, looks=3), send.await_count) == ([], 1)
    await world.gm.do("encounter next")


@pytest.mark.skipif(bool(POSTGRES) or sys.platform == "win32", reason="only here can a file in use be moved away")
async def test_a_database_that_vanishes_under_the_bot_is_told_of(world):
    world.bot.application.owner = discord.Object(world.gm.id)
    watch, file = alerts.Watch(world.bot, world.bot._game), world.database.file
    moved = file.rename(file.with_name("moved.db"))
    await watch.look()
    moved.rename(file)
    (told,) = world.posts(world.gm.actor.user.dm_channel)
    assert "deleted or replaced" in told.text
