"""Powers, by the buttons that people press."""

import json

import pytest

from tests.harness import HERO

HIT, MISS, THIRTEEN = (12, 9, 1), (1, 2, 3), (6, 7, 1)  # with the bonus


async def with_kit(person, kit):
    return await person.press(kit, await person.do("encounter join"))


async def sheet(person, name):
    return next(each for each in (await person.export())["combatants"] if each["name"] == name)


async def use(person, label, rolls=()):
    return await person.press(label, await person.press("Powers…"), rolls)


@pytest.fixture
async def mage(world):
    """Ann's Mage against two minions."""
    await world.gm.do("encounter start", foe="Minion", count=2)
    await with_kit(world.ann, "Mage")
    return world.ann


async def test_a_party_with_no_powers_sees_no_new_button(world):
    await world.scorpion_fight()
    assert "Powers…" not in world.board.buttons
    assert "Powers…" not in (await world.ann.do("character show")).buttons


async def test_a_bolt_rolls_its_own_skill_and_shows_its_chance_against_the_chosen_foe(world, mage):
    await world.gm.do("foe edit", foe="Minion 2", agility=3)
    panel = await mage.press("Powers…", world.board)
    assert "Firebolt: Magic against one foe. Weapon value 4." in panel
    asked = await mage.press("Firebolt", panel)
    assert asked.options == ["Minion 1 · 71.7%", "Minion 2 · 22.0%"]
    panel = await mage.choose("Minion 2", await mage.press("Powers…", world.board))
    assert "22.0% against Minion 2" in panel
    card = await mage.press("Firebolt → Minion 2", panel, rolls=(12, 12, 9, 3, 4))
    assert "ann uses Firebolt" in card
    assert await world.gm.wounds("Minion 2") == "3:3"


async def test_a_blast_is_one_check_and_a_damage_roll_for_each_and_one_undo(world, mage):
    before = await world.gm.export()
    card = await use(mage, "Fireball", (*HIT, 2, 9, 11, 12))
    assert "ann uses Fireball (1 use left)" in card
    assert "hits every foe" in card
    assert [await world.gm.wounds(f"Minion {n}") for n in (1, 2)] == ["2:2", "11:11"]
    await world.gm.do("undo")
    assert await world.gm.export() == before


async def test_a_13_on_a_blast_outlives_a_restart_and_its_cost_is_paid_either_way(world, mage):
    card = await use(mage, "Fireball", THIRTEEN)
    await world.restart()
    await mage.press("Accept Bad Thing", card, rolls=(1, 1, 2, 2))
    assert [await world.gm.wounds(f"Minion {n}") for n in (1, 2)] == ["1:1", "2:2"]
    await world.gm.do("encounter next")
    await use(mage, "Fireball", MISS)
    await world.gm.do("encounter next")
    assert "no use of Fireball left" in await mage.refused("power use", name="fireball")
    await world.gm.do("encounter end")
    assert "can use every power again" in await mage.press("Rest")
    assert [power["used"] for power in (await sheet(mage, "ann"))["powers"]] == [0, 0, 0]


async def test_a_ward_raises_armor_for_its_rounds_and_then_goes(world, mage):
    await use(mage, "Ward → ann", HIT)
    armor = []
    for _ in range(5):
        armor.append((await sheet(mage, "ann"))["armor_value"])
        await world.gm.do("encounter next")
    assert armor == [2, 2, 2, 2, 0]  # the round of the casting does not count, since that turn was spent


async def test_a_potion_is_drunk_between_fights_and_goes_along_when_given(world):
    await world.scorpion_fight()
    await world.bob.join(name="Osk")
    await world.gm.do("encounter end")
    await world.ann.do("item add", name="Healing potion")
    saved = await world.ann.do("power save", like="healing potion")
    assert "For yourself, with no check. Heals 6. Costs 1 Healing potion." in saved
    assert saved.pings == {world.gm.id}
    assert "no wound" in await world.ann.refused("power use", name="Healing potion")
    await world.ann.do("item give", name="Healing potion", to="Osk")
    assert (await sheet(world.gm, "Hero"))["powers"] == []
    await world.gm.do("wound add", who="Osk", value=8)
    panel = await world.bob.press("Powers…", await world.bob.do("character show"))
    assert "0 × Healing potion left" in await world.bob.press("Healing potion", panel)
    assert await world.gm.wounds("Osk") == "2:2"
    assert "costs 1 × Healing potion" in await world.bob.refused("power use", name="Healing potion")


async def test_the_form_makes_a_power_and_the_gm_can_undo_it(world):
    await world.scorpion_fight()
    ann = world.ann
    answers = {"name": "Blast", "targets": ["all foes"], "skill": ["Magic"], "amount": "3", "condition": ["none"]}
    saved = await ann.submit(await ann.do("power save"), **answers)
    saved = await ann.submit(await ann.press("Cost…", saved), cost="2 Mana", uses="")
    assert "Magic against every foe. Weapon value 3. Costs 2 Mana." in saved
    effects = {"condition name": "Dazed", "effects": ["stun", "-1 defense"], "armor": "", "rounds": "1"}
    saved = await ann.submit(await ann.press("Condition…", saved), **effects)
    assert "A wound brings: Dazed (−1 edge on defense, no turn, 1 round)." in saved
    assert (await ann.press("GM: undo", saved)).refused
    await world.gm.press("GM: undo", saved)
    assert (await sheet(ann, "Hero"))["powers"][0]["condition"] is None
    await ann.do("power delete", name="blast")
    assert (await sheet(ann, "Hero"))["powers"] == []


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"name": "Nothing", "skill": "Magic"}, "would do nothing"),
        ({"name": "Odd", "targets": "self", "value": 2}, "damage to friends"),
        ({"name": "Odd", "targets": "foe", "heal": 2}, "heal foes"),
        ({"name": "Sword", "value": 2}, "twice"),
        ({"name": "Odd", "value": 2, "cost": "2 Mana, 1 Ash"}, "one kind of item"),
        ({"value": 2}, "needs a name"),
    ],
)
async def test_a_power_that_makes_no_sense_is_refused(world, options, cause):
    await world.scorpion_fight()
    assert cause in await world.ann.refused("power save", **options)


async def test_surprise_costs_a_turn_and_ends_by_itself(world):
    await world.scorpion_fight()
    await world.gm.do("condition add", name="Surprised", who="the party", loses_turn=True, rounds=1)
    assert "no turn while Surprised lasts" in await world.ann.refused("attack")
    await world.gm.press("Foes attack")
    card = await world.ann.press("Defend", rolls=(12, 12, 12))
    assert "Surprised ends" in card
    assert "Round 2" in card


async def test_a_stunned_foe_is_not_waited_for(world):
    await world.scorpion_fight()
    await world.ann.do("power save", like="Stun")
    card = await use(world.ann, "Stun → Scorpion", HIT)
    assert "Stunned" in card
    assert "Round 2" in card


async def test_a_foes_venom_takes_hold_only_with_a_wound(world):
    await world.scorpion_fight(powers="Venomous bite")
    await world.gm.press("Foes attack")
    assert "Poisoned" not in await world.ann.press("Defend", rolls=(1, 1, 1, 2, 2, 2))
    await world.gm.do("encounter next")
    await world.gm.press("Foes attack")
    assert "Poisoned" in await world.ann.press("Defend", rolls=(1, 1, 1, 5, 5, 5))


async def test_a_foe_heals_its_own_side_with_no_roll_and_a_held_power_is_not_spent(world):
    await world.scorpion_fight(powers="Stun, Healing touch")
    await world.gm.press("Foes attack")
    await world.gm.press("Scorpion holds", await world.gm.press("Pairings…"))
    assert [power["used"] for power in (await sheet(world.gm, "Scorpion"))["powers"]] == [0, 0]
    await world.gm.do("encounter next")
    for value in (4, 5):
        await world.gm.do("wound add", who="Scorpion", value=value)
    assert "Scorpion is healed by 4" in await world.gm.press("Foes attack")


async def test_a_hidden_foes_powers_are_secret_until_used(world):
    await world.scorpion_fight(hidden=True)
    saved = await world.gm.slash("power save", character="Scorpion", name="Sting", value=7, uses=3, poison="major")
    await world.gm.press("At the table", saved)
    asked = [await world.eve.do("log"), await world.eve.do("character show", character="Scorpion")]
    assert "Sting" not in "".join(each.text for each in (*world.eve.seen, *asked)) + json.dumps(
        await world.eve.export()
    )
    card = await world.gm.press("Foes attack")
    assert "Scorpion uses Sting" in card.public[0].plain
    assert "left" not in card.public[0].plain


async def test_powers_reach_the_bestiary_plans_and_routines_from_a_spreadsheet(world):
    rows = "Name,Fighting,Weapons,Attacks,Powers,Power,Power value,Power targets,Power uses\n"
    rows += 'Hag,1,Claw 2,"Claw, Wail",Stun,Wail,1,all foes,2\n,,,,,Hex,5,,\n'
    await import_file(world.gm, rows.encode(), "hags.csv")
    await world.gm.do("plan save", name="Bog", foes="Hag")
    assert "Costs 1 Eye" in await world.gm.do("power save", character="Hag", name="Hex", cost="Eye")
    await world.gm.do("encounter start", plan="Bog")
    await world.ann.join(**HERO)
    hag = await sheet(world.gm, "Hag")
    assert [power["name"] for power in hag["powers"]] == ["Stun", "Wail", "Hex"]
    assert (hag["attacks"], hag["powers"][2]["cost"]["name"]) == (["Claw", "Wail"], "Eye")
    assert "Powers are used while" in await world.gm.do("odds encounter")


async def import_file(person, data, name="table.json"):
    answer = await person.slash("import", file=(name, data))
    return await person.press("Import", answer) if "Import" in answer.buttons else answer


async def test_four_heroes_beat_a_venomous_boss_by_buttons_alone(world):
    gm, dan = world.gm, world.person("dan")
    party = {world.ann: "Mage", world.bob: "Healer", world.eve: "Archer", dan: "Fighter"}
    await gm.do("bestiary save", name="Spider queen", fighting=2, weapons="Legs 2", armor="3", powers="Venomous bite")
    await gm.do("encounter start", foe="Spider queen")
    for player, kit in party.items():
        await with_kit(player, kit)
    await world.eve.do("power save", like="Bow shot")
    await gm.do("table settings", autopilot=True)
    world.dice.seed(7)
    states, told = [await gm.export()], ""

    async def step(player, label, on):
        nonlocal told
        answer = await player.press(label, on)
        assert not answer.refused, answer
        told += answer.plain
        states.append(await gm.export())

    while (table := states[-1])["encounter"]:
        players = {
            each["id"]: next(p for p in party if str(p.id) == each["player"]) for each in table["combatants"][:4]
        }
        if table["thirteens"]:
            await step(players[table["thirteens"][0]["combatant"]], "Accept Bad Thing", None)
        elif attacks := table["encounter"]["attacks"]:
            await step(players[attacks[0]["target"]], "Defend", world.board)
        else:
            acted = {role["combatant"] for role in table["encounter"]["roles"] if role["acted"]}
            hero = next(each for each in table["combatants"] if each["id"] not in acted and not each["out"])
            player = players[hero["id"]]
            panel = await player.press("Powers…", world.board) if hero["powers"] else None
            usable = [label for label in panel.buttons if "→" in label] if panel else []
            usable += [label for label in ("Ward",) if panel and label in panel.buttons]
            if usable[-1:] == ["Ward"]:
                asked = await player.press("Ward", panel)
                told += (await player.choose(asked.options[-1], asked)).plain
                states.append(await gm.export())
                continue
            await step(player, *((usable[-1], panel) if usable else ("Attack", world.board)))

    for words in ("uses Firebolt", "uses Ward", "uses Bow shot", "uses Healing touch", "Poisoned", "The party wins"):
        assert words in told
    for before in reversed(states[:-1]):
        await gm.do("undo")
        assert await gm.export() == before
    for after in states[1:]:
        await gm.do("redo")
        assert await gm.export() == after
    middle = states[len(states) // 2]
    there, *_ = world.another_server(gm, *party)
    await import_file(there, json.dumps(middle).encode())
    assert await there.export() == middle
