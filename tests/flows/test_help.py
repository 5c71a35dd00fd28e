"""/help, and the welcome on a new server."""

import re
import textwrap
from dataclasses import fields

import discord
import pytest
from simcord.backend import serializers

from bot.features.help.actions.general import TOPICS
from tests.flows.test_surface import commands
from tests.harness import Person
from u13core.house_rules import HouseRules


def phone_lines(text):
    """How tall a text is in a channel that is 40 characters wide."""
    shown = re.sub(r"<(/[\w ]+):\d+>", r"\1", re.sub(r"<t:\d+:\w>", "10 minutes ago", text))
    return sum(len(textwrap.wrap(re.sub(r"[*`]", "", line), 40)) or 1 for line in shown.split("\n"))


async def test_help_names_every_command_and_no_other_so_that_it_can_be_clicked(world):
    pages = "".join([(await world.ann.do("help", topic=topic)).text for topic in TOPICS])
    known = {command.name: command.id for command in await world.bot.tree.fetch_commands()}
    clickable = {(name, str(known[name.split()[0]])) for name in commands(world) if name != "help"}
    assert set(re.findall(r"</([a-z ]+):(\d+)>", pages)) == clickable
    assert "`/" not in pages
    assert not [setting.name for setting in fields(HouseRules) if f"`{setting.name}" not in pages], "see help.ftl"


async def test_the_first_page_leads_a_gm_and_a_player_to_their_first_rolls(world):
    page = await world.ann.do("help")
    (foe,) = re.findall(r"</encounter start:\d+> with `foe:(\w+)`", page.text)
    join, attack, defend, *_ = re.findall(r"\*\*(\w+)\*\*", page.text)
    world.dice.seed(3)
    await world.gm.do("encounter start", foe=foe)
    kits = await world.ann.press(join, world.board)
    await (world.ann.choose(kits.options[0], kits) if kits.options else world.ann.press(next(iter(kits.buttons)), kits))
    assert (await world.ann.press(attack, world.board)).public
    assert world.dice.rolled
    assert defend in (await world.gm.press("Foes attack", world.board)).buttons


async def test_the_menu_leads_to_every_topic(world):
    page = await world.in_dm(world.ann).do("help")
    assert len(page.options) == len(TOPICS) - 1
    assert "Checks." in await world.in_dm(world.ann).choose("The rules in brief", page)


async def test_every_page_fits_a_phone(world):
    heights = {topic: phone_lines((await world.ann.do("help", topic=topic)).text) for topic in TOPICS}
    assert max(heights.values()) <= 24, heights


async def test_the_legend_explains_what_the_board_shows(world):
    await world.scorpion_fight()
    await world.gm.do("damage", target="Hero", amount=5)
    legend = await world.ann.do("help", topic="meter")
    for sign in ("🛡️", "⬜", "❌", "💀", "⏳"):
        assert sign in world.board.text
        assert re.search(rf"^{sign} \w", legend.text, re.MULTILINE)


async def test_every_example_in_the_help_on_dice_rolls(world):
    world.dice.seed(1)
    examples = re.findall(r"`([^`]+)`", (await world.ann.do("help", topic="dice")).text)
    assert len(examples) > 15
    for example in set(examples) - {"secret"}:
        assert "= **" in (await world.ann.do("roll", dice=example)).text


async def invite(world, system=None, closed=(), times=1):
    """The bot joins a server that has its channels already. Gives the posts in each."""
    backend = world.env.backend
    emit, backend.emit = backend.emit, lambda *_: None
    guild = world.env.create_guild("New")
    mute = {guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    channels = {
        name: guild.create_text_channel(name, overwrites=mute if name in closed else {})
        for name in ("rules", "general", "arrivals")
    }
    backend.guilds[guild.id].system_channel_id = system and channels[system].id
    backend.emit = emit
    joined = serializers.guild_create_payload(backend, backend.guilds[guild.id])
    del joined["unavailable"]  # which would make it a server that comes back from an outage
    for _ in range(times):
        emit("GUILD_CREATE", joined)
    await world.env.settle()
    return guild, {name: posts for name, channel in channels.items() if (posts := world.posts(channel))}


@pytest.mark.parametrize(
    ("system", "closed", "where"),
    [
        ("arrivals", (), ["arrivals"]),
        (None, ("rules",), ["general"]),
        ("arrivals", ("arrivals",), ["rules"]),
        ("arrivals", ("rules", "general", "arrivals"), []),
    ],
)
async def test_the_welcome_goes_to_one_channel_that_takes_it(world, system, closed, where):
    _, posts = await invite(world, system, closed)
    assert list(posts) == where


async def test_the_welcome_is_short_comes_once_and_leads_to_help(world):
    guild, _ = await invite(world, times=2)
    await world.restart()
    (welcome,) = [post for channel in guild.channels.values() for post in world.posts(channel)]
    assert re.search(r"</encounter start:\d+>.*</help:\d+>", welcome.text, re.DOTALL)
    assert phone_lines(welcome.text) <= 6
    newcomer = Person(world, guild.add_member(world.ann.actor.user), guild.channels["rules"])
    page = await newcomer.press("Getting started", welcome)
    assert page.private
    assert "To run a campaign" in page
