"""Replies that are late, that Discord will not take, or that the bot fails to make."""

import asyncio
import re

import pytest

from bot.delivery import failures, responder
from bot.engine import saving
from bot.ui import rendering
from tests.faults.wire import DOWN, FORBIDDEN, UNHEARD, Fault, assert_board_is_right, deny

HIT = (5, 7, 11, 4, 7)
EXPIRED = Fault(404, 10062)


def public(world, words):
    return [post for post in world.posts() if words in post.plain and not post.private]


async def test_an_action_that_is_held_up_is_deferred_meanwhile(fight, wire, monkeypatch):
    deferred, save = asyncio.Event(), saving.save

    async def held(ctx):
        await deferred.wait()
        return await save(ctx)

    assert responder.PATIENCE <= 2
    monkeypatch.setattr(responder, "PATIENCE", 0.01)
    monkeypatch.setattr(saving, "save", held)
    wire.fault_for = lambda kind: deferred.set()
    wire.calls.clear()
    answer = await fight.ann.do("attack", rolls=HIT)
    assert wire.calls[:2] == ["respond", "original"]
    assert [post.pictures for post in answer.public] == [1]


async def test_a_late_reply_keeps_its_audience(fight, hurry):
    hurry()
    assert (await fight.eve.refused("encounter next")).private
    refusal = (await fight.eve.press("Foes attack", fight.board)).posts[-1]
    assert (refusal.private, "Only the GM" in refusal.text) == (True, True)
    assert (await fight.gm.do("log")).private
    secret = await fight.ann.do("check", skill="Stealth", secret=True, rolls=[9, 9])
    assert [(post.private, "Stealth" in post.text) for post in secret.posts] == [(True, True), (False, False)]
    hidden = await fight.gm.do("foe add", name="Shade", weapons="Chill 7", hidden=True)
    assert [(post.private, "Chill" in post.text) for post in hidden.posts] == [(True, True), (False, False)]
    assert not [post for post in fight.posts() if post.text in ("", "…")]


async def test_a_late_attack_on_a_player_still_pings(fight, hurry):
    hurry()
    answer = await fight.gm.do("foe attack", foe="Scorpion")
    assert answer.pings == {fight.ann.id}
    assert (answer.result.response, len(answer.result.followups)) == (None, 1)


async def test_a_form_that_comes_too_late_is_one_press_away(fight, hurry, monkeypatch):
    kits = await fight.bob.press("Join", fight.board)
    hurry()
    join, edit = await fight.bob.press("Make my own…", kits), await fight.ann.do("character edit")
    assert (join.posts[-1].private, join.form, edit.private, edit.form) == (True, None, True, None)
    monkeypatch.undo()
    assert (await fight.ann.press("Open the form", edit)).form
    assert "Bob" in await fight.bob.submit(await fight.bob.press("Open the form", join), name="Bob")


@pytest.mark.parametrize("fault", [DOWN, UNHEARD])
async def test_a_form_that_fails_to_open_is_offered_again(fight, wire, fault):
    kits = await fight.bob.press("Join", fight.board)
    wire.fail_call(0, fault)
    offer = await fight.bob.press("Make my own…", kits)
    assert offer.private
    assert (await fight.bob.press("Open the form", offer)).form


@pytest.mark.parametrize("fault", [DOWN, UNHEARD])
async def test_a_private_reply_gets_a_second_try_and_arrives_once(fight, wire, fault):
    wire.fail_call(0, fault)
    assert [post.private for post in (await fight.eve.refused("encounter next")).posts] == [True]


async def test_a_secret_that_cannot_be_delivered_is_only_in_the_log(fight, wire):
    fight.may_go_unanswered = True
    wire.fail(EXPIRED, "respond")
    await fight.ann.slash("check", skill="Stealth", secret=True, rolls=[9, 9])
    assert wire.calls.count("respond") == 1
    assert public(fight, "in secret")
    assert not public(fight, "Stealth")
    wire.mend()
    assert "Stealth" in await fight.ann.do("log")


async def test_a_call_that_hangs_is_given_up(fight, monkeypatch):
    def hang(*_, **__):
        return fight.env.external_wait(asyncio.Event().wait(), reason="Discord never answers")

    monkeypatch.setattr(failures, "CALL_SECONDS", 60)
    monkeypatch.setattr("discord.webhook.async_.AsyncWebhookAdapter.create_interaction_response", hang)
    fight.may_go_unanswered = True
    await fight.ann.slash("attack", rolls=HIT)
    assert not public(fight, "= 18")
    await fight.env.advance_time(121)
    assert len(public(fight, "= 18")) == 1


@pytest.mark.parametrize(
    ("denied", "pictures"), [("attach_files", [0]), ("embed_links", [0]), ("send_messages", []), ("view_channel", [])]
)
async def test_a_card_is_posted_as_far_as_permitted(fight, wire, denied, pictures):
    await deny(fight, denied)
    fight.may_go_unanswered = True
    wire.fail(EXPIRED, "respond")
    await fight.ann.slash("attack", rolls=HIT)
    assert [post.pictures for post in public(fight, "18")] == pictures
    assert pictures or "post" not in wire.calls
    wire.mend()
    assert "18" in await fight.ann.do("log")


async def test_no_road_is_tried_again_after_a_403(fight, wire):
    await fight.ann.do("attack", rolls=[1, 6, 7])
    await fight.gm.do("foe attack", foe="Scorpion")
    fight.may_go_unanswered = True
    wire.fail(FORBIDDEN)
    await fight.ann.slash("encounter show")
    await fight.env.advance_time(86_000)
    assert wire.calls == ["respond", "post", "edit"]


async def test_a_card_that_automod_blocks_keeps_its_buttons(fight, wire):
    wire.fail_call(0, Fault(400, 200000))
    blocked = await fight.ann.do("attack", rolls=[1, 6, 7])
    assert "AutoMod" in blocked
    await fight.ann.press("Accept Bad Thing", blocked, rolls=[4, 7])
    assert await fight.gm.wounds("Scorpion") == "4:4"


async def test_a_malformed_card_is_logged_as_an_error_and_owned_up_to(fight, wire, errors):
    wire.fail_call(0, Fault(400, 50035))
    assert "/log" in await fight.ann.do("attack", rolls=HIT)
    assert "Could not reply" in errors.take()


async def test_an_attachment_that_cannot_be_fetched_changes_nothing(fight, monkeypatch):
    async def lost(_):
        raise TimeoutError

    monkeypatch.setattr("discord.Attachment.read", lost)
    assert "/import again" in await fight.gm.refused("import", file=("table.json", await fight.gm.export_file()))


def reference(answer):
    return re.search(r"\b[0-9a-f]{8}\b", answer.text)[0]


async def test_an_unexpected_error_changes_nothing_and_matches_the_log(fight, monkeypatch, errors):
    save = saving.save

    async def broken(ctx):
        await save(ctx)
        raise ZeroDivisionError("inner detail")

    monkeypatch.setattr(saving, "save", broken)
    answer = await fight.ann.refused("attack", rolls=HIT)
    logged = errors.take()
    assert reference(answer) in logged
    assert "inner detail" in logged
    assert "inner detail" not in answer
    monkeypatch.undo()
    assert "= 18" in await fight.ann.do("attack", rolls=HIT)


@pytest.mark.parametrize("broken", ["bot.features.fight.commands.attacks.faces", "bot.ui.button_ids.read"])
async def test_an_error_before_the_request_is_made_matches_the_log(fight, monkeypatch, errors, broken):
    monkeypatch.setattr(broken, lambda *_: 1 / 0)
    answer = await (fight.ann.slash("attack") if "cogs" in broken else fight.ann.press("Attack", fight.board))
    assert answer.refused
    assert reference(answer) in errors.take()
    fight.env._errors.clear()


async def test_a_card_that_cannot_be_drawn_still_stands(fight, monkeypatch, errors):
    draw = rendering.draw
    monkeypatch.setattr(rendering, "draw", lambda result: 1 / 0 if hasattr(result, "entry") else draw(result))
    answer = await fight.ann.slash("attack", rolls=HIT)
    assert "was saved" in answer
    assert reference(answer) in errors.take()
    assert await fight.gm.wounds("Scorpion") == "4:4"
    await assert_board_is_right(fight)


async def test_suggestions_that_come_too_late_are_no_error(fight, wire, caplog):
    wire.fail(EXPIRED, "respond")
    assert not await fight.ann.complete("attack", "target")
    assert [record.levelname for record in caplog.records if "10062" in record.message] == ["WARNING"]


async def test_the_log_never_holds_an_interactions_token(fight, wire, caplog, monkeypatch):
    monkeypatch.setattr(Fault, "error", lambda _: OSError("https://discord.com/api/interactions/1/the-token"))
    wire.fail_call(0, DOWN)
    await fight.ann.do("attack", rolls=HIT)
    assert "Could not reply" in caplog.text
    assert "the-token" not in caplog.text
