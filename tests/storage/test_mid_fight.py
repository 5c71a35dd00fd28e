"""A database that the first release left in the middle of play, and the buttons that it left in the channels."""

import json
import re
import shutil
from pathlib import Path

import pytest

from bot.storage import engines
from bot.ui import button_ids
from tests.conftest import POSTGRES
from tests.fixtures.mid_fight import make
from tests.flows.test_surface import RELEASED
from tests.harness import World
from tests.storage.support import command

FILE = Path(make.__file__).with_name("1.0.0.db")
KEPT = json.loads(FILE.with_suffix(".json").read_bytes())
KNOWN = {
    re.sub(r"\d+", "", path)
    for paths in (make.flat(KEPT["export"]), *(button["changes"] for button in KEPT["buttons"]))
    for path in paths
}
# What has changed on purpose.
SINCE = {
    "join": ("private", {}),  # it offers kits before the form
    # A change in Pairings fixes the targets that were shown, so that none moves.
    "pair:5:-2::4221373388": ("private", {"/encounter/roles/2/target": 2, "/encounter/roles/2/weapon": "Claw"}),
    # The weapon last chosen is kept on the sheet, so that it outlasts the fight.
    "attack:5:2:-2:2598749967": (
        "public",
        {"/encounter/roles/0/acted": True, "/encounter/roles/0/weapon": None, "/encounter/roles/0/tally/hits": 2},
    ),
    # The question is about what one release would replace, so another asks for the file again.
    "import:1:689257995": ("refused", {}),
}


def body(button):
    return button["value"] or button["id"].split(":", 3)[3]


def kept(label):
    return next(button for button in KEPT["buttons"] if button["label"] == label and button["reply"] != "refused")


each_button = pytest.mark.parametrize("button", KEPT["buttons"], ids=body)


@pytest.fixture
async def upgraded(empty_url, tmp_path, monkeypatch):
    monkeypatch.setattr("bot.delivery.responder.PATIENCE", 600)
    file = shutil.copy(FILE, tmp_path / "u13.db")
    if POSTGRES:
        assert await command(engines.file_url(file), "copy-to-postgres", empty_url) == 0
    async with World(empty_url) as world:
        world.places = await make.arrive(world)
        world.env.backend.advance_clock(3600)
        yield world


def test_every_kind_of_released_button_is_here_in_working_order():
    working = {body(button).split(":")[0] for button in KEPT["buttons"] if button["reply"] != "refused"}
    assert len(working) == 36
    assert working <= RELEASED["buttons"].keys()


@each_button
def test_an_id_reads_as_it_did(button):
    request = button_ids.read(button["id"], int(button["id"].split(":")[1], 16), button["value"] or "").request
    carried = RELEASED["buttons"][body(button).split(":")[0]].split()[1:]
    means = {name: value for name, value in button["means"].items() if name in carried}
    assert {name: getattr(request, name.replace("question", "thirteen")) for name in means} == means
    assert button_ids.write(request) == body(button)


@each_button
async def test_a_button_does_what_it_did(upgraded, button):
    """An export may have gained keys since, which are left aside."""
    reply, before, after = await make.press(upgraded, upgraded.places, button)
    changed = (path for path in before | after if before.get(path) != after.get(path))
    changes = {path: after.get(path) for path in changed if re.sub(r"\d+", "", path) in KNOWN}
    assert (reply, changes) == SINCE.get(body(button), (button["reply"], button["changes"]))


async def test_the_table_is_whole(upgraded):
    was = make.flat(KEPT["export"])
    del was["/version"]
    assert was.items() <= make.flat(await upgraded.gm.export()).items()


async def test_the_fight_plays_on_to_its_end(upgraded):
    gm, ann, bob = upgraded.gm, upgraded.ann, upgraded.bob
    on = await bob.do("help")
    assert "Minion" in await bob.send_id(kept("Accept Bad Thing")["id"], on, rolls=[9, 9])
    assert "dodges" in await ann.send_id(kept("Defend")["id"], await ann.do("help"), rolls=[9, 9, 9])
    leather = kept("Lose Leather")
    await gm.send_id(leather["id"], await gm.do("help"), value=leather["value"])
    assert "~~Leather 2~~" in await ann.do("character show")
    await gm.press("Foes attack", upgraded.board)
    upgraded.dice.seed(1)
    await gm.do("damage", target="Scorpion, Lurker", amount=12)
    assert "The party wins" in await gm.do("encounter end")
    assert not any("Tail" in post.text for post in ann.seen)


async def test_undo_goes_back_through_the_old_steps_and_redo_returns(upgraded):
    gm = upgraded.gm
    await gm.do("redo")
    assert await gm.wounds("Hero") == "6:6 7:7"
    await upgraded.bob.press("Take the failure", await gm.do("encounter show"))
    end, steps = await gm.export(), 0
    while not (answer := await gm.slash("undo")).refused:
        steps += 1
        if "a fall" in answer:
            assert (await gm.wounds("Jalice"), await gm.wounds("Scorpion")) == ("", "4:4")
    assert "nothing to undo" in answer
    assert (steps, (await gm.export())["combatants"]) == (16, [])
    for _ in range(steps):
        await gm.do("redo")
    assert await gm.export() == end


async def test_every_old_entry_reads_in_the_log_and_the_catch_up(upgraded):
    page = await upgraded.gm.do("log")
    text = page.plain
    while "Older" in page.buttons:
        page = await upgraded.gm.press("Older", page)
        text += page.plain
    assert sorted(re.findall(r"#\d+ ·", text)) == sorted(re.findall(r"#\d+ ·", KEPT["transcript"]))
    assert "Nothing that can be shown" not in text
    for words in ("The cellar begins", "Hero attacks Scorpion (Sword)", "a fall", "Hero accepts a Bad Thing", "undone"):
        assert words in text
    hers = await upgraded.ann.do("log", character="Jalice")
    assert ("a fall" in hers, "Scorpion" in hers) == (True, False)
    assert "Hero: wound in 6" in await upgraded.ann.do("catchup")
