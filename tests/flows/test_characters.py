import pytest

from tests.harness import HERO, JALICE
from u13core.ready_made import KITS


def blanks(form):
    return {row["component"]["custom_id"]: row["component"].get("value") or "" for row in form.form["components"]}


async def test_a_sheet_shows_what_was_understood(world):
    made = await world.ann.do(
        "character create",
        name=" Jalice ",
        weapons="dagger(1)",
        armor="leather (2); shield +1",
        skills="Agility 2, Lore -1",
    )
    for words in ("Fighting 0 · Agility 2", "dagger 1", "leather 2, shield 1 (AV 3)", "Skills: Lore -1"):
        assert words in made
    assert "already have a character called Jalice" in await world.ann.refused("character create", name="JALICE")
    assert "visible characters" in await world.ann.refused("character create", name="\u200b")
    await world.ann.do("gear drop", item="shi")
    await world.ann.do("condition add", name="Tired")
    sheet = await world.ann.do("character show")
    assert "~~shield 1~~ (dropped) (AV 2)" in sheet
    assert "Conditions: Tired" in sheet
    assert sheet.posts[0].pictures == 1


async def test_join_gives_a_newcomer_a_form(world):
    world.explained = True
    await world.gm.do("encounter start", foe="Scorpion")
    form = await world.ann.press("Make my own…", await world.ann.press("Join", world.board))
    assert "2 journeyman" in form.form["components"][1]["description"]
    assert "whole number" in await world.ann.submit(form, name="Hero", fighting="good")
    form = await world.ann.press("Make my own…", await world.ann.press("Join", world.board))
    assert "Hero joins" in await world.ann.submit(form, name="Hero", fighting="+1", weapons="sword 4", armor="3")
    assert "already at this table" in await world.ann.press("Join", world.board)
    assert "Fighting 1 is above" in (await world.ann.press("Attack", world.board, rolls=[1, 2, 3])).why
    await world.gm.do("undo")
    await world.gm.do("undo")
    assert "Hero" in await world.ann.do("character list")


async def test_the_edit_form_is_filled_in_and_keeps_dropped_gear_dropped(world):
    world.explained = True
    await world.ann.do("character create", **JALICE)
    await world.ann.do("gear drop", item="Shield")
    form = await world.ann.do("character edit")
    given = blanks(form)
    assert given == {
        "name": "Jalice",
        "levels": "Fighting 0, Agility 0",
        "weapons": "Dagger 1",
        "armor": "Light armor 2, Shield 1",
        "skills": "First Aid 1",
    }
    edited = await world.ann.submit(form, **given | {"levels": "2 -1", "skills": "First Aid 1\nBasket weaving 3"})
    assert "Fighting 2 · Agility -1" in edited
    assert "(AV 2)" in edited
    assert await world.ann.complete("check", "skill", "bas") == ["Basket weaving"]
    assert "Basket weaving 3 is above" in (await world.ann.do("check", skill="bas", rolls=[1, 2, 3])).why
    emptied = await world.ann.submit(await world.ann.press("Edit", edited), **given | {"weapons": "", "skills": ""})
    assert "Weapons: none" in emptied
    assert "Skills" not in emptied


async def test_a_player_has_a_character_for_each_channel(world):
    there = world.ann.at(world.another_channel())
    await world.ann.do("character create", **HERO)
    await there.do("character create", **JALICE)
    assert "Hero makes a check" in await world.ann.do("check", rolls=[1, 2])
    assert "Jalice makes a check" in await there.do("check", rolls=[1, 2])
    third = world.ann.at(world.another_channel("third"))
    assert "Hero or Jalice" in await third.refused("check")
    await third.choose("Jalice", await third.do("character list"))
    assert "Jalice makes a check" in await third.do("check", rolls=[1, 2])
    await third.do("character use", character="her")
    assert "Hero makes a check" in await third.do("check", rolls=[1, 2])
    (abroad,) = world.another_server(world.ann)
    assert "no character on this server" in await abroad.refused("character list")


async def test_two_characters_of_one_player_are_never_guessed_between(world):
    await world.scorpion_fight()
    await world.ann.join(**JALICE)
    asked = await world.ann.press("Attack", world.board)
    assert asked.options == ["Hero", "Jalice"]
    await world.ann.choose("Jalice", asked, rolls=[1, 2])
    assert "Hero misses" in await world.ann.press("Attack", world.board, rolls=[1, 2, 3])
    await world.gm.do("foe attack", foe="Scorpion", target="Hero")
    assert "Hero dodges" in await world.ann.do("defend", rolls=[9, 9, 9])


async def test_a_character_takes_their_wounds_to_the_next_table(world):
    await world.scorpion_fight()
    await world.gm.do("damage", target="Hero", amount=5)
    other = world.another_channel()
    await world.bob.at(other).do("encounter start", foe="Troll")
    await world.ann.at(other).press("Join anyway", await world.ann.at(other).do("encounter join"))
    await world.bob.at(other).do("damage", target="Hero", amount=5)
    assert await world.bob.at(other).wounds("Hero") == "5:5 6:5"
    assert "Hero" not in world.board.text


async def test_a_gm_sees_a_change_to_a_sheet_wherever_it_was_made(world):
    await world.scorpion_fight()
    assert "Fighting 1 → 3" in (await world.ann.do("character edit", fighting=3)).public[0].text
    assert (await world.ann.at(world.another_channel()).do("character edit", armor="Leather 8, Shield 1")).private
    assert "Armor Leather 2, Shield 1 → Leather 8, Shield 1" in await world.gm.do("log")


async def test_names_at_a_table_stay_distinct(world):
    await world.scorpion_fight()
    await world.bob.do("character create", name="hero")
    assert "already at that table" in await world.bob.refused("encounter join")
    await world.bob.do("character edit", name="Other")
    await world.bob.do("encounter join")
    away = world.bob.at(world.another_channel())
    assert "already at that table" in await away.refused("character edit", name="Scorpion")


async def test_deleting_asks_first_and_leaves_every_table_playable(world):
    await world.scorpion_fight()
    await world.bob.join(**JALICE)
    await world.gm.do("foe attack", foe="Scorpion", target="Hero")
    await world.ann.do("attack", rolls=[1, 6, 7])
    assert "Only Hero's player" in await world.gm.refused("character delete", character="Hero")
    elsewhere = world.ann.at(world.another_channel())
    asked = await elsewhere.do("character delete")
    assert "Hero" in world.board.text
    assert "Hero is deleted" in await elsewhere.press("Delete", asked)
    assert "Hero" not in world.board.text
    await world.bob.do("attack", rolls=[1, 2])
    assert "Jalice faces Scorpion" in await world.gm.press("Foes attack", world.board)


async def test_autocomplete_offers_what_fits(world):
    await world.scorpion_fight()
    await world.bob.join(**JALICE)
    await world.gm.do("foe add", name="Minion", count=30)
    ann, gm = world.ann, world.gm
    assert (await ann.complete("attack", "target"))[:2] == ["Scorpion", "Minion 1"]
    assert await ann.complete("attack", "target", "minion 3") == ["Minion 3", "Minion 30"]
    assert await ann.complete("attack", "weapon") == ["Sword", "Unarmed"]
    assert await ann.complete("attack", "character") == ["Hero"]
    assert await gm.complete("attack", "weapon", character="Jal") == ["Dagger", "Unarmed"]
    assert await gm.complete("foe attack", "weapon", foe="Scorpion") == ["Claw", "Stinger"]
    assert await gm.complete("foe attack", "target") == ["Hero", "Jalice", "The party"]
    assert await gm.complete("damage", "target", "Hero, sc") == ["Hero, Scorpion"]
    assert "All foes" in await gm.complete("damage", "target")
    assert await ann.complete("gear drop", "item") == ["Sword", "Leather", "Shield"]
    assert await ann.complete("gear take", "item") == []
    assert await world.eve.complete("attack", "weapon") == []


async def test_a_13_does_not_get_in_the_way_of_a_players_other_character(world):
    await world.scorpion_fight()
    await world.ann.join(**JALICE)
    await world.ann.do("check", character="Hero", rolls=[6, 7])
    assert "Jalice misses" in await world.ann.press("Attack", world.board, rolls=[1, 2])
    assert "Jalice has already attacked" in await world.ann.refused("attack", character="Jalice")


async def test_new_gear_is_added_to_what_is_carried(world):
    await world.ann.do("character create", **HERO)
    assert "give the new option" in await world.ann.refused("gear take", item="Axe")
    assert "Weapons: Sword 4, Axe 3" in await world.ann.press(
        "A weapon", await world.ann.refused("gear take", item="Axe 3")
    )
    assert "(AV 4)" in await world.ann.do("gear take", item="Helm +1", new="armor")
    assert "listed twice" in await world.ann.refused("gear take", item="axe 1", new="weapon")


async def test_the_board_asks_for_the_next_round_if_the_last_one_awaited_drops_elsewhere(world):
    await world.scorpion_fight()
    await world.bob.join(**JALICE)
    await world.ann.do("attack", rolls=[1, 2, 3])
    await world.ann.do("defend", rolls=[9, 9, 9])
    await world.bob.at(world.another_channel()).do("damage", target="me", amount=12)
    assert "Waiting for the GM, to press Next round" in world.board.text


@pytest.mark.parametrize("kit", KITS, ids=lambda kit: kit.name)
async def test_one_tap_on_a_kit_seats_a_newcomer(world, kit):
    await world.gm.do("encounter start", foe="Scorpion")
    offer = await world.ann.press("Join", world.board)
    assert offer.private
    assert "suggestions, not part of the game" in offer
    await world.restart()
    assert "ann joins" in (await world.ann.press(kit.name, offer)).public[0].plain
    (sheet,) = (each for each in (await world.ann.export())["combatants"] if each["name"] == "ann")
    assert (sheet["fighting"], sheet["weapons"][0]["name"]) == (kit.fighting, kit.weapons[0].name)
    await world.gm.do("undo")
    assert "ann" not in world.board.plain


async def test_a_kit_finds_a_free_name_and_a_double_tap_makes_one_character(world):
    await world.gm.do("encounter start")
    await world.bob.join(name="Ann")
    offer = await world.ann.do("encounter join")
    await world.at_once(world.ann.press("Fighter", offer), world.ann.press("Scout", offer))
    assert await world.ann.complete("character use", "character") == ["ann 2"]


async def test_one_skill_is_changed_and_the_rest_are_kept(world):
    await world.gm.do("encounter start")
    await world.ann.join(**JALICE)
    assert "Skills: First Aid 1, Stealth 2" in await world.ann.do("character skill", name="Stealth", level=2)
    assert "Skills: First Aid 3, Stealth 2" in await world.ann.do("character skill", name="first-aid", level=3)
    assert "Fighting -1" in await world.gm.do("character skill", name="fighting", level=-1, character="Jalice")
    assert "not yours" in await world.bob.refused("character skill", name="Stealth", level=0, character="Jalice")
    assert "Skills: First Aid 3\n" in await world.ann.do("character skill", name="Stealth", level=0)
    await world.restart()
    await world.gm.do("undo")
    assert "Stealth" in str((await world.ann.export())["combatants"][0]["skills"])


async def test_the_edit_form_keeps_what_was_gained_while_it_was_open(world):
    await world.scorpion_fight()
    form, other = await world.ann.do("character edit"), await world.ann.do("character edit")
    await world.gm.do("gear take", item="Axe 3", new="weapon", character="Hero")
    refusal = await world.ann.submit(form, **blanks(form) | {"levels": "good"})
    again = await world.ann.press("Try again", refusal)
    edited = await world.ann.submit(again, **blanks(again) | {"levels": "2 1"})
    assert "Fighting 2 · Agility 1" in edited
    assert "Weapons: Sword 4, Axe 3" in edited
    clash = await world.ann.submit(other, **blanks(other) | {"weapons": "Sword 5"})
    assert clash.refused
    assert "Weapons changed on Hero's sheet" in clash
    again = await world.ann.press("Try again", clash)
    assert (blanks(again)["weapons"], blanks(again)["levels"]) == ("Sword 5, Axe 3", "Fighting 2, Agility 1")
    assert "Weapons: Sword 5, Axe 3" in await world.ann.submit(again, **blanks(again))


async def test_a_refused_edit_form_opens_again_on_the_sheet_as_it_is_now(world):
    await world.scorpion_fight()
    form = await world.ann.do("character edit")
    refusal = await world.ann.submit(form, **blanks(form) | {"weapons": "Sword 400", "skills": "Lore 1"})
    await world.gm.do("gear take", item="Sword of kings 5", new="weapon", character="Hero")
    await world.gm.do("gear take", item="Helm 1", new="armor", character="Hero")
    await world.restart()
    again = await world.ann.press("Try again", refusal)
    assert blanks(again)["weapons"] == "Sword 400, Sword of kings 5"
    edited = await world.ann.submit(again, **blanks(again) | {"weapons": "Sword 3, Sword of kings 5"})
    for words in ("Sword 3, Sword of kings 5", "Leather 2, Shield 1, Helm 1", "Lore 1"):
        assert words in edited


async def test_a_slip_in_a_skills_name_is_asked_about(world):
    ann = world.ann
    assert "Did you mean Agility?" in await ann.refused("character create", name="Hero", skills="Agilty 1")
    await ann.do("character create", name="Hero", skills="Stealth 1, Lighting 2, Firefighting 1, Ability 1")
    assert "Did you mean Agility?" in await ann.refused("character skill", name="Agilty", level=3)
    assert "Did you mean Stealth?" in await ann.refused("character skill", name="Stelth", level=3)
    for name in ("Stealth, Lore", "Lore 2"):
        assert "one skill's name" in await ann.refused("character skill", name=name, level=1)
    assert '"Agilty" 3' in await ann.do("character skill", name='"Agilty"', level=3)
    assert '"Agilty" 2' in await ann.do("character skill", name="Agilty", level=2)
    form = await ann.do("character edit")
    assert "Did you mean Fighting?" in await ann.submit(form, **blanks(form) | {"skills": "Figthing 1"})
    form = await ann.do("character edit")
    assert 'Skills: "Figthing" 1' in await ann.submit(form, **blanks(form) | {"skills": '"Figthing" 1'})


async def test_a_second_character_does_not_take_over_unasked(world):
    await world.scorpion_fight()
    assert "You still play Hero here" in await world.ann.do("character create", name="Spare")
    assert "Hero misses" in await world.ann.do("attack", rolls=[1, 2, 3])
    assert "Spare joins" in await world.ann.do("encounter join")
    assert "Hero makes a check" in await world.ann.do("check", rolls=[1, 2])
    await world.ann.do("character use", character="Spare")
    assert "Spare makes a check" in await world.ann.do("check", rolls=[1, 2])


async def test_a_name_that_cannot_join_is_answered_with_those_who_can(world):
    await world.scorpion_fight()
    await world.bob.join(**JALICE)
    there = world.another_channel()
    refusal = await world.gm.at(there).refused("encounter join", character="Nobody")
    assert "Hero or Jalice" in refusal
    stranger = await world.eve.at(there).refused("encounter join", character="Hero")
    assert "Players join with their own" in stranger
    assert "Jalice" not in stranger
