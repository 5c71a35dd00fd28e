"""Sessions, speech, loot, secrets, loans and farewells, and a campaign that moves."""

import io
import json
import re

import pytest
from PIL import Image

from tests.flows.test_powers import import_file, sheet

KILL = (12, 11, 1, 12, 12)  # a hit with the bonus, and damage that drops a minion
NO_MORE = {"items": "", "weapons": "", "armor": ""}


async def items(person, name):
    return {item["name"]: item["count"] for item in (await sheet(person, name))["items"]}


async def end_session(gm):
    return await gm.press("Post it", await gm.do("session end"))


def on_offer(form):
    """The labels and values in the menus of the loot form."""
    fields = (each["component"] for each in form.form["components"])
    return {option["label"]: option["value"] for field in fields for option in field.get("options", ())}


def png(size=(2000, 1000)):
    Image.new("RGB", size, "teal").save(data := io.BytesIO(), "PNG")
    return data.getvalue()


async def all_a_player_can_ask_for(world, player):
    asked = [await player.slash("log", search=word) for word in ("a", "e", "the")]
    asked += [await player.slash("character show", character=name) for name in ("Hero", "Jalice", "Stash")]
    asked += [
        await player.slash(command) for command in ("log", "catchup", "export", "privacy export", "encounter show")
    ]
    asked += [await player.slash("log", download=True), await player.slash("export", what="campaign")]
    asked.append(await player.slash("item use", name="zzz", character="Hero"))
    files = [data.decode(errors="ignore") for each in asked for data in each.files.values()]
    offered = await player.complete("item use", "name", character="Hero")
    offered += await player.complete("condition remove", "name", who="Hero")
    return "\n".join([*(each.text for each in (*asked, *player.seen)), *files, *offered])


async def test_three_evenings(world, session):
    gm, ann, bob = world.gm, world.ann, world.bob

    # The first evening: a social scene, with secrets of every kind.
    await gm.do(
        "bestiary save", name="Reeve", skills="Persuasion level 77", notes="NOTES", portrait="https://a.org/r.png"
    )
    await gm.do("narrate", text="The mill has **stopped**.")
    spoken = await gm.do("say", text="Find my miller.", **{"as": "reeve"})
    assert "Reeve: Find my miller." in spoken
    assert "typed by gm" in spoken
    assert spoken.posts[0].stored.embeds[0]["thumbnail"]["url"] == "https://a.org/r.png"
    assert "against Reeve" in await ann.do("check", (12, 12, 9), skill="Persuasion", against="Reeve")
    await ann.do("check", (12, 12), skill="HUSHED", secret=True, say="WHISPERED")
    await gm.do("item add", name="AMULET", character="Hero", note="CURSED", secret=True)
    await gm.do("condition add", name="MARKED", who="Hero", secret=True)
    aside = world.thread(private=True)
    await gm.at(aside).do("narrate", text="The BETRAYAL is planned.")
    draft = await gm.do("session end")
    assert draft.private
    draft = await gm.submit(await gm.press("Add a line…", draft), line="The reeve pays well.")
    first = await gm.press("Post it", await gm.choose("Strike line 2", draft))
    assert ("stopped" in first, "Find my miller" in first, "pays well" in first) == (True, False, True)
    assert "Luckiest roll: Hero, at Persuasion" in first

    # The second, in a thread: a fight in two waves, with Jalice on loan, and loot.
    night = world.thread("night 2")
    gm, ann, bob = gm.at(night), ann.at(night), bob.at(night)
    previously = await gm.do("session start")
    assert "Session 2" in previously
    assert "pays well" in previously
    await gm.press("Bring the party", previously)
    await bob.do("character lend", user=ann)
    await gm.do("plan save", name="Cellar", foes="Minion", hidden=True, notes="PLANNED")
    await gm.do("encounter start", name="The mill", foe="Minion")
    await gm.do("item add", name="51 coins", character="Minion")
    await gm.do("foe add", plan="Cellar")
    await ann.do("attack", KILL, target="Minion")
    assert "only borrowed" in await ann.refused("character edit", character="Jalice", fighting=3)
    await ann.do("attack", (12, 11, 12, 12), target="Minion 2", character="Jalice")
    recap = await gm.do("encounter end")
    form = await gm.press("Loot", recap)
    carried = form.form["components"][0]["component"]["options"]
    assert [option["label"] for option in carried] == ["2 × Club 2", "51 × coins"]
    loot = await gm.submit(form, carried=[carried[1]["value"]], items="Ruby", weapons="", armor="")
    await bob.press("Take Ruby", loot)
    await ann.press("Split", loot)
    await gm.do("item add", name="XP", count=100, character="the party")
    assert await items(gm, "Jalice") == {"Ruby": 1, "coins": 25, "XP": 100}
    assert "coins ×1" in await ann.do("character show", character="stash")
    second = await end_session(gm)
    assert "The mill: won in round 1" in second
    assert "Loot: coins ×51 and Ruby" in second
    assert "not yours" in await ann.refused("check", character="Jalice")

    # The third: a death, and a replacement who takes what was left.
    await gm.do("session start")
    farewell = await gm.do("character retire", how="dead", character="Jalice")
    assert "Jalice is dead" in await bob.refused("rest")
    await bob.press("Scout", await bob.press("New character", farewell))
    form = await gm.press("Loot", farewell)
    await bob.press("Take Ruby", await gm.submit(form, left=[on_offer(form)["Ruby"]], **NO_MORE))
    assert await items(gm, "bob") == {"Ruby": 1}
    third = await end_session(gm)
    assert "Died: Jalice" in third

    everything = "\n".join([await all_a_player_can_ask_for(world, each) for each in (bob, world.bob)])
    for secret in ("NOTES", "77", "HUSHED", "WHISPERED", "AMULET", "CURSED", "MARKED", "BETRAYAL", "PLANNED"):
        assert secret not in re.sub(r"\d{5,}|\w{20,}|meter-\w+", "", everything)
    assert all("🎲" not in each.text and len(each.text) < 700 for each in (first, second, third, previously))
    assert "AMULET" in await ann.press("Sheet")

    story = (await gm.do("log", dice=False)).files["unlucky13-log.md"].decode()
    assert "# Session 3" in story
    assert "🎲" not in story

    # The whole campaign moves, and the private thread's story stays the GM's.
    file = await gm.export_file(what="campaign")
    new_gm, new_ann, new_bob = world.another_server(world.gm, world.ann, world.bob)
    await import_file(new_gm, file)
    assert await new_gm.export(what="campaign") == json.loads(file)
    assert "BETRAYAL" in await new_gm.do("log", search="planned")
    assert (await new_bob.slash("log", search="planned")).refused
    assert "Died: Jalice" in await new_gm.do("session start")
    assert "AMULET" in await new_ann.press("Sheet")
    await new_gm.do("undo")
    await new_gm.do("undo")
    assert (await new_gm.export(what="campaign"))["story"] == []


async def test_two_taps_at_once_take_one_thing(world, session):
    gm = world.gm
    loot = await gm.submit(await gm.press("Loot", await gm.press("GM…")), items="Ruby", weapons="", armor="")
    taps = await world.at_once(world.ann.press("Take Ruby", loot), world.bob.press("Take Ruby", loot))
    assert sorted(tap.refused for tap in taps) == [False, True]
    assert [await items(gm, name) for name in ("Hero", "Jalice")] in ([{"Ruby": 1}, {}], [{}, {"Ruby": 1}])
    await gm.do("undo")
    assert "Take Ruby" in loot.posts[0].buttons


async def test_the_stash_is_the_whole_campaigns_and_undo_never_doubles_it(world, session):
    night = world.thread()
    await world.gm.do("item add", name="3 torches", character="Stash")
    await world.ann.at(night).do("encounter join")
    await world.ann.at(night).do("item give", name="torch", character="stash", to="me")
    await world.restart()
    assert "torches ×2" in await world.bob.do("character show", character="Stash")
    assert "cannot be undone in full" in await world.gm.refused("undo")
    assert (await world.eve.slash("item use", name="torch", character="Stash")).refused


async def test_what_is_given_in_a_private_thread_is_secret_until_it_is_revealed(world, session):
    aside = world.thread(private=True)
    await world.ann.do("item add", name="10 gold")
    await world.ann.at(aside).do("encounter join")
    given = await world.gm.at(aside).do("item add", name="50 gold", character="Hero")
    assert "50" not in given.public[0].text
    await world.ann.do("encounter join")
    assert await items(world.bob, "Hero") == {"gold": 10}
    assert not (await world.ann.do("item use", name="20 gold")).public
    await world.ann.choose("gold", await world.ann.press("Sheet"))
    assert await items(world.bob, "Hero") == {"gold": 40}


async def test_a_borrower_plays_for_someone_away_but_reads_and_gives_nothing(world, session):
    ann, bob = world.ann, world.bob
    await ann.do("item add", name="Letter", secret=True)
    await ann.do("item add", name="Torch")
    await ann.do("table away")
    await world.gm.do("encounter start", foe="Minion")
    lent = await world.gm.do("character lend", user=bob, character="Hero")
    await world.gm.do("foe attack", foe="Minion", target="Hero")
    await bob.press("Defend", rolls=(12, 9))
    assert "Letter" not in await bob.choose("Hero", await bob.press("Sheet", world.board))
    assert "They have Torch." in await bob.refused("item use", name="Letter", character="Hero")
    for command, options in [("item give", {"name": "Torch", "to": "Jalice"}), ("character delete", {})]:
        assert "only borrowed" in await bob.refused(command, character="Hero", **options)
    await ann.press("End the loan", lent)
    assert "not yours" in await bob.refused("attack", character="Hero")


async def test_a_foe_and_an_ally_change_sides(world, session):
    await world.gm.do("encounter start", foe="Minion", count=2, hidden=True)
    await world.gm.press("Foes attack")
    assert "goes over to the party" in await world.gm.do("foe edit", foe="Minion 1", ally=True)
    assert len((await world.gm.export())["encounter"]["attacks"]) == 1
    assert "turns against the party" in await world.gm.do("foe edit", foe="Minion 1", ally=False)
    await import_file(world.gm.at(world.another_channel()), await world.gm.export_file())


async def test_the_gm_asks_for_a_check_against_a_bestiary_entry_whose_level_stays_secret(world, session):
    await world.gm.do("bestiary save", name="Reeve", skills="Persuasion level 77")
    assert "no one" in await world.ann.refused("check", skill="Persuasion", against="Reeve")
    asked = await world.gm.do("ask", skill="Persuasion", against="Reeve", who="Hero")
    await world.ann.press("Roll", asked, rolls=(6, 7, 12))
    await world.ann.press("Accept Bad Thing")
    assert "77" not in re.sub(
        r"\d{5,}", "", json.dumps(await world.ann.export()) + (await world.ann.press("Why?")).text
    )


async def test_a_picture_is_the_bots_own_copy_through_undo_export_and_deletion(world, session):
    gm = world.gm
    assert "not a picture" in await gm.refused("narrate", text="A map", image=("map.png", b"text"))
    told = await gm.do("narrate", text="A map ||of the trap||", image=("map.png", png()))
    assert Image.open(io.BytesIO(told.files["scene.webp"])).size == (1280, 640)
    assert "trap" not in told.posts[0].stored.attachments[0]["description"]
    await gm.do("undo")
    await world.restart()
    await gm.do("redo")
    assert told.posts[0].files
    there, *_ = world.another_server(gm, world.ann, world.bob)
    await import_file(there, await gm.export_file(what="campaign"))
    found = await there.do("log", search="MAP")
    assert (await there.choose(found.options[0], found)).files == told.files
    await gm.press("Delete everything", await gm.do("privacy delete"))
    assert await world.sql("SELECT count(*) FROM pictures") == [(0,)]
    assert not await world.sql("SELECT 1 FROM log WHERE events LIKE '%A map%'")


async def test_deleting_a_player_takes_them_out_of_recaps_and_loans(world, session):
    await world.ann.do("say", text="Farewell")
    await world.bob.do("character lend", user=world.ann)
    await world.ann.do("character retire", how="retired")
    await end_session(world.gm)
    await world.gm.do("session start")
    await world.bob.do("character lend", user=world.ann)
    await world.ann.press("Delete everything", await world.ann.do("privacy delete"))
    stored = str([await world.sql("SELECT events FROM log"), await world.dump()])
    assert not any(trace in stored for trace in ("Hero", "Farewell", str(world.ann.id)))
    assert "Jalice" in stored
    assert "Session 2" in await world.gm.do("log")


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("See https://a.org/a_b_c.", "See <https://a.org/a_b_c>."),
        ("[safe](https://evil.org)", "\\[safe\\](<https://evil.org>)"),
        ("https://bank.org@evil.org", "https:\u200b//bank.org@\u200bevil.org"),
        ("🎲 12, 12 = **24**", "🎲 12, 12 = \\*\\*24\\*\\*"),
    ],
)
async def test_speech_keeps_plain_links_and_hides_none(world, session, typed, shown):
    assert shown in (await world.ann.do("say", text=typed)).text


async def test_a_recap_is_posted_only_as_the_gm_saw_it(world, session):
    draft = await world.gm.do("session end")
    await world.gm.do("narrate", text="One more thing.")
    again = await world.gm.press("Post it", draft)
    assert again.private
    assert "One more thing" in await world.gm.press("Post it", again)
    assert "has ended" in await world.gm.refused("session end")
    await world.gm.do("undo")
    assert "One more thing" in await world.gm.do("session end")


async def test_a_player_needs_no_command(world, session):
    ann = world.ann
    await world.gm.do("wound add", who="Hero", value=5)

    async def panel(label):
        return await ann.press(label, await ann.press("Sheet"))

    assert "checks Stealth" in await ann.choose("Stealth", await panel("Check…"), rolls=(9, 9))
    await ann.submit(await ann.press("Add…", await panel("Items…")), name="3 torches", note="Tarred")
    await ann.choose("Use 1 × torches", await panel("Items…"))
    form = await ann.press("Give…", await panel("Items…"))
    thing, to = (
        [field["component"]["options"][place]["value"]]
        for field, place in zip(form.form["components"], (-1, 0), strict=False)
    )
    await ann.submit(form, thing=thing, to=to, count="2")
    assert (await sheet(ann, "Jalice"))["items"] == [{"name": "torches", "count": 2, "note": "Tarred", "secret": False}]
    assert "drops Shield" in await ann.choose("Drop Shield", await panel("Items…"))
    assert "Stun is saved" in await ann.choose("Stun", await panel("Powers…"))
    assert (await panel("Treat wounds")).options
    assert (await panel("Edit")).form


async def test_the_gm_runs_an_evening_from_the_gm_button(world, session):
    gm = world.gm

    async def errand(label, **answers):
        return await gm.submit(await gm.press(label, await gm.press("GM…")), **answers)

    assert "📖 Dusk falls." in await errand("Narrate…", text="Dusk falls.", speaker="")
    assert "Roll" in (await errand("Ask for a check…", skill="Stealth", difficulty="")).buttons
    assert "Jalice gains 5 × XP" in await errand("Give to all…", name="5 XP", note="")
    await errand("Start a fight…", foes=["foe:Minion"], count="2")
    await errand("Add foes…", foes=["foe:Troll"], count="")
    assert "Troll" in world.board.text


async def test_the_notes_on_a_sheets_items_have_a_limit(world, session):
    for name in ("Map", "Key", "Ring", "Book", "Seal"):
        await world.ann.do("item add", name=name, note="x" * 200)
    assert "1,000 characters long in all" in await world.ann.refused("item add", name="Coin", note="x")
