"""A bestiary read from a spreadsheet's CSV or TSV. Rows are numbered as the spreadsheet shows them."""

import csv
import io
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice, zip_longest
from typing import Any

from bot.exchange import columns
from bot.exchange.columns import COLUMNS, NAME, POWER, Column
from bot.exchange.contents import FileContents
from bot.exchange.limits import MAX_BEASTS, MAX_COLUMNS, MAX_ROWS, MAX_TITLE_ROWS
from bot.exchange.refusals import quoted, within
from u13core import statlists, vocabulary
from u13core.combatant import Beast
from u13core.errors import Phrase, RuleError
from u13core.faults import Faults
from u13core.names import fold
from u13core.statlists.powers import PowerOptions
from u13core.vocabulary import Kind

_SEPARATORS = ",;\t|"
_MAX_CELL = 4000
_MAX_LINE = 20_000


@dataclass(frozen=True, slots=True)
class _Row:
    """`cells` end at the last one that is filled. `width` counts the empty ones after it too.

    `line` is the row as written or, if a cell has several lines, the last of them.
    """

    number: int
    cells: list[str]
    width: int
    line: str

    def cell(self, position: int) -> str:
        return self.cells[position] if position < len(self.cells) else ""


def read_spreadsheet(text: str) -> FileContents:
    _, separator, header = find_header(text)
    if header is None:
        raise RuleError("no-header-row")
    _require_this_game(header)
    notes: list[Phrase] = []
    layout = _layout(header, notes)
    rows = [row for row in _rows(text, separator) if row.number > header.number and not _is_filler(row, header)]
    rows = [
        row
        for row in rows
        if _stated(row, layout) or any(row.cell(at) for at in range(len(row.cells)) if at not in layout)
    ]
    name_at = next(position for position, column in layout.items() if column is NAME)
    if rows and fold(rows[-1].cell(name_at)).rstrip(":") in ("total", "totals", "grand total", "sum"):
        notes.append(Phrase("totals-left-out", row=rows.pop().number))
    if not rows:
        raise RuleError("nothing-under-the-headers", row=header.number)
    if len(rows) > MAX_BEASTS:
        raise RuleError("too-many-foes-in-a-sheet", row=rows[MAX_BEASTS].number, most=MAX_BEASTS)
    if len(layout) == 1 and sum(columns.named(row.cell(name_at)) not in (None, NAME) for row in rows) > 1:
        raise RuleError("stats-down-the-side", row=header.number)

    beasts, first_row, faults = [], dict[str, int](), Faults()
    even = len({row.width for row in rows}) == 1
    for row, *more_powers in _by_foe(rows, layout, name_at):
        with faults.caught():
            _require_aligned(row, header, layout, separator, even=even)
            name = row.cell(name_at)
            if fold(name) and (first := first_row.setdefault(fold(name), row.number)) != row.number:
                raise RuleError("name-in-two-rows", row=row.number, name=quoted(name), first=first)
            beasts.append(_beast(row, more_powers, layout))
    faults.refuse_any()
    if unread := [at for at in range(len(header.cells)) if at not in layout and any(row.cell(at) for row in rows)]:
        titles = [quoted(header.cells[at]) if header.cells[at] else Phrase("column", number=at + 1) for at in unread]
        notes.append(Phrase("columns-ignored", titles=titles))
        if any(columns.bare(header.cells[at]) in columns.HIT_POINTS for at in unread):
            notes.append(Phrase("hit-points-ignored"))
    return FileContents(beasts=tuple(beasts), notes=tuple(notes))


def _require_this_game(header: _Row) -> None:
    """Other games have weapons and armor too, so those alone do not outweigh two of their stats."""
    theirs = [quoted(title) for title in header.cells if columns.of_another_game(title)]
    ours = {column.field for title in header.cells if (column := columns.named(title) or columns.misspelled(title))}
    telling = {"fighting", "safe_boxes"} | ({"agility", "weapons", "armor"} if len(theirs) == 1 else set())
    if theirs and not ours & telling:
        raise RuleError("list-from-another-game", stats=theirs)


def _rows(text: str, separator: str) -> Iterator[_Row]:
    """The rows that hold anything."""
    number, line = 0, ""

    def lines() -> Iterator[str]:
        nonlocal line
        for line in io.StringIO(text, newline=None):
            if len(line) > _MAX_LINE:
                raise RuleError("row-too-long", row=number + 1, most=_MAX_LINE)
            yield line
        yield from ("\n", "\0")  # a row of its own, unless a quote that was never closed swallows it

    try:
        for number, raw in enumerate(csv.reader(lines(), delimiter=separator, skipinitialspace=True), 1):
            if raw == ["\0"]:
                return
            if raw and raw[-1].endswith("\0"):
                raise RuleError("open-quotation-mark", row=number)
            if number > MAX_ROWS and (any(raw) or number > 20 * MAX_ROWS):
                raise RuleError("too-many-rows", most=MAX_ROWS)
            if cells := _filled(raw, number):
                yield _Row(number, cells, len(raw), line)
    except csv.Error:
        raise RuleError("endless-cell", row=number + 1) from None


def _filled(raw: list[str], number: int) -> list[str]:
    if "".join(raw[MAX_COLUMNS:]).strip():
        raise RuleError("too-many-columns", row=number, most=MAX_COLUMNS)
    cells = [_unwrapped(cell) for cell in raw[:MAX_COLUMNS]]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _unwrapped(cell: str) -> str:
    """A cell without padding, or the `="…"` that keeps a spreadsheet from reading it as a number."""
    cell = cell.strip().strip("\u200b\ufeff").strip()
    return cell[2:-1] if cell.startswith('="') and cell.endswith('"') else cell


def find_header(text: str) -> tuple[int, str, _Row | None]:
    """The most columns that a row names, Name among them, with its separator and that row."""
    best: tuple[int, str, _Row | None] = 0, "", None
    for separator in _SEPARATORS:
        with suppress(RuleError):  # a wrong separator can make nonsense of quotes; the right one reports it later
            for row in islice(_rows(text, separator), MAX_TITLE_ROWS + 1):
                found = {columns.named(cell) for cell in row.cells} - {None}
                if NAME in found and len(found) > best[0]:
                    best = len(found), separator, row
                if NAME in found and len(found) > 2:
                    break
    return best


def _layout(header: _Row, notes: list[Phrase]) -> dict[int, Column]:
    """Which column stands at each position."""
    layout: dict[int, Column] = {}
    has_name = any(_says_name(title) for title in header.cells)
    for position, title in enumerate(header.cells):
        column = columns.named(title) or columns.misspelled(title)
        if column is None or (column is NAME and has_name and not _says_name(title)):
            continue
        for other, taken in layout.items():
            if taken.field == column.field:
                both = [quoted(header.cells[other]), quoted(title)]
                if column is COLUMNS["weapons"]:
                    raise RuleError("two-columns-of-weapons", row=header.number, both=both)
                raise RuleError("two-columns-for-a-stat", row=header.number, both=both, title=column.shown)
        if columns.named(title) is None:
            notes.append(Phrase("header-corrected", header=quoted(title), title=column.shown))
        layout[position] = column.under(title)
    return layout


def _says_name(title: str) -> bool:
    return vocabulary.english(Kind.HEADER, fold(title)) == "name"


def _is_filler(row: _Row, header: _Row) -> bool:
    """The headers again, a rule drawn with dashes, or a comment."""
    again = all(fold(cell) == fold(title) for cell, title in zip_longest(row.cells, header.cells, fillvalue=""))
    if again or not "".join(row.cells).strip("-=: "):
        return True
    return row.cells[0].startswith(("# ", "//")) and row.width < header.width


def _require_aligned(row: _Row, header: _Row, layout: dict[int, Column], separator: str, *, even: bool) -> None:
    """Refuse a row in which a separator inside a list may have pushed the cells along."""
    lists = [at for at, column in layout.items() if column.kind is tuple]
    free = {
        at for at in range(len(row.cells)) if at not in layout or (layout[at].kind is str and layout[at] is not NAME)
    }
    spills = [
        f"{row.cell(at)}{separator} {row.cell(at + 1)}"
        for at in lists
        if row.cell(at) and row.cell(at + 1) and (at + 1 in free or at + 1 in lists)
    ]
    if len(row.cells) > len(header.cells) or (row.width > header.width and spills and not even):
        raise RuleError(
            "more-cells-than-headers", row=row.number, mark=Phrase("a-tab") if separator == "\t" else quoted(separator)
        )
    # A space after the separator, where the headers have none, is how a list is typed. It matters if the row has a
    # cell too many, or ends with a number where none is wanted.
    last = len(row.cells) - 1
    pushed = row.width > header.width or (last in free and row.cell(last).isdigit())
    if pushed and f"{separator} " not in header.line and (typed := next((s for s in spills if s in row.line), None)):
        raise RuleError("one-list-or-two-cells", row=row.number, typed=quoted(typed))


def _stated(row: _Row, layout: dict[int, Column]) -> list[Column]:
    """The columns in which a row says something. A box that is not ticked is saved as FALSE in every row."""
    cells = ((column, row.cell(at)) for at, column in layout.items())
    return [column for column, cell in cells if cell and not (column.kind is bool and columns.says_no(cell))]


def _by_foe(rows: list[_Row], layout: dict[int, Column], name_at: int) -> list[list[_Row]]:
    """A row that has only a power, with no name or the same name, belongs to the foe above it."""
    foes: list[list[_Row]] = []
    for row in rows:
        filled = [column.field for column in _stated(row, layout) if column is not NAME]
        only_a_power = filled and all(field.startswith(POWER) for field in filled)
        if foes and only_a_power and fold(row.cell(name_at)) in ("", fold(foes[-1][0].cell(name_at))):
            foes[-1].append(row)
        else:
            foes.append([row])
    return foes


def _cells(row: _Row, layout: dict[int, Column]) -> tuple[dict[str, Any], PowerOptions]:
    stats: dict[str, Any] = {}
    faults = Faults()
    for position, column in layout.items():
        with faults.caught(), within(Phrase("place-of-a-cell", row=row.number, title=column.shown)):
            if len(cell := row.cell(position)) > _MAX_CELL:
                raise RuleError("cell-too-long", most=_MAX_CELL)
            if cell and (value := column.read(cell)) is not None:
                stats[column.field] = value
    faults.refuse_any()
    power = {field.removeprefix(POWER): stats.pop(field) for field in list(stats) if field.startswith(POWER)}
    return stats, PowerOptions(**power) if any(value is not False for value in power.values()) else PowerOptions()


def _beast(row: _Row, more_powers: list[_Row], layout: dict[int, Column]) -> Beast:
    stats, first_power = _cells(row, layout)
    for number, options in [(row.number, first_power), *((r.number, _cells(r, layout)[1]) for r in more_powers)]:
        if options != PowerOptions():
            with within(Phrase("place-of-a-row", row=number)):
                stats["powers"] = (*stats.get("powers", ()), options.read(Beast("")))
    with within(Phrase("place-of-a-row", row=row.number)):
        if not stats.get("name"):
            raise RuleError("row-without-a-name")
        if all(isinstance(stat, str) for stat in stats.values()) and any(c.kind is not str for c in layout.values()):
            raise RuleError("row-without-stats", name=quoted(stats["name"]))
        if "attacks" in stats:
            armed = Beast("", weapons=stats.get("weapons", ()), powers=stats.get("powers", ()))
            stats["attacks"] = statlists.read_routine(stats["attacks"], (*armed.arsenal, *armed.repertoire))
        beast = Beast(**stats)
        beast.validate()
    return beast
