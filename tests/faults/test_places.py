"""Channels, threads and people that go away, and the tables that they leave behind."""

import discord
import pytest
from simcord.builders import ChannelHandle

from tests.faults.wire import CHANNEL_CALLS, Fault, assert_board_is_right, change, deny
from tests.harness import HERO

HIT = (5, 7, 11, 4, 7)


async def fight_in_a_thread(world, *, forum=False):
    parent = world.guild.create_forum_channel("games") if forum else world.channel
    created = world.env.backend.create_thread(parent.id, "cave", world.gm.id, broadcast=False)
    await change(world, lambda backend: backend.announce_thread_create(created))
    thread = ChannelHandle(world.env, world.guild, created)
    await world.gm.at(thread).do("encounter start", foe="scorpion")
    await world.ann.at(thread).join(**HERO)
    return thread


async def set_thread(world, thread, **state):
    await change(world, lambda backend: backend.edit_channel(thread.id, {}, thread_metadata=state))


@pytest.mark.parametrize("forum", [False, True])
async def test_a_thread_has_a_board_of_its_own(world, forum):
    thread = await fight_in_a_thread(world, forum=forum)
    await world.ann.at(thread).press("Attack", rolls=HIT)
    await assert_board_is_right(world, thread)
    assert not world.boards()


async def test_a_thread_needs_its_own_permission(world):
    await deny(world, "send_messages_in_threads")
    thread = await fight_in_a_thread(world)
    assert sum("Send Messages in Threads" in post.text for post in world.posts(thread)) == 1
    await deny(world, "send_messages")
    await assert_board_is_right(world, thread)


@pytest.mark.parametrize(("locked", "fault"), [(False, Fault(400, 50083)), (True, Fault(403, 160005))])
async def test_a_closed_thread_catches_up_when_it_is_reopened(world, wire, locked, fault):
    thread = await fight_in_a_thread(world)
    await set_thread(world, thread, archived=True, locked=locked)
    wire.fail(fault, *CHANNEL_CALLS)
    await world.ann.do("damage", target="Hero", amount=5)
    await world.env.advance_time(7200)
    assert len(wire.channel_calls) <= 2
    wire.mend()
    await set_thread(world, thread, archived=False, locked=False)
    await assert_board_is_right(world, thread)
    assert "= 18" in await world.ann.at(thread).do("attack", rolls=HIT)


@pytest.mark.parametrize("gone", ["thread", "parent"])
async def test_a_deleted_channel_is_given_up_and_its_characters_play_on(world, wire, gone):
    thread, elsewhere = await fight_in_a_thread(world), world.another_channel()
    await change(world, lambda backend: backend.delete_channel(thread.id if gone == "thread" else world.channel.id))
    if gone == "parent":  # its threads go with it, unannounced
        del world.env.backend.channels[thread.id]
        world.env.backend.get_guild(world.guild.id).thread_ids.remove(thread.id)
    ann = world.ann.at(elsewhere)
    assert "Hero" in await ann.do("damage", target="Hero", amount=5)
    wire.mend()
    await world.env.advance_time(7200)
    await world.restart()
    assert not wire.channel_calls
    await world.gm.at(elsewhere).do("encounter start", foe="scorpion")
    await ann.press("Leave that fight", await ann.do("encounter join"))
    assert "= 18" in await ann.do("attack", rolls=HIT)
    await assert_board_is_right(world, elsewhere)


@pytest.mark.parametrize("pause", ["a restart", "an hour"])
async def test_without_the_bot_user_a_press_takes_hold_of_an_old_board_again(world, wire, monkeypatch, pause):
    monkeypatch.setattr(discord.Client, "get_guild", lambda *_: None)
    await world.scorpion_fight()
    await (world.restart() if pause == "a restart" else world.env.advance_time(3600))
    await world.ann.press("Attack", world.board, rolls=HIT)
    await assert_board_is_right(world)
    assert not wire.channel_calls


async def test_a_deleted_question_can_be_asked_again(fight):
    card = (await fight.ann.do("attack", rolls=[1, 6, 7])).posts[0]
    await change(fight, lambda backend: backend.delete_message(fight.channel.id, card.id))
    shown = await fight.ann.do("encounter show")
    await fight.ann.press("Accept Bad Thing", shown, rolls=[4, 7])
    assert await fight.gm.wounds("Scorpion") == "4:4"


async def test_the_fight_goes_on_when_a_player_and_then_the_gm_leave_the_server(fight):
    await fight.ann.do("attack", rolls=[1, 6, 7])
    await change(fight, lambda _: fight.guild.remove_member(fight.ann.actor))
    await fight.gm.press("Take the failure")
    await fight.gm.press("Foes attack", fight.board)
    await change(fight, lambda _: fight.guild.remove_member(fight.gm.actor))
    role = fight.guild.create_role("Staff", permissions=discord.Permissions(manage_guild=True))
    staff = fight.person("staff", roles=[role])
    await staff.press("Claim this table", await staff.do("table gm"))
    assert (await staff.press("Defend", fight.board, rolls=[12, 11, 10])).public
    await staff.do("encounter leave", character="Hero")
    await assert_board_is_right(fight)
