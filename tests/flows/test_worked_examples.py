"""The game's two worked examples, die for die, through the real bot."""

import pytest

from tests.harness import JALICE

pytestmark = pytest.mark.usefixtures("explained")


async def test_the_scorpion_fight(world):
    gm, hero = world.gm, world.ann
    await world.scorpion_fight()

    hit = await hero.do("attack", rolls=[5, 7, 11, 4, 7])
    assert "7, 11 (not ~~5~~) = 18 · Hit" in hit.why
    assert "Bonus (highest two of 3d12): Fighting 1 is above Agility 0." in hit.why
    assert "4 (not ~~7~~) = 4 · Wound in box 4" in hit.why
    assert "Greater damage (lowest of 2d12): Sword 4 is above armor 3." in hit.why
    assert [post.pictures for post in hit.public] == [1]
    assert await gm.wounds("Scorpion") == "4:4"
    claw = await gm.do("foe attack", foe="Scorpion", weapon="claw")
    assert claw.pings == {hero.id}
    dodge = await hero.press("Defend", claw, rolls=[12, 12, 10])
    assert "= 22 · Dodged" in dodge.why
    assert "Penalty (lowest two of 3d12): Agility 0 is below Fighting 1." in dodge.why
    assert "Round 2 begins" in dodge

    assert "Armor stops it" in (await hero.do("attack", rolls=[2, 10, 11, 2, 9])).why
    await gm.do("foe attack", foe="Scorpion", weapon="stinger")
    thirteen = await hero.do("defend", rolls=[6, 7, 9])
    assert list(thirteen.buttons) == ["Accept Bad Thing", "Take the hit", "Why?"]
    await world.restart()
    accepted = await hero.press("Accept Bad Thing", thirteen)
    assert "Dodged, Bad Thing accepted" in accepted.why
    assert "now has armor 2" in await gm.choose("Lose Shield", accepted)

    await hero.do("attack", rolls=[3, 9, 10, 6, 6])
    assert await gm.wounds("Scorpion") == "4:4 6:6"
    assert "= 14 · Dodged" in (await hero.do("defend", weapon="claw", rolls=[7, 7, 11])).why

    pushed = await hero.do("attack", rolls=[3, 9, 12, 4, 11])
    assert "20+" in pushed.why
    assert "Box 4 is full, so it moves up, but its value stays 4." in pushed.why
    assert await gm.wounds("Scorpion") == "4:4 5:4 6:6"
    assert "Round 5 begins" in await gm.do("foe status", foe="Scorpion", status="retreating")

    critical = await hero.do("attack", rolls=[1, 12, 12])
    assert "Critical hit" in critical.why
    assert "no damage is rolled" in critical.why
    assert "Scorpion is out of action" in critical
    export = await hero.export()
    assert (export["format"], export["version"], export["encounter"]["round"]) == ("unlucky13", 3, 5)
    assert [(each["name"], each["armor_value"], each["out"]) for each in export["combatants"]] == [
        ("Hero", 2, False),
        ("Scorpion", 3, True),
    ]
    assert await gm.wounds("Scorpion") == "4:4 5:4 6:6 7:7"
    assert await gm.wounds("Hero") == ""


async def test_jalice(world):
    gm, jalice = world.gm, world.ann
    await gm.do("encounter start", foe="giant rat")
    await jalice.join(**JALICE)

    bite = await jalice.do("defend", rolls=[2, 3, 3, 8, 9])
    assert "Standard damage (lowest of 3d12): Bite 1 is not above armor 3." in bite.why
    assert await gm.wounds("Jalice") == ""
    assert "Greater damage" in (await jalice.do("attack", rolls=[7, 8, 1, 5])).why
    for damage in (7, 5, 5):
        await gm.do("damage", target="Jalice", kind="major", rolls=[damage])
    assert await gm.wounds("Jalice") == "5:5 6:5 7:7"
    for damage in (5, 6, 7):
        assert "Wound in box 8" in (await gm.do("damage", target="Jalice", amount=damage)).why
        await gm.do("undo")

    recap = await gm.do("encounter end")
    aid = await jalice.press("Treat wounds", recap, rolls=[1, 2, 3, 4, 5, 11, 2, 4, 11])
    for step in ("5 → 4: box 4", "5, 11 (not ~~4~~) = 16", "5 → 0: healed", "4, 11 (not ~~2~~) = 15", "7 → 3: box 3"):
        assert step in aid
    assert "Time: 30 minutes" in aid.why
    assert "Before: wounds in 5, 6 (5), 7" in aid.why
    assert await gm.wounds("Jalice") == "3:3 4:4"
    assert "Armor stops it" in (await gm.do("damage", target="Jalice", amount=3)).why
    assert await gm.wounds("Jalice") == "3:3 4:4"
    assert "no untreated wounds" in await jalice.refused("firstaid")
