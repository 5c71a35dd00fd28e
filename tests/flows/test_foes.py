import pytest

from tests.harness import HERO


async def names(person):
    return [each["name"] for each in (await person.export())["combatants"]]


@pytest.mark.parametrize(
    ("name", "meter", "suggested"),
    [
        ("Rat", "💀", True),
        ("Giant rat", "⬜⬜⬜⬜💀", True),
        ("Minion", "⬜⬜⬜⬜💀", True),
        ("Scorpion", "🛡️🛡️🛡️⬜⬜⬜💀", False),
        ("Villain", "🛡️" * 3 + "⬜" * 8 + "💀", True),
        ("Troll", "🛡️" * 2 + "⬜" * 9 + "💀", True),
        ("Dragon", "🛡️" * 6 + "⬜" * 5 + "💀", True),
        ("Alien", "⬜" * 14 + "💀", True),
    ],
)
async def test_the_built_in_foes(world, name, meter, suggested):
    assert ("Suggestions" in await world.gm.do("bestiary show", name=name.lower())) == suggested
    await world.gm.do("encounter start", foe=name.upper())
    assert world.board.text.split()[-1] == meter


async def test_groups_are_numbered_and_numbers_are_not_reused(world):
    await world.gm.do("encounter start")
    await world.gm.do("foe add", name="Goblin", count=3)
    await world.gm.do("foe remove", foe="Goblin 3")
    await world.gm.do("foe add", name="goblin", count=2)
    await world.gm.do("foe add", name="Goblin")
    assert [name.title() for name in await names(world.gm)] == [f"Goblin {n}" for n in (1, 2, 4, 5, 6)]


async def test_the_reply_shows_what_was_understood(world):
    await world.gm.do("encounter start")
    added = await world.gm.do("foe add", name="scorpion", weapons="Pinça: WV 2 Ferrão: 5 major", armor="AV 4")
    assert "Pinça 2, Ferrão 5 major" in added
    assert "(AV 4)" in added
    assert "6 safe boxes" in added
    assert "needs a number" in await world.gm.refused("foe add", name="Orc", weapons="Axe")
    edited = await world.gm.do("foe edit", foe="sco", armor="none", name="Softshell")
    assert "Armor 4 → none" in edited
    assert await names(world.gm) == ["Softshell"]


async def test_a_near_miss_of_a_bestiary_name_is_asked_about(world):
    assert "Did you mean Scorpion" in await world.gm.refused("encounter start", foe="Scropion")
    await world.gm.do("encounter start")
    assert "Scorpion" in (await world.gm.refused("foe add", name="Scorpoin")).buttons
    assert "Claw 2" in await world.gm.do("foe add", name="Pincers", like="scorp")


async def test_boxes_past_12_get_a_private_warning(world):
    await world.gm.do("encounter start")
    added = await world.gm.do("foe add", name="Titan", safe_boxes=14)
    assert (
        ["no single blow" in post.text for post in added.posts]
        == [post.private for post in added.posts]
        == [False, True]
    )
    await world.gm.do("damage", target="Titan", amount=12)
    await world.gm.do("damage", target="Titan", amount=12)
    assert await world.gm.wounds("Titan") == "12:12 13:12"
    assert "no single blow" not in await world.gm.do("foe add", name="Man", safe_boxes=11)


async def test_a_bestiary_is_private_to_its_gm_and_server(world):
    saved = await world.gm.do("bestiary save", name="Ghoul", weapons="Claws 3", safe_boxes=5, count=2)
    assert saved.private
    assert "Updated" in await world.gm.do("bestiary save", name="ghoul", fighting=2)
    assert "Ghoul" in await world.gm.do("bestiary list")
    assert await world.gm.complete("foe add", "name", "gh") == ["Ghoul"]
    (elsewhere,) = world.another_server(world.gm)
    for other in (world.ann, elsewhere):
        assert "Ghoul" not in await other.do("bestiary list")
        assert await other.complete("foe add", "name", "gh") == []
    started = await world.gm.do("encounter start", foe="gho")
    assert "Fighting 2" in started
    assert "Claws 3" in started
    assert await names(world.gm) == ["Ghoul 1", "Ghoul 2"]
    await world.gm.do("bestiary delete", name="Ghoul")
    assert "built-in" in await world.gm.refused("bestiary delete", name="Troll")
    assert await world.gm.complete("bestiary delete", "name") == []


async def test_a_long_bestiary_is_paged(world):
    rows = "\n".join(f"Beast number {n:03},1,Tooth 1" for n in range(120))
    await world.gm.do("import", file=("foes.csv", f"Name,Fighting,Weapons\n{rows}".encode()))
    page, seen = await world.gm.do("bestiary list"), ""
    while "Next" in page.buttons:
        seen += page.text
        page = await world.gm.press("Next", page)
    assert all(f"number {n:03}" in seen + page.text for n in range(120))


@pytest.mark.parametrize("status", ["fled", "surrendered", "captured"])
async def test_a_foe_that_has_left_the_fight_is_not_awaited_or_attacked(world, status):
    await world.gm.do("encounter start", foe="Minion", count=2)
    await world.ann.join(**HERO)
    await world.gm.do("foe status", foe="Minion 1", status=status)
    assert f"{status.capitalize()}: Minion 1" in world.board.text
    assert status in await world.ann.refused("attack", target="Minion 1")
    assert "Minion 2" in await world.ann.do("attack", rolls=[1, 2, 3])
    assert "Minion 1" not in await world.gm.press("Foes attack", world.board)


async def test_the_party_and_its_allies_carry_over_with_their_wounds(world):
    await world.scorpion_fight()
    await world.gm.do("foe add", name="Dog", ally=True)
    await world.ann.do("attack", rolls=[5, 7, 11, 9, 9])
    await world.gm.do("damage", target="Hero", amount=5)
    recap = await world.gm.press("End", world.board)
    for words in ("The party wins", "1 hit · 1 felled", "Defeated: Scorpion"):
        assert words in recap
    assert not world.boards()
    assert await names(world.ann) == ["Hero", "Dog"]
    await world.gm.do("encounter start", foe="Rat")
    assert await names(world.ann) == ["Hero", "Dog", "Rat"]
    assert await world.ann.wounds("Hero") == "5:5"


async def test_wounds_can_be_corrected(world):
    await world.scorpion_fight()
    await world.gm.do("wound add", who="Hero", value=2)
    await world.gm.do("wound add", who="Hero", value=5, box=7)
    assert "needs a free box" in await world.gm.refused("wound add", who="Hero", value=5, box=4)
    assert "no wound in box 9" in await world.gm.refused("wound remove", who="Hero", box=9)
    assert "wounds in 2, 7 (5)" in await world.ann.do("meter")
    await world.gm.do("wound remove", who="Hero", box=2)
    assert await world.gm.wounds("Hero") == "7:5"
    await world.gm.do("wound clear", who="Hero")
    assert await world.gm.wounds("Hero") == ""


async def test_reinforcements_are_like_the_rest_of_their_group(world):
    await world.gm.do("encounter start")
    assert "not in the bestiary" in await world.gm.do("foe add", name="Orc")
    await world.gm.do("foe add", name="Goblin", count=2, safe_boxes=4, weapons="Knife 1")
    await world.gm.do("gear drop", item="Knife", character="Goblin 2")
    added = await world.gm.do("foe add", name="Goblin")
    assert "Goblin 3\nFighting 0 · Agility 0\nWeapons: Knife 1\n" in added
    assert "4 safe boxes" in added
    await world.gm.do("foe status", foe="goblins", status="fled")
    assert "Fled: Goblin 1–3" in world.board.text


async def test_deleting_from_the_bestiary_by_part_of_a_name_asks_first(world):
    await world.gm.do("bestiary save", name="Goblin")
    asked = await world.gm.do("bestiary delete", name="gob")
    assert "Goblin" in await world.gm.do("bestiary list")
    assert "Deleted Goblin" in await world.gm.press("Delete", asked)


@pytest.mark.parametrize(
    ("typed", "numbers"),
    [
        ("Minion 1–3, 5", "1235"),
        ("minion10 - 11", ["10", "11"]),
        ("Minion 2, 4-5 and 7", "2457"),
        ("Minion 11-99", ["11"]),
    ],
)
async def test_foes_can_be_named_as_the_board_folds_them(world, typed, numbers):
    await world.gm.do("encounter start", foe="Minion", count=11)
    await world.gm.do("damage", target=typed, amount=4)
    hurt = [foe["name"] for foe in (await world.gm.export())["combatants"] if foe["wounds"]]
    assert hurt == [f"Minion {number}" for number in numbers]


async def test_a_group_takes_in_those_who_left_the_fight_where_that_is_meant(world):
    async def statuses():
        return [foe["status"] for foe in (await world.gm.export())["combatants"]]

    await world.gm.do("encounter start", foe="Minion", count=3)
    await world.gm.do("damage", target="Minion 1", amount=12)
    await world.gm.do("foe status", foe="all foes", status="fled")
    assert await statuses() == ["active", "fled", "fled"]
    await world.gm.do("foe status", foe="Minions", status="active")
    await world.gm.do("foe status", foe="Minion 3", status="fled")
    await world.gm.do("foe status", foe="all foes", status="captured")
    assert await statuses() == ["captured", "captured", "fled"]
    await world.gm.do("foe remove", foe="all foes")
    assert await statuses() == []


async def test_a_plural_is_offered_the_kind_that_is_in_the_fight(world):
    await world.gm.do("encounter start")
    await world.gm.do("foe add", name="Goblin", count=2, weapons="Spear 2")
    assert "Goblin" in (await world.gm.refused("foe add", name="Goblins", count=2)).buttons


async def test_the_recap_says_that_an_ally_fled(world):
    await world.scorpion_fight()
    await world.gm.do("foe add", name="Guard", ally=True)
    await world.gm.do("foe status", foe="Guard", status="fled")
    assert "Guard · unhurt · fled" in await world.gm.do("encounter end")


async def test_a_foe_that_has_fled_gets_no_extra_attack(world):
    await world.scorpion_fight()
    await world.gm.do("foe add", name="Rat")
    await world.gm.do("foe status", foe="Rat", status="fled")
    assert "has fled. The GM can change that with" in await world.gm.refused("encounter extra", who="Rat")
