import pytest

from tests.harness import HERO, JALICE

pytestmark = pytest.mark.usefixtures("explained")

MISS = [1, 2, 3]


async def test_a_miss_rolls_no_damage_and_uses_the_attack(world):
    await world.scorpion_fight()
    miss = await world.ann.do("attack", rolls=MISS)
    assert miss.public[0].plain.startswith("⚔️ Hero misses Scorpion\n🎲 2, 3 (not ~~1~~) = 5\n")
    assert "It takes 14 or more." in await world.ann.press("Why?", miss)
    assert "already attacked this round" in await world.ann.refused("attack")


async def test_the_gm_can_give_another_attack(world):
    await world.scorpion_fight()
    await world.ann.do("attack", rolls=MISS)
    await world.gm.do("encounter extra", who="hero")
    await world.ann.do("attack", rolls=MISS)
    extra = await world.gm.do("attack", character="Hero", rolls=MISS)
    assert "An extra attack" in extra.why
    assert "gm for Hero" in extra
    assert "gm for Hero" in await world.bob.do("log")


@pytest.mark.parametrize(
    ("options", "rolls", "edge"),
    [
        ({"called_shot": True}, [1, 2], "Normal (2d12): Fighting 1 is above Agility 0; a called shot is a step down"),
        ({"edge": "penalty"}, MISS, "Penalty (lowest two of 3d12): chosen by hand"),
        ({"edge": "penalty", "called_shot": True}, MISS, "Penalty"),
    ],
)
async def test_the_card_says_why_that_edge(world, options, rolls, edge):
    await world.scorpion_fight()
    assert edge in (await world.ann.do("attack", rolls=rolls, **options)).why


async def test_a_major_weapon_rolls_one_die_whatever_the_armor(world):
    await world.gm.do("encounter start", foe="dragon")
    await world.ann.join(name="Gunner", weapons="Knife 1, Pistol 3 major")
    shot = await world.ann.do("attack", weapon="pis", rolls=[9, 9, 9, 12])
    assert "Pistol is a major weapon" in shot.why
    assert "Dragon is out of action" in shot
    assert list(shot.buttons) == ["End", "Why?"]


async def test_a_rat_drops_to_any_hit_with_no_damage_rolled(world):
    await world.gm.do("encounter start", foe="Rat")
    await world.ann.join(name="Cat")
    assert "There is no meter" in (await world.ann.do("attack", rolls=[7, 7])).why


async def test_a_critical_that_armor_would_stop_takes_the_lowest_free_box(world):
    await world.scorpion_fight()
    assert "A critical gets past armor" in (await world.ann.do("attack", rolls=[12, 12, 1, 2, 9])).why
    assert await world.gm.wounds("Scorpion") == "4:2"


async def test_an_unclear_target_is_asked_for_and_then_remembered(world):
    await world.gm.do("encounter start", foe="minion", count=3)
    await world.ann.join(**HERO)
    asked = await world.ann.do("attack", called_shot=True)
    assert asked.private
    assert asked.options == ["Minion 1", "Minion 2", "Minion 3"]
    assert "called shot" in await world.ann.choose("Minion 2", asked, rolls=[1, 2])
    await world.gm.do("encounter next")
    assert "misses Minion 2" in await world.ann.press("Attack", world.board, rolls=MISS)


async def test_aim_changes_weapon_and_target_and_calls_a_shot(world):
    await world.gm.do("encounter start", foe="minion", count=2)
    await world.ann.join(name="Hero", fighting=1, weapons="Sword 4, Bow 3")
    await world.ann.press("Aim…", world.board)
    await world.ann.choose("Bow")
    assert "with Bow, as a called shot" in await world.ann.press("Call a shot")
    shot = await world.ann.choose("Minion 2", rolls=[8, 8, 2, 3])
    assert "Hero attacks Minion 2 (Bow)" in shot.why
    assert "The called shot lands" in shot.why
    await world.gm.do("encounter next")
    again = await world.ann.press("Attack", world.board, rolls=MISS)
    assert "Hero attacks Minion 2 (Bow)" in again.why
    assert "called shot" not in again


async def test_names_match_as_people_type_them(world):
    await world.gm.do("encounter start")
    for name in ("Rat", "Rat King", "Rattle", "Дракон", "影の鬼", "Éowyn's Bane"):
        await world.gm.do("foe add", name=name)
    await world.ann.join(**HERO)
    for typed, meant in {
        "RAT": "Rat",
        "rat k": "Rat King",
        "дРак": "Дракон",
        "影": "影の鬼",
        "eowyn’s": "Éowyn's Bane",
    }.items():
        assert f"misses {meant} with" in (await world.gm.do("attack", target=typed, rolls=MISS)).why
    assert "could be Rat, Rat King or Rattle" in await world.gm.refused("attack", target="ra")
    assert "Did you mean Rattle" in await world.gm.refused("attack", target="Rtatle")


async def test_real_dice(world):
    await world.scorpion_fight()
    assert "takes 3d12, and you gave 2" in await world.ann.refused("attack", dice="5 7")
    assert "from 1 to 12" in await world.ann.refused("attack", dice="5 7 13")
    assert "takes 2d12" in await world.ann.refused("attack", damage_dice="4")
    entered = await world.ann.do("attack", dice="5,7,11", damage_dice="4 7")
    assert ("real dice" in entered, entered.why.count("(real dice)")) == (True, 2)
    assert await world.gm.wounds("Scorpion") == "4:4"
    await world.gm.do("table settings", real_dice=False)
    assert "does not take real dice" in await world.ann.refused("defend", dice="5 7 11")
    assert "does not take real dice" in await world.ann.refused("check", dice="5 7")


async def test_attacking_seats_a_character_who_has_not_joined(world):
    await world.gm.do("encounter start", foe="Scorpion")
    await world.ann.do("character create", **HERO)
    assert "Hero joins the table" in await world.ann.do("attack", rolls=MISS)


async def test_who_may_act(world):
    assert "no encounter here" in await world.ann.refused("attack")
    await world.scorpion_fight()
    assert "Join" in (await world.bob.refused("attack")).buttons
    assert "Hero is not yours" in await world.bob.refused("attack", character="Hero")
    await world.bob.do("character create", **JALICE)
    assert "no character here called" in await world.gm.refused("attack", character="Jalice")
    assert "Foes do not roll" in await world.gm.refused("attack", character="Scorpion", target="Hero")
    for command, options in {
        "foe add": {"name": "Rat"},
        "foe attack": {"foe": "Scorpion"},
        "foe edit": {"foe": "Scorpion", "fighting": 0},
        "foe status": {"foe": "Scorpion", "status": "fled"},
        "foe remove": {"foe": "Scorpion"},
        "wound clear": {"who": "Hero"},
        "table settings": {"doubles": True},
        **{
            name: {}
            for name in ("encounter start", "encounter next", "encounter end", "undo", "redo", "odds encounter")
        },
    }.items():
        assert "Only the GM" in await world.ann.refused(command, **options)
    for label in ("Foes attack", "Pairings…", "Next round", "Nudge", "Undo", "End"):
        assert "Only the GM" in await world.ann.press(label, world.board)


async def test_one_character_can_attack_another(world):
    await world.scorpion_fight()
    await world.bob.join(**JALICE)
    await world.ann.do("attack", target="Jalice", rolls=[7, 8, 9, 5, 6])
    assert await world.gm.wounds("Jalice") == "5:5"


async def test_the_gm_rolls_for_an_ally(world):
    await world.scorpion_fight()
    await world.gm.do("foe add", name="Dog", ally=True, weapons="Bite 2")
    assert "Dog is not yours" in await world.ann.refused("attack", character="Dog")
    asked = await world.gm.press("Attack", world.board)
    assert asked.options == ["Hero", "Dog"]
    assert "Dog misses Scorpion" in await world.gm.choose("Dog", asked, rolls=[1, 2])
    declared = await world.gm.do("foe attack", foe="Scorpion", target="Dog")
    assert not declared.pings
    assert "Dog dodges" in await world.gm.press("Defend", declared, rolls=[9, 9, 9])


async def test_someone_out_of_action_neither_acts_nor_is_hurt(world):
    await world.scorpion_fight()
    await world.gm.do("damage", target="Hero", amount=12)
    assert "out of action" in await world.ann.refused("attack")
    assert "out of action" in await world.gm.refused("foe attack", foe="Scorpion", target="Hero")
    assert "out of action" in await world.gm.refused("damage", target="Hero")


async def test_a_button_from_an_earlier_round_says_so_and_offers_this_one(world):
    await world.scorpion_fight()
    card = await world.gm.do("encounter next")
    await world.gm.do("encounter next")
    stale = await world.ann.press("Attack", card)
    assert stale.refused
    assert "earlier round" in stale
    assert "misses" in await world.ann.press("Attack in round 3", stale, rolls=MISS)
    await world.gm.do("encounter end")
    assert "encounter has ended" in await world.ann.press("Attack", card)


async def test_channels_and_threads_have_their_own_fights(world):
    await world.scorpion_fight()
    thread = world.thread()
    await world.gm.at(thread).do("encounter start", foe="Troll")
    await world.bob.at(thread).join(name="Bob")
    assert "no one in this fight called" in await world.bob.at(thread).refused("attack", target="Scorpion")
    await world.bob.at(thread).do("attack", rolls=[1, 2])
    await world.ann.do("attack", rolls=MISS)
    assert len(world.boards(thread)) == len(world.boards()) == 1


async def test_damage_takes_several_targets(world):
    await world.gm.do("encounter start", foe="Minion", count=3)
    await world.gm.do("foe add", name="Salt, Pepper and Co")
    await world.ann.join(**HERO)
    blast = await world.gm.do("damage", target="minion 1, Salt, Pepper and Co & hero", kind="major", rolls=[1, 2, 4])
    assert [post.pictures for post in blast.posts] == [3]
    assert [await world.gm.wounds(name) for name in ("Minion 1", "Salt, Pepper and Co", "Hero")] == [
        "1:1",
        "2:2",
        "4:4",
    ]
    await world.gm.do("damage", target="all minions", amount=3)
    await world.gm.do("damage", target="everyone", amount=1, ignore_armor=True, reason="gas")
    assert [await world.gm.wounds(name) for name in ("Minion 1", "Minion 3", "Hero")] == [
        "1:1 2:1 3:3",
        "1:1 3:3",
        "1:1 4:4",
    ]
    assert "not yours" in await world.ann.refused("damage", target="Hero, Minion 2")
    await world.ann.do("damage", target="Hero", rolls=[9, 8, 7])


async def test_doubles_are_pointed_out_only_when_asked_for(world):
    await world.scorpion_fight()
    assert "Doubles" not in await world.ann.do("check", rolls=[4, 4])
    await world.gm.do("table settings", doubles=True)
    assert "Doubles" in (await world.ann.do("check", rolls=[4, 4])).why
    assert "Doubles" not in await world.ann.do("check", skill="Fighting", rolls=[4, 4, 5])


async def test_text_only_tables_get_no_pictures(world):
    await world.scorpion_fight()
    await world.gm.do("table settings", pictures=False)
    hit = await world.ann.do("attack", rolls=[5, 7, 11, 4, 7])
    assert not hit.files
    assert "🛡️🛡️🛡️❌⬜⬜💀" in hit
    assert "Meters as text only" in await world.ann.do("table settings")


async def test_one_tap_never_repeats_a_blow_at_a_teammate(world):
    await world.scorpion_fight()
    await world.bob.join(**JALICE)
    await world.ann.do("attack", target="Jalice", rolls=MISS)
    await world.gm.do("encounter next")
    miss = await world.ann.press("Attack", world.board, rolls=MISS)
    assert "misses Scorpion" in miss
    assert "Scorpion · unhurt\n🛡️🛡️🛡️⬜⬜⬜💀" in miss


async def test_a_duel_with_no_foes_runs_by_its_buttons(world):
    await world.gm.do("encounter start")
    await world.ann.join(**HERO)
    await world.bob.join(**JALICE)
    assert "No foe is standing" in await world.ann.refused("attack")
    first = await world.ann.do("attack", target="Jalice", rolls=MISS)
    assert "Waiting for Jalice to attack." in world.board.plain
    second = await world.bob.press("Attack", first, rolls=[1, 2])
    assert ("Jalice misses Hero" in second, "Round 2 begins" in second) == (True, True)
    last = await world.ann.press("Attack", second, rolls=[9, 9, 9, 12, 12])
    assert "Waiting for the GM, to end the fight." in world.board.plain
    assert "wins" not in await world.gm.press("End", last)


async def test_words_are_never_lost_to_a_menu(world):
    await world.scorpion_fight()
    await world.bob.join(name="Osk")
    asked = await world.gm.do("attack", say="For the king")
    await world.restart()
    assert "Osk: For the king" in await world.gm.choose("Osk", asked, rolls=[1, 2])
    assert "needs a check" in await world.gm.refused("act", difficulty=2)
