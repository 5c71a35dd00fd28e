"""The live board: one of it, at the bottom each phase, and equal to the database in the end."""

import pytest

from bot.delivery.board import BoardUpdater
from bot.engine import boards
from bot.engine.game import StorageError
from tests.faults.wire import DOWN, FORBIDDEN, UNHEARD, Fault, assert_board_is_right, change, deny

HIT = (5, 7, 11, 4, 7)


def hurt(world, amount=5, by=None):
    """A change within one phase."""
    return (by or world.gm).do("damage", target="Hero", amount=amount)


def told(world):
    return [post for post in world.posts() if "live board" in post.text]


async def test_a_landed_attack_is_one_call_and_edits_are_merged(fight, wire):
    await fight.bob.join(name="Bob")
    await fight.bob.do("attack", rolls=[1, 2])
    await fight.restart(board_delay=60)
    wire.mend()
    assert (await fight.ann.do("attack", rolls=HIT)).public[0].pictures == 1
    assert wire.calls == ["respond"]
    await fight.gm.do("undo")
    await hurt(fight)
    assert wire.channel_calls == ["edit"]  # which marks the undone card
    await fight.env.advance_time(60)
    assert wire.channel_calls == ["edit", "edit"]
    await assert_board_is_right(fight)


async def test_the_board_moves_each_phase_and_goes_at_the_end(fight):
    first = fight.board.id
    await hurt(fight)
    assert fight.board.id == first
    for step in (fight.ann.do("attack", rolls=HIT), fight.ann.do("defend", rolls=[12, 11, 10]), fight.gm.do("undo")):
        await step
        assert fight.posts()[-1].is_board
        await assert_board_is_right(fight)
    await fight.gm.do("encounter end")
    assert not fight.boards()


async def test_looking_draws_nothing(fight, wire):
    wire.mend()
    await fight.ann.do("meter")
    await fight.ann.do("roll", dice="d6", rolls=[3])
    await fight.eve.refused("encounter next")
    assert not wire.channel_calls


async def test_a_lone_change_is_drawn_with_no_reading_and_several_together_are_read(fight, monkeypatch):
    await fight.restart(board_delay=60)
    reads, live = [], boards.live
    monkeypatch.setattr(boards, "live", lambda *args: reads.append(args) or live(*args))
    await hurt(fight)
    await fight.env.advance_time(200)
    await assert_board_is_right(fight)
    assert len(reads) == 1  # the check's own
    await hurt(fight, 6)
    await hurt(fight, 7)
    await fight.env.advance_time(200)
    assert len(reads) == 2
    await assert_board_is_right(fight)


async def test_the_shown_board_becomes_the_live_one(fight):
    shown = await fight.eve.do("encounter show")
    assert fight.board.id == shown.posts[0].id
    await fight.at_once(*(person.slash("encounter show") for person in (fight.ann, fight.bob, fight.gm)), hurt(fight))
    await assert_board_is_right(fight)
    live = fight.board.id
    await fight.restart()
    await hurt(fight, 6)
    assert fight.board.id == live
    await assert_board_is_right(fight)


async def test_a_deleted_board_is_remade(fight):
    await change(fight, lambda backend: backend.delete_message(fight.channel.id, fight.board.id))
    await hurt(fight)
    await assert_board_is_right(fight)


async def test_a_board_too_old_to_edit_is_replaced(fight, wire):
    old = fight.board.id
    wire.fail(Fault(429, 30046), "edit")
    await hurt(fight)
    assert fight.board.id != old
    await assert_board_is_right(fight)


@pytest.mark.parametrize("action", ["encounter next", "encounter end", "encounter show"])
async def test_a_crash_before_the_edit_is_made_good_at_the_start(fight, monkeypatch, action):
    with monkeypatch.context() as crash:
        crash.setattr(BoardUpdater, "touch", lambda *_: None)
        await hurt(fight)
        await fight.gm.do(action)
    await fight.restart()
    await assert_board_is_right(fight)


@pytest.mark.parametrize("knows_nonces", [True, False])
async def test_a_board_that_was_posted_but_never_recorded_is_not_doubled(fight, wire, monkeypatch, knows_nonces):
    async def unsaved(*_, **__):
        raise StorageError("The disk is full.")

    wire.knows_nonces = knows_nonces
    with monkeypatch.context() as crash:
        crash.setattr(boards, "remember", unsaved)
        await fight.ann.do("attack", rolls=HIT)
        await hurt(fight)
    await fight.restart()
    await assert_board_is_right(fight)


@pytest.mark.parametrize(("knows_nonces", "denied"), [(True, ["read_message_history"]), (False, [])])
async def test_a_board_that_arrived_unheard_is_not_doubled(fight, wire, knows_nonces, denied):
    await deny(fight, *denied)
    wire.knows_nonces = knows_nonces
    wire.fail(UNHEARD, "post")
    await fight.ann.do("attack", rolls=HIT)
    await hurt(fight)
    wire.mend()
    await fight.env.advance_time(600)
    await assert_board_is_right(fight)


async def test_a_long_outage_is_waited_out_with_few_calls(fight, wire):
    wire.fail(DOWN, "edit")
    await hurt(fight)
    await fight.env.advance_time(6000)
    assert len(wire.channel_calls) == 12
    wire.mend()
    await fight.env.advance_time(600)
    await assert_board_is_right(fight)


async def test_a_failed_edit_is_remembered_over_a_restart_long_after(fight, wire):
    wire.fail(DOWN, "edit")
    await hurt(fight)
    await fight.env.advance_time(700)
    await fight.bob.at(fight.another_channel()).do("encounter start")
    wire.mend()
    await fight.restart()
    await assert_board_is_right(fight)


async def test_an_idle_board_costs_no_calls_from_day_to_day(fight, wire):
    await fight.restart()
    wire.mend()
    await fight.env.advance_time(3 * 86_400)
    assert not wire.calls


@pytest.mark.parametrize("fault", [None, DOWN, UNHEARD, Fault(400, 200000)])
async def test_a_change_at_another_table_reaches_this_board(fight, wire, fault):
    before = fight.board.text
    wire.fail(fault, "post")
    await hurt(fight, by=fight.ann.at(fight.another_channel()))
    assert fight.board.text != before
    assert fault or "Hero" in fight.posts()[-1].text
    await assert_board_is_right(fight)


@pytest.mark.parametrize(
    ("denied", "name"),
    [("send_messages", "Send Messages"), ("embed_links", "Embed Links"), ("view_channel", "View Channel")],
)
async def test_without_a_permission_play_goes_on_and_the_gm_is_told_once(world, wire, denied, name):
    await deny(world, denied)
    wire.mend()
    await world.scorpion_fight()
    await world.ann.press("Attack", rolls=HIT)
    await world.restart()
    await world.gm.press("Foes attack")
    await world.ann.press("Defend", rolls=[12, 11, 10])
    await hurt(world, by=world.ann.at(world.another_channel()))
    assert not wire.channel_calls
    (note,) = told(world)
    assert name in note.text
    assert world.private_to[note.id] == world.gm.id

    await deny(world)
    await assert_board_is_right(world)
    await deny(world, denied)
    await hurt(world, 6)
    assert len(told(world)) == 2


async def test_boards_shown_while_the_channel_was_closed_to_the_bot_are_cleared_up(fight):
    await deny(fight, "view_channel")
    for amount in (5, 6):
        await fight.ann.do("encounter show")
        await hurt(fight, amount)
    await deny(fight)
    await assert_board_is_right(fight)


async def test_an_unforeseen_403_is_not_tried_again_and_again(fight, wire):
    wire.fail(FORBIDDEN, "edit", "delete", "post", "history")
    await hurt(fight, 4)
    await fight.env.advance_time(3600)
    assert wire.channel_calls == ["edit"]
    for amount in (5, 6, 7):
        await hurt(fight, amount)
        await fight.ann.do("encounter show")
    assert wire.channel_calls == ["edit", "edit"]
    assert len(told(fight)) == 1
    wire.mend()
    await fight.env.advance_time(60)
    await assert_board_is_right(fight)
