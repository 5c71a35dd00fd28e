import io
import zipfile

import pytest

from bot.exchange import limits, read_file
from bot.ui.words import say
from tests.exchange.tables import FIXTURES, refused
from u13core.combatant import Beast, Weapon

HEADER = ["Name", "Fighting", "Weapons"]


def changed(name, part, change):
    """One of the example workbooks, with one of its parts rewritten."""
    data = io.BytesIO()
    with zipfile.ZipFile(FIXTURES / name) as old, zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as new:
        for each in old.namelist():
            new.writestr(each, change(old.read(each).decode()) if each == part else old.read(each))
    return data.getvalue()


def xlsx(old, new):
    return changed("bestiary.xlsx", "xl/worksheets/sheet1.xml", lambda text: text.replace(old, new, 1))


def cell(value):
    if isinstance(value, str) and value.startswith("<"):
        return value
    kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
    return f"<table:table-cell office:value-type={kind}><text:p>{value}</text:p></table:table-cell>"


def row(cells):
    return cells if isinstance(cells, str) else f"<table:table-row>{''.join(map(cell, cells))}</table:table-row>"


def ods(**sheets):
    tables = "".join(
        f'<table:table table:name="{name}">{"".join(map(row, rows))}</table:table>' for name, rows in sheets.items()
    )
    end = "</office:spreadsheet></office:body></office:document-content>"
    return changed("bestiary.ods", "content.xml", lambda text: text[: text.index("<table:table ")] + tables + end)


def read(data):
    return read_file(data, "foes")


@pytest.mark.parametrize("name", ["bestiary.xlsx", "bestiary.ods"])
def test_a_workbook_reads_like_the_csv_of_its_sheet(name):
    assert read((FIXTURES / name).read_bytes()) == read((FIXTURES / "bestiary.csv").read_bytes())


def test_of_several_sheets_the_bestiary_is_read_and_named():
    contents = read(ods(Party=[["Name"], ["Osk"]], Empty=[], Foes=[["My foes"], HEADER, [1138, 1, 3]]))
    assert contents.beasts == (Beast("1138", 1, weapons=(Weapon("Weapon", 3),)),)
    assert [say(note) for note in contents.notes] == ["Only the sheet “Foes” was read, and not “Party”."]


def test_a_formula_gives_its_value():
    assert read(xlsx('<c r="C2" t="n"><v>1</v>', '<c r="C2"><f>2+1</f><v>3</v>')).beasts[0].fighting == 3


ERROR = '<table:table-cell office:value-type="string" office:string-value=""><text:p>#REF!</text:p></table:table-cell>'
DATE = '<table:table-cell office:value-type="date" office:date-value="2026-01-02"/>'
GAP = '<table:table-row table:number-rows-repeated="{}"><table:table-cell/></table:table-row>'
FAR = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>'
REFUSED = {
    "Row 2, Fighting: “#DIV/0!”": lambda: xlsx('<c r="C2" t="n"><v>1</v>', '<c r="C2" t="e"><v>#DIV/0!</v>'),
    "Row 2, Fighting: “#REF!”": lambda: ods(Foes=[HEADER, ["Rat", ERROR, 1]]),
    "Row 2, Fighting: “2026-01-02”": lambda: ods(Foes=[HEADER, ["Rat", DATE]]),
    "Sheet “Foes”: Row 5, Fighting: “1.5”": lambda: ods(A=[["x"]], Foes=[GAP.format(3), HEADER, ["Rat", 1.5]]),
    "more than 5,000 rows": lambda: ods(Foes=[HEADER, GAP.format(5000), ["Rat", 1]]),
    "20 MB unpacked": lambda: xlsx("<sheetData>", "<sheetData>" + " " * limits.MAX_UNPACKED),
    "20 sheets": lambda: ods(**{f"S{n}": [HEADER, ["Rat", 1]] for n in range(21)}),
    "stray cell": lambda: xlsx("</sheetData>", FAR),
    "is empty": lambda: ods(Foes=[]),
    "may be damaged": lambda: (FIXTURES / "bestiary.xlsx").read_bytes()[:-200],
    "another game's stats": lambda: ods(Foes=[["Name", "HP", "AC"], ["Rat", 1, 10]]),
}


@pytest.mark.parametrize("message", REFUSED)
def test_a_workbook_that_is_unclear_broken_or_outsized_is_refused(message):
    with refused(message):
        read(REFUSED[message]())


def test_a_workbook_that_takes_too_long_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "WORKBOOK_SECONDS", 0)
    with refused("takes over 0 seconds"):
        read((FIXTURES / "bestiary.xlsx").read_bytes())
