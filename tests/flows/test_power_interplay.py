"""Powers where they meet items, secrets, 13s and the GM's changes of mind."""

import pytest

from tests.flows.test_campaign_memory import NO_MORE, items, on_offer
from tests.flows.test_powers import import_file, sheet

HAG = {"name": "Hag", "weapons": "Claw 2", "armor": "Hide 2"}


pytestmark = pytest.mark.usefixtures("session")


async def fight(world, **hag):
    await world.gm.do("encounter start")
    await world.gm.do("foe add", **HAG | hag)


async def powers(person, name):
    return {power["name"]: power for power in (await sheet(person, name))["powers"]}


async def test_a_second_heal_in_a_routine_is_skipped_when_nobody_needs_it(world):
    await fight(world, safe_boxes=4, powers="Healing touch", attacks="Healing touch, Healing touch, Claw")
    await world.gm.do("wound add", who="Hag", value=3)
    assert not (await world.gm.press("Foes attack")).refused
    assert await world.gm.wounds("Hag") == ""
    assert (await powers(world.gm, "Hag"))["Healing touch"]["used"] == 1


async def test_an_ally_on_autopilot_heals_a_fallen_player(world):
    await fight(world)
    await world.gm.do("foe add", name="Priest", ally=True, powers="Healing touch")
    await world.gm.do("wound add", who="Hero", value=12)
    await world.gm.do("table settings", autopilot=True)
    await world.bob.do("act", (12, 9), what="Waits")
    assert await world.gm.wounds("Hero") == "8:8"


@pytest.mark.parametrize("in_a_fight", [False, True])
async def test_using_a_potion_as_an_item_asks_about_its_power(world, in_a_fight):
    ann = world.ann
    await ann.do("power save", like="Healing potion")
    await ann.do("item add", name="2 healing potions")
    await world.gm.do("wound add", who="Hero", value=8)
    if in_a_fight:
        await fight(world)
        question = await ann.choose("Use Healing potion", await ann.press("Other…"))
    else:
        question = await ann.slash("item use", name="healing potion")
    await ann.press("Use the power", question)
    assert await ann.wounds("Hero") == "2:2"
    await ann.press("Only take it off", await ann.slash("item use", name="healing potion"))
    assert (await items(ann, "Hero"), await ann.wounds("Hero")) == ({}, "2:2")


async def test_a_potion_that_is_found_does_what_the_partys_others_do(world):
    await world.ann.do("power save", like="Healing potion", heal=9)
    form = await world.gm.press("Loot", await world.gm.press("GM…"))
    await world.bob.press("Take Healing potion", await world.gm.submit(form, **NO_MORE | {"items": "Healing potion"}))
    assert (await powers(world.bob, "Jalice"))["Healing potion"]["heal"] == 9


async def test_giving_the_last_potion_loses_no_power_of_ones_own_making(world):
    await world.ann.do("power save", like="Healing potion", heal=12)
    await world.bob.do("power save", like="Healing potion")
    await world.ann.do("item add", name="Healing potion")
    await world.ann.do("item give", name="Healing potion", to="Jalice")
    assert (await powers(world.ann, "Hero"))["Healing potion"]["heal"] == 12


async def test_a_hidden_foes_gem_does_not_bring_the_power_that_burns_it(world):
    await fight(world, hidden=True)
    await world.gm.do("power save", character="Hag", name="Soul eater", value=9, cost="Gem")
    await world.gm.do("item add", character="Hag", name="2 gems")
    await world.gm.do("item give", character="Hag", name="gem", to="Hero")
    assert not [post for post in world.ann.seen if "Soul eater" in post.text]


@pytest.mark.parametrize("options", [{"name": "Sleep"}, {"name": "Sleep", "like": "Venomous bite"}])
async def test_a_ready_made_condition_can_be_named(world, options):
    await world.ann.do("power save", condition="stunned", **options)
    condition = (await powers(world.ann, "Hero"))["Sleep"]["condition"]
    assert (condition["name"], condition["loses_turn"], condition["rounds"]) == ("Stunned", True, 1)
    assert not condition.get("damage")


async def test_odds_use_only_what_the_asker_may_see(world):
    await fight(world)
    before = await world.bob.do("odds defense", character="Hero")
    await world.gm.do("condition add", name="Cursed", who="Hero", armor=-3, secret=True)
    assert (await world.bob.do("odds defense", character="Hero")).text == before.text
    assert (await world.ann.do("odds defense", character="Hero")).text != before.text


async def test_an_area_power_that_someone_has_defended_against_stays_as_it_is(world):
    await fight(world, powers="Fireball")
    await world.gm.press("Foes attack")
    await world.ann.do("defend", (12, 9))
    pairings = await world.gm.choose("Fireball", await world.gm.press("Pairings…"))
    assert len((await world.gm.export())["encounter"]["attacks"]) == 1
    await world.gm.press(next(label for label in pairings.buttons if "hold" in label), pairings)
    assert (await powers(world.gm, "Hag"))["Fireball"]["used"] == 1


@pytest.mark.parametrize("moved", [False, True])
async def test_a_13_at_every_foe_hits_none_that_came_later(world, moved):
    gm, ann = world.gm, world.ann
    await ann.do("power save", like="Fireball")
    await fight(world, count=2)
    await ann.do("power use", (6, 7), name="Fireball")
    if moved:
        file = await gm.export_file()
        gm, ann = world.another_server(gm, ann)
        await import_file(gm, file)
    await gm.do("foe add", name="Troll")
    await ann.press("Accept Bad Thing", rolls=(5, 5, 6, 6))
    assert [await gm.wounds(name) for name in ("Hag 1", "Hag 2", "Troll")] == ["5:5", "6:6", ""]


async def test_the_13_of_a_power_lapses_when_it_could_do_nothing(world):
    await world.ann.do("power save", like="Fireball")
    await world.bob.do("power save", like="Healing touch")
    await world.gm.do("wound add", who="Hero", value=3)
    await fight(world, count=2)
    await world.ann.do("power use", (6, 7), name="Fireball")
    await world.bob.do("power use", (1, 6, 7), name="Healing touch")
    assert "Jalice's 13 no longer matters" in await world.gm.do("wound clear", who="Hero")
    assert "Hero's 13 no longer matters" in await world.gm.do("damage", target="all foes", amount=12)


async def test_a_foe_arrives_with_what_its_powers_cost(world):
    await fight(world, powers="Healing potion, Bow shot")
    assert await items(world.gm, "Hag") == {"Healing potion": 1, "Arrow": 1}


async def test_a_defense_and_its_odds_are_against_the_same_power(world):
    await fight(world, powers="Stun")
    assert "Stun" in await world.ann.do("odds defense")
    assert "Stunned" in await world.ann.do("defend", (1, 2), attacker="Hag")


async def test_a_foe_keeps_a_power_whose_target_steps_away(world):
    await fight(world, powers="Stun")
    await world.gm.do("foe attack", foe="Hag", target="Hero")
    await world.ann.do("table away")
    assert not (await powers(world.gm, "Hag"))["Stun"].get("used")


async def test_the_gm_lets_a_foe_choose_again(world):
    await fight(world, powers="Stun")
    pairings = await world.gm.choose("Claw", await world.gm.press("Pairings…"))
    assert "Stun" not in pairings
    assert "Stun" in await world.gm.choose("Let it choose", pairings)


async def test_the_gm_is_told_of_a_power_that_comes_by_an_edit(world):
    await world.ann.do("power save", like="Fireball")
    edited = await world.ann.do("character edit", powers="Fireball, Stun")
    assert "Powers Fireball → Fireball, Stun (" in edited
    assert (edited.pings, "GM: undo" in edited.buttons) == ({world.gm.id}, True)


async def test_what_a_hidden_foe_carried_brings_no_power_that_it_never_used(world):
    await fight(world, hidden=True)
    await world.gm.do("power save", character="Hag", name="Soul eater", value=9, cost="Gem")
    await world.gm.do("item add", character="Hag", name="Gem")
    await world.gm.do("damage", target="Hag", amount=12)
    form = await world.gm.press("Loot", await world.gm.do("encounter end"))
    await world.ann.press("Take Gem", await world.gm.submit(form, carried=[on_offer(form)["Gem"]], **NO_MORE))
    assert (await items(world.ann, "Hero"), await powers(world.ann, "Hero")) == ({"Gem": 1}, {})


async def test_mana_teaches_no_spells(world):
    for name in ("Frost", "Spark"):
        await world.ann.do("power save", name=name, value=3, cost="Mana")
    await world.ann.do("item add", name="5 Mana")
    await world.ann.do("item give", name="all mana", to="Jalice")
    assert (await items(world.bob, "Jalice"), await powers(world.bob, "Jalice")) == ({"Mana": 5}, {})


async def test_a_condition_with_a_ready_made_name_is_asked_about(world):
    await fight(world)
    await world.gm.press("With its effect", await world.gm.slash("condition add", name="stunned", who="Hag"))
    await world.gm.press("Only the name", await world.gm.slash("condition add", name="Poisoned", who="Hag"))
    held = (await sheet(world.gm, "Hag"))["conditions"]
    assert [(bool(each.get("loses_turn")), each.get("damage")) for each in held] == [(True, None), (False, None)]


async def test_a_powers_skill_is_read_as_a_checks_is(world):
    await world.ann.do("character edit", skills="Sorcery 2, Magick 2")
    await world.ann.press("Sorcery", await world.ann.slash("power save", name="Hex", value=3, skill="Sorcrey"))
    await world.ann.do("power save", like="Firebolt")
    assert [power["skill"] for power in (await powers(world.ann, "Hero")).values()] == ["Sorcery", "Magick"]


async def test_the_gm_takes_back_a_power_after_other_play(world):
    await world.ann.do("power save", like="Fireball", value=6)
    changed = await world.ann.do("power save", like="Fireball", uses=9)
    await world.bob.do("item add", name="Torch")
    assert (await world.bob.press("GM: undo", changed)).refused
    await world.gm.press("GM: undo", changed)
    assert (await powers(world.ann, "Hero"))["Fireball"]["value"] == 6
    assert await items(world.bob, "Jalice") == {"Torch": 1}
    assert (await world.gm.press("GM: undo", changed)).refused


async def test_an_ally_fights_on_for_a_fallen_player_while_the_others_are_away(world):
    await fight(world)
    await world.gm.do("foe add", name="Priest", ally=True, powers="Healing touch")
    await world.ann.do("table away", mode="defend")
    await world.bob.do("act", what="Waits")
    await world.gm.do("wound add", who="Jalice", value=12)
    world.dice.seed(1)
    await world.gm.do("table settings", autopilot=True)
    assert (await powers(world.gm, "Priest"))["Healing touch"]["used"]


async def test_a_power_for_a_secret_item_is_kept_from_the_table_and_from_a_borrower(world):
    await world.gm.do("item add", name="Demon ring", character="Hero", secret=True)
    assert (await world.gm.do("power save", name="Demon ring", character="Hero", value=6, cost="Demon ring")).private
    await fight(world)
    await world.ann.do("character lend", user=world.eve)
    await world.eve.slash("attack", weapon="Axe")
    await world.eve.slash("character show", character="Hero")
    assert not [post for post in world.eve.seen if "Demon" in post.text]


async def test_a_secret_gift_of_the_last_potion_posts_nothing(world):
    await world.bob.do("power save", like="Healing potion")
    await world.bob.do("item add", name="Healing potion", secret=True)
    assert not (await world.bob.do("item give", name="Healing potion", to="Hero")).public


async def test_a_potion_that_is_used_up_makes_room_for_a_new_one(world):
    for kind in "ABCDEFGHIJ":
        await world.ann.do("power save", name=f"Potion {kind}", heal=1, cost=f"Potion {kind}")
    await world.bob.do("power save", like="Healing potion")
    await world.gm.do("item add", name="Healing potion", character="the party")
    assert list(await powers(world.ann, "Hero"))[::9] == ["Potion B", "Healing potion"]


async def test_words_that_name_a_potion_ask_before_the_turn_is_spent(world):
    await world.ann.do("power save", like="Healing potion")
    await world.ann.do("item add", name="Healing potion")
    await world.gm.do("wound add", who="Hero", value=5)
    await fight(world)
    await world.ann.press("Use the power", await world.ann.slash("act", what="drinks a healing potion"))
    assert await world.ann.wounds("Hero") == ""


async def test_words_that_only_touch_on_a_potion_spend_none(world):
    await world.ann.do("power save", like="Healing potion")
    await world.ann.do("item add", name="Healing potion")
    await world.bob.do("item add", name="Healing potion")
    await fight(world)
    assert (await world.ann.do("act", what="shouts for healing")).public
    await world.bob.press("Only take the turn", await world.bob.slash("act", what="shows her healing potion"))
    assert await items(world.gm, "Hero") == await items(world.gm, "Jalice") == {"Healing potion": 1}


@pytest.mark.parametrize(("command", "option"), [("power save", "like"), ("character edit", "powers")])
async def test_the_gm_hears_of_a_players_secret_power_until_an_open_potion_reveals_it(world, command, option):
    await world.ann.do("item add", name="Healing potion", secret=True)
    saved = await world.ann.do(command, **{option: "Healing potion"})
    assert world.gm.id in {user for post in saved.public for user in post.pings}
    assert not [post for post in world.bob.seen if "otion" in post.text]
    await world.ann.do("item add", name="Healing potion")
    assert list(await powers(world.bob, "Hero")) == ["Healing potion"]


async def test_a_foe_gets_no_power_with_its_treasure(world):
    await world.ann.do("power save", like="Healing potion")
    await fight(world)
    await world.gm.do("item add", name="Healing potion", character="Hag")
    assert await powers(world.gm, "Hag") == {}


async def test_a_ready_made_spell_does_not_take_a_longer_skill(world):
    await world.ann.do("character edit", skills="Magic resistance 3")
    await world.ann.do("power save", like="Firebolt")
    assert (await powers(world.ann, "Hero"))["Firebolt"]["skill"] == "Magic"


async def test_an_allied_healer_waits_for_a_13_on_a_wound(world):
    await fight(world)
    await world.gm.do("foe add", name="Priest", ally=True, powers="Healing touch")
    await world.gm.do("wound add", who="Hero", value=12)
    await world.bob.do("act", what="Kneels")
    await world.gm.do("firstaid", (1, 6, 7), patient="Hero", medic="Jalice")
    await world.gm.do("table settings", autopilot=True)
    assert not (await powers(world.gm, "Priest"))["Healing touch"]["used"]


async def test_a_power_of_someone_at_no_table_can_be_put_back(world):
    await world.eve.do("character create", name="Vik", powers="Stun")
    await world.eve.press("Put it back", await world.eve.do("power delete", name="Stun"))
    assert "Stun" in await world.eve.do("character show")


async def test_the_gm_takes_back_a_power_that_came_by_an_edit(world):
    edited = await world.ann.do("character edit", powers="Stun")
    await world.bob.do("item add", name="Torch")
    await world.gm.press("GM: undo", edited)
    assert await powers(world.ann, "Hero") == {}


async def test_the_gm_has_a_foe_use_a_power_by_name(world):
    await fight(world, powers="Stun, Healing touch")
    await world.gm.do("wound add", who="Hag", value=3)
    await world.gm.do("power use", character="Hag", name="Healing touch")
    await world.gm.do("power use", character="Hag", name="Stun", target="Jalice")
    assert "Stunned" in await world.bob.do("defend", (1, 2))
    assert await world.gm.wounds("Hag") == ""


async def test_powers_that_make_no_sense_there_are_refused_before_any_die(world):
    await world.ann.do("character edit", powers="Fireball, Ward, Healing potion")
    assert "foe" in await world.ann.refused("power use", name="Fireball")
    await fight(world, count=2)
    await world.ann.refused("power use", name="Ward", target="Hag 1")
    await world.ann.refused("power use", name="Fireball", damage_dice="4 5")
    await world.ann.refused("attack", weapon="Ward", target="Hag 1")
    await world.ann.refused("odds attack", weapon="Ward", target="Hag 1")


async def test_full_cards_tell_of_a_condition_and_of_a_miss(world):
    await world.gm.do("table settings", cards="full")
    await world.ann.do("power save", like="Stun")
    await fight(world)
    assert "Stunned" in await world.ann.do("power use", (1, 9, 9), name="Stun")
    assert "unhurt" in (await world.bob.do("attack", (1, 2))).plain.lower()


async def test_a_secret_condition_is_revealed_from_the_sheet(world):
    await world.gm.do("condition add", name="Marked", who="Hero", secret=True)
    assert "Marked" in (await world.ann.choose("Marked", await world.ann.press("Sheet"))).public[0].text
    assert "Marked" in await world.bob.do("character show", character="Hero")
