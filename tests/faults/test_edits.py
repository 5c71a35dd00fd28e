"""Cards that are edited later, spent panels, reports of progress, and posts that nobody asked for."""

import asyncio
import time
from dataclasses import dataclass

import pytest

from bot.delivery import cards, responder
from bot.delivery.background import Background
from bot.engine import boards
from bot.engine.game import Game
from bot.engine.results import Form, FormField, Notice, Response, Result
from bot.features.fight.actions.encounters import Nudge
from bot.ui import rendering
from bot.ui.message import Button, Embed, Message
from bot.ui.words import say
from tests.faults.wire import DOWN, FORBIDDEN, change, deny
from u13core.errors import Phrase


@dataclass(frozen=True)
class Drawn(Result):
    """A result that is drawn as the given message."""

    message: object


def drawn(*args, **fields):
    return Drawn(Message(*args, **fields))


def tally(text, key="tally", **fields):
    return drawn(text, rows=[[Button("Count", Nudge(1))]], key=key, **fields)


@pytest.fixture
async def script(world, monkeypatch):
    """The responses that the next requests get, with messages in the place of results."""
    await world.ann.do("character create", name="Hero")
    responses, draw = [], rendering.draw

    async def perform(_game, caller, _request, _answers=None):
        response = responses.pop(0)
        return await response(caller) if callable(response) else response

    monkeypatch.setattr(Game, "perform", perform)
    monkeypatch.setattr(rendering, "draw", lambda result: result.message if isinstance(result, Drawn) else draw(result))
    return responses


@pytest.fixture
async def card(world, script):
    script.append(Response((tally("0 so far"),), applied=True))
    return (await world.gm.do("log")).posts[0]


def edit(text, *results):
    return Response(results, applied=True, edits={"tally": tally(text, pings=frozenset({1}))})


def tallies(world):
    return [post.text for post in world.posts() if "so far" in post.text and not post.private]


async def test_a_card_is_edited_in_place_after_a_restart_and_pings_nobody(world, script, card):
    await world.restart()
    script.append(
        Response((drawn("A roll"),), edits={"tally": tally(f"<@{world.bob.id}>: 1 so far", pings={world.bob.id})})
    )
    assert (await world.ann.do("log")).text == "A roll"
    assert (len(tallies(world)), "1 so far" in card.text, card.pings) == (1, True, set())
    assert world.env.http_requests[-1].json["allowed_mentions"] == {"parse": []}


@pytest.mark.parametrize("late", [False, True])
async def test_the_pressed_card_is_updated_with_no_permission(world, wire, script, card, hurry, late):
    await deny(world, "view_channel")
    wire.mend()
    if late:
        hurry()
    script.append(edit("1 so far"))
    answer = await world.ann.press("Count", card)
    assert ([post.id for post in answer.posts], tallies(world), wire.channel_calls) == ([card.id], ["1 so far"], [])


async def test_a_command_that_only_edits_gets_a_private_copy(world, script, card):
    script.append(edit("1 so far"))
    answer = await world.ann.do("log")
    assert (answer.private, answer.text, tallies(world)) == (True, "1 so far", ["1 so far"])


@pytest.mark.parametrize("why", ["deleted", "closed", DOWN, FORBIDDEN])
async def test_a_card_that_cannot_be_edited_is_sent_anew_and_that_one_is_edited_next(world, wire, script, card, why):
    if why == "deleted":
        await change(world, lambda backend: backend.delete_message(world.channel.id, card.id))
    elif why == "closed":
        await deny(world, "view_channel")
    else:
        wire.fail(why, "edit")
    script.append(edit("1 so far", drawn("A roll")))
    fresh = (await world.ann.do("log")).posts[-1]
    assert (fresh.text, fresh.private) == ("1 so far", False)
    wire.mend()
    await deny(world)
    script.append(edit("2 so far", drawn("A roll")))
    await world.ann.do("log")
    assert fresh.text == "2 so far"


async def test_edits_land_in_the_order_of_the_log(world, script, card, monkeypatch):
    update = responder.Responder.update

    async def slow_at_first(self, message):
        await asyncio.to_thread(time.sleep, 0.05 * (message.content == "1 so far"))  # simcord's clock stands still
        return await update(self, message)

    monkeypatch.setattr(responder.Responder, "update", slow_at_first)
    script += [edit("1 so far"), edit("2 so far")]
    await world.at_once(world.ann.press("Count", card), world.bob.press("Count", card))
    assert tallies(world) == ["2 so far"]


async def test_a_card_that_is_stuck_lets_the_next_one_pass(monkeypatch):
    async def hang():
        async with order.lock():
            await stuck.wait()

    async def free_it():
        async with order.lock():
            stuck.set()

    monkeypatch.setattr(cards, "LONGEST_TURN", 0.01)
    order, stuck = cards.CardOrder(), asyncio.Event()
    await asyncio.wait_for(asyncio.gather(hang(), free_it()), 30)
    assert stuck.is_set()


async def test_a_card_that_is_cancelled_in_the_queue_holds_up_no_other():
    async def send(name):
        async with order.lock():
            sent.append(name)

    order, sent = cards.CardOrder(), []
    async with order.lock():
        cancelled, last = asyncio.create_task(send("cancelled")), asyncio.create_task(send("last"))
        await asyncio.sleep(0)
        cancelled.cancel()
    await asyncio.wait_for(last, 30)
    assert sent == ["last"]


async def test_only_the_newest_cards_are_remembered(world, script, card, monkeypatch):
    monkeypatch.setattr(boards, "CARDS_KEPT", 2)
    for key in ("second", "tally", "third"):
        script.append(Response((tally(key, key),), applied=True))
        await world.gm.do("log")
    assert list(await boards.cards(world.bot._game, world.guild.id, world.channel.id)) == ["tally", "third"]


@pytest.mark.parametrize("pressed", [False, True])
@pytest.mark.parametrize("private", [False, True])
async def test_progress_shows_in_private_and_gives_way_to_the_answer(
    world, script, card, monkeypatch, pressed, private
):
    async def job(caller):
        for report in (Phrase("too-fast", seconds=1), Phrase("too-fast", seconds=2)):
            await asyncio.to_thread(caller.progress, report)
            while [post.private for post in world.posts() if post.text == say(report)] != [True]:  # noqa: ASYNC110
                await asyncio.sleep(0.001)
        return Response.of(drawn("Finished", private=private))

    monkeypatch.setattr(responder, "PROGRESS_SECONDS", 0)
    before = len(world.posts())
    script.append(job)
    await (world.ann.press("Count", card) if pressed else world.ann.do("log"))
    assert [(post.text, post.private) for post in world.posts()[before:]] == [("Finished", private)]
    assert card.text == "0 so far"


@pytest.mark.parametrize("way", ["at once", "late", "through a form"])
async def test_a_panel_that_gives_way_to_a_card_is_removed(world, script, hurry, way):
    before = len(world.posts())
    script.append(Response.of(tally("A panel", "", private=True, transient=True)))
    panel = await world.ann.do("log")
    if way == "late":
        hurry()
    if way == "through a form":
        script.append(Response.of(Form("A form", Nudge(1), (FormField("name", "Name", hint="A hint"),))))
    script.append(Response((drawn("A card"),), applied=True))
    if (answer := await world.ann.press("Count", panel)).form:
        assert answer.form["components"][0]["description"] == "A hint"
        await world.ann.submit(answer, name="Osk")
    assert [(post.text, post.private) for post in world.posts()[before:]] == [("A card", False)]


async def test_a_thumbnail_is_left_for_discord_to_fetch(world, script):
    script.append(Response.of(drawn(embeds=[Embed("Osk", thumbnail="https://example.invalid/osk.png")])))
    (post,) = (await world.ann.do("log")).posts
    assert (post.stored.embeds[0]["thumbnail"]["url"], post.files) == ("https://example.invalid/osk.png", {})


async def test_a_stray_board_is_shrunk_and_only_once(fight, wire):
    backend, bot = fight.env.backend, fight.bot.user.id
    buttons = fight.board.stored.components
    strays = [
        backend.create_message(fight.channel.id, author, "📋 Round 1", components=buttons)
        for author in (bot, fight.ann.id)
    ]
    await fight.restart()
    assert [stray.content.startswith("📋") for stray in strays] == [False, True]
    wire.mend()
    await fight.restart()
    assert wire.channel_calls == ["edit", "history"]


async def test_a_caller_in_a_thread_knows_its_channel(world, script):
    async def tell(caller):
        return Response.of(Notice(str(caller.parent)))

    script += [tell, tell]
    assert (await world.ann.at(world.thread()).do("log")).text == str(world.channel.id)
    assert (await world.ann.do("log")).text == "0"


async def test_a_post_that_nobody_asked_for_pings_and_says_whether_it_arrived(world, wire, script):
    cog = Background(world.bot, world.bot._game, world.bot._updater)
    reminder = drawn(f"<@{world.ann.id}> <@{world.bob.id}>", pings=frozenset({world.ann.id}))
    assert await cog.post(world.guild.id, world.channel.id, reminder)
    assert [post.pings for post in world.posts()[1:]] == [{world.ann.id}]
    wire.fail(DOWN)
    assert not await cog.post(world.guild.id, world.channel.id, reminder)
    await deny(world, "send_messages")
    wire.mend()
    assert not await cog.post(world.guild.id, world.channel.id, reminder)
    assert not await cog.post(12345, 67890, reminder)
    assert not wire.calls
