"""A program that takes a workbook as its input, and prints a JSON object with the CSV of each visible, filled sheet.

It prints null for what is no workbook, and fails past its limits: bytes of memory, sheets, and characters of CSV.
"""

import csv
import io
import json
import sys

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum


def main(memory: int, most_sheets: int, most_text: int) -> None:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (memory, memory))
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
    sheets = {}
    for sheet in workbook.sheets_metadata:
        if (sheet.typ, sheet.visible) == (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible):
            rows = workbook.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
            text = io.StringIO()
            csv.writer(text).writerows([str(c).removesuffix(".0") if type(c) is float else c for c in r] for r in rows)
            if rows:
                sheets[sheet.name] = text.getvalue()
            if len(sheets) > most_sheets or sum(map(len, sheets.values())) > most_text:
                sys.exit(1)
    print(json.dumps(sheets))


if __name__ == "__main__":
    try:
        main(*map(int, sys.argv[1:]))
    except CalamineError:
        print("null")
