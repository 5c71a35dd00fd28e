import re
from functools import partial

import pytest

from bot.engine import quotas
from tests.harness import HERO
from u13core.odds import tuning

OGRE = {"name": "Ogre", "fighting": 1, "weapons": "Maul 5", "armor": "Hide 3", "safe_boxes": 6}


@pytest.fixture
async def cave(world, monkeypatch):
    """A party of one, and a plan with an ogre who fights like the scorpion. Tuning never runs out of time."""
    monkeypatch.setattr(tuning, "tune", partial(tuning.tune, seconds=600))
    await world.ann.join(**HERO)
    await world.gm.do("table gm", user=world.gm)
    await world.gm.do("bestiary save", **OGRE)
    await world.gm.do("plan save", name="Cave", foes="an ogre", hidden=True, notes="It fears *fire*, @everyone")
    return world


async def test_a_plan_is_forecast_in_private_with_no_encounter(cave):
    await cave.restart()
    before = await cave.dump()
    shown = await cave.gm.do("plan show", name="cav")
    assert shown.private
    for words in ("wins 96.8% (exact)", "Someone drops in 3.2%", "about 4 rounds", "Hero: 3.2%", r"fears \*fire\*"):
        assert words in shown
    assert (shown.posts[0].pictures, shown.pings, cave.dice.rolled, await cave.dump()) == (1, set(), 0, before)


async def test_the_forecast_takes_the_party_as_it_stands_and_ignores_a_running_fight(cave):
    await cave.gm.do("encounter start", foe="Dragon")
    assert "wins 96.8% (exact)" in await cave.gm.do("plan show", name="Cave")
    await cave.bob.join(**HERO | {"name": "Twin"})
    for amount in (4, 5, 6, 7):
        await cave.gm.do("damage", target="Twin", amount=amount)
    await cave.gm.do("plan save", name="Cave", foes="2 ogres")
    shown = await cave.gm.do("plan show", name="Cave")
    assert ("points, from" in shown, "Most at risk: Twin." in shown) == (True, True)


async def test_with_no_party_a_plan_is_shown_without_a_forecast(world):
    assert "/plan save" in await world.gm.refused("plan show", name="Cave")
    assert "0 plans" in await world.gm.do("plan list")
    shown = await world.gm.press("Forecast", await world.gm.do("plan save", name="Cave", foes="3 giant rats"))
    assert ("3 × Giant rat" in shown, "no fight to forecast" in shown) == (True, True)
    assert "no fight to forecast" in await world.gm.refused("plan tune", name="Cave")


async def test_a_plan_follows_its_entry_and_outlives_it(cave):
    assert "reaches these plans of yours, which keep their tuning: Cave." in await cave.gm.do(
        "bestiary save", name="Ogre", weapons="Fist 2"
    )
    assert "keep their own copy of it: Cave." in await cave.gm.do("bestiary delete", name="Ogre")
    assert "wins 99.6% (exact)" in await cave.gm.do("plan show", name="Cave")
    again = await cave.gm.do("plan save", name="cave", foes="2 ogres")
    assert all(words in again for words in ("2 × Ogre", "Fist 2", "fears", "arrive hidden"))


async def test_tuning_offers_changes_that_apply_once_and_can_be_taken_back(cave):
    assert "is easy already" in await cave.gm.do("plan tune", name="Cave", difficulty="easy")
    tuned = (await cave.gm.press("Make it fair", await cave.gm.do("plan show", name="Cave"))).posts[-1]
    wins = [float(win) for win in re.findall(r"wins ([\d.]+)% \(", tuned.plain)]
    assert (tuned.private, wins.pop(), len(wins)) == (True, 96.8, len(tuned.buttons))
    assert wins
    assert all(86 <= win <= 94 for win in wins)

    await cave.restart()
    applied = await cave.gm.press("Apply 1", tuned)
    assert f"wins {wins[0]}%" in await cave.gm.press("Forecast", applied)
    assert "has changed since" in await cave.gm.press("Apply 1", tuned)
    assert "Hide 3" in await cave.gm.do("bestiary show", name="Ogre")
    reverted = await cave.gm.press("Change it back", applied)
    assert "Changed the plan Cave back." in reverted
    assert "Change it back" not in reverted.buttons
    assert "wins 96.8%" in await cave.gm.do("plan show", name="Cave")

    await cave.gm.press("Apply 1", tuned)
    (foes, *_) = await cave.gm.complete("plan save", "foes", name="Cave")
    await cave.gm.do("plan save", name="Cave", foes=foes, notes="none")
    assert f"wins {wins[0]}%" in await cave.gm.do("plan show", name="Cave")
    assert "1 × Ogre (Agility +1, hidden)" in await cave.gm.do("plan save", name="Cave", foes="Ogre, Rat")


async def test_plans_are_private_until_shared_and_then_only_with_this_tables_gms(cave):
    gm, bob, elsewhere = cave.gm, cave.bob, cave.another_channel()
    await gm.do("table gm", user=bob, how="add as co-GM")
    await bob.at(elsewhere).do("table gm", user=bob)

    async def sees(person):
        plans, beasts = await person.complete("plan show", "name"), await person.complete("foe add", "name")
        assert ("Cave" in plans) == ("Ogre" in beasts) == ("Cave" in await person.do("plan list"))
        assert ("Cave" in plans) != (await person.slash("plan show", name="Cave")).refused
        return "Cave" in plans

    assert not await sees(bob)
    assert "Only the GM" in await cave.ann.refused("plan share")
    await gm.do("plan share")
    await cave.restart()
    assert [await sees(person) for person in (bob, cave.ann, bob.at(elsewhere))] == [True, False, False]
    assert "Ogre (shared with you)" in await bob.do("bestiary list")
    assert "only they can delete" in await bob.refused("plan delete", name="Cave")
    await bob.refused("bestiary delete", name="Ogre")
    await gm.do("plan share", on=False)
    assert not await sees(bob)
    await gm.do("plan share")
    await gm.do("table gm", how="remove")
    assert not await sees(bob)


async def test_tuning_a_shared_plan_makes_a_copy(cave):
    await cave.gm.do("table gm", user=cave.bob, how="add as co-GM")
    await cave.gm.do("plan share")
    assert "a changed copy" in await cave.bob.press("Apply 1", await cave.bob.do("plan tune", name="Cave"))
    assert "wins 96.8%" in await cave.gm.do("plan show", name="Cave")
    assert "wins 96.8%" not in await cave.bob.do("plan show", name="Cave")


async def test_tuning_shows_its_progress_and_the_offers_take_its_place(cave):
    await cave.gm.do("plan tune", name="Cave")
    assert any("Trying changes to Cave" in str(call.json) for call in cave.env.http_requests)
    assert "To make Cave fair" in cave.gm.seen[-1].plain
    assert not any("Trying" in post.text for post in cave.gm.seen)


async def test_deleting_by_part_of_a_name_asks_first(cave):
    assert "1 × Ogre" in await cave.gm.press("Delete", await cave.gm.do("plan delete", name="Ca"))
    assert await cave.sql("SELECT * FROM plans") == []


async def test_bad_plans_are_refused_and_store_nothing(cave, monkeypatch):
    before = await cave.sql("SELECT * FROM plans")
    assert "Did you mean Troll?" in await cave.gm.refused("plan save", name="Cave", foes="2 trols")
    assert "from 1 to 50 characters" in await cave.gm.refused("plan save", name="\u200b", foes="Rat")
    assert "no plan called “Crypt”" in await cave.gm.refused("plan show", name="Crypt")
    monkeypatch.setattr(quotas, "PLANS_EACH", 1)
    assert "limit is 1 plans" in await cave.gm.refused("plan save", name="Crypt", foes="Rat")
    monkeypatch.setattr(quotas, "PLANS_A_SERVER", 1)
    assert "plans on a server" in await cave.bob.refused("plan save", name="Crypt", foes="Rat")
    assert await cave.sql("SELECT * FROM plans") == before


async def test_a_list_of_foes_is_completed_at_its_end(cave):
    assert await cave.gm.complete("plan save", "foes", "3 giant rats, 2 og") == ["3 giant rats, 2 Ogre"]
    assert await cave.ann.complete("plan save", "foes", "og") == []


async def test_the_largest_plan_fits_and_a_long_list_has_pages(cave):
    names = [f"{letter * 49}*" for letter in "abcdefghij"]
    for name in names:
        await cave.gm.do("bestiary save", name=name, safe_boxes=0, weapons=", ".join(f"{n[:39]} 1" for n in names[:8]))
    for name in names[:6]:
        await cave.gm.do("plan save", name=name, foes=", ".join(names), notes="*" * 1000)
    assert "The party wins" in await cave.gm.do("plan show", name=names[0])
    assert "Page 2 of 2" in await cave.gm.press("Next", await cave.gm.do("plan list"))


async def test_a_plan_starts_as_one_undo_step_and_keeps_its_secrets(cave):
    await cave.gm.do("plan save", name="Cave", foes="an ogre, 2 rats")
    assert await cave.gm.complete("encounter start", "plan") == ["Cave"]
    started = await cave.gm.do("encounter start", plan="Cave")
    assert started.posts[0].private
    assert ("fears" in started, "Maul 5" in started) == (True, True)
    assert [each["name"] for each in (await cave.gm.export())["combatants"]] == ["Hero", "Ogre", "Rat 1", "Rat 2"]
    await cave.ann.do("log")
    seen = "".join(post.text for post in cave.ann.seen) + (await cave.ann.export_file()).decode()
    assert "Ogre" in seen
    assert not any(secret in seen for secret in ("fears", "Maul", "Cave"))
    await cave.gm.do("undo")
    after = await cave.gm.export()
    assert (after["encounter"], len(after["combatants"])) == (None, 1)


async def test_a_tuned_plan_moves_with_the_bestiary_and_is_erased_with_it(cave):
    await cave.gm.press("Apply 1", await cave.gm.do("plan tune", name="Cave"))
    (elsewhere,) = cave.another_server(cave.gm)
    await elsewhere.do("import", file=("bestiary.json", await cave.gm.export_file(what="bestiary")))
    (first, second) = await cave.sql("SELECT state FROM plans")
    assert first == second
    for gm in (cave.gm, elsewhere):
        asked = await gm.do("privacy delete")
        await gm.press(next(iter(asked.buttons)), asked)
    assert await cave.sql("SELECT * FROM plans") == []


async def test_a_forecast_at_an_empty_table_says_that_players_must_join(world):
    await world.gm.do("plan save", name="Den", foes="2 giant rats")
    assert "must first join" in await world.gm.do("plan show", name="Den")
    assert "must first join" in await world.gm.refused("plan tune", name="Den")


@pytest.mark.parametrize("foes", ["1d4 rats", "a dozen rats", "Troll, 2-3 giant rats", "a few minions"])
async def test_a_count_must_be_one_number(world, foes):
    assert "Say how many with one number" in await world.gm.refused("plan save", name="Den", foes=foes)


async def test_sharing_that_is_turned_off_in_a_thread_is_off_in_the_campaign(cave):
    await cave.gm.do("table gm", user=cave.bob, how="add as co-GM")
    await cave.gm.do("plan share")
    thread = cave.thread()
    assert "Cave" in await cave.bob.at(thread).do("plan list")
    await cave.gm.at(thread).do("plan share", on=False)
    assert "Cave" not in await cave.bob.at(thread).do("plan list")
    assert "Cave" not in await cave.bob.do("plan list")


async def test_only_so_much_is_shared(cave, monkeypatch):
    await cave.gm.do("table gm", user=cave.bob, how="add as co-GM")
    await cave.gm.do("plan share")
    for name in ("Adder", "Asp"):
        await cave.gm.do("bestiary save", name=name)
    monkeypatch.setitem(quotas.SHARED_WITH_EACH, "beasts", 1)
    assert re.findall(r"(\w+) \(shared with you\)", (await cave.bob.do("bestiary list")).plain) == ["Adder"]


async def test_tuning_offers_more_foes_or_fewer(world):
    await world.ann.join(**HERO)
    await world.gm.do("plan save", name="Bridge", foes="Minion")
    assert re.search(r"Minion: \d+ more \(1 → \d+\)", (await world.gm.do("plan tune", name="Bridge")).plain)
