"""What people type in their own language means what its English would."""

import pytest

from tests.flows.test_campaign_memory import items
from tests.flows.test_characters import blanks
from tests.flows.test_powers import sheet
from tests.harness import HERO


async def speaker(world, locale):
    await world.gm.do("session start")
    await world.ann.join(**HERO)
    world.locales[world.ann.id] = locale
    return world.ann


@pytest.mark.parametrize(
    ("option", "typed", "meant"),
    [
        ("armor", "Leder 2, Schild 1 (RW 3)", [("Leder", 2), ("Schild", 1)]),
        ("armor", "**Rüstung:** Leder 2, Schild 1 (RW 3)", [("Leder", 2), ("Schild", 1)]),
        ("armor", "Armure : Cuir 2, Bouclier 1 (total 3)", [("Cuir", 2), ("Bouclier", 1)]),
        ("armor", "Cuero 2 con escudo 1", [("Cuero", 2), ("escudo", 1)]),
        ("armor", "sem armadura", []),
        ("weapons", "Schwert (WW 4)", [("Schwert", 4)]),
        ("weapons", "Épée (valeur 4) ou hache 3", [("Épée", 4), ("hache", 3)]),
        ("weapons", "Pistola masiva y daga 1", [("Pistola", 0), ("daga", 1)]),
        ("weapons", '"Modell RW 3" 4', [("Modell RW 3", 4)]),
        ("skills", "Erste Hilfe Meister und Heimlichkeit Lehrling", [("First Aid", 3), ("Stealth", 1)]),
        ("weapons", "Sword of Valor 4", [("Sword of Valor", 4)]),
        ("skills", "Valor 1 Con Artist 2", [("Valor", 1), ("Con Artist", 2)]),
        ("skills", "Erste Hilfe Stufe 2", [("First Aid", 2)]),
        ("skills", "Sigilo menos 1, Magia nivel 2", [("Stealth", -1), ("Magic", 2)]),
    ],
)
async def test_a_list(world, option, typed, meant):
    await world.ann.join(name="Osk", **{option: typed})
    entries = (await sheet(world.ann, "Osk"))[option]
    assert [(each["name"], each.get("value", each.get("level"))) for each in entries] == meant


@pytest.mark.parametrize(
    ("locale", "typed"),
    [
        ("de", "zwölf Bolzen"),
        ("fr", "deux cents pièces d'or"),
        ("pt-BR", "vinte e cinco virotes"),
        ("es-ES", "2 sogas y veinte flechas"),
    ],
)
async def test_a_large_count_in_words_is_asked_for_in_digits(world, locale, typed):
    assert "25" in await (await speaker(world, locale)).refused("item add", name=typed)


@pytest.mark.parametrize(
    ("locale", "gained", "name", "spent"),
    [
        ("es-ES", "una carta vieja", "carta vieja", "la carta vieja"),
        ("de", "ein Paar Stiefel", "Paar Stiefel", "das Paar Stiefel"),
        ("fr", "une épée rouillée", "épée rouillée", "l'épée rouillée"),
        ("es-ES", "Espada de los mil soles", "Espada de los mil soles", "espada de los mil soles"),
    ],
)
async def test_an_article_is_no_part_of_a_name(world, locale, gained, name, spent):
    ann = await speaker(world, locale)
    await ann.do("item add", name=gained)
    assert await items(ann, "Hero") == {name: 1}
    await ann.do("item use", name=spent)
    assert await items(ann, "Hero") == {}


@pytest.mark.parametrize(("cost", "gained"), [("Heiltrank", "2 Heiltränke"), ("Manatrank", "2 Manatränke")])
async def test_a_power_finds_its_item_whoever_presses(world, cost, gained):
    ann = await speaker(world, "de")
    await ann.do("power save", name="Schluck", heal=2, cost=cost)
    await ann.do("item add", name=gained)
    await world.gm.do("wound add", who="Hero", value=2)
    await world.gm.do("power use", name="Schluck", character="Hero")
    assert await items(world.gm, "Hero") == {cost: 1}


async def test_a_slip_in_a_translated_skill_is_asked_about(world):
    ann = await speaker(world, "de")
    await ann.do("character skill", name="Heimlichkeit", level=2)
    await ann.press("Heimlichkeit", await ann.slash("check", skill="Heimlichket"), rolls=(9, 9, 9))
    assert "Gewandtheit 1" in (await ann.slash("character edit", skills="Gewandheit 1")).buttons


async def test_a_built_in_skill_needs_no_quotes(world):
    world.locales[world.bob.id] = "fr"
    kits = await world.bob.slash("encounter join")
    assert "Agilité" in kits
    assert '"' not in kits.text


async def test_another_games_monster_is_refused_in_german_too(world):
    world.locales[world.gm.id] = "de"
    assert (await world.gm.slash("import", file=("m.csv", b"Name;TP;RK;HG\nOrk;15;13;1\n"))).refused
    faulty = await world.gm.slash("import", file=("m.csv", "Name;Kämpfen\nOrk;viel\n".encode()))
    assert "Kämpfen" in faulty


async def test_words_only_has_words_for_successes(world):
    await world.gm.do("session start")
    await world.gm.do("table settings", words_only=True)
    assert "[3, 7 success, 1 failure]" in await world.ann.do("roll", (3, 7, 1), dice="3d10>=7f1")


async def test_a_skill_of_ones_own_keeps_a_name_that_is_a_built_in_skills_in_another_language(world):
    ann = await speaker(world, "en-US")
    await ann.do("character edit", skills='"Combat" 3, Stealth 1, "Sigilo" 2')
    assert "Combat 3" in await ann.press("Why?", await ann.do("check", (9, 9, 9), skill="Combat"))
    assert "Sigilo 2" in await ann.press("Why?", await ann.do("check", (9, 9, 9), skill="sigilo"))
    await ann.do("character skill", name="Combat", level=2)
    form = await ann.do("character edit")
    await ann.submit(form, **blanks(form) | {"name": "Heroine"})
    stored = await sheet(ann, "Heroine")
    assert stored["fighting"] == 1
    assert {each["name"]: each["level"] for each in stored["skills"]} == {"Combat": 2, "Stealth": 1, "Sigilo": 2}
