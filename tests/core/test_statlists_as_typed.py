"""Lists as people type them, routines, the form's levels, and whatever the bot prints, read back."""

import random
import re
from dataclasses import replace
from pathlib import Path

import pytest

from bot.features.sheets.actions.stats import Stats, read_levels, read_number
from bot.ui import meters
from bot.ui.words import say
from u13core import statlists
from u13core.combatant import Armor, Sheet, Skill, Weapon
from u13core.errors import RuleError, Unclear
from u13core.names import tidy

LISTS = (Path(__file__).parents[1] / "fixtures/typed_lists.tsv").read_text(encoding="utf-8").splitlines()
ROWS = [line.split("\t") for line in LISTS if not line.startswith("#")]


def shown(entry):
    flags = [flag for flag in ("major", "area", "dropped") if getattr(entry, flag, False)]
    return " ".join((f"{entry.name}={entry.level if isinstance(entry, Skill) else entry.value}", *flags))


@pytest.mark.parametrize("row", ROWS, ids=[row[1] for row in ROWS])
def test_a_list_is_read_as_meant_asked_about_or_refused(row):
    kind, typed, expected = row
    read, text = getattr(statlists, f"read_{kind}"), typed.replace("\\n", "\n")
    try:
        found = " | ".join(map(shown, read(text))) or "nothing"
    except Unclear as unclear:
        found = f"asked: {' | '.join(reading.text for reading in unclear.readings)}"
    except RuleError as error:
        found = f"refused: {error.phrase.key}"
    assert found == expected


@pytest.mark.parametrize(
    "text",
    [
        *("2 -1", "2,-1", "+2 / −1", "2 and -1", "journeyman inept", "Journeyman, -1", "F 2, A -1", "F2 A-1"),
        *(
            "Fighting 2, Agilty -1",
            "agi -1 fight 2",
            "Figthing: journeyman; AGL: inept",
            "Fighting **2** · Agility **-1**",
        ),
    ],
)
def test_the_forms_levels_are_fighting_and_agility(text):
    assert set(read_levels(text)) == {Skill("Fighting", 2), Skill("Agility", -1)}


def test_the_forms_levels_may_be_one_or_have_others_after_both():
    assert read_levels("Agilty 2") == (Skill("Agility", 2),)
    assert [skill.name for skill in read_levels("Lighting 3, Fighting 1, A 0")] == ["Lighting", "Fighting", "Agility"]


@pytest.mark.parametrize("text", ["Str 2, Dex 1", "Fighting 1, Dex 2"])
def test_another_name_among_the_forms_levels_is_asked_about(text):
    with pytest.raises(RuleError, match="neither fighting nor agility"):
        read_levels(text)


def test_a_level_may_be_named_but_a_count_may_not():
    assert [read_number(text, "Fighting") for text in ("Inept", " master ", "minus 1", "")] == [-1, 3, -1, None]
    for low, high in ((1, 99), (-1, 1)):
        with pytest.raises(RuleError, match="number out of range"):
            read_number("master", "The rounds", low, high)


@pytest.mark.parametrize(
    "text",
    [
        *("Claw, Claw, Bite", "2 claws, bite", "Claw x2; bite", "2x claw + a bite", "two claws and a bite."),
        *("claw/claw/bite", "claw (x2), bite", "claw twice then bite", "Claw\nClaw\nBite", '"claw", claw, "Bite"'),
    ],
)
def test_a_routine_names_the_sheets_weapons(text):
    weapons = (Weapon("Claw", 2), Weapon("Bite", 3))
    assert Stats(attacks=text).read(Sheet("Bear", weapons=weapons)) == {"attacks": ("Claw", "Claw", "Bite")}


def test_a_weapons_own_name_wins_over_a_count():
    stats = Stats(weapons="2 handed sword 5, Tooth and nail 1", attacks="2 handed sword, tooth and nail").read()
    assert stats["attacks"] == ("2 handed sword", "Tooth and nail")


def test_none_clears_a_routine_notes_and_a_portrait():
    assert Stats(attacks="none", notes="None", portrait=" none ").read() == {"attacks": (), "notes": "", "portrait": ""}


PIECES = [
    *' ,;:"“”()[]+-./x*~\\_=#·|@ 12剣',
    "45",
    "Axe",
    "major",
    "area",
    "dropped",
    "AV",
    "wv",
    "none",
    "total",
    "and",
]
PIECES += ["d6", "level", "gauge", "master", "1st aid", "Armor", "Weapons:", "AC", "w/", "minus", "s", "**", "~~", "Mk"]


def any_sheet(chance):
    def some(make):
        names = (tidy("".join(chance.choices(PIECES, k=chance.randint(1, 5)))) for _ in range(chance.randint(0, 3)))
        return tuple(make(name or "Axe", chance.choice((0, 1, 2, 3, 13, 45))) for name in names)

    return Sheet(
        "Anyone",
        chance.randint(-99, 99),
        chance.randint(-1, 3),
        some(lambda name, value: Weapon(name, value, *(chance.random() < 0.3 for _ in range(3)))),
        some(lambda name, value: Armor(name, value, chance.random() < 0.3)),
        some(lambda name, level: Skill(name, chance.choice((level, -level)))),
    )


def as_displayed(markdown):
    return re.sub(r"\\(.)|\*\*|~~", lambda found: found[1] or "", markdown)


@pytest.mark.parametrize("copied", [str, as_displayed])
def test_whatever_a_sheet_prints_reads_back(copied):
    chance = random.Random(13)
    for _ in range(400):
        sheet = any_sheet(chance)
        levels, *lines = meters.stats(sheet)
        assert read_levels(copied(levels)) == sheet.all_skills[:2]
        printed = {line.strip("*").partition(":")[0]: copied(line) for line in lines}
        assert statlists.read_weapons(printed["Weapons"]) == sheet.weapons
        assert statlists.read_armor(printed["Armor"]) == sheet.armor
        assert statlists.read_skills(printed.get("Skills", "")) == sheet.skills


def test_whatever_a_form_or_a_file_holds_reads_back():
    chance = random.Random(14)
    for _ in range(400):
        sheet = any_sheet(chance)
        for read, gear in ((statlists.read_weapons, sheet.weapons), (statlists.read_armor, sheet.armor)):
            assert read(statlists.write(gear)) == tuple(replace(item, dropped=False) for item in gear)
        assert statlists.read_skills(statlists.write(sheet.skills)) == sheet.skills
        assert read_levels(statlists.write(sheet.all_skills[:2])) == sheet.all_skills[:2]
        routine = tuple(weapon.name for weapon in sheet.weapons)
        assert statlists.read_routine(statlists.write_routine(routine)) == routine


def test_a_major_weapon_is_written_without_a_value_of_0():
    typed = "Glock 17 major, Breath major area, Pistol 3 major, Fist 0"
    assert statlists.write(statlists.read_weapons(typed)) == typed


def test_a_very_high_value_is_asked_about_with_the_usual_ones():
    with pytest.raises(Unclear) as asked:
        Stats(armor="Chain mail 16").read()
    assert "mail 3 and plate 4" in say(asked.value)
    assert statlists.read_armor("Chain mail AV 16") == (Armor("Chain mail", 16),)
