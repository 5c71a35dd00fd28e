"""A bestiary read from an .xlsx or .ods workbook, as the CSV of its sheet.

A small workbook can name a cell so far away that calamine asks for all the memory there is, and it cannot be
interrupted. So it runs in a process of its own, `sheets_as_csv.py`.
"""

import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

from bot.exchange import limits
from bot.exchange.contents import FileContents
from bot.exchange.refusals import quoted, within
from bot.exchange.spreadsheets import find_header, read_spreadsheet
from u13core.errors import Phrase, RuleError


def read_workbook(data: bytes) -> FileContents:
    """Of several sheets, the first of those whose headers name the most columns."""
    sheets = _sheets(data)
    name = max(sheets, key=lambda name: find_header(sheets[name])[0])
    if len(sheets) == 1:
        return read_spreadsheet(sheets[name])
    with within(Phrase("place-of-a-sheet", name=quoted(name))):
        contents = read_spreadsheet(sheets[name])
    note = Phrase("one-sheet-read", name=quoted(name), others=[quoted(other) for other in sheets if other != name])
    return replace(contents, notes=(*contents.notes, note))


def _sheets(data: bytes) -> dict[str, str]:
    bounds = (limits.WORKBOOK_MEMORY, limits.MAX_UNPACKED, limits.MAX_SHEETS, limits.MAX_BYTES)
    command = [sys.executable, "-P", str(Path(__file__).with_name("sheets_as_csv.py")), *map(str, bounds)]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=limits.WORKBOOK_SECONDS, check=False)
    except subprocess.TimeoutExpired:
        raise RuleError("workbook-too-slow", seconds=limits.WORKBOOK_SECONDS) from None
    if done.returncode:
        raise RuleError(
            "workbook-too-large", size=limits.MAX_UNPACKED // 2**20, sheets=limits.MAX_SHEETS, rows=limits.MAX_ROWS
        )
    sheets: dict[str, str] | None = json.loads(done.stdout)
    if sheets is None:
        raise RuleError("unreadable-workbook")
    if not sheets:
        raise RuleError("empty-file")
    return sheets
