"""A card is true of all that it covers, and its main button works for the person it is meant for."""

import itertools

import pytest

from tests.harness import HERO, JALICE

HIT, DODGE = [2, 3], [9, 9]
STOPPED = [*HIT, 1, 9, 9]


def wounding(box):
    return [*HIT, box, 12, 12]


@pytest.mark.parametrize(
    ("rolls", "headline", "effects"),
    [
        ([STOPPED, STOPPED, DODGE], "Hero's armor stops 2 hits", ["armor stops it", "armor stops it", "dodged"]),
        (
            [STOPPED, wounding(5), STOPPED],
            "Hero is hit 3 times: armor stops 2, wound in box 5",
            ["armor stops it", "wound in box 5", "armor stops it"],
        ),
        (
            [wounding(5), DODGE, wounding(5)],
            "Hero is hit 2 times: wounds in boxes 5 and 6",
            ["wound in box 5", "dodged", "wound in box 6"],
        ),
        (
            [DODGE, STOPPED, wounding(12)],
            "2 hits: Hero is out of action",
            ["dodged", "armor stops it", "wound in box 12"],
        ),
    ],
)
async def test_several_hits_say_what_each_did(world, rolls, headline, effects):
    await world.gm.do("encounter start")
    await world.gm.do("foe add", name="Imp", count=3, fighting=0, weapons="Claw 1")
    await world.ann.join(**HERO)
    await world.gm.press("Foes attack")
    first, *lines = (await world.ann.press("Defend", rolls=itertools.chain(*rolls))).plain.splitlines()
    assert first == f"🛡️ {headline}"
    assert [line.split(" · ")[-1] for line in lines[:3]] == effects


async def wounded_hero(world):
    await world.gm.do("encounter start")
    await world.ann.join(**HERO)
    for amount in (5, 7, 9):
        await world.gm.do("damage", target="Hero", amount=amount)
    await world.gm.do("encounter end")


async def test_the_closing_card_covers_a_rest_that_a_13_interrupted(world):
    await wounded_hero(world)
    await world.ann.do("rest", rolls=[9, 9, 9, 9, 6, 7])
    await world.restart()
    closing = await world.ann.press("Take the failure")
    assert "Hero rests for 1 day: wounds in 5, 7, 9 → wounds in 4, 6, 9." in closing
    assert "day of rest so far" in await world.ann.do("log")


async def test_the_closing_card_covers_first_aid_that_two_13s_interrupted_and_an_import_between(world):
    await wounded_hero(world)
    await world.ann.do("firstaid", rolls=[1, 2, 6, 7])
    await world.ann.press("Take the failure", rolls=[6, 7])
    saved = await world.gm.export_file()
    await world.gm.press("Replace", await world.gm.slash("import", file=("table.json", saved)))
    closing = await world.ann.press(
        "Take the failure", await world.ann.press("Answer 13", await world.ann.do("catchup"))
    )
    assert "Hero gets 30 minutes of first aid: wounds in 5, 7, 9 → wounds in 4, 6, 8." in closing


@pytest.mark.parametrize(("hero", "jalice"), [(12, 12), (12, 0), (12, 5), (5, 0), (5, 5)])
async def test_the_main_button_of_a_recap_works_for_the_wounded_and_the_gm(world, hero, jalice):
    await world.gm.do("encounter start", foe="Rat")
    patients = []
    for player, sheet, amount in ((world.ann, HERO, hero), (world.bob, JALICE, jalice)):
        await player.join(**sheet)
        if amount:
            await world.gm.do("damage", target=sheet["name"], amount=amount)
            patients.append(player)
    recap = await world.gm.do("encounter end")
    world.dice.seed(1)
    for person in (*patients, world.gm):
        answer = await person.press(next(iter(recap.buttons)), recap)
        assert not answer.refused, answer
        if answer.public:
            await world.gm.do("undo")


async def test_a_fallen_party_can_rest_or_be_brought_a_healer(world):
    await world.scorpion_fight()
    await world.gm.do("damage", target="Hero", amount=12)
    recap = await world.gm.do("encounter end")
    assert list(recap.buttons) == ["Rest until healed", "Rest", "Loot", "Sheet", "GM…"]
    assert "Nobody is standing to give first aid" in recap
    assert (await world.ann.choose("A healer treats Hero", recap)).refused
    assert "Back in action" in await world.gm.choose("A healer treats Hero", recap, rolls=[1, 9, 9])


async def test_settings_say_only_what_changed(world):
    await world.gm.do("encounter start")
    card = await world.gm.do("table settings", autopilot=True, real_dice=True)
    assert card.plain.splitlines()[0] == "Table settings: autopilot on."
    assert "Table settings: autopilot on." in await world.ann.do("log")


async def fallen_hero_and_hurt_ally(world):
    await world.scorpion_fight()
    await world.gm.do("foe add", name="Guard", ally=True, fighting=0)
    await world.gm.do("damage", target="Hero", amount=12)
    await world.gm.do("damage", target="Guard", amount=4)
    return await world.gm.do("encounter end")


async def test_asking_an_ally_for_first_aid_pings_the_gm(world):
    recap = await fallen_hero_and_hurt_ally(world)
    asked = await world.ann.choose("Ask Guard to treat Hero", await world.ann.press("Treat wounds", recap))
    assert asked.pings == {world.gm.id}
    assert "Back in action" in await world.gm.press("Treat Hero", asked, rolls=[1, 2])


async def test_on_autopilot_an_ally_treats_and_rests_without_the_gm(world):
    recap = await fallen_hero_and_hurt_ally(world)
    await world.gm.do("table settings", autopilot=True)
    assert (await world.eve.press("Treat wounds", recap)).refused
    aid = await world.ann.choose("Guard treats Hero", await world.ann.press("Treat wounds", recap), rolls=[6, 7])
    assert "Back in action" in aid
    rested = await world.ann.press("Rest", aid, rolls=[9, 9, 6, 7])
    assert "Guard rests for 1 day, but no Health check succeeds" in rested
    assert "Accept Bad Thing" not in rested.buttons


async def press_the_main_button(world, player, card):
    """As the one whom the card's `Next:` line names first. Of a private question, take the first answer."""
    awaited = next((line for line in card.plain.splitlines() if line.startswith("Next:")), "")
    person = world.gm if awaited.startswith(("Next: the GM", "Next: Guard")) else player
    answer = await person.press(next(iter(card.buttons)), card)
    while answer.private and not answer.refused:
        answer = await (
            person.choose(answer.options[0], answer)
            if answer.options
            else person.press(next(iter(answer.buttons)), answer)
        )
    assert not answer.refused, (card, answer)
    return answer.public[-1]


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("ally", [False, True])
@pytest.mark.parametrize("autopilot", [False, True])
@pytest.mark.parametrize(
    "foe", [{"name": "Minion", "count": 2}, {"name": "Ogre", "fighting": 3, "weapons": "Maul 9 major", "hidden": True}]
)
async def test_main_buttons_alone_lead_from_the_first_attack_to_a_recap(world, foe, autopilot, ally, seed):
    await world.gm.do("encounter start")
    await world.gm.do("table settings", autopilot=autopilot)
    await world.gm.do("foe add", **foe)
    if ally:
        await world.gm.do("foe add", name="Guard", ally=True, fighting=1, weapons="Spear 4")
    world.dice.seed(seed)
    card = (await world.ann.join(**HERO)).public[-1]
    for _ in range(200):
        card = await press_the_main_button(world, world.ann, card)
        if "🏁" in card.text:
            break
    else:
        pytest.fail("the fight did not end")
    if "Rest" in card.buttons:
        await press_the_main_button(world, world.ann, card)
