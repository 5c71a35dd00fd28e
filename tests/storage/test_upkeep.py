"""The daily chores, as the bot's own clock brings them round."""

from unittest import mock

import discord
import pytest
from simcord.backend import serializers

from bot.engine import housekeeping
from bot.engine.housekeeping import DAY
from bot.storage import upkeep
from tests.harness import HERO, Person, World
from tests.storage.support import contents


async def days_pass(world, days):
    """Without the hourly look for reminders and the daily backup, which would take most of a test's time."""
    await world.bot.remove_cog("Reminders")
    with mock.patch.object(housekeeping, "back_up"):
        await world.env.advance_time(days * DAY)


async def servers(world):
    return {guild for (guild,) in await world.sql("SELECT guild_id FROM tables")}


async def leave(world):
    world.env.backend.emit("GUILD_DELETE", {"id": str(world.guild.id)})
    await world.env.settle()


async def come_back(world):
    backend = world.env.backend
    guild = serializers.guild_create_payload(backend, backend.get_guild(world.guild.id))
    del guild["unavailable"]  # which would mean the end of an outage
    backend.emit("GUILD_CREATE", guild)
    await world.env.settle()


async def test_old_undo_images_go_but_the_newest_stay(world, monkeypatch):
    assert upkeep.ALWAYS_UNDOABLE == 100
    monkeypatch.setattr(upkeep, "ALWAYS_UNDOABLE", 3)
    await world.restart(undo_days=9)

    async def kept():
        return [number for (number,) in await world.sql("SELECT number FROM undo_images ORDER BY number")]

    await world.gm.do("encounter start")
    await world.gm.do("encounter next")
    await days_pass(world, 5)
    for _ in range(4):
        await world.gm.do("encounter next")

    await days_pass(world, 3)
    assert await kept() == [1, 2, 3, 4, 5, 6]
    await days_pass(world, 2)
    assert await kept() == [3, 4, 5, 6]
    await days_pass(world, 10)
    assert await kept() == [4, 5, 6]

    assert await world.sql("SELECT count(*) FROM log") == [(6,)]
    for _ in range(3):
        await world.gm.do("undo")
    assert "#3 is too old to undo" in await world.gm.refused("undo")


async def test_a_server_is_purged_30_days_after_it_removed_the_bot(world):
    url = world.settings["database_url"]
    gm, ann = world.another_server(world.gm, world.ann)
    await gm.do("encounter start")
    await ann.join(**HERO)
    await world.in_dm(world.ann).do("roll", dice="d6", rolls=[3])
    await world.restart()  # which records where the cards are
    others = await contents(url)
    await world.scorpion_fight()
    await world.gm.do("bestiary save", name="Lurker")

    await leave(world)
    await days_pass(world, 29)
    assert world.guild.id in await servers(world)
    await days_pass(world, 2)
    assert await contents(url) == others
    if file := world.database.file:
        await world.database.close()
        assert b"Lurker" not in file.read_bytes()


async def test_an_outage_is_no_removal(world):
    await world.scorpion_fight()
    world.env.backend.emit("GUILD_DELETE", {"id": str(world.guild.id), "unavailable": True})
    await world.env.settle()
    assert world.bot.get_guild(world.guild.id).unavailable
    await days_pass(world, 1)
    await days_pass(world, 31)
    assert await servers(world) == {world.guild.id}
    assert await world.sql("SELECT * FROM removed_guilds") == []


async def test_being_added_again_cancels_the_purge_and_leaving_again_counts_afresh(world):
    await world.scorpion_fight()
    await leave(world)
    await days_pass(world, 20)
    await come_back(world)
    assert await world.sql("SELECT * FROM removed_guilds") == []
    assert "Round 2" in await world.gm.do("encounter next")
    await leave(world)
    await days_pass(world, 20)
    assert await servers(world) == {world.guild.id}
    await days_pass(world, 11)
    assert await servers(world) == set()


async def test_comings_and_goings_while_the_bot_was_down(world):
    await world.scorpion_fight()
    await housekeeping.set_removed(world.bot._game, world.guild.id, 0)
    await world.restart()
    assert await servers(world) == {world.guild.id}
    assert await world.sql("SELECT * FROM removed_guilds") == []

    del world.env.backend.guilds[world.guild.id]
    await world.restart()
    assert await servers(world) == {world.guild.id}
    await days_pass(world, 31)
    assert await servers(world) == set()


@pytest.mark.parametrize("command", ["encounter next", "log"])
async def test_a_server_with_the_commands_alone_keeps_its_data_while_it_is_used(world, monkeypatch, command):
    assert housekeeping.IDLE_DAYS == 365
    monkeypatch.setattr(housekeeping, "IDLE_DAYS", 35)
    await world.scorpion_fight()
    await leave(world)
    for _ in range(2):
        await world.gm.do(command)
        await days_pass(world, 34)
        assert await world.sql("SELECT min(number) FROM log") == [(1,)]
    await days_pass(world, 4)
    assert await servers(world) == set()


async def test_rolls_through_a_persons_own_install_are_kept_for_30_days_after_the_last(world, monkeypatch):
    monkeypatch.setattr(discord.Interaction, "is_guild_integration", lambda _: False)
    await leave(world)
    for _ in range(2):
        await world.ann.do("roll", dice="d6", rolls=[3])
        await days_pass(world, 29)
        assert await world.sql("SELECT min(number) FROM log") == [(1,)]
    await days_pass(world, 4)
    assert await servers(world) == set()


async def test_a_campaign_that_an_older_release_took_for_removed_is_kept(world):
    await world.scorpion_fight()
    await leave(world)
    await world.sql(f"UPDATE removed_guilds SET removed_at = removed_at - {29 * DAY}")
    await days_pass(world, 33)
    assert await servers(world) == {world.guild.id}


@pytest.mark.parametrize("last_sweep", ["DELETE FROM notes", "UPDATE notes SET value = '{}' WHERE key LIKE 'last%'"])
async def test_days_that_the_bot_was_down_or_a_backup_lay_unused_do_not_count(world, last_sweep):
    await world.scorpion_fight()
    await leave(world)
    long_ago = int(world.env.now().timestamp()) - 90 * DAY
    await world.sql(f"UPDATE removed_guilds SET removed_at = {long_ago}")
    await world.sql(f"UPDATE tables SET played_at = {long_ago}")
    await world.sql(last_sweep.format(long_ago))
    await days_pass(world, 28)
    assert await servers(world) == {world.guild.id}
    await days_pass(world, 4)
    assert await servers(world) == set()


@pytest.mark.parametrize("limit", ["ROWS_AT_ONCE", "_LENGTH_AT_ONCE"])
async def test_a_purge_goes_a_few_rows_at_a_time_and_stops_if_the_server_comes_back(world, monkeypatch, limit):
    monkeypatch.setattr(upkeep, limit, 1)
    await world.scorpion_fight()
    await leave(world)
    purge_some = upkeep.purge_some

    async def then_come_back(connection, guild):
        await upkeep.set_countdown(connection, guild, None)
        return await purge_some(connection, guild)

    monkeypatch.setattr(upkeep, "purge_some", then_come_back)
    ((steps,),) = await world.sql("SELECT count(*) FROM undo_images")
    await days_pass(world, 32)
    assert await world.sql("SELECT count(*) FROM undo_images") == [(steps - 1,)]
    assert await servers(world) == {world.guild.id}


@pytest.mark.parametrize("own", [0, 1])
async def test_shards_play_and_each_purges_only_its_own(database_url, tmp_path, own):
    async with World(database_url, shard_count=2, backup_dir=tmp_path / "daily", backup_keep=0) as world:
        guilds = [world.env.create_guild(shard_id=shard) for shard in (0, 1)]
        for guild in guilds:
            gm = Person(world, guild.add_member(world.gm.actor.user), guild.create_text_channel("table"))
            await gm.do("encounter start", foe="rat")
            await gm.press("Next round")
            assert "Round 2" in world.boards(gm.channel)[0].text
        assert sorted(world.bot.shards) == [0, 1]

        await world.restart(shard_ids=(own,))
        assert list(world.bot.shards) == [own]
        await days_pass(world, 31)
        assert await servers(world) == {guild.id for guild in guilds}

        for guild in guilds:
            await housekeeping.set_removed(world.bot._game, guild.id, 0)
            world.env.backend.remove_guild(guild.id)
        await world.env.settle()
        await days_pass(world, 31)
        assert await servers(world) == {guilds[1 - own].id}
        await world.restart(backup_keep=1)
        assert any((tmp_path / "daily").glob("*.db")) == (own == 0)


async def test_daily_backups_keep_one_a_day_whatever_the_restarts(database_url, tmp_path):
    folder = tmp_path / "daily"
    folder.mkdir()
    spared = {folder / name for name in ("u13-manual-20200101-000000.db", "u13-daily-mine.db")}
    for file in spared:
        file.touch()
    async with World(database_url, backup_dir=folder, backup_keep=2) as world:
        await world.scorpion_fight()
        days = []
        for _ in range(2):
            await world.env.advance_time(DAY)
            days.append(folder / f"u13-daily-{world.env.now():%Y%m%d}.db")
        for _ in range(2):
            await world.restart()
        assert set(folder.glob("*.db")) == {*days, *spared}
        assert await contents(days[-1]) == await contents(database_url)


@pytest.mark.parametrize("keep", [0, 7])
async def test_every_backup_that_the_bot_makes_by_itself_expires(database_url, tmp_path, keep):
    async with World(database_url, backup_dir=tmp_path, backup_keep=keep) as world:
        day = f"{world.env.now():%Y%m%d}"
        own = {f"u13-{label}-{day}-120000.db" for label in ("before-0001", "replaced", "damaged")}
        own |= {f"u13-damaged-{day}-120000-2.db-wal"} | (set() if keep else {f"u13-daily-{day}.db"})
        by_hand = {f"u13-manual-{day}-120000.db"}
        for name in own | by_hand:
            (tmp_path / name).touch()
        await world.env.advance_time(29 * DAY)
        assert {file.name for file in tmp_path.glob("*.db*")} == own | by_hand
        await world.env.advance_time(3 * DAY)
        assert {file.name for file in tmp_path.glob("*.db*")} == by_hand  # and an empty database gets no backup


async def channels(world):
    return {channel for (channel,) in await world.sql("SELECT channel_id FROM tables UNION SELECT channel_id FROM log")}


@pytest.mark.parametrize("heard", [True, False])
@pytest.mark.parametrize("kind", ["thread", "another_channel"])
async def test_a_deleted_channels_log_is_purged_after_30_days_and_its_characters_stay(world, monkeypatch, kind, heard):
    place, backend = getattr(world, kind)(), world.env.backend
    await world.gm.at(place).do("encounter start", foe="rat")
    await world.ann.at(place).join(**HERO)
    with monkeypatch.context() as patch:
        if not heard:
            patch.setattr(backend, "emit", lambda *_, **__: None)
        backend.delete_channel(place.id)
    await world.env.settle()
    await world.restart()
    await days_pass(world, 29)
    assert place.id in await channels(world)
    await days_pass(world, 4)
    assert place.id not in await channels(world)
    await world.gm.do("encounter start", foe="rat")
    assert "Hero" in await world.ann.do("encounter join")


@pytest.mark.parametrize(("status", "code"), [(403, 50001), (500, 0), (404, 0)])
async def test_a_channel_that_is_only_out_of_sight_keeps_its_log(world, monkeypatch, status, code):
    place = world.another_channel()
    await world.gm.at(place).do("encounter start", foe="rat")
    refusal = discord.HTTPException(mock.Mock(status=status), {"code": code, "message": ""})
    monkeypatch.setattr(world.bot, "fetch_channel", mock.AsyncMock(side_effect=refusal))
    world.env.backend.delete_channel(place.id)
    await world.env.settle()
    await days_pass(world, 33)
    assert place.id in await channels(world)
