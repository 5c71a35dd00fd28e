"""The same evening is played twice with different secrets, and all that a bystander can see or ask for is compared."""

import re
from pathlib import Path

import pytest

from tests.flows.test_hidden import aimed_at
from tests.flows.test_surface import commands
from tests.harness import HERO, JALICE, World

GUIDE = (Path(__file__).parents[2] / "docs" / "gm.md").read_text(encoding="utf-8")
# Discord's ids, times, the ids of buttons, which its apps do not show, and the random ids of saved requests.
VARYING = re.compile(r'\d{15,}|u13:[\w:]+|<t:\d+|"at": ?\d+|\d+(?=,"about_id")')
NOT_FOR_A_BYSTANDER = {"character create", "encounter join", "privacy delete"}

TROLL = {"fighting": 2, "agility": -1, "weapons": "Fang 7, Tail 8", "armor": "Plates 1", "safe_boxes": 9}
TROLL |= {"skills": "Guile 2", "notes": "Fears fire", "regenerates": False}
OTHER = {"fighting": 9, "agility": -7, "weapons": "Hook 5, Maul 6", "armor": "Fur 2", "safe_boxes": 14, "doubled": 2}
OTHER |= {"skills": "Lurking 6, Bluster 1", "notes": "Wants gold", "regenerates": True}

# For each row of "What players can tell" in the GM's guide, a secret that shows in that way.
SHOWS = {
    "the edge": {"agility": 5},
    "the kind of damage": {"armor": "Plates 4"},
    "how it looks": {"armor": "Plates 3", "safe_boxes": 5},
    "its attacks": {"attacks": "Fang, Fang, Tail"},
}


def shown(posts):
    return [VARYING.sub("", repr((post.text, post.controls, post.files, post.pictures))) for post in posts]


async def pry(world, *names):
    """Every command with each name in each option, every completion, and every control on what comes back."""
    eve, seen, tried = world.eve, [], set()

    async def press_all(posts):
        for post in posts:
            for control in post.controls:
                value = control["options"][0]["value"] if "options" in control else None
                if (control["custom_id"], value) not in tried and not re.search(r":(join|kit)\b", control["custom_id"]):
                    tried.add((control["custom_id"], value))
                    seen.extend(shown((await eve.send_id(control["custom_id"], post, value=value)).posts))

    await press_all([post for post in eve.seen if not post.private])
    for command, declared in commands(world).items():
        if command in NOT_FOR_A_BYSTANDER or command == "help":
            continue
        for name in names:
            for options in aimed_at(name, declared):
                seen += shown((await eve.slash(command, **options)).posts)
            completed = [option["name"] for option in declared["options"] if option.get("autocomplete")]
            for option in completed:
                others = {other: name for other in completed if other != option}
                seen.append(await eve.complete(command, option, **others))
    for level in (0, 3, 7):
        check = {"level": level, "against": names[0], "against_skill": "Fighting", "secret": True}
        seen += shown((await eve.slash("check", **check)).posts)
    await press_all((await eve.do("log")).posts)
    await press_all((await eve.do("log", download=True)).posts)
    return seen


async def fight(url, secrets, *, prying=True):
    async with World(url) as world:
        gm, ann, seen = world.gm, world.ann, []
        skill, weapon = secrets["skills"].split()[0], secrets["weapons"].split()[0]
        await gm.do("encounter start")
        await gm.do("foe add", name="Troll", hidden=True, **secrets)
        await gm.do("item add", name=f"{weapon} oil", character="Troll")
        await ann.join(**HERO)
        world.dice.seed(5)
        await ann.do("attack", dice="8 9 10", damage_dice="5 7 8")
        await gm.press("Foes attack", world.board)
        await gm.do("ask", skill="Persuasion", against="Troll", against_skill=skill)
        await ann.press("Roll")
        await gm.do("check", character="Hero", against="Troll", against_skill=skill, dice="6 7 9")
        if prying:
            seen += await pry(world, "Troll")
            await ann.press("Take the failure")
            await ann.do("defend", dice="9 9 9")
            await gm.do("gear drop", item=weapon, character="Troll")
            await gm.do("undo")
            await gm.do("redo")
            await gm.do("encounter end")
            seen += shown((await world.eve.do("log", download=True)).posts + (await world.eve.do("export")).posts)
        return seen + shown(world.eve.seen)


def differences(one, other):
    return [pair for pair in zip(one, other, strict=False) if pair[0] != pair[1]] or one[len(other) :] + other[
        len(one) :
    ]


async def test_two_hidden_foes_look_the_same(new_database):
    one, other = await fight(await new_database(), TROLL), await fight(await new_database(), OTHER)
    assert "bleeding" in str(one)
    assert not differences(one, other)[:1]


def test_the_guide_lists_what_shows():
    section = GUIDE.split("### What players can tell\n")[1].split("\n#")[0]
    assert re.findall(r"^\| (.+?) \|", section, re.MULTILINE)[1:] == list(SHOWS)


@pytest.mark.parametrize("way", SHOWS)
async def test_what_the_guide_lists_does_show(new_database, way):
    usual = await fight(await new_database(), TROLL, prying=False)
    assert differences(usual, await fight(await new_database(), TROLL | SHOWS[way], prying=False))


async def secrecy(url, *, thirteens):
    """Ann's own secret check, one that the GM asks of Bob, and one that is still open as its roller drops."""
    async with World(url) as world:
        gm, ann, bob = world.gm, world.ann, world.bob
        faces = [6, 7] if thirteens else [6, 8]
        await world.scorpion_fight()
        await bob.join(**JALICE)
        rolled = await ann.do("check", skill="Stealth", secret=True, rolls=faces)
        await gm.do("ask", skill="Observation", who="Jalice", secret=True)
        asked = await bob.press("Roll", rolls=faces)
        await gm.do("narrate", text="A twig snaps.")
        if thirteens:
            await bob.press("Take the failure", asked)
            await ann.press("Accept Bad Thing", rolled)
        await bob.do("check", secret=True, rolls=faces)
        world.dice.seed(5)
        seen = await pry(world, "Jalice")
        await gm.do("damage", target="Jalice", amount=12)
        await bob.do("encounter leave")
        return seen + shown((await world.eve.do("log", download=True)).posts) + shown(world.eve.seen)


async def test_a_secret_13_looks_like_any_secret_roll(new_database):
    one = await secrecy(await new_database(), thirteens=True)
    other = await secrecy(await new_database(), thirteens=False)
    assert not differences(one, other)[:1]
