"""Where Discord is stricter than the simulator: deadlines, uploads, rate limits, threads and installs."""

import time

import discord
import pytest
from simcord import ChannelHandle
from simcord.backend.errors import BackendError

from bot.engine import housekeeping
from bot.engine.game import Game
from bot.settings import Settings
from tests.sockets.conftest import until

pytestmark = [pytest.mark.asyncio(loop_scope="module"), pytest.mark.sqlite]

HIT = (5, 7, 11, 4, 7)
SILENT = discord.MessageFlags.suppress_notifications.flag


def channel_calls(world):
    return [call for call in world.discord.calls if call.path.startswith("/channels/")]


async def test_a_slow_upload_keeps_its_file_and_a_reply_that_misses_the_deadline_is_posted(world):
    await world.scorpion_fight()
    world.discord.delay = lambda call: 3.05 * bool(call.files or (call.is_reply and "4242" in str(call.body)))
    world.may_go_unanswered = True
    export, transcript, roll = await world.at_once(
        world.gm.slash("export"), world.ann.slash("log", download=True), world.bob.slash("roll", dice="4242")
    )
    assert [(answer.private, len(answer.files)) for answer in (export, transcript)] == [(True, 1), (True, 1)]
    assert not roll.result.acknowledged
    assert len([post for post in world.posts() if "4242" in post.text]) == 1
    assert [call.code for call in world.discord.calls if call.status >= 400] == [10062]


async def test_a_fallback_post_whose_answer_is_lost_is_not_doubled(world):
    await world.ann.do("roll", dice="1")
    world.discord.refusal = lambda call: BackendError(404, 10062, "Unknown interaction") if call.is_reply else None
    world.discord.unheard = lambda call: channel_calls(world) == [call]
    world.may_go_unanswered = True
    await world.ann.slash("roll", dice="4242")
    assert [call.method for call in channel_calls(world)] == ["POST", "POST"]
    assert len([post for post in world.posts() if "4242" in post.text]) == 1


async def test_where_uploads_are_limited_a_card_has_the_emoji_meter(world):
    await world.scorpion_fight()
    world.discord.uploads_limited = True
    (card,) = (await world.ann.do("attack", rolls=HIT)).public
    assert (card.pictures, "❌" in card.text) == (0, True)
    assert "❌" in await world.gm.do("damage", target="Hero", amount=5)
    assert (await world.gm.slash("export")).refused
    assert [call.code for call in world.discord.calls if call.status >= 400] == [400001]


async def test_pictures_have_alt_text_and_forms_have_labels(world):
    await world.scorpion_fight()
    (card,) = (await world.ann.do("attack", rolls=HIT)).public
    assert ["4" in file["description"] for file in card.stored.attachments] == [True]
    form = await world.ann.do("character edit")
    assert {part["type"] for part in form.form["components"]} == {discord.ComponentType.label.value}
    assert not (await world.ann.submit(form, name="Osk", levels="1 1")).refused
    assert await world.gm.wounds("Osk") == ""


async def test_an_old_board_shrinks_once_the_new_one_is_up_and_nothing_is_deleted(world):
    await world.scorpion_fight()
    old = world.board
    world.discord.calls.clear()
    await world.ann.press("Attack", old, rolls=HIT)
    assert [(call.method, str(old.id) in call.path) for call in channel_calls(world)] == [
        ("POST", False),
        ("PATCH", True),
    ]
    new = world.board
    assert new.stored.flags & SILENT
    await world.gm.do("encounter end")
    for board in (old, new):
        assert board.id in [post.id for post in world.posts()]
        assert (len(board.text.splitlines()), board.controls, "📋" in board.text) == (1, [], False)


async def test_in_a_private_thread_the_gm_is_told_to_mention_the_bot(world):
    backend, bot = world.env.backend, world.env.backend.bot_user.id
    role = backend.get_role(world.guild.id, backend.get_member(world.guild.id, bot).role_ids[0])
    role.permissions &= ~discord.Permissions.manage_threads.flag
    kind = discord.ChannelType.private_thread.value
    created = backend.create_thread(world.channel.id, "cave", world.gm.id, type=kind, broadcast=False)
    thread = ChannelHandle(world.env, world.guild, created)
    await world.gm.at(thread).do("encounter start", foe="scorpion")
    await world.gm.at(thread).do("foe add", name="Rat")
    (advice,) = [post for post in world.posts(thread) if post.private]
    assert ("mention" in advice.text, "Send Messages" in advice.text) == (True, False)
    assert [call.code for call in channel_calls(world)] == [50001]

    world.discord.add_bot_to_thread(created)
    await world.env.settle()
    assert len(world.boards(thread)) == 1


async def test_a_server_without_the_bot_user_has_a_board_through_replies_and_keeps_its_data(world):
    world.remove_bot_user()
    await world.scorpion_fight()
    first = world.board
    assert "Hero" in first.text
    await world.ann.press("Attack", first, rolls=HIT)
    second = world.board
    assert (second.id != first.id, "❌" in second.text, first.controls) == (True, True, [])
    shown = (await world.eve.do("encounter show")).posts[0]
    before = shown.text
    await world.gm.do("damage", target="Hero", amount=5)
    assert (world.board.id, shown.text != before) == (shown.id, True)
    assert not channel_calls(world)
    assert not [post for post in world.posts() if "⚠️" in post.text]

    game = Game(Settings(database_url=f"sqlite:///{world.process.log.with_name('u13.db')}", _env_file=None), None)
    for day in range(35):
        await housekeeping.sweep(game, int(time.time()) + day * 86_400, (), lambda guild: guild == world.guild.id)
    await game.database.close()
    assert await world.gm.wounds("Hero") == "5:5"
    await world.gm.do("encounter end")
    assert not world.boards()


async def test_without_the_bot_user_a_board_follows_a_change_typed_elsewhere(world):
    world.remove_bot_user()
    await world.scorpion_fight()
    await world.ann.at(world.another_channel()).do("damage", target="Hero", amount=5)
    assert "❌" in world.board.text


async def test_a_slow_picture_arrives_where_no_post_could_replace_the_reply(world):
    world.remove_bot_user()
    await world.scorpion_fight()
    world.discord.delay = lambda call: 3.05 * bool(call.files)
    hit, odds = await world.at_once(world.ann.slash("attack", rolls=HIT), world.gm.slash("odds encounter"))
    assert [post.pictures for post in (hit.public[0], *odds.posts)] == [1, 1]
    assert "❌" in world.board.text
    assert not [call for call in world.discord.calls if call.status >= 400]


async def test_replies_that_wait_behind_slow_ones_are_deferred_in_time(world):
    people = [world.person(f"player{number}") for number in range(3)]
    await world.env.settle()
    world.discord.delay = lambda call: 1.1 * ("/callback" in call.path)
    answers = await world.at_once(*(person.slash("roll", dice="13") for person in people))
    assert [answer.result.acknowledged for answer in answers] == [True] * 3
    assert not [call for call in world.discord.calls if call.status >= 400]


@pytest.mark.parametrize("seconds", [0.04, 0.6], ids=["direct", "some deferred"])
async def test_cards_appear_in_the_order_of_the_log(world, seconds):
    """The earlier a card is, the longer it takes on its way. Commands get placeholders when late, and presses none."""
    people = [world.person(f"player{number}") for number in range(6)]
    again = await world.ann.do("roll", dice="1d100 + 7000")
    start, slow = len(world.posts()), [seconds * share for share in (2.7, 0.3, 0.2, 0.1, 0.05)]
    world.discord.delay = lambda call: (
        slow.pop(0) if slow and "70" in str((call.body or {}).get("data", {}).get("content")) else 0
    )
    world.process.load_dice(range(11, 17))
    await world.at_once(
        *(
            person.press("Roll again", again) if number % 2 else person.slash("roll", dice="1d100 + 7000")
            for number, person in enumerate(people)
        )
    )
    cards = sorted(world.posts()[start:], key=lambda post: post.id)
    assert [next(n for n in range(7011, 7017) if str(n) in card.text.replace(",", "")) for card in cards] == [
        *range(7011, 7017)
    ]


async def test_calls_keep_under_fifty_a_second_and_a_card_goes_before_the_boards(world):
    people = [world.person(f"gm{number}").at(world.another_channel(f"t{number}")) for number in range(110)]
    await world.env.settle()
    world.env.process, world.may_go_unanswered = None, True  # so that nobody waits for the bot
    await world.at_once(*(person.slash("encounter start") for person in people))
    await until(lambda: sum(call.is_reply for call in world.discord.calls) >= 110)
    await until(lambda: len(channel_calls(world)) >= 40)  # the first second's boards
    before = len(channel_calls(world))

    # Only the roll's reply is refused. On a slow machine other replies are still due, and would be posted ahead of it.
    unknown = BackendError(404, 10062, "Unknown interaction")
    world.discord.refusal = lambda call: unknown if call.is_reply and "4242" in str(call.body) else None
    await world.ann.slash("roll", dice="4242")
    await world.process.idle()
    assert [len(world.boards(person.channel)) for person in people] == [1] * 110
    assert not [call for call in world.discord.calls if call.status == 429]
    boards = [call.at for call in channel_calls(world) if "📋" in str(call.body)]
    assert min(later - earlier for earlier, later in zip(boards, boards[40:], strict=False)) >= 1, "ten are kept free"
    assert ["4242" in str(call.body) for call in channel_calls(world)].index(True) < before + 45


async def test_a_board_too_old_to_edit_is_replaced(world):
    await world.scorpion_fight()
    world.discord.too_old_to_edit = {old := world.board.id}
    await world.gm.do("damage", target="Hero", amount=5)
    assert (world.board.id != old, "❌" in world.board.text) == (True, True)
