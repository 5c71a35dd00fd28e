"""What a campaign keeps, and keeps secret, when things are done out of the usual order."""

import pytest

from tests.flows.test_campaign_memory import KILL, NO_MORE, end_session, items, on_offer
from tests.flows.test_powers import import_file, sheet

pytestmark = pytest.mark.usefixtures("session")


async def offer(gm, things):
    return await gm.submit(await gm.press("Loot", await gm.press("GM…")), **NO_MORE | {"items": things})


async def test_loot_that_is_taken_in_a_private_thread_is_secret(world):
    aside = world.thread(private=True)
    gm, ann = world.gm.at(aside), world.ann.at(aside)
    await gm.do("encounter join", character="the party")
    loot = await offer(gm, "Bribe, 7 rubies")
    await ann.press("Take Bribe", loot)
    await ann.press("Split", loot)
    assert "Take rubies" in loot.posts[0].buttons
    await world.gm.do("encounter join", character="the party")
    assert await items(world.bob, "Hero") == {}
    assert await items(world.ann, "Hero") == {"Bribe": 1, "rubies": 3}
    assert "empty" in await world.bob.do("character show", character="Stash")


async def test_a_potion_that_is_given_in_secret_can_be_drunk_and_is_not_on_the_open_sheet(world):
    await world.bob.do("power save", like="Healing potion")
    await world.bob.do("item add", name="2 healing potions")
    aside = world.thread(private=True)
    await world.gm.at(aside).do("encounter join", character="the party")
    await world.bob.at(aside).do("item give", name="healing potion", count=2, to="Hero")
    await world.gm.do("encounter join", character="the party")
    assert "otion" not in await world.bob.do("character show", character="Hero")
    await world.gm.do("wound add", who="Hero", value=2)
    await world.ann.do("power use", name="Healing potion")
    assert await world.ann.wounds("Hero") == ""
    await world.ann.choose("Healing potion", await world.ann.press("Sheet"))
    assert [power["name"] for power in (await sheet(world.bob, "Hero"))["powers"]] == ["Healing potion"]


async def test_a_secret_conditions_armor_is_in_no_meter_that_others_see(world):
    await world.gm.do("condition add", name="Blessed", who="Hero", armor=3, secret=True)
    await world.gm.do("encounter start", foe="Minion")
    stopped = await world.gm.do("damage", target="Hero", amount=5)
    assert "Something changes what the armor stops" in await world.bob.press("Why?", stopped)
    await world.gm.do("damage", target="Hero", amount=9)
    await world.gm.do("heal", target="Hero", amount=1)
    await world.gm.do("encounter end")
    seen = [*(str(post.stored.embeds) + str(post.stored.attachments) for post in world.bob.seen)]
    assert not [text for text in seen if "armor 6" in text or "🛡️" * 4 in text]
    assert await world.ann.wounds("Hero") == "8:8"


async def test_a_death_in_a_private_thread_leaves_no_gap_in_the_party(world):
    aside = world.thread(private=True)
    await world.ann.at(aside).do("encounter join")
    await world.ann.at(aside).do("character retire", how="dead")
    await end_session(world.gm)
    assert "Hero" in await world.gm.do("session start")
    await world.ann.join(name="Osk")
    await end_session(world.gm)
    assert "Hero" not in await world.gm.do("session start")


async def test_story_can_be_undone_after_someone_else_deletes_their_data(world):
    await world.gm.do("item add", name="Rope", character="Jalice")
    await world.gm.do("narrate", text="A tpyo.")
    await world.ann.press("Delete everything", await world.ann.do("privacy delete"))
    assert "tpyo" in await world.gm.do("undo")
    assert await items(world.bob, "Jalice") == {"Rope": 1}


async def test_what_foes_carried_outlasts_their_removal_and_the_next_fight(world):
    gm = world.gm
    for thing in ("Crown", "Key"):
        await gm.do("encounter start", foe="Minion")
        await gm.do("item add", name=thing, character="Minion")
        await world.ann.do("attack", KILL)
        if thing == "Crown":
            await gm.do("foe remove", foe="Minion")
        recap = await gm.do("encounter end")
    assert list(on_offer(await gm.press("Loot", recap))) == ["2 × Club 2", "Key", "Crown"]


@pytest.mark.parametrize("where", ["in a thread", "at no table"])
async def test_the_things_of_one_who_dies_elsewhere_can_be_offered(world, where):
    await (world.ann.at(world.thread()).do("encounter join") if "thread" in where else world.ann.do("encounter leave"))
    form = await world.gm.press("Loot", await world.ann.do("character retire", how="dead"))
    loot = await world.gm.submit(form, left=[on_offer(form)["Sword 4"]], **NO_MORE)
    await world.bob.press("Take Sword", loot)
    assert "Sword" not in await world.ann.press("Sheet")


async def test_the_gm_sees_the_sheet_of_anyone_in_the_campaign_in_private(world):
    await world.gm.do("item add", name="Amulet", character="Hero", secret=True)
    await world.ann.do("character retire", how="dead")
    shown = await world.gm.do("character show", character="Hero")
    assert shown.private
    assert "Amulet" in shown
    await world.bob.refused("character show", character="Hero")


async def test_an_owed_bad_thing_goes_along_from_thread_to_thread(world):
    async def debts(gm):
        return [thing["owed"] for thing in (await gm.export())["bad_things"]]

    await world.ann.do("check", (6, 7))
    await world.gm.choose("Owe it for later", await world.ann.press("Accept Bad Thing"))
    await end_session(world.gm)
    gm = world.gm.at(world.thread())
    await gm.press("Bring the party", await gm.do("session start"))
    assert await debts(gm) == [True]
    await gm.do("undo")
    assert (await debts(world.gm), await debts(gm)) == ([True], [])
    await gm.do("redo")
    assert "still hangs over Hero" in await end_session(gm)

    await gm.choose("Let it go", await gm.press("Bad Things…", await gm.press("GM…")))
    await world.gm.do("encounter join", character="the party")
    assert await debts(world.gm) == []


async def test_the_recap_counts_loot_that_was_kept_and_deaths_that_stand(world):
    await world.gm.press("GM: leave it", await offer(world.gm, "Crown"))
    for _ in range(2):
        await world.ann.press("Split", await offer(world.gm, "10 coins"))
    await world.ann.do("character retire", how="dead")
    await world.ann.do("character retire", how="back")
    file = await world.gm.export_file(what="campaign")
    recap = await end_session(world.gm)
    assert "Loot: coins ×20." in recap
    (elsewhere,) = world.another_server(world.gm)
    await import_file(elsewhere, file)
    moved = await end_session(elsewhere)
    assert not [each for each in (recap, moved) if "Died" in each or "Crown" in each]


async def test_a_fight_in_which_all_die_is_lost(world):
    await world.gm.do("encounter start", foe="Minion")
    for player in (world.ann, world.bob):
        await player.do("character retire", how="dead")
    await world.gm.do("encounter end")
    assert "lost in round 1" in await end_session(world.gm)


async def test_a_session_in_which_nothing_happened_begins_again(world):
    await world.gm.do("narrate", text="The mill stops.")
    await end_session(world.gm)
    await world.gm.do("session start")
    again = await world.gm.at(world.thread()).do("session start", title="The cellar")
    assert "Session 2: The cellar" in again
    assert "The mill stops." in again
    assert "Session 2: The cellar" in await end_session(world.gm)


async def test_a_recap_that_was_never_posted_is_asked_about(world):
    await world.ann.do("character lend", user=world.bob)
    draft = await world.gm.submit(await world.gm.press("Add a line…", await world.gm.do("session end")), line="Rain.")
    question = await world.gm.slash("session start")
    assert question.private
    assert "Rain." in await world.gm.press("Go ahead", question)
    assert "not yours" in await world.bob.refused("check", character="Hero")
    assert (await world.gm.press("Post it", draft)).private


async def test_an_old_draft_ends_no_later_session(world):
    old = await world.gm.do("session end")
    await end_session(world.gm)
    await world.gm.do("session start")
    assert (await world.gm.press("Post it", old)).private


async def test_a_campaigns_own_file_restores_those_at_its_other_tables(world):
    night = world.thread()
    await world.gm.at(night).do("encounter join", character="the party")
    file = await world.gm.export_file(what="campaign")
    await world.ann.at(night).do("item add", name="Ruby")
    question = await import_file(world.gm, file)
    assert "Hero" in question
    await world.gm.press("Replace", question)
    assert len((await world.gm.export(what="campaign"))["roster"]) == 2
    assert await items(world.gm.at(night), "Hero") == {}
    await world.gm.at(night).do("undo")
    assert await items(world.gm.at(night), "Hero") == {"Ruby": 1}


async def test_loot_in_gp_is_asked_about_beside_gold(world):
    await world.gm.do("item add", name="20 gold", character="the party")
    question = await offer(world.gm, "50 gp")
    await world.ann.press("Split", await world.gm.press(next(iter(question.buttons)), question))
    assert await items(world.ann, "Hero") == {"gold": 45}


async def test_a_better_sword_is_taken_beside_ones_own(world):
    form = await world.gm.press("Loot", await world.gm.press("GM…"))
    await world.ann.press("Take Sword", await world.gm.submit(form, **NO_MORE | {"weapons": "Sword 5"}))
    assert "Sword 4, Sword II 5" in await world.ann.press("Sheet")


async def test_putting_a_foe_back_keeps_later_work_on_its_plans(world):
    gm = world.gm
    await gm.do("bestiary save", name="Orc", fighting=1)
    await gm.do("plan save", name="Camp", foes="2 orcs")
    changed = await gm.do("bestiary save", name="Orc", fighting=3)
    await gm.do("plan save", name="Camp", foes="5 orcs, Troll")
    await gm.press("Put it back", changed)
    await gm.do("encounter start", plan="Camp")
    foes = [(each["name"], each["fighting"]) for each in (await gm.export())["combatants"] if each["side"] == "foes"]
    assert foes == [*((f"Orc {number}", 1) for number in range(1, 6)), ("Troll", 1)]


@pytest.mark.parametrize(
    ("options", "button", "names"),
    [
        ({"name": "2 minions"}, "Minion", ["Minion 1", "Minion 2"]),
        ({"name": "2 Rats", "weapons": "Bite 1"}, "2 × “Rats”", ["Rats 1", "Rats 2"]),
        ({"name": "Scorpions", "count": 2, "notes": "x"}, "Scorpion", ["Scorpion 1", "Scorpion 2"]),
    ],
)
async def test_a_count_or_a_plural_in_a_foes_name_is_asked_about(world, options, button, names):
    await world.gm.do("encounter start")
    await world.gm.press(button, await world.gm.slash("foe add", **options))
    foes = [each for each in (await world.gm.export())["combatants"] if each["side"] == "foes"]
    assert [each["name"] for each in foes if each["weapons"]] == names


async def test_a_bare_defense_after_the_foes_turn_is_asked_about(world):
    await world.gm.do("encounter start", foe="Troll")
    await world.gm.do("foe attack", foe="Troll", target="Hero")
    assert "No attack on Jalice is waiting" in await world.bob.slash("defend")


async def owe(gm, player):
    await player.do("check", (6, 7))
    await gm.choose("Owe it for later", await player.press("Accept Bad Thing"))


@pytest.mark.parametrize("in_a_thread", [False, True])
async def test_a_debt_follows_one_who_left_the_table_between_evenings(world, in_a_thread):
    first = world.thread() if in_a_thread else world.channel
    await world.gm.at(first).slash("encounter join", character="the party")
    await owe(world.gm.at(first), world.ann.at(first))
    await world.ann.at(first).do("encounter leave")
    ann = world.ann.at(world.thread())
    await ann.do("encounter join")
    assert len((await ann.export())["bad_things"]) == 1


async def test_only_a_debt_from_a_private_thread_is_a_secret(world):
    await owe(world.gm, world.ann)
    aside = world.thread(private=True)
    await world.gm.at(aside).do("encounter join", character="the party")
    await owe(world.gm.at(aside), world.bob.at(aside))
    await world.gm.do("encounter join", character="the party")
    assert [len((await each.export())["bad_things"]) for each in (world.gm, world.bob, world.ann)] == [2, 2, 1]


async def test_a_lasting_condition_from_a_private_thread_is_told_only_there(world):
    aside = world.thread(private=True)
    gm, ann = world.gm.at(aside), world.ann.at(aside)
    await ann.do("encounter join")
    await ann.do("check", (6, 7))
    assert "Rattled" in await gm.choose("Rattled", await ann.press("Accept Bad Thing"))
    await world.ann.do("encounter join")
    assert "Rattled" not in await world.bob.do("character show", character="Hero")


async def test_what_a_foe_carries_in_a_private_thread_can_be_looted(world):
    gm = world.gm.at(world.thread(private=True))
    await gm.do("encounter start", foe="Minion")
    await gm.do("item add", name="Key", character="Minion")
    await gm.do("damage", target="Minion", amount=12)
    assert "Key" in on_offer(await gm.press("Loot", await gm.do("encounter end")))


async def test_open_and_secret_gold_are_spent_together(world):
    await world.ann.do("item add", name="10 gold")
    await world.ann.do("item add", name="10 gold", secret=True)
    await world.ann.do("item use", name="15 gold")
    assert (await items(world.bob, "Hero"), await items(world.ann, "Hero")) == ({}, {"gold": 5})


async def test_an_old_13_of_one_who_is_elsewhere_says_so(world):
    card = await world.ann.do("check", (6, 7))
    await world.ann.at(world.thread()).do("encounter join")
    assert "Hero is at another table" in await world.ann.press("Accept Bad Thing", card)


async def test_a_debt_that_is_settled_in_a_thread_is_in_no_recap(world):
    await owe(world.gm, world.ann)
    await world.ann.do("encounter leave")
    gm = world.gm.at(world.thread())
    await world.ann.at(gm.channel).do("encounter join")
    await gm.choose("Let it go", await gm.press("Bad Things…", await gm.press("GM…")))
    assert "Bad Thing" not in await end_session(world.gm)


async def test_a_debt_waits_while_its_character_visits_another_campaign(world):
    await owe(world.gm, world.ann)
    visit = world.another_channel()
    await world.gm.at(visit).do("session start")
    for place, debts in ((visit, 0), (world.thread(), 1), (world.channel, 1)):
        await world.ann.at(place).do("encounter join")
        assert len((await world.gm.at(place).export())["bad_things"]) == debts


async def test_too_little_to_share_in_a_private_thread_stays_on_the_card(world):
    await world.eve.join(name="Osk")
    gm = world.gm.at(world.thread(private=True))
    await gm.do("encounter join", character="the party")
    assert "too little" in await gm.press("Split", await offer(gm, "2 rubies"))


async def test_a_debt_from_a_thread_outlasts_a_visit_and_stays_settled(world):
    first, second, visit = world.thread(), world.thread(), world.another_channel()
    await world.gm.at(visit).do("session start")
    await world.ann.at(first).do("encounter join")
    await owe(world.gm.at(first), world.ann.at(first))
    for place in (visit, second, world.channel):
        await world.ann.at(place).do("encounter join")
    await world.gm.choose("Let it go", await world.gm.press("Bad Things…", await world.gm.press("GM…")))
    await world.ann.do("encounter leave")
    await world.ann.at(first).do("encounter join")
    assert (await world.gm.at(first).export())["bad_things"] == []


async def test_redoing_a_campaigns_import_brings_its_roster_back(world):
    await world.gm.at(world.thread()).do("encounter join", character="the party")
    file = await world.gm.export_file(what="campaign")
    gm, *_ = world.another_server(world.gm, world.ann, world.bob)
    await import_file(gm, file)
    await gm.press("Redo", await gm.do("undo"))
    roster = (await gm.export(what="campaign"))["roster"]
    assert [each["character"]["name"] for each in roster] == ["Hero", "Jalice"]
