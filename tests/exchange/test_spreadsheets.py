import csv
import io

import pytest

from bot.exchange import MAX_BEASTS, read_file
from bot.ui.words import say
from tests.exchange.tables import FIXTURES, refused
from u13core.combatant import Armor, Beast, Weapon
from u13core.errors import RuleError

CLEAN = (FIXTURES / "bestiary.csv").read_text(encoding="utf-8")
HEADER, *ROWS = csv.reader(io.StringIO(CLEAN))


def saved(rows, **dialect):
    file = io.StringIO()
    csv.writer(file, **dialect).writerows(rows)
    return file.getvalue()


def with_numbers(spelled):
    return saved([HEADER, *([spelled(int(c)) if c.lstrip("-").isdigit() else c for c in row] for row in ROWS)])


def read(text, encoding="utf-8"):
    return read_file(text.encode(encoding), "bestiary.csv")


SAVED = {
    "semicolons": saved([HEADER, *ROWS], delimiter=";"),
    "tabs": saved([HEADER, *ROWS], delimiter="\t"),
    "all quoted": saved([HEADER, *ROWS], quoting=csv.QUOTE_ALL),
    "separator hint": "sep=;\n" + saved([HEADER, *ROWS], delimiter=";"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "title rows": "Foes, by name\nName\n\n" + saved([HEADER, *ROWS], delimiter=";"),
    "empty rows and columns": saved([[], ["", *HEADER, ""], [""] * 14, *(["", *row, ""] for row in ROWS), [" "]]),
    "trailing separators": saved([HEADER, *([*row, ""] for row in ROWS)]),
    "short rows": CLEAN.replace(",\n", "\n"),
    "reversed columns": saved(row[::-1] for row in [HEADER, *ROWS]),
    "headers twice": saved([HEADER, *ROWS[:2], HEADER, *ROWS[2:]]),
    "headers twice, in capitals": saved([HEADER, *ROWS[:2], [title.upper() for title in HEADER], *ROWS[2:]]),
    "other headers": " MONSTER ,qty,fight,AGI,Weapon(s),Armour (AV),safe_boxes,Doubled boxes,Regen?,hidden,ALLY,skill\n"
    + saved(ROWS),
    "3.0": with_numbers("{:.1f}".format),
    "3,00": with_numbers(lambda number: f"{number},00"),
    "signs": with_numbers(lambda number: f"{number:+}".replace("-", "−")),
    "exponents": with_numbers("{:.2E}".format),
    "kept as text": with_numbers('="{}"'.format),
    "checkboxes": CLEAN.replace(",no", ",FALSE").replace(",yes", ",TRUE"),
    "code fence": f"```csv\n{CLEAN}```\n",
    "terminal colors": CLEAN.replace("Scorpion", "\x1b[32mScorpion\x1b[0m"),
    "Markdown table": "".join(f"| {' | '.join(row)} |\n" for row in [HEADER, ["---"] * 12, *ROWS]),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_sheet_reads_the_same_however_it_was_saved(form):
    assert read(SAVED[form]) == read(CLEAN)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_sheet_reads_the_same_in_the_usual_encodings(encoding):
    assert read(CLEAN, encoding).beasts == read(CLEAN).beasts


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("mac_roman", ["Bête du Gévaudan", "Old Müller"]),
        ("cp850", ["Bête du Gévaudan", "Old Müller"]),
        ("cp1250", ["Żółw błotny", "Wąż", "Strzyga leśna"]),
        ("cp1251", ["Гоблин", "Тролль пещерный", "Змей Горыныч"]),
        ("cp1253", ["Μινώταυρος", "Κέρβερος", "Λερναία Ύδρα"]),
        ("cp932", ["ゴブリン", "大きなネズミ", "竜"]),
        ("gb18030", ["哥布林", "巨大的老鼠", "红龙"]),
        ("cp949", ["고블린", "거대한 쥐", "붉은 용"]),
    ],
)
def test_another_encoding_is_detected_and_owned_up_to(encoding, names):
    header = ["Name", "Fighting", "Agility", "Weapons", "Armor", "Safe boxes"]
    contents = read(saved([header, *([name, 1, 0, "Bite 2", "Hide 1", 4] for name in names)]), encoding)
    assert [beast.name for beast in contents.beasts] == names
    assert contents.doubtful == tuple(f"“{name}”" for name in names)


def test_what_is_left_out_takes_the_defaults_of_foe_add():
    assert read("Name,Weapons,Armor,Safe boxes,Agility\nRat,1,none,no meter,n/a\nOrc,,2").beasts == (
        Beast("Rat", weapons=(Weapon("Weapon", 1),), safe_boxes=0),
        Beast("Orc", armor=(Armor("Armor", 2),)),
    )
    assert read("Name\nRat").beasts == (Beast("Rat"),)


def test_whatever_is_guessed_or_ignored_is_noted():
    contents = read("Name,Figthing,Ability,Unused\nRat,1,5,\nTotal,1,5,")
    assert contents.beasts == (Beast("Rat", fighting=1),)
    assert tuple(map(say, contents.notes)) == (
        "The column “Figthing” was read as Fighting.",
        "Row 3 was left out, as a row of totals.",
        "Ignored columns: “Ability”.",
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Foes\n\nName,Fighting\nRat,1\n\nOrc,1.5", "Row 6, Fighting: “1.5” is not a small whole number"),
        ('Name,Weapons,Count\nRat,"Bite 1\nClaw 2",1\nOrc,Axe,1', "Row 3, Weapons: “Axe” needs a number"),
        ("Name,Fighting\nRat,(1)", "Row 2, Fighting"),
        ("Name,Fighting\nRat,#DIV/0!", "Row 2, Fighting"),
        ("Name,Fighting\n#REF!,1", "Row 2, Name: .* formula's error"),
        ("Name,Count\nRat,0", "Row 2: Count must be from 1"),
        ("Name,Safe boxes\nRat,none", "Row 2, Safe boxes: .* no meter or a full one"),
        ("Name,Doubled\nRat,yes", "Row 2, Doubled: .* how many"),
        ("Name,Hidden\nRat,maybe", "Row 2, Hidden: .* neither yes nor no"),
        ("Name,Hidden,Ally\nRat,x,x", "Row 2: Rat .* cannot be hidden"),
        ("Name,Fighting\n,1", "Row 2: There is no name"),
        ("Name,Fighting\nUndead,\nGhoul,1", "Row 2: “Undead” has no stats"),
        ("Name,Fighting\nRat,1\nRAT,2", "Row 3: “RAT” is in row 2 too"),
        ("Name,Weapon,WV\nRat,Bite,1", "Row 1: .* both give Weapons"),
        ("Name,Weapons\nOrc,Axe 3, Bow 2", "Row 2 has more cells"),
        ("Name,Weapons,Armor\nRat,Bite 1,\nOrc,Axe 3, Bow 2,", "Row 3 has more cells"),
        ('Name,Fighting,Notes\nRat,1,"small\nOrc,2,big\n', "Row 2: A quotation mark is never closed"),
        ("Name,Weapons,Armor,Safe boxes\nOrc,Axe 3, Bow 2,3,", "Row 2: .Axe 3, Bow 2. could be one list"),
        ("Name,Weapons,Armor,Safe boxes,Notes\nOrc,Axe 3, Bow 2,3,6", "Row 2: .Axe 3, Bow 2. could be one list"),
        ("Name,Orc,Elf\nFighting,1,2\nAgility,0,3", "Row 1: The stats run down the side"),
        ("Rat,1,0", "No row of headers"),
        ("Name,Fighting\n", "nothing under the headers"),
        ("Name,Fighting\nR\0t,1", "not a plain text file"),
        ("Name\n" + "Rat\n" * (MAX_BEASTS + 1), "Row 502: A bestiary holds 500"),
        ("Name\n" + "\n" * 5000 + "Rat\n", "more than 5,000 rows"),
        ("Name\n" + "x," * 101, "Row 2 has more than 100 columns"),
        ("Name\n" + "x" * 30_000, "Row 2 is over 20,000 characters"),
    ],
    ids=lambda value: value[:30],
)
def test_what_is_ambiguous_or_outsized_is_refused_by_row(text, message):
    with refused(message):
        read(text)


@pytest.mark.parametrize("start", [b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b'<?xml version="1.0"?>'])
def test_a_workbook_is_told_how_to_save_as_csv_whatever_its_name(start):
    with refused("Save the sheet as CSV"):
        read_file(start + b"more", "bestiary.csv")


@pytest.mark.parametrize(
    ("encoding", "rows"),
    [
        ("cp1250", [["Vlčí", 1, "Tesáky 2", "Kůže 1"], ["Tűz", 0, "Láng 3", ""]]),
        ("cp1254", [["Şahmaran", 2, "Isırık 4", ""]]),
    ],
)
def test_czech_hungarian_and_turkish_names_are_read_as_written(encoding, rows):
    contents = read(saved([["Name", "Fighting", "Weapons", "Armor"], *rows]), encoding)
    assert [beast.name for beast in contents.beasts] == [row[0] for row in rows]


@pytest.mark.parametrize(("encoding", "name"), [("cp1250", "Vlčí"), ("cp1254", "Şahmaran"), ("cp1252", "Müller")])
def test_a_guess_from_one_name_is_never_silent(encoding, name):
    contents = read(f"Name,Fighting\n{name},1", encoding)
    assert contents.doubtful == (f"“{contents.beasts[0].name}”",)


@pytest.mark.parametrize(
    ("name", "text", "stats"),
    [
        ("a.csv", "Name,HP,AC,CR\nGoblin,7,15,1/4", "“HP”, “AC” and “CR”"),
        ("a.csv", "Monster;Hit Points\nGoblin;7", "“Hit Points”"),
        ("a.csv", "Name,Armor,Skills,HP,Challenge Rating\nGoblin,15,Stealth +6,7,0.25", "“HP” and “Challenge Rating”"),
        ("a.csv", "Name,Armor (AC),Attacks\nGoblin,15,Scimitar 1d6+2", "“Armor .AC.”"),
        ("a.json", '[{"name": "Goblin", "armor_class": 15, "hit_points": 7}]', "“armor_class” and “hit_points”"),
    ],
)
def test_another_games_list_is_told_what_is_missing(name, text, stats):
    with refused(f"{stats}.* no Unlucky 13 stats.* Name, Fighting, Agility, Weapons, Armor and Safe boxes"):
        read_file(text.encode(), name)


def test_a_list_that_has_been_converted_may_keep_its_old_stats():
    contents = read("Name,HP,Armor (AC),Fighting\nGoblin,7,15,-1")
    assert contents.beasts == (Beast("Goblin", -1),)
    assert "no hit points" in say(contents.notes[-1])


def test_a_boss_comes_with_its_routine_notes_and_portrait():
    link = "https://example.org/wyrm.png?size=2,3"
    rows = [
        ["Name", "Attacks", "Weapons", "Notes", "Portrait"],
        ["Wyrm", "2 claws, bite", "Claw 3, Bite 5", "Fears bells.\nSleeps by day.", link],
        ["Rat", "-", "Bite 0", "n/a", ""],
    ]
    wyrm, rat = read(saved(rows)).beasts
    assert (wyrm.attacks, wyrm.notes, wyrm.portrait) == (("Claw", "Claw", "Bite"), "Fears bells. Sleeps by day.", link)
    assert rat == Beast("Rat", weapons=(Weapon("Bite", 0),))
    with refused("Row 2: .*Tail"):
        read("Name,Weapons,Attacks\nWyrm,Bite 5,Tail")
    with refused("Row 2: .*https"):
        read("Name,Fighting,Portrait\nWyrm,1,wyrm.png")


def test_every_faulty_row_is_named_at_once():
    with pytest.raises(RuleError) as refusal:
        read("Name,Weapons,Fighting\nOrc,Sword +1,1\nElf,Bow 3,1\nImp,Claw 1,lots\nOgre,Club,2")
    told = say(refusal.value)
    assert [f"Row {row}" in told for row in (2, 3, 4, 5)] == [True, False, True, True]
