"""A character is at one table at a time, and may pass to another player."""

import pytest

from tests.harness import HERO, JALICE


@pytest.fixture(autouse=True)
async def between_fights(world):
    await world.gm.do("encounter start")
    await world.ann.join(**HERO)
    await world.bob.join(**JALICE)
    await world.gm.do("encounter end")


async def table_of(world, gm):
    channel = world.another_channel()
    await gm.at(channel).do("encounter start")
    return channel


async def owners(person):
    combatants = (await person.export())["combatants"]
    return {each["name"]: int(each["player"]) for each in combatants if each["player"]}


async def party(person):
    return sorted(await owners(person))


async def test_a_change_typed_elsewhere_is_logged_and_undone_where_the_character_is(world):
    there, before = world.ann.at(world.another_channel()), len(world.posts())
    assert "/undo there takes it back" in await there.do("damage", target="Hero", amount=7, reason="a dare")
    assert len(world.posts()) == before
    assert "nothing to undo" in await there.refused("undo")
    await world.restart()
    log = await world.gm.do("log")
    assert ("Wounds none → 7" in log, "a dare" in log) == (True, False)
    await world.gm.do("undo")
    assert await world.gm.wounds("Hero") == ""


async def test_a_deletion_typed_elsewhere_is_undone_where_the_character_was(world):
    there = world.ann.at(world.another_channel())
    await there.press("Delete", await there.do("character delete"))
    assert await party(world.gm) == ["Jalice"]
    await world.gm.do("undo")
    assert await party(world.gm) == ["Hero", "Jalice"]


@pytest.mark.parametrize("by", ["ann", "gm"])
async def test_a_change_typed_in_a_private_thread_where_they_are_not_asks_first(world, by):
    there, before = getattr(world, by).at(world.thread(private=True)), await world.dump()
    asked = await there.do("item add", name="Crown", character="Hero", secret=False)
    assert (asked.private, "for its players to read" in asked) == (True, True)
    assert await world.dump() == before
    await world.restart()
    await there.press("Go ahead", asked)
    assert "Crown" in await world.bob.do("log")


async def test_a_rest_in_a_private_thread_asks_before_any_die_is_rolled(world):
    await world.gm.do("damage", target="Hero", amount=5)
    assert "Go ahead" in (await world.ann.at(world.thread(private=True)).do("rest")).buttons


async def test_those_who_are_elsewhere_are_not_changed_here(world):
    await world.gm.at(world.thread()).do("encounter join", character="Hero")
    await world.gm.do("damage", target="the party", amount=5)
    assert "does not have Hero" in await world.gm.do("damage", target="Hero", amount=5)
    await world.bob.refused("damage", target="Hero", amount=5)
    await world.bob.refused("character show", character="Hero")
    assert "unhurt" in await world.ann.do("meter")


async def test_nothing_is_handed_from_one_table_to_another(world):
    await world.ann.do("item add", name="Crown")
    await world.ann.do("character create", name="Squire")
    await world.ann.at(world.thread()).do("encounter join", character="Squire")
    assert "not at the same table" in await world.ann.refused("item give", name="Crown", to="Squire")


async def test_join_asks_before_taking_a_character_to_another_gm(world):
    await world.gm.do("damage", target="Hero", amount=7)
    channel = await table_of(world, world.eve)
    ann, before = world.ann.at(channel), await world.dump()
    asked = await ann.press("Join")
    assert asked.private
    assert list(asked.buttons) == ["Join anyway", "Join with a copy", "New character…"]
    assert "Fighter" in (await ann.press("New character…", await ann.press("Join"))).buttons
    assert await world.dump() == before
    await world.restart()
    assert "Hero 2 joins" in await ann.press("Join with a copy", asked)
    assert "Sword" in await ann.do("character show")
    await world.eve.at(channel).do("damage", target="Hero 2", amount=9)
    assert (await ann.wounds("Hero 2"), await world.gm.wounds("Hero")) == ("9:9", "7:7")
    await ann.press("Join anyway", await ann.do("encounter join", character="Hero"))
    assert (await party(ann), await party(world.gm)) == (["Hero", "Hero 2"], ["Jalice"])


async def test_attacking_asks_as_join_does(world):
    channel = await table_of(world, world.eve)
    await world.eve.at(channel).do("foe add", name="Rat")
    assert "Join with a copy" in (await world.ann.at(channel).do("attack")).buttons


async def test_the_same_gms_other_table_needs_no_question(world):
    assert "Hero joins" in await world.ann.at(await table_of(world, world.gm)).do("encounter join")


@pytest.mark.parametrize("place", ["thread", "another_channel"])
async def test_the_gm_splits_the_party_in_one_command_and_an_undo_sends_them_back(world, place):
    channel = getattr(world, place)()
    gm = world.gm.at(channel)
    await world.eve.do("character create", name="Loner")
    assert await gm.complete("encounter join", "character", "Hero, ") == ["Hero, Jalice"]
    assert await world.eve.at(channel).complete("encounter join", "character", "L") == ["Loner"]
    assert "nothing called" in await world.eve.at(channel).refused("encounter join", character="Hero")
    await world.eve.at(channel).refused("encounter join", character="the party")
    assert "nothing called" in await gm.refused("encounter join", character="Hero, Loner")
    await gm.do("encounter join", character="hero and jal")
    await world.restart()
    assert (await owners(gm), await party(world.gm)) == ({"Hero": world.ann.id, "Jalice": world.bob.id}, [])
    await gm.do("undo")
    assert (await party(gm), await party(world.gm)) == ([], ["Hero", "Jalice"])
    await gm.do("redo")
    assert (await party(gm), await party(world.gm)) == (["Hero", "Jalice"], [])


async def test_a_fight_that_waited_only_for_the_one_who_left_goes_on(world):
    await world.gm.do("encounter start", foe="Troll")
    await world.gm.do("foe attack", foe="Troll", target="Jalice")
    await world.bob.do("defend", dice="12 12 12")
    await world.bob.do("attack", dice="1 2")
    there, before = world.ann.at(world.thread("hideout")), {post.id for post in world.posts()}
    await there.press("Leave that fight", await there.do("encounter join"))
    (line,) = (post for post in world.posts() if post.id not in before and not post.is_board)
    assert line.plain.startswith("Hero leaves the fight.")
    assert str(there.channel.id) not in line.text + (await world.bob.do("log")).text
    assert ("Round 2" in world.board.plain, "Hero" in world.board.text) == (True, False)


async def test_a_13_waits_for_its_character_and_an_undo_returns_them_to_the_board(world):
    await world.gm.do("encounter start", foe="Troll")
    thirteen = await world.ann.do("attack", rolls=[1, 6, 7])
    there = world.gm.at(world.thread())
    await there.press("Leave that fight", await there.do("encounter join", character="Hero"))
    assert (await world.ann.press("Take the failure", thirteen)).refused
    assert "Hero" not in world.board.text
    await there.do("undo")
    assert "Hero" in world.board.text
    assert "misses" in await world.ann.press("Take the failure", await world.ann.do("encounter show"))


@pytest.mark.parametrize("way", ["join", "leave", "rest"])
async def test_a_character_gets_out_of_a_fight_whose_thread_is_deleted(world, way):
    thread = world.thread()
    await world.gm.at(thread).press("Bring the party", await world.gm.at(thread).do("encounter start", foe="Troll"))
    await world.gm.at(thread).do("damage", target="Hero", amount=5)
    world.env.backend.delete_channel(thread.id)
    await world.env.settle()
    refused = await world.ann.refused("rest")
    asked = await (world.ann.press("Leave that table", refused) if way == "rest" else world.ann.do(f"encounter {way}"))
    await world.ann.press(next(iter(asked.buttons)), asked)
    world.dice.seed(1)
    await world.ann.do("rest")


async def test_leave_takes_a_list_and_only_a_thread_keeps_them_in_the_party(world):
    there = world.gm.at(world.thread())
    await there.do("encounter join", character="the party")
    await there.do("encounter leave", character="Hero, Jalice")
    assert await party(there) == []
    await world.gm.do("encounter join", character="the party")
    await world.bob.refused("encounter leave", character="Hero, Jalice")
    await world.bob.do("encounter leave")
    await there.do("encounter join", character="the party")
    await there.do("encounter leave", character="the party")
    await world.ann.do("encounter leave")
    assert "no characters yet" in await world.gm.refused("encounter join", character="the party")


async def test_the_gm_sees_in_private_what_changed_while_a_character_was_away(world):
    there = world.ann.at(world.thread(private=True))
    await there.do("encounter join")
    await there.do("item add", name="Crown")
    back = await world.ann.do("encounter join")
    assert "Crown" not in back
    await world.ann.do("item add", name="Torch")
    await world.restart()
    assert (await world.bob.press("GM: what changed?", back)).refused
    shown = await world.gm.press("GM: what changed?", back)
    assert (shown.private, "Crown ×1" in shown, "Torch" in shown) == (True, True, False)
    await world.ann.press("Delete everything", await world.ann.do("privacy delete"))
    assert await world.sql("SELECT * FROM absences") == []


async def test_a_change_to_a_skill_or_an_item_never_blocks_the_undo_of_a_wound(world):
    await world.ann.do("item add", name="Torch")
    await world.gm.do("damage", target="Hero", amount=5)
    there = world.ann.at(world.thread())
    await there.do("encounter join")
    await there.do("character skill", name="Climb", level=2)
    await there.do("item add", name="Rope")
    await world.gm.do("undo")
    await world.gm.do("undo")
    sheet = await there.do("character show")
    assert [words in sheet for words in ("unhurt", "Climb 2", "Rope", "Torch")] == [True, True, True, False]


async def test_an_undo_that_must_refuse_offers_to_undo_the_rest(world):
    await world.gm.do("damage", target="the party", amount=5)
    there = world.gm.at(world.thread())
    await there.do("encounter join", character="Hero")
    await there.do("damage", target="Hero", amount=7)
    refused = await world.gm.refused("undo")
    assert "Hero has changed again" in refused
    await world.gm.press("Undo the rest", refused)
    assert (await there.wounds("Hero"), await world.gm.wounds("Jalice")) == ("5:5 7:7", "")
    await world.gm.do("undo")


async def test_a_new_name_must_be_free_where_the_character_is_and_reaches_what_they_left_open(world):
    await world.ann.do("check", rolls=[6, 7])
    there = world.gm.at(world.thread())
    await there.press("Bring the party", await there.do("encounter start", foe="Troll"))
    assert "already at that table" in await world.ann.refused("character edit", name="Troll")
    await world.ann.do("character edit", name="Ulla")
    await world.ann.press("Leave that fight", await world.ann.do("encounter join"))
    assert "Ulla has an Unlucky 13" in await world.ann.do("encounter show")


async def test_a_second_character_does_not_become_the_active_one_unasked(world):
    await world.ann.press("Join", await world.ann.do("character create", name="Dog"))
    assert "Hero makes a check" in await world.ann.do("check", rolls=[1, 2])
    await world.ann.do("character use", character="Dog")
    thread = world.thread()
    await world.gm.at(thread).do("encounter join", character="the party")
    assert "Dog makes a check" in await world.ann.at(thread).do("check", rolls=[1, 2])
    await world.ann.do("encounter join", character="Dog")
    assert "Hero makes a check" in await world.ann.at(thread).do("check", rolls=[1, 2])


async def test_the_kits_are_spent_once_a_character_is_made(world):
    kits = await world.eve.do("encounter join")
    fighter = kits.buttons["Fighter"]
    refused = await world.eve.submit(await world.eve.press("Make my own…", kits), name="Eve", fighting="lots")
    await world.eve.submit(await world.eve.press("Try again", refused), name="Eve", fighting="1")
    assert "You have made Eve since" in await world.eve.send_id(fighter, kits)
    assert await party(world.gm) == ["Eve", "Hero", "Jalice"]


async def test_an_ally_who_leaves_keeps_their_sheet_and_wounds(world):
    await world.gm.do("encounter start")
    await world.gm.do("foe add", name="Guide", ally=True, weapons="Staff 2")
    await world.gm.do("damage", target="Guide", amount=5)
    assert "Guide leaves" in await world.gm.do("encounter leave", character="Guide")
    assert "Guide" not in world.board.text
    await world.gm.do("encounter end")
    await world.restart()
    await world.ann.refused("encounter join", character="Guide")
    assert "Staff 2" in await world.gm.do("encounter join", character="Guide")
    assert await world.gm.wounds("Guide") == "5:5"


@pytest.mark.parametrize("change", ["edit", "delete"])
async def test_a_character_at_no_table_can_be_put_back(world, change):
    await world.eve.do("character create", name="Loner", fighting=2)
    if change == "edit":
        changed = await world.eve.do("character edit", fighting=0)
    else:
        changed = await world.eve.press("Delete", await world.eve.do("character delete"))
    await world.restart()
    await world.eve.press("Put it back", changed)
    assert "Fighting 2" in await world.eve.do("character show")


async def test_a_character_is_given_only_when_the_other_player_accepts(world):
    assert "own player" in await world.gm.refused("character give", user=world.eve, character="Hero")
    assert "yours already" in await world.ann.refused("character give", user=world.ann)
    thirteen = await world.ann.do("check", rolls=[6, 7])
    offer = await world.ann.do("character give", user=world.eve)
    assert offer.pings == {world.eve.id}
    for other in (world.ann, world.gm):
        assert "for eve to accept" in await other.press("Accept", offer)
    assert (await owners(world.gm))["Hero"] == world.ann.id
    await world.restart()
    assert "eve now plays Hero" in await world.eve.press("Accept", offer)
    assert (await owners(world.gm))["Hero"] == world.eve.id
    assert "no character" in await world.ann.refused("character list")
    assert (await world.ann.press("Take the failure", thirteen)).refused
    assert not (await world.eve.press("Take the failure", thirteen)).refused
    await world.gm.do("undo")
    await world.gm.do("undo")
    assert "Hero" in await world.ann.do("character list")
    assert "no character" in await world.eve.refused("character list")
    await world.gm.do("redo")
    assert "Hero" in await world.eve.at(world.another_channel()).do("character list")


@pytest.mark.parametrize("how", ["called off", "undone", "given back", "deleted", "old"])
async def test_an_offer_that_no_longer_stands_takes_nothing(world, how, monkeypatch):
    offer = await world.ann.do("character give", user=world.eve)
    accept = offer.buttons["Accept"]
    if how == "called off":
        assert (await world.bob.press("Call it off", offer)).refused
        assert "stays with their player" in await world.ann.press("Call it off", offer)
    elif how == "undone":
        await world.gm.do("undo")
    elif how == "given back":
        await world.eve.press("Accept", offer)
        await world.ann.press("Accept", await world.eve.do("character give", user=world.ann))
    elif how == "deleted":
        await world.ann.press("Delete", await world.ann.do("character delete"))
    else:
        await world.sql("UPDATE log SET at = at - 8 * 86400")
    assert "no longer stands" in await world.eve.send_id(accept, offer)


async def test_a_gift_respects_the_new_players_names_and_allowance(world, monkeypatch):
    await world.eve.do("character create", name="HERO")
    offer = await world.ann.do("character give", user=world.eve)
    assert "You already have a character called HERO" in await world.eve.press("Accept", offer)
    await world.eve.do("character edit", name="Other")
    with monkeypatch.context() as patch:
        patch.setattr("bot.engine.quotas.CHARACTERS_EACH", 1)
        assert "The limit is 1" in await world.eve.press("Accept", offer)
    await world.eve.press("Accept", offer)
    assert "Hero makes a check" in await world.eve.do("check", rolls=[1, 2])


@pytest.mark.parametrize("leaving", ["ann", "eve"])
async def test_a_gift_is_logged_where_they_are_and_follows_its_player_in_erasure(world, leaving):
    thirteen = await world.ann.do("check", rolls=[6, 7])
    channel = world.another_channel()
    await world.eve.at(channel).press("Accept", await world.ann.at(channel).do("character give", user=world.eve))
    assert "eve now plays Hero" in await world.gm.do("log")
    assert not (await world.eve.press("Take the failure", thirteen)).refused
    person = getattr(world, leaving)
    await person.press("Delete everything", await person.do("privacy delete"))
    assert str(person.id) not in str(await world.dump()) + str(await world.sql("SELECT * FROM log"))
    assert ("Hero" in await owners(world.gm)) == (leaving == "ann")
