import re

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bot.ui.words import say
from u13core.combatant import Armor, Skill, Weapon
from u13core.errors import RuleError
from u13core.names import tidy
from u13core.statlists import MAX_LENGTH, read_armor, read_skills, read_weapons, write

QUICK = settings(max_examples=60, derandomize=True, deadline=None, database=None)
READERS = (read_weapons, read_armor, read_skills)


@pytest.mark.parametrize(
    "text",
    [
        "Sword 4, Dagger 1",
        "Sword 4,Dagger 1,",
        "Sword: 4 Dagger: 1",
        "Sword (4); Dagger [1]",
        "Sword=4 | Dagger=1",
        "Sword 4 / Dagger 1",
        "Sword 4/Dagger 1",
        "Sword - 4, Dagger – 1",
        "Sword-4, Dagger-1",
        "Sword4, Dagger1",
        "Sword 4 and Dagger 1.",
        "Sword 4 + Dagger 1",
        "- Sword 4\r\n- Dagger 1",
        "Sword\t4\tDagger\t1",
        "Sword WV 4, Dagger wv1",
        "Sword (WV: 4), Dagger (W.V. 1)",
        "Sword 4 WV, Dagger 1WV",
        "Sword damage 4, Dagger dmg 1",
        "4 Sword, 1 Dagger",
        "4 Sword 1 Dagger",
        "Sword 4.0, Dagger\xa01",
        "Ｓｗｏｒｄ　４，Ｄａｇｇｅｒ：１",
        "Weapons: Sword 4, Dagger 1",
        '"Sword 4, Dagger 1"',
        '"Sword" 4, “Dagger”: 1',
        "Sword\u200b 4, \u202eDagger 1",
    ],
)
def test_a_list_reads_the_same_however_it_is_typed(text):
    assert read_weapons(text) == (Weapon("Sword", 4), Weapon("Dagger", 1))


@pytest.mark.parametrize(
    "text",
    [
        "Pistol 3 major, Sword 4",
        "Pistol 3 MAJOR Sword 4",
        "Pistol 3 (major); Sword 4",
        "Pistol (3, major), Sword 4",
        "Pistol (major) 3, Sword 4",
        "major Pistol 3, Sword 4",
        "Pistol WV 3 major damage, Sword 4",
        '"Pistol" 3 major, Sword 4',
    ],
)
def test_major_belongs_to_its_own_weapon(text):
    assert read_weapons(text) == (Weapon("Pistol", 3, major=True), Weapon("Sword", 4))


def test_a_major_weapon_needs_no_value():
    assert read_weapons("Grenade major") == (Weapon("Grenade", 0, major=True),)


@pytest.mark.parametrize(
    "name",
    [
        *("Épée", "Меч", "σπαθί", "剣", "검", "तलवार", "سيف", "חרב", "ดาบ", "🗡️"),
        *("AK-47", "M16 rifle", "MP5", "9mm", "Colt 45", "Colt .45", "10-foot pole", "38式"),
        *("Bow (long)", 'Sword "Sting"', "Major's sabre", "Sword and board", "Spirit level", "Hook/claw", "Blade™"),
    ],
)
def test_a_name_is_kept_whole(name):
    assert read_weapons(f"Axe 2, {name} 3, Club 1") == (Weapon("Axe", 2), Weapon(name, 3), Weapon("Club", 1))


@pytest.mark.parametrize(
    ("text", "first", "second"),
    [("剣4、短剣2", "剣", "短剣"), ("剣4短剣2", "剣", "短剣"), ("سيف ٤، خنجر ٢", "سيف", "خنجر")],
)
def test_other_scripts_bring_their_own_digits_and_separators(text, first, second):
    assert read_weapons(text) == (Weapon(first, 4), Weapon(second, 2))


def test_a_colon_or_quotes_put_a_small_number_in_a_name():
    assert read_weapons('Claw 1: 2, "Sword +1, keen" 4') == (Weapon("Claw 1", 2), Weapon("Sword +1, keen", 4))


@pytest.mark.parametrize("text", ["3", "AV 3", "av3", "3 AV", "AV: 3", "Armor value 3", "(3)", "+3", "3.0", "Armor: 3"])
def test_a_bare_number_is_one_piece(text):
    assert read_armor(text) == (Armor("Armor", 3),)


@pytest.mark.parametrize("read", READERS)
@pytest.mark.parametrize("text", ["", "None.", "(none)", "n/a", "—", "0", "none (0)", "No armour", "unarmed"])
def test_nothing_is_an_empty_list(read, text):
    assert read(text) == ()


@pytest.mark.parametrize(
    "text",
    [
        "First Aid 1, Stealth -1",
        "First Aid +1 Stealth −1",
        "First Aid: level 1; Stealth (–1)",
        "First Aid+1, Stealth-1",
        "+1 First Aid, -1 Stealth",
    ],
)
def test_skills_keep_their_sign(text):
    assert read_skills(text) == (Skill("First Aid", 1), Skill("Stealth", -1))


def test_words_that_label_values_elsewhere_stay_in_a_skill():
    assert read_skills("Level headed 1, C++ 2, Major arcana 1") == (
        Skill("Level headed", 1),
        Skill("C++", 2),
        Skill("Major arcana", 1),
    )


@pytest.mark.parametrize(
    ("read", "text", "cause"),
    [
        (read_weapons, "Sword", "“Sword” needs a number"),
        (read_weapons, "a big sword and a bow", "needs a number.*bow 3.*big sword 5"),
        (read_weapons, "Crossbow, heavy 5", "“Crossbow” needs a number"),
        (read_weapons, "Bow 3, 20 arrows", "“20 arrows” says how many.*/item"),
        (read_weapons, "M16", "“M16” needs a number"),
        (read_weapons, "AK-47", "needs a number"),
        (read_weapons, "Sword 4, 2", "The 2 needs a name"),
        (read_weapons, "2 daggers", "give the value of one"),
        (read_weapons, "Sword 1D8", "“1D8” is not"),
        (read_weapons, "Sword 2.5", "“2.5” is not"),
        (read_weapons, "Sword 2,5", "“2,5” is not"),
        (read_weapons, "Sword 4-6", "“4-6” is not"),
        (read_weapons, "Sword 4/2", "“4/2” is not"),
        (read_weapons, "Dagger x2", "“Dagger x2” says how many"),
        (read_weapons, "Dagger 1 x2", "says how many"),
        (read_weapons, "Sword 4 +1", "two numbers in a row"),
        (read_weapons, "Glock 17 pistol 3", "one thing or several"),
        (read_weapons, "Pistol: major Sword: 4", "in the middle"),
        (read_weapons, "Pistol 3 not major", "leave that out"),
        (read_weapons, "Shield AV 1", "wrong list"),
        (read_weapons, "Sword " + "9" * 3000, "is not one small"),
        (read_weapons, "a" * (MAX_LENGTH + 1), "characters long"),
        (read_armor, "Leather 2 + Shield 1 = 4", "add up to 3, not 4"),
        (read_armor, "Leather (AC 12)", "another game's. Usual values are"),
        (read_armor, "Total 3, Leather 2, Shield 1", "Leave out the total"),
        (read_weapons, "Axe 1," * 200, "too many things"),
        (read_armor, "2+1", "“2\\+1” is not"),
        (read_skills, "3", "needs a name"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else None,
)
def test_what_could_be_misread_is_refused_with_an_example(read, text, cause):
    with pytest.raises(RuleError) as refusal:
        read(text)
    assert re.search(f"{cause}.*Write the list like", say(refusal.value))


def test_ordinary_lists_are_written_without_quotes():
    assert write([Weapon("Sword", 4), Weapon("AK-47", 3, major=True)]) == "Sword 4, AK-47 3 major"
    assert write([Skill("First Aid", 1), Skill("Stealth", -1)]) == "First Aid 1, Stealth -1"


PIECES = st.sampled_from([*' ,;:"“”()+-./x', "1", "45", "Axe", "major", "AV", "wv", "none", "total", "and", "剣", "d6"])
TEXTS = st.lists(PIECES, max_size=8).map("".join) | st.text(max_size=12)
NAMES = TEXTS.map(tidy).map(tidy).filter(bool)


@QUICK
@example([("„", 1, False), ("Axe”wv", 45, True)])
@given(st.lists(st.tuples(NAMES, st.integers(0, 99), st.booleans()), max_size=4))
def test_any_list_reads_back_as_written(items):
    weapons = tuple(Weapon(*item) for item in items)
    armor = tuple(Armor(name, value) for name, value, _ in items)
    skills = tuple(Skill(name, -value if negative else value) for name, value, negative in items)
    assert (read_weapons(write(weapons)), read_armor(write(armor))) == (weapons, armor)
    assert read_skills(write(skills)) == skills


@QUICK
@given(TEXTS, st.sampled_from(READERS))
def test_any_text_gives_named_entries_or_a_refusal(text, read):
    try:
        assert all(entry.name.strip() for entry in read(text))
    except RuleError as error:
        assert "Write the list like" in say(error)
