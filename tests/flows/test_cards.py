"""Short cards, the board's buttons, and who is told that they are awaited."""

import pytest

from tests.harness import JALICE

HIT, MISS, DODGE = [5, 7, 11, 4, 7], [1, 1, 1], [12, 12, 12]


async def test_a_short_card_says_each_thing_once_and_why_has_the_rest_at_any_later_time(world):
    await world.scorpion_fight()
    (card,) = (await world.ann.do("attack", rolls=HIT)).posts
    assert card.plain.split("\n") == [
        "⚔️ Hero hits Scorpion: wound in box 4",
        "🎲 7, 11 (not ~~5~~) = 18 · damage 4 (not ~~7~~)",
        "Next: the GM, for the foes",
        "Scorpion · wound in 4",
    ]
    assert card.pictures == 1
    await world.gm.do("encounter end")
    await world.restart()
    why = await world.eve.press("Why?", card)
    assert why.private
    assert all(
        words in why for words in ("Fighting 1 is above Agility 0", "Sword 4 is above armor 3", "💀 takes you out")
    )


async def test_full_cards_keep_the_long_form_and_say_who_is_next(world):
    await world.scorpion_fight()
    await world.gm.do("table settings", cards="full", doubles=True)
    card = await world.ann.do("attack", rolls=[5, 7, 11, 6, 6])
    assert all(words in card for words in ("is above Agility 0", "\nNext: the GM", "Doubles on the damage dice"))
    assert "Why?" not in card.buttons


async def test_a_blow_that_lands_twice_and_one_that_drops_a_foe(world):
    await world.scorpion_fight()
    await world.gm.do("table settings", doubles_bonus=True)
    assert "wounds in boxes 4 and 5" in await world.ann.do("attack", rolls=[5, 7, 11, 4, 4])
    await world.gm.do("encounter extra", who="Hero")
    assert "Hero hits: Scorpion is out of action" in await world.ann.do("attack", rolls=[5, 7, 11, 8, 9])


async def test_the_board_has_the_buttons_of_its_phase_and_end_asks_first(world):
    await world.scorpion_fight()
    always = ["Sheet", "Catch up", "Join"]
    assert list(world.board.buttons) == ["Attack", "Other…", "Foes attack", *always, "Aim…", "GM…"]
    await world.ann.do("attack", rolls=MISS)
    assert list(world.board.buttons) == ["Foes attack", *always, "GM…"]
    await world.gm.press("Foes attack", world.board)
    assert list(world.board.buttons) == ["Defend", *always, "GM…"]
    await world.ann.press("Defend", rolls=DODGE)
    assert list(world.board.buttons) == ["Attack", "Other…", *always, "Aim…", "GM…"]
    assert (await world.ann.press("GM…")).refused
    question = await world.gm.press("End", world.board)
    assert (question.private, len(world.boards())) == (True, 1)
    assert "ends in round 2" in await world.gm.press("End the encounter", question)


async def test_a_refused_press_says_who_is_awaited_and_offers_the_pressers_own_button(world):
    await world.scorpion_fight()
    await world.bob.join(**JALICE)
    card = await world.ann.do("attack", rolls=MISS)
    assert "Next: Jalice" in await world.ann.press("Attack", card)
    card = await world.bob.press("Attack", card, rolls=[1, 1])
    await world.gm.do("foe attack", foe="Scorpion", target="Hero")
    refusal = await world.ann.press("Foes attack", card)
    assert ("Next: Hero to defend" in refusal, list(refusal.buttons)) == (True, ["Defend"])
    newest = await world.gm.do("foe attack", foe="Scorpion", target="Jalice")
    assert "Hero dodges" in await world.ann.press("Defend", newest, rolls=DODGE)
    assert "Next: Jalice to defend" in await world.ann.press("Defend", newest)


async def test_the_target_menu_shows_wounds(world):
    await world.scorpion_fight()
    await world.gm.do("foe add", name="Troll", hidden=True)
    await world.gm.do("damage", target="all foes", amount=5)
    (menu,) = (await world.ann.press("Attack", world.board)).posts[0].controls
    assert [option["description"] for option in menu["options"]] == ["wound in 5 · armor 3 · out on 7", "bleeding"]


async def test_with_the_whole_party_away_the_board_asks_for_a_player(world):
    await world.scorpion_fight()
    await world.ann.do("table away")
    assert "a player to come back" in world.board.text
    assert "Foes attack" not in world.board.buttons
    assert not {"Foes attack", "Pairings…"} & {*(await world.gm.press("GM…", world.board)).buttons}
    await world.ann.do("table away", mode="defend")
    assert {"Foes attack", "Pairings…"} <= {*(await world.gm.press("GM…", world.board)).buttons}
    await world.gm.do("foe status", foe="Scorpion", status="surrendered")
    assert not {"Foes attack", "Pairings…"} & {*(await world.gm.press("GM…", world.board)).buttons}


async def test_everyone_who_becomes_awaited_is_pinged_once(world):
    gm, ann, bob = world.gm, world.ann, world.bob
    await world.scorpion_fight()
    await bob.join(**JALICE)
    await gm.do("table settings", pings="everyone")
    assert (await ann.do("attack", rolls=MISS)).pings == set()
    assert (await bob.do("attack", rolls=[1, 1])).pings == {gm.id}
    assert (await gm.press("Foes attack")).pings == {ann.id}
    assert (await ann.press("Defend", rolls=[6, 7, 9])).pings == set()
    accepted = await ann.press("Accept Bad Thing")
    assert accepted.pings == {gm.id, ann.id, bob.id}
    assert (await gm.choose("Lose Shield", accepted)).pings == {ann.id}
    assert (await ann.do("attack", rolls=MISS)).pings == set()


async def test_nobody_is_pinged_where_the_table_says_so(world):
    await world.scorpion_fight()
    await world.gm.do("table settings", pings="nobody")
    assert not (await world.gm.press("Foes attack")).pings
    assert not (await world.gm.do("ask", skill="Swim")).pings


async def test_a_hidden_start_and_small_truths(world):
    assert "secret: only you can see this" in await world.ann.do("roll", dice="d6", secret=True, rolls=[3])
    await world.gm.do("encounter start", foe="Scorpion", hidden=True)
    assert "Scorpion · unhurt" in world.board.plain
    await world.gm.do("foe add", name="Beetle", safe_boxes=0, armor="Shell 3")
    world.explained = True
    assert "critical" not in await world.gm.do("damage", target="Beetle", amount=2)
    for command in ("foe add", "bestiary save"):
        assert "cannot be hidden" in await world.gm.refused(command, name="Spy", ally=True, hidden=True)


async def test_a_refusal_suggests_only_names_that_would_do(world):
    await world.gm.do("encounter start", foe="Villain")
    for command, options in (("attack", {"character": "Zed"}), ("gear drop", {"item": "Axe", "character": "Zed"})):
        assert "Villain" not in await world.ann.refused(command, **options)
    await world.ann.join(name="Osk")
    assert "Choose Osk." in await world.gm.refused("foe attack", foe="Villain", target="Zed")
    assert "Choose Villain." in await world.ann.refused("attack", target="Zed")
    assert "Villain" not in await world.ann.refused("act", help="Zed")
    assert "Villain" not in await world.gm.refused("attack", character="Zed")
    assert "Villain" not in await world.ann.refused("firstaid", medic="Zed")


async def test_with_the_whole_party_out_the_gm_is_awaited(world):
    await world.gm.do("encounter start")
    await world.ann.join(name="Osk")
    assert "Next: the GM" in await world.gm.do("damage", target="Osk", amount=12)


async def test_nobody_takes_over_a_thread_that_others_have_joined(world):
    await world.scorpion_fight()
    thread = world.thread()
    await world.ann.at(thread).do("encounter join")
    assert "Only the GM" in await world.eve.at(thread).refused("encounter start")
    await world.gm.at(thread).do("encounter start")


async def test_a_gm_with_a_13_and_a_bad_thing_gets_one_button_for_both(world):
    await world.gm.do("encounter start", foe="Scorpion")
    await world.gm.join(name="Osk")
    await world.gm.press("Accept Bad Thing", await world.gm.do("check", rolls=[6, 7]))
    await world.gm.do("check", rolls=[6, 7])
    assert "Answer 13" in (await world.gm.do("catchup")).buttons
    assert "Answer 13" in world.board.buttons


@pytest.mark.parametrize("cards", ["short", "full"])
async def test_a_13_that_is_answered_at_once_is_told_once(world, cards):
    await world.scorpion_fight(attacks="Claw, Stinger")
    await world.bob.join(**JALICE)
    await world.gm.do("table settings", cards=cards, pictures=False)
    await world.ann.do("table away", mode="defend", thirteens="refuse")
    card = await world.gm.do("foe attack", foe="Scorpion", target="Hero", rolls=[9, 9, 9, 6, 7, 8, 5, 6])
    assert card.plain.count("6, 7 (not ~~8~~)") == 1
    assert card.plain.count("❌") == card.plain.count("💀") == 1
    assert "Scorpion (Claw)" in card
    assert "Scorpion (Stinger)" in card


@pytest.mark.parametrize("cards", ["short", "full"])
async def test_a_hazard_names_its_cause_and_the_catch_up_says_that_armor_stopped_it(world, cards):
    await world.scorpion_fight(hidden=True)
    await world.gm.do("table settings", cards=cards)
    assert "Poison: Hero's armor stops it" in await world.gm.do("damage", target="Hero", amount=1, reason="Poison")
    (public,) = (await world.gm.do("damage", target="Scorpion", amount=5, reason="Fire")).public
    assert "Fire: Scorpion is bleeding" in public.plain
    screen = await world.ann.do("catchup")
    assert ("Armor stopped 1 hit." in screen, "Hit by" in screen) == (True, False)


async def test_healing_a_hidden_foe_does_not_read_as_a_wound(world):
    await world.scorpion_fight(hidden=True)
    await world.gm.do("damage", target="Scorpion", amount=5)
    await world.ann.do("check", rolls=[1, 2])
    (public,) = (await world.gm.do("heal", target="Scorpion", amount=1)).public
    assert public.plain.startswith("✨ Scorpion is healed, and is bleeding.\n")
    assert "Hit, but not out" not in await world.ann.do("catchup")


async def test_the_fallen_can_be_captured_and_a_foe_with_no_meter_shows_no_wound(world):
    await world.gm.do("encounter start", foe="Rat", count=3)
    await world.ann.join(**JALICE)
    assert "Rat 1 · felled" in await world.ann.do("attack", target="Rat 1", rolls=[9, 9])
    await world.gm.do("foe status", foe="Rat 1-2", status="captured")
    assert "Captured: Rat 1–2" in world.board.plain
    recap = await world.gm.do("encounter end")
    assert ("Captured: Rat 1 and Rat 2" in recap, "Defeated" in recap) == (True, False)


async def test_a_skill_that_comes_or_goes_is_told_by_itself(world):
    await world.gm.do("encounter start")
    await world.ann.join(name="Hero", skills="Climb 2, Lore 1")
    assert "Skills Lore 1 → Lore 0." in await world.ann.do("character skill", name="Lore", level=0)
    assert "Skills Swim 0 → Swim 1." in await world.ann.do("character skill", name="Swim", level=1)


async def test_one_who_fled_is_said_to_be_back(world):
    await world.scorpion_fight()
    await world.bob.join(**JALICE)
    await world.bob.do("encounter flee")
    await world.gm.do("encounter next")
    assert "Jalice is back in the fight" in await world.gm.do("encounter extra", who="Jalice")
    await world.bob.do("act")
    assert "Jalice gets another attack" in await world.gm.do("encounter extra", who="Jalice")


async def test_a_secret_ask_gives_the_gm_no_verdict_while_a_13_is_open(world):
    await world.scorpion_fight()
    card = await world.gm.do("ask", skill="Observation", secret=True)
    asked = await world.ann.press("Roll", card, rolls=[6, 7])
    assert "a 13 is still to be answered" in await world.gm.press("GM: results", card)
    await world.ann.press("Accept Bad Thing", asked)
    assert "Hero passed." in await world.gm.press("GM: results", card)


async def test_several_hazards_show_one_meter(world):
    await world.scorpion_fight()
    for name in ("Poison", "Fire"):
        await world.gm.do("condition add", name=name, who="Hero", damage="major")
    card = await world.gm.do("encounter next", rolls=[5, 7])
    assert ("Poison: Hero takes a wound in box 5" in card, "Fire: Hero takes a wound in box 7" in card) == (True, True)
    assert (card.plain.count("Hero · "), "Hero · wounds in 5, 7" in card) == (1, True)
