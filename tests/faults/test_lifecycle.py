"""Starting and stopping: syncing the commands, and finishing what is under way."""

import asyncio

import pytest

from bot.engine import saving
from bot.ui.command_links import command
from tests.faults.wire import DOWN, FORBIDDEN, assert_board_is_right, change


async def test_commands_are_synced_only_when_they_changed(world, wire):
    await world.restart()
    assert "sync" not in wire.calls
    await world.sql("UPDATE notes SET value = 'of another release' WHERE key LIKE 'commands%'")
    await world.restart()
    await world.restart()
    assert wire.calls.count("sync") == 1


async def test_commands_that_discord_has_lost_are_synced_again(world):
    await change(world, lambda backend: backend.commands.clear())
    await world.restart()
    assert (await world.ann.do("help")).private


@pytest.mark.parametrize(("fault", "tries"), [(DOWN, 1), (FORBIDDEN, 0)])
async def test_a_failed_sync_does_not_stop_the_bot_and_is_made_up_for(world, wire, fault, tries):
    await world.sql("UPDATE notes SET value = 'of another release' WHERE key LIKE 'commands%'")
    wire.fail(fault, "sync")
    await world.restart()
    await world.ann.do("help")
    wire.mend()
    for _ in range(2):
        await change(world, lambda backend: backend.emit("RESUMED", {}))
    assert wire.calls.count("sync") == tries


async def test_closing_finishes_the_action_and_its_board_and_takes_nothing_new(fight, monkeypatch):
    await fight.restart(board_delay=60)
    backend, save, closing, late = fight.env.backend, saving.save, [], []
    with monkeypatch.context() as holding:
        holding.setattr(backend, "emit", lambda *event: late.append(event))
        fight.may_go_unanswered = True
        too_late = (await fight.eve.slash("roll", dice="d6")).result

    async def close_midway(ctx):
        closing.append(asyncio.create_task(fight.bot.close()))
        await asyncio.sleep(0)
        backend.emit(*late[0])
        while not too_late.acknowledged:  # noqa: ASYNC110
            await asyncio.sleep(0)
        return await save(ctx)

    monkeypatch.setattr(saving, "save", close_midway)
    assert "= 18" in await fight.ann.do("attack", rolls=[5, 7, 11, 4, 7])
    await closing[0]
    assert fight.bot.is_closed()
    assert "restarting" in too_late.response.content
    await assert_board_is_right(fight)


async def test_commands_can_be_clicked_whether_or_not_they_had_to_be_synced(world, wire):
    clickable = f"</encounter start:{world.env.backend.find_command('encounter', None)['id']}>"
    assert command("encounter start") == clickable
    wire.fail(FORBIDDEN, "list commands")
    await world.restart()
    assert command("encounter start") == "`/encounter start`"
    wire.mend()
    await world.restart()
    assert (command("encounter start"), "sync" in wire.calls) == (clickable, False)


async def test_a_sync_that_failed_in_an_outage_is_tried_again_unprompted(world, wire):
    await change(world, lambda backend: backend.commands.clear())
    wire.fail(DOWN, "sync")
    await world.restart()
    wire.mend()
    await world.env.advance_time(600)
    assert wire.calls.count("sync") == 1
    assert (await world.ann.do("help")).private
