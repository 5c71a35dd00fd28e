"""A program that takes a workbook as its input, and prints a JSON object with the CSV of each visible, filled sheet.

It is given its limits: bytes of memory, bytes unpacked, sheets, and characters of CSV. Past one of them it fails.
It prints null for what is no workbook.
"""

import csv
import io
import json
import sys
import zipfile

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum


def unpacked(data: bytes, most: int) -> io.BytesIO:
    """Calamine reads a formula's error as an empty cell, so these are marked as the text that a CSV would have."""
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(copy, "w") as changed:
        if sum(part.file_size for part in archive.infolist()) > most:
            sys.exit(1)
        for name in archive.namelist():
            part = archive.read(name)
            changed.writestr(name, part.replace(b' t="e"', b' t="str"').replace(b' office:string-value=""', b""))
    copy.seek(0)
    return copy


def main(memory: int, most_unpacked: int, most_sheets: int, most_text: int) -> None:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (memory, memory))
    workbook = CalamineWorkbook.from_filelike(unpacked(sys.stdin.buffer.read(), most_unpacked))
    sheets = {}
    for sheet in workbook.sheets_metadata:
        shown = (sheet.typ, sheet.visible) == (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible)
        if shown and (rows := workbook.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)):
            text = io.StringIO()
            csv.writer(text).writerows([str(c).removesuffix(".0") if type(c) is float else c for c in r] for r in rows)
            sheets[sheet.name] = text.getvalue()
            if len(sheets) > most_sheets or sum(map(len, sheets.values())) > most_text:
                sys.exit(1)
    print(json.dumps(sheets))


if __name__ == "__main__":
    try:
        main(*map(int, sys.argv[1:]))
    except Exception as error:  # a damaged archive raises many kinds
        if isinstance(error, MemoryError) or "limit exceeded" in str(error):
            raise
        print("null")
