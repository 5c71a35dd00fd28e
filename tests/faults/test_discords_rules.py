"""What Discord's documentation says about replies, installs and links, where the simulator enforces nothing."""

import discord
import pytest

from bot.client import create_bot
from bot.delivery.throttle import Throttle
from bot.settings import Settings
from tests.faults.wire import FORBIDDEN, UNHEARD, deny

DAY = 86_400


@pytest.fixture
def reveal(fight, wire):
    """Presses a button on a private message that makes a public card."""

    async def press(prepare=wire.mend):
        secret = await fight.ann.do("roll", dice="4242", secret=True)
        prepare()
        await fight.ann.press("Reveal", secret)
        return [post for post in fight.posts() if "4242" in post.plain.replace(",", "") and not post.private]

    return press


async def test_a_public_card_from_a_private_message_is_a_reply_to_nothing(reveal):
    (card,) = await reveal()
    assert card.stored.interaction_metadata is None


async def test_a_public_card_from_a_private_panel_is_a_reply_to_nothing(fight):
    await fight.gm.do("foe add", name="Rat")
    await fight.bob.join(name="Bob")
    (panel,) = (await fight.ann.press("Aim…", fight.board)).posts
    menu = next(control for control in panel.controls if control.get("placeholder", "").startswith("Attack"))
    scorpion = next(option["value"] for option in menu["options"] if "Scorpion" in option["label"])
    answer = await fight.ann.send_id(menu["custom_id"], panel, (5, 7, 11, 4, 7), scorpion)
    assert [(card.stored.interaction_metadata, card.pictures) for card in answer.public] == [(None, 1)]
    assert panel.id not in [post.id for post in fight.posts()]


@pytest.mark.parametrize("denied", ["send_messages", "embed_links", "attach_files"])
async def test_it_is_a_reply_where_a_post_could_not_show_all_of_it(fight, wire, reveal, denied):
    await deny(fight, denied)
    (card,) = await reveal()
    assert card.stored.interaction_metadata
    assert "post" not in wire.calls


async def test_it_is_a_reply_when_the_post_is_refused(wire, reveal):
    (card,) = await reveal(lambda: wire.fail(FORBIDDEN, "post"))
    assert card.stored.interaction_metadata


async def test_a_late_card_whose_answer_is_lost_pings_once(fight, wire, hurry):
    hurry()
    earlier = {post.id for post in fight.posts()}
    wire.fail_call(1, UNHEARD)
    await fight.gm.do("foe attack", foe="Scorpion")
    assert [post.pings for post in fight.posts() if post.id not in earlier and not post.is_board] == [{fight.ann.id}]


async def test_a_press_on_someone_elses_own_install_is_no_install_on_the_server(world, wire, monkeypatch):
    emit = world.env.backend.emit

    def through_anns_install(event, data):
        if event == "INTERACTION_CREATE":
            data |= {"guild_id": "4242", "authorizing_integration_owners": {"1": str(world.ann.id)}}
            data.pop("guild", None)
        emit(event, data)

    monkeypatch.setattr(world.env.backend, "emit", through_anns_install)
    rolled = await world.ann.do("roll", dice="d6", rolls=[3])
    await world.bob.press("Roll again", rolled, rolls=[4])
    [(countdown,)] = await world.sql("SELECT removed_at FROM removed_guilds")
    assert countdown <= discord.utils.utcnow().timestamp() + DAY
    assert not wire.channel_calls


@pytest.mark.parametrize(
    ("link", "query", "kept"),
    [
        ("https://cdn.discordapp.com/attachments/1/2/hero.png", "?ex=65d903de&is=65c68ede&hm=2481f3&", False),
        ("https://media.discordapp.net/attachments/1/2/hero.png", "?ex=65d903de&hm=2481f3&=&format=webp", False),
        ("https://cdn.discordapp.com/avatars/1/abc.png", "?size=512", True),
        ("https://example.com/attachments/1/2/hero.png", "?ex=65d903de", True),
    ],
)
async def test_a_portrait_that_is_an_attachment_is_shown_without_its_signature(world, link, query, kept):
    await world.ann.do("character create", name="Hero", portrait=link + query)
    (sheet,) = (await world.ann.do("character show")).posts
    assert sheet.stored.embeds[0]["thumbnail"]["url"] == (link + query if kept else link)


async def test_discord_py_still_makes_its_session_with_the_throttle(monkeypatch):
    """The one use of its internals."""

    class Made(Exception):
        pass

    def session(connector, **_):
        raise Made(connector)

    monkeypatch.setattr("aiohttp.ClientSession", session)
    with pytest.raises(Made) as made:
        await create_bot(Settings(database_url="sqlite://", _env_file=None)).login("made-up.bot.token")
    (connector,) = made.value.args
    assert isinstance(connector, Throttle)
    await connector.close()
