"""The commands against Discord's limits, and the released surface against what it is today."""

import inspect
import json
import re
from pathlib import Path

import pytest

from bot.client import create_bot
from bot.settings import Settings
from bot.ui import button_ids
from tests.command_list import walk
from u13core.combatant import TEXTS

RELEASED = json.loads((Path(__file__).parents[1] / "fixtures" / "surface.json").read_text())
RETIRED = ["unseat"]
STRING, INTEGER = 3, 4
FREE_TEXT = {"dice", "damage_dice", "weapons", "armor", "skills", "comment", "reason"}
FREE_TEXT |= {"attacks", "say", "text", "what", "favoring", "note", "search", "title", *TEXTS}
NEW_NAMES = {"character create", "character edit", "encounter start", "foe edit"}


def pinned(what):
    """The first release's, and then what each later one added or extended."""
    return [pair for release in (RELEASED, *RELEASED["later"]) for pair in release[what].items()]


def payloads(world):
    return [command.to_dict(world.bot.tree) for command in world.bot.tree.get_commands()]


def commands(world):
    return dict(pair for payload in payloads(world) for pair in walk(payload))


def length(node):
    """Checks one command, option or subcommand, and gives the characters that count against the total."""
    options, choices = node.get("options", ()), node.get("choices", ())
    assert re.fullmatch(r"[a-z_-]{1,32}", node["name"])
    assert 2 <= len(node["description"]) <= 100, f"{node['name']} needs a docstring or help of one line"
    assert not node["description"].endswith("…") or node["description"][-2].isdigit(), "discord.py cut it short"
    assert len(options) <= 25
    assert len(choices) <= 25
    own = len(node["name"] + node["description"]) + sum(len(choice["name"] + choice["value"]) for choice in choices)
    return own + sum(map(length, options))


async def test_every_command_is_within_discords_limits(world):
    assert world.bot.intents.value == 1
    assert len(payloads(world)) <= 100
    assert all(length(payload) <= 8000 for payload in payloads(world))
    for name, command in commands(world).items():
        required = [option["required"] for option in command["options"]]
        assert required == sorted(required, reverse=True), name
        for option in command["options"]:
            if option["type"] == INTEGER:
                assert {"min_value", "max_value"} <= option.keys(), (name, option)
            if option["type"] == STRING and not option.get("choices"):
                assert 1 <= option["max_length"] <= 6000, (name, option)


async def test_every_name_is_completed(world):
    await world.scorpion_fight()
    for name, command in commands(world).items():
        for option in command["options"]:
            free = option["name"] in FREE_TEXT or (option["name"] == "name" and name in NEW_NAMES)
            if option["type"] == STRING and not option.get("choices") and not free:
                assert option.get("autocomplete"), f"/{name} {option['name']} needs @completing, or is FREE_TEXT"
                for person in (world.gm, world.ann):
                    await person.complete(name, option["name"])


async def test_dice_and_help_work_anywhere_and_the_rest_only_on_a_server(world):
    anywhere = {payload["name"] for payload in payloads(world) if payload["contexts"] != [0]}
    assert anywhere == {"roll", "check", "odds", "log", "help", "privacy"}
    assert anywhere == {payload["name"] for payload in payloads(world) if payload["integration_types"] == [0, 1]}


async def test_released_commands_and_options_still_work(world):
    now = commands(world)
    for name, released in pinned("commands"):
        options = {option["name"]: option for option in now[name]["options"]}
        assert {key for key, option in options.items() if option["required"]} <= set(released["required"]), name
        for key, (kind, *choices) in released["options"].items():
            assert options[key]["type"] == kind, (name, key)
            assert set(choices) <= {choice["value"] for choice in options[key].get("choices", ())}, (name, key)


@pytest.mark.parametrize(("code", "fields"), [each for each in pinned("buttons") if each[0] not in RETIRED])
def test_released_button_ids_keep_their_meaning(code, fields):
    released = fields.replace("question", "thirteen").split()
    assert button_ids.codes()[code].button.split()[1 : len(released)] == released[1:]


@pytest.mark.parametrize("code", RETIRED)
async def test_a_button_that_is_gone_answers_with_the_board_and_the_open_13(world, code):
    assert code not in button_ids.codes(), "a code is never used for something else"
    await world.scorpion_fight()
    card = await world.ann.do("attack", rolls=[1, 6, 7])
    answer = await world.ann.send_id(f"{button_ids.prefix(world.channel.id, button_ids.Mode.CARD)}{code}:1", card)
    assert (answer.refused, "Round 1" in answer, "Scorpion" in answer) == (True, True, True)
    assert "Hero hits" in await world.ann.press("Accept Bad Thing", answer, rolls=[4, 7])


def test_released_settings_and_create_bot_still_work():
    assert set(RELEASED["settings"]) <= Settings.model_fields.keys()
    assert list(inspect.signature(create_bot).parameters)[:2] == ["settings", "dice"]


@pytest.mark.parametrize("code", button_ids.codes())
def test_every_kind_of_button_can_be_written_and_read_back(code):
    request = button_ids.codes()[code]()
    assert button_ids.read(button_ids.prefix(7, button_ids.Mode.CARD) + button_ids.write(request), 7).request == request
