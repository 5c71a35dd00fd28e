from tests.harness import HERO, JALICE

DODGE = [9, 9]


async def minions(world, count):
    await world.gm.do("encounter start", foe="Minion", count=count)
    await world.ann.join(**HERO)


async def test_one_tap_answers_every_attack_and_pauses_at_a_13(world):
    await minions(world, 4)
    declared = await world.gm.press("Foes attack", world.board)
    paused = await world.ann.press("Defend", declared, rolls=[*DODGE, 6, 7])
    assert "Minion 1: 9, 9 = 18" in paused
    assert "13 to answer" in await world.ann.press("Defend", declared)
    rest = await world.ann.press("Take the hit", paused, rolls=[5, 6, 7, *DODGE, *DODGE])
    assert "Hero is hit: wound in box 5\nMinion 2: 6, 7 = 13" in rest
    assert "Minion 4: 9, 9 = 18 · dodged" in rest
    assert await world.gm.wounds("Hero") == "5:5"
    assert "already been answered" in await world.ann.press("Defend", declared)


async def test_defending_stops_when_the_defender_drops(world):
    await minions(world, 3)
    await world.gm.press("Foes attack", world.board)
    fallen = await world.ann.press("Defend", world.board, rolls=[1, 1, 12, 12, 12])
    assert "Minion 1 hits: Hero is out of action" in fallen
    assert "Minion 2" not in fallen
    assert "one side is out" in world.board.text
    await world.gm.do("undo")
    fallen = await world.ann.press("Defend", world.board, rolls=[*DODGE, 1, 1, 12, 12, 12])
    assert "1 hit: Hero is out of action" in fallen
    assert "Minion 3" not in fallen


async def test_only_the_target_or_the_gm_defends(world):
    await minions(world, 1)
    await world.bob.join(**JALICE)
    declared = await world.gm.do("foe attack", foe="Minion", target="Hero")
    assert declared.pings == {world.ann.id}
    assert "not yours" in await world.bob.press("Defend", declared)
    assert "No attack on Jalice" in await world.bob.press("Defend", world.board)
    await world.restart()
    assert "gm for Hero" in await world.gm.press("Defend", declared, rolls=DODGE)


async def test_defending_needs_no_declared_attack(world):
    await minions(world, 2)
    asked = await world.ann.do("defend")
    assert asked.options == ["Minion 1", "Minion 2"]
    await world.ann.choose("Minion 2", asked, rolls=DODGE)
    assert "dodges Minion 2" in await world.ann.press("Go ahead", await world.ann.slash("defend"), rolls=DODGE)
    assert "dodges Minion 1" in await world.ann.do("defend", attacker="minion 1", rolls=DODGE)


async def test_a_player_cannot_swap_the_declared_weapon(world, explained):
    await world.scorpion_fight()
    assert "is armed" in await world.ann.refused("defend", weapon="Unarmed")
    await world.gm.do("foe attack", foe="Scorpion", weapon="Stinger")
    assert "that the GM declared" in await world.ann.refused("defend", weapon="Claw")
    assert "Stinger 5 is above armor 3" in (await world.ann.do("defend", dice="1 2 3", damage_dice="8 9")).why


async def test_foes_spread_out_and_keep_their_pairings(world):
    await minions(world, 4)
    await world.bob.join(**JALICE)
    first = await world.gm.press("Foes attack", world.board)
    assert "Hero faces Minion 1, 3" in first
    assert first.pings == {world.ann.id, world.bob.id}
    assert "4 attacks that nobody had defended" in await world.gm.press("Next round", world.board)
    assert "dropped when the GM ended the round" in await world.ann.press("Defend", first)

    panel = await world.gm.press("Pairings…", world.board)
    assert panel.private
    await world.gm.choose("Minion 3", panel)
    assert (await world.gm.choose("Jalice", panel)).private
    await world.gm.choose("Unarmed", panel)
    await world.gm.choose("Minion 4", panel)
    assert "holds back" in await world.gm.press("Minion 4 holds", panel)
    second = await world.gm.press("Foes attack", panel)
    assert "Hero faces Minion 1\n" in second
    assert "Jalice faces Minion 2 and Minion 3 (Unarmed)" in second


async def test_repairing_a_declared_attack_moves_it(world):
    await minions(world, 1)
    await world.bob.join(**JALICE)
    declared = await world.gm.press("Foes attack", world.board)
    old_button = declared.buttons["Defend"]
    moved = await world.gm.choose("Jalice", await world.gm.press("Pairings…", world.board))
    assert moved.pings == {world.bob.id}
    assert "no longer stands" in await world.ann.send_id(old_button, declared)
    assert "Hero" not in declared.posts[0].text
    assert "The GM has since changed" in declared.posts[0].text


async def test_the_foes_may_go_first(world):
    await minions(world, 1)
    await world.gm.press("Foes attack", world.board)
    await world.ann.press("Defend", rolls=DODGE)
    assert "attack phase" in world.board.text
    assert "Round 2 begins" in await world.ann.press("Attack", rolls=[1, 1, 1])
    assert "defense phase" in world.board.text


async def test_a_troll_regenerates_at_the_end_of_each_round_but_not_once_out(world):
    await world.gm.do("encounter start", foe="Troll")
    await world.ann.join(**HERO)
    await world.gm.do("damage", target="Troll", amount=5)
    assert "Troll regenerates: wound in 4" in await world.gm.do("encounter next")
    await world.gm.do("damage", target="Troll", amount=12)
    await world.gm.do("encounter next")
    assert await world.gm.wounds("Troll") == "4:4 12:12"


async def test_a_string_of_defenses_is_one_panel_with_one_meter(world):
    await minions(world, 3)
    await world.gm.do("table settings", cards="full")
    await world.gm.press("Foes attack", world.board)
    card = await world.ann.press("Defend", rolls=[1, 2, 5, 6, 7, *DODGE, 1, 2, 5, 6, 7])
    assert (len(card.posts[0].stored.embeds), card.posts[0].pictures) == (1, 1)
    assert (card.text.count("Normal (2d12)"), card.text.count("🎲")) == (1, 5)
    assert "Hero: wounds in 5, 6 (5)" in card


async def test_an_attack_that_falls_away_with_its_foe_is_told(world):
    await minions(world, 1)
    await world.gm.press("Foes attack", world.board)
    assert "Minion's attack on Hero falls away" in await world.ann.do("attack", edge="normal", rolls=[9, 9, 9, 9])
    assert "falls away" in await world.ann.do("log")


async def test_a_waiting_attack_follows_a_change_to_its_weapon(world, explained):
    await world.scorpion_fight()
    await world.gm.do("foe attack", foe="Scorpion", weapon="Claw")
    await world.gm.do("foe edit", foe="Scorpion", weapons="claw 6, Stinger 5")
    assert "claw 6 is above armor 3" in (await world.ann.do("defend", rolls=[1, 1, 1, 1, 1])).why
    await world.gm.do("foe attack", foe="Scorpion", weapon="Stinger")
    await world.gm.do("gear drop", item="Stinger", character="Scorpion")
    assert "claw 6 is above armor 3" in (await world.ann.do("defend", rolls=[1, 1, 1, 1, 1])).why


async def test_the_gm_is_told_that_a_second_foe_attack_is_no_correction(world):
    await world.scorpion_fight()
    assert "one more" not in await world.gm.do("foe attack", foe="Scorpion", weapon="Claw")
    card, hint = (await world.gm.do("foe attack", foe="Scorpion", weapon="Stinger")).posts
    assert (card.private, hint.private, "this is one more" in hint.text) == (False, True, True)


async def test_a_second_defense_against_a_foe_that_has_had_its_turn_is_asked_about(world):
    await minions(world, 1)
    await world.ann.do("defend", DODGE)
    asked = await world.ann.slash("defend")
    assert (asked.private, "No attack on Hero is waiting" in asked) == (True, True)
    await world.ann.press("Go ahead", asked, rolls=[1, 2, 8, 9, 9])
    assert await world.ann.wounds("Hero") == "8:8"
