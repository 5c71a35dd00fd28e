"""The way in for every file: its size, and whether it is a workbook, JSON or a spreadsheet's text."""

import re
from dataclasses import replace

import chardet

from bot.exchange.contents import FileContents
from bot.exchange.documents import read_document
from bot.exchange.limits import MAX_BYTES
from bot.exchange.refusals import quoted
from bot.exchange.spreadsheets import read_spreadsheet
from bot.exchange.workbooks import read_workbook
from u13core.errors import RuleError


def require_size(size: int) -> None:
    if size > MAX_BYTES:
        raise RuleError("file-too-large", most=MAX_BYTES // 2**20)


def read_file(data: bytes, filename: str) -> FileContents:
    """Read and check a whole file, or raise RuleError. The content decides what it is, before the name does."""
    require_size(len(data))
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        return read_workbook(data)
    encoding = chardet.detect(data, max_bytes=MAX_BYTES, prefer_superset=True, compat_names=False)["encoding"]
    if encoding is None or data.startswith((b"%PDF", b"{\\rtf")):
        raise RuleError("not-a-text-file")
    try:
        text = _unwrapped(data.decode(encoding))
    except UnicodeDecodeError:
        raise RuleError("unknown-encoding") from None
    start = text.lstrip()[:9].lower()
    if not start:
        raise RuleError("empty-file")
    if "\0" in text:
        raise RuleError("not-a-text-file")
    if start.startswith(("<?xml", "<html", "<!doctype")):
        raise RuleError("unreadable-workbook")
    is_json = start.startswith("{") or filename.lower().endswith(".json")
    contents = read_document(text) if is_json else read_spreadsheet(text)
    if data.isascii() or encoding.startswith("utf"):
        return contents
    names = (piece.strip() for piece in re.split(r'[\n\r\t,;|"]', text) if not piece.isascii())
    return replace(contents, doubtful=tuple(map(quoted, dict.fromkeys(names))))


def _unwrapped(text: str) -> str:
    """The text without what copying it from a chat or a terminal adds. Every line keeps its number."""
    text = re.sub(r"\x1b\[[0-9;]{0,20}m", "", text.lstrip("\ufeff").rstrip("\0\x1a"))
    if fence := re.match(r"(\s*)```\w*", text):
        return fence[1] + text[fence.end() :].rstrip().removesuffix("```")
    return text
