"""`remind_hours`, on the simulator's clock."""

import discord
import pytest
from sqlalchemy import Engine, event

from tests.harness import HERO, JALICE, Person, World

HOUR = 3600


@pytest.fixture
async def fight(world):
    """Ann has been attacked, and reminders come after two hours."""
    await world.scorpion_fight()
    await world.gm.do("table settings", remind_hours=2)
    await world.gm.do("foe attack", foe="Scorpion")
    return world


async def after(world, hours):
    """The reminders that are posted in so many hours."""
    known = {post.id for post in world.posts()}
    await world.env.advance_time(hours * HOUR)
    return [post for post in world.posts() if post.id not in known and post.text.startswith("⏰")]


async def test_there_are_none_by_default(world):
    await world.scorpion_fight()
    await world.gm.do("foe attack", foe="Scorpion")
    assert not await after(world, 400)


async def test_one_comes_on_time_with_the_button_that_answers_it(fight):
    assert not await after(fight, 1.98)
    (reminder,) = await after(fight, 0.04)
    assert reminder.pings == {fight.ann.id}
    assert "\nNext: Hero" in reminder.text
    assert (await fight.ann.press("Catch up", reminder)).private
    assert "dodges" in await fight.ann.press("Defend", reminder, rolls=[9, 9, 9])


async def test_they_stop_after_three_and_begin_again_with_the_next_wait(fight):
    reminders = await after(fight, 30)
    assert ["last reminder" in each.text for each in reminders] == [False, False, True]
    await fight.ann.do("defend", rolls=[9, 9, 9])
    assert not await after(fight, 1.9)
    assert len(await after(fight, 0.2)) == 1


async def test_a_restart_neither_loses_nor_repeats_one(fight):
    await after(fight, 1.5)
    await fight.restart()
    assert len(await after(fight, 0.6)) == 1
    await fight.restart()
    assert not await after(fight, 1.8)
    assert len(await after(fight, 30)) == 2


async def test_days_of_downtime_bring_one_reminder(fight):
    await fight.bot.remove_cog("Reminders")
    assert not await after(fight, 72)
    await fight.restart()
    await after(fight, 1.9)
    assert sum(post.text.startswith("⏰") for post in fight.posts()) == 1


async def test_each_has_a_clock_that_only_their_own_play_sets_back(fight):
    await after(fight, 0.2)
    await fight.bob.join(**JALICE)
    await fight.gm.do("foe attack", foe="Scorpion", target="Jalice")
    await fight.ann.do("roll", dice="d6", rolls=[2])
    assert [each.pings for each in await after(fight, 2.05)] == [{fight.ann.id}, {fight.bob.id}]


async def test_the_gm_is_reminded_of_the_foes_turn(world):
    await world.scorpion_fight()
    await world.gm.do("table settings", remind_hours=1)
    await world.ann.do("attack", rolls=[1, 2, 3])
    (reminder,) = await after(world, 1.1)
    assert reminder.pings == {world.gm.id}
    assert "Defend" in (await world.gm.press("Foes attack", reminder)).buttons


async def test_an_ask_between_fights_is_awaited_too(world):
    await world.gm.do("table gm", user=world.gm)
    await world.ann.join(**HERO)
    await world.gm.do("table settings", remind_hours=1)
    await world.gm.do("ask", skill="Climb")
    (reminder,) = await after(world, 1.1)
    assert reminder.pings == {world.ann.id}
    await world.ann.press("Roll", reminder, rolls=[9, 9])
    assert not await after(world, 10)


async def test_the_away_are_skipped(fight):
    await fight.ann.do("defend", rolls=[6, 7, 9])
    await fight.ann.do("table away", mode="defend", thirteens="leave open")
    assert not any(fight.ann.id in each.pings for each in await after(fight, 10))
    await fight.ann.do("table away", mode="back")
    assert any(fight.ann.id in each.pings for each in await after(fight, 2.1))


async def test_a_secret_13_is_not_given_away(world):
    await world.gm.do("table gm", user=world.gm)
    await world.gm.do("table settings", remind_hours=1)
    await world.ann.do("check", secret=True, rolls=[6, 7])
    assert not await after(world, 5)


async def test_they_follow_the_setting_and_undo(fight):
    await fight.gm.do("table settings", remind_hours=0)
    assert not await after(fight, 10)
    await fight.gm.do("undo")
    assert not await after(fight, 1.9)
    assert len(await after(fight, 0.2)) == 1
    await fight.gm.do("table settings", remind_hours=24)
    assert not await after(fight, 23.5)
    assert len(await after(fight, 1)) == 1


async def test_a_reminder_is_no_play(fight):
    stored = "SELECT state, played_at, (SELECT count(*) FROM log) FROM tables"
    before = await fight.sql(stored)
    assert await after(fight, 3)
    assert await fight.sql(stored) == before


async def test_privacy_delete_erases_the_wait(fight):
    await fight.ann.press("Delete everything", await fight.ann.do("privacy delete"))
    assert str(fight.ann.id) not in str(await fight.dump())
    assert not any(fight.ann.id in each.pings for each in await after(fight, 10))


async def test_a_channel_that_is_closed_to_the_bot_is_not_tried(fight):
    channel = fight.bot.get_channel(fight.channel.id)
    await channel.set_permissions(
        channel.guild.default_role, overwrite=discord.PermissionOverwrite(send_messages=False)
    )
    await fight.env.settle()
    calls = len(fight.env.http_requests)
    await after(fight, 10)
    assert len(fight.env.http_requests) == calls
    assert await fight.sql("SELECT remind_at FROM tables") == [(None,)]


async def test_a_server_of_another_process_is_left_to_it(fight):
    before = await fight.dump()
    await fight.sql("UPDATE tables SET guild_id = guild_id + 4194304")
    await fight.restart()
    assert not await after(fight, 10)
    assert await fight.dump() == before


@pytest.fixture
def looks():
    """The statements that look for reminders."""
    seen = []

    def note(_connection, _cursor, statement, *_):
        seen.extend([statement] * ("remind_at >" in statement))

    event.listen(Engine, "before_cursor_execute", note)
    yield seen
    event.remove(Engine, "before_cursor_execute", note)


async def test_with_no_reminder_to_come_the_database_is_asked_once_an_hour(fight, looks):
    await after(fight, 10)
    assert len(looks) == 10


@pytest.mark.sqlite
async def test_the_look_for_reminders_reads_an_index(fight, looks):
    await after(fight, 1)
    (step,) = await fight.sql(f"EXPLAIN QUERY PLAN {looks[0].replace('?', '0')}")
    assert step[-1].startswith("SEARCH tables USING INDEX")


async def test_one_that_the_database_fails_comes_an_hour_later(fight, errors, monkeypatch):
    async def full(*_):
        raise OSError("disk full")

    with monkeypatch.context() as patched:
        patched.setattr("bot.storage.records.save_table", full)
        assert not await after(fight, 2.5)
    assert "disk full" in errors.take()
    assert len(await after(fight, 1)) == 1


async def test_a_sharded_bot_reminds_on_each_of_its_shards(database_url):
    async with World(database_url, shard_count=2) as world:
        channels = []
        for shard in (0, 1):
            guild = world.env.create_guild(shard_id=shard)
            channels.append(channel := guild.create_text_channel("table"))
            gm = Person(world, guild.add_member(world.gm.actor.user), channel)
            await world.env.settle()
            await gm.do("encounter start")
            await gm.join(**HERO)
            await gm.do("table settings", remind_hours=1)
        await world.env.advance_time(1.5 * HOUR)
        assert [sum(post.text.startswith("⏰") for post in world.posts(each)) for each in channels] == [1, 1]
