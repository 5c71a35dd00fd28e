import json

from tests.exchange.tables import FIXTURES
from tests.harness import HERO, JALICE


def upload(data, name="table.json"):
    return {"file": (name, data)}


async def fight_in_progress(world):
    await world.scorpion_fight(hidden=True)
    await world.bob.join(**JALICE)
    await world.gm.do("damage", target="Hero", amount=5)
    await world.gm.do("foe attack", foe="Scorpion", target="Jalice", weapon="Stinger")
    await world.ann.do("attack", rolls=[1, 6, 7])
    return await world.gm.export_file()


async def test_a_fight_goes_on_on_another_server(world):
    data = await fight_in_progress(world)
    gm, ann, bob = world.another_server(world.gm, world.ann, world.bob)
    imported = await gm.do("import", **upload(data))
    assert "Added: Hero, Jalice" in imported
    assert await gm.export_file() == data
    assert len(world.boards(gm.channel)) == 1
    assert "Stinger" not in "".join(post.text for post in ann.seen)
    assert (await bob.press("Accept Bad Thing", imported)).refused
    await ann.press("Accept Bad Thing", imported, rolls=[5, 6])
    await bob.press("Defend", imported, rolls=[9, 9, 9])
    assert (await gm.wounds("Scorpion"), await world.gm.wounds("Scorpion")) == ("5:5", "")


async def test_an_import_can_be_undone_with_the_characters_it_made(world):
    data = await fight_in_progress(world)
    gm, ann = world.another_server(world.gm, world.ann)
    await gm.do("import", **upload(data))
    await gm.do("undo")
    assert "no character" in await ann.refused("character list")
    await gm.do("redo")
    assert await gm.export_file() == data


async def test_replacing_a_table_asks_first(world):
    data = await fight_in_progress(world)
    await world.gm.do("damage", target="Hero, Scorpion", amount=6)
    assert "Only the GM" in await world.ann.refused("import", **upload(data))
    before = await world.dump()
    asked = await world.gm.do("import", **upload(data))
    assert "would replace this table and its encounter" in asked
    assert await world.dump() == before
    await world.restart()
    done = await world.gm.press("Replace", asked)
    assert "Replaced: this table and its encounter, Hero" in done
    assert (await world.gm.wounds("Hero"), await world.gm.wounds("Scorpion")) == ("5:5", "")


async def test_the_question_is_void_once_the_table_has_changed(world):
    asked = await world.gm.do("import", **upload(await fight_in_progress(world)))
    await world.gm.do("encounter next")
    assert "has changed since" in await world.gm.press("Replace", asked)


async def test_an_import_cannot_seat_someone_elses_character(world):
    data = await fight_in_progress(world)
    thief = world.eve.at(world.another_channel())
    assert "the file's one is Hero 2" in await thief.do("import", **upload(data))
    await thief.do("damage", target="Hero 2", amount=12)
    assert await world.gm.wounds("Hero") == "5:5"
    assert "no character" in await thief.refused("character list")


async def test_a_players_export_of_hidden_foes_is_refused_with_the_fix(world):
    await fight_in_progress(world)
    assert "GM" in await world.ann.at(world.another_channel()).refused(
        "import", **upload(await world.ann.export_file())
    )


async def test_characters_travel_alone_and_become_the_importers(world):
    await world.ann.do("character create", **HERO)
    await world.ann.do("damage", target="Hero", amount=7)
    data = await world.ann.export_file(what="characters")
    assert "Added: Hero" in await world.bob.do("import", **upload(data))
    assert await world.bob.export_file(what="characters") == data
    assert "unchanged: Hero" in await world.bob.do("import", **upload(data))
    await world.bob.do("character edit", fighting=3)
    asked = await world.bob.do("import", **upload(data))
    assert "Replaced: Hero" in await world.bob.press("Replace", asked)
    assert await world.bob.export_file(what="characters") == data


async def test_an_import_is_all_or_nothing(world, monkeypatch):
    await world.ann.do("character create", **HERO)
    await world.ann.do("character create", **JALICE)
    data = await world.ann.export_file(what="characters")
    monkeypatch.setattr("bot.engine.quotas.CHARACTERS_EACH", 1)
    assert "The limit is 1" in await world.bob.refused("import", **upload(data))


async def test_a_bestiary_comes_from_a_spreadsheet_and_travels_as_json(world):
    sheet = "My foes\n\nNAME;Safe Boxes;weapons\nGoule;5,0;Griffes 3\nÉpouvantail;0;\n".encode("cp1252")
    assert "Added: Goule, Épouvantail" in await world.gm.press(
        "Import", await world.gm.slash("import", **upload(sheet, "foes.csv"))
    )
    data = await world.gm.export_file(what="bestiary")
    await world.bob.do("bestiary save", name="goule")
    await world.bob.press("Replace", await world.bob.do("import", **upload(data)))
    assert await world.bob.export_file(what="bestiary") == data


async def test_bad_files_are_refused_with_the_cause(world):
    assert "Row 3" in (await world.gm.refused("import", **upload(b"Name,Fighting\nA,1\nB,lots", "a.csv"))).text.title()
    assert "CSV" in await world.gm.refused("import", **upload(b"PK\x03\x04" + bytes(40), "foes.xlsx"))
    assert "over 4 MB" in await world.gm.refused("import", **upload(bytes(5 * 2**20)))
    await world.gm.refused("import", **upload(b"[" * 100_000))


async def test_a_gm_moves_a_game_to_another_channel_with_the_same_characters(world):
    data = await fight_in_progress(world)
    moved = world.gm.at(world.another_channel())
    asked = await moved.do("import", **upload(data))
    assert "Hero's place in a running fight" in asked
    assert "unchanged: Hero, Jalice" in await moved.press("Replace", asked)
    assert await moved.export_file() == data
    await moved.do("undo")
    assert "You have 1 character" in await world.ann.do("character list")


async def test_a_gm_sees_what_an_import_changed_and_a_character_keeps_a_human_meter(world):
    await world.scorpion_fight()
    export = await world.ann.export(what="characters")
    await world.gm.do("damage", target="Hero", amount=5)
    export["characters"][0]["fighting"] = 9
    done = await world.ann.press("Replace", await world.ann.do("import", **upload(json.dumps(export).encode())))
    assert "Fighting 1 → 9; Wounds 5 → none" in done.public[0].plain
    export["characters"][0]["safe_boxes"] = 19
    assert "11 plain safe boxes" in await world.ann.refused("import", **upload(json.dumps(export).encode()))


async def test_an_import_cannot_use_up_someone_elses_allowance(world, monkeypatch):
    data = await fight_in_progress(world)
    monkeypatch.setattr("bot.engine.quotas.CHARACTERS_EACH_BY_IMPORT", 1)
    assert "The limit is 1" in await world.eve.at(world.another_channel()).refused("import", **upload(data))


async def test_replace_takes_nothing_that_the_question_did_not_name(world):
    await world.gm.do("bestiary save", name="Orc", fighting=1)
    asked = await world.gm.do("import", **upload(b"Name,Fighting\nOrc,2\nElf,1", "foes.csv"))
    await world.gm.do("bestiary save", name="Elf", fighting=5)
    before = await world.dump()
    assert "has changed since" in await world.gm.press("Replace", asked)
    assert await world.dump() == before

    await world.ann.do("character create", **HERO)
    data = await world.ann.export_file(what="characters")
    await world.ann.do("character edit", fighting=2)
    asked = await world.ann.do("import", **upload(data))
    await world.ann.do("character edit", agility=2)
    assert "has changed since" in await world.ann.press("Replace", asked)


async def test_an_import_asks_before_it_replaces_a_tables_settings(world):
    await world.gm.do("encounter start")
    await world.gm.do("encounter end")
    data = await world.gm.export_file()
    await world.gm.do("table settings", doubles=True)
    asked = await world.gm.do("import", **upload(data))
    assert "would replace this table's settings" in asked
    assert "has the file's settings now" in await world.gm.press("Replace", asked)
    assert await world.gm.export_file() == data


async def test_importing_again_makes_no_further_copy_of_a_character(world):
    data = await fight_in_progress(world)
    other = world.eve.at(world.another_channel())
    await other.do("import", **upload(data))
    assert "unchanged: Hero 2, Jalice 2" in await other.press("Replace", await other.do("import", **upload(data)))
    assert "You have 2 characters" in await world.ann.do("character list")


async def test_only_an_export_that_can_be_imported_says_so(world):
    await fight_in_progress(world)
    assert "/import reads it back" in await world.gm.do("export")
    told = await world.ann.do("export")
    assert "only for reading" in told
    assert "/import" not in told


async def test_a_workbook_is_imported_and_asks_before_it_replaces(world):
    await world.gm.do("bestiary save", name="Star spawn")
    asked = await world.gm.do("import", **upload((FIXTURES / "bestiary.xlsx").read_bytes(), "foes.xlsx"))
    assert "Replaced: Star spawn" in await world.gm.press("Replace", asked)
    assert len((await world.gm.export(what="bestiary"))["beasts"]) == 5


async def test_an_old_files_hidden_ally_is_imported_in_the_open_and_the_importer_is_told(world):
    old = {"format": "unlucky13", "version": 1, "kind": "bestiary"}
    old["beasts"] = [{"name": "Spy", "ally": True, "hidden": True}]
    assert "no longer hidden" in await world.gm.do("import", **upload(json.dumps(old).encode()))
    assert (await world.gm.export(what="bestiary"))["beasts"][0]["hidden"] is False
    assert "cannot be hidden" in await world.gm.refused("import", **upload(b"Name,Ally,Hidden\nSpy,x,x", "a.csv"))


async def test_a_large_export_is_written_tight_and_one_too_large_to_import_says_so(world, monkeypatch):
    await world.gm.do("bestiary save", name="Orc", weapons="Axe 3")
    roomy = await world.gm.export_file(what="bestiary")
    monkeypatch.setattr("bot.exchange.writing.MAX_BYTES", len(roomy) - 1)
    tight = await world.gm.export_file(what="bestiary")
    assert (json.loads(tight), len(tight) < len(roomy)) == (json.loads(roomy), True)
    monkeypatch.setattr("bot.exchange.limits.MAX_BYTES", len(tight) - 1)
    assert "too large for /import" in await world.gm.do("export", what="bestiary")


async def test_plans_travel_with_the_bestiary(world):
    await world.gm.do("plan save", name="Cellar", foes="3 giant rats", notes="Dark")
    data = await world.gm.export_file(what="bestiary")
    assert "Added: the plan Cellar" in await world.bob.do("import", **upload(data))
    assert await world.bob.export_file(what="bestiary") == data
    await world.bob.do("plan save", name="Cellar", foes="Troll")
    asked = await world.bob.do("import", **upload(data))
    assert "would replace the plan Cellar" in asked
    await world.bob.press("Replace", asked)
    assert await world.bob.export_file(what="bestiary") == data


async def test_a_plan_follows_an_entry_that_an_import_replaces(world):
    await world.gm.do("bestiary save", name="Orc", fighting=1)
    await world.gm.do("plan save", name="Camp", foes="2 Orc")
    await world.gm.press("Replace", await world.gm.do("import", **upload(b"Name,Fighting\nOrc,3", "foes.csv")))
    assert (await world.gm.export(what="bestiary"))["plans"][0]["foes"][0]["beast"]["fighting"] == 3


async def test_a_file_that_is_not_unicode_shows_its_doubtful_names_and_waits_for_import(world):
    data = "Name,Fighting\nOld Müller,1\nBête du Gévaudan,2\nOrc,0".encode("cp1252")
    preview = await world.gm.refused("import", **upload(data, "foes.csv"))
    assert ("“Old Müller”" in preview, "Orc" in preview) == (True, False)
    await world.restart()
    assert "Added: Old Müller, Bête du Gévaudan, Orc" in await world.gm.press("Import", preview)


async def test_replacing_a_table_puts_its_players_sheets_back_too_in_one_step(world):
    await world.scorpion_fight()
    await world.ann.do("item add", name="Arrows", count=5)
    saved = await world.gm.export_file()
    await world.ann.do("item use", name="Arrows", count=2)
    await world.gm.do("damage", target="Hero", amount=7)
    later = await world.gm.export()
    asked = await world.gm.do("import", **upload(saved))
    assert "this table and its encounter and Hero" in asked
    await world.gm.press("Replace", asked)
    (hero,) = (await world.ann.export(what="characters"))["characters"]
    assert (hero["wounds"], hero["items"]) == ([], [{"name": "Arrows", "count": 5, "note": "", "secret": False}])
    await world.gm.do("undo")
    assert await world.gm.export() == later
