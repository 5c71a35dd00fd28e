"""Users' text stays text: no markup, no mention, no link."""

import functools
import re
from collections.abc import Iterable

_MARKUP = re.compile(
    r"[\\*_~|`\[\]]|^[>#]|^[-+](?=[\s#])|(?<=^\d)\.(?= )|(?<=^\d\d)\.(?= )|:(?=[\w+-]+:)|&(?=#?\w+;)", re.MULTILINE
)
# Discord finds these whether or not they are escaped, so they are broken with a zero-width space.
_MAGIC = re.compile(r"[@<]|:(?=//)|\.(?=(?:gg|com|gift|new)/)|(?<=www)\.", re.IGNORECASE)
SPOILER = re.compile(r"\\.|\|\|((?:\\.|[^\\\n])+?)\|\|")
"""Finds the spoilers in markup, and skips escaped characters: a match is a spoiler only if it has group 1."""


class Markup(str):
    """Text that is in Discord's markup already. Any other string is taken for a user's, and escaped in a sentence."""

    __slots__ = ()


@functools.lru_cache(maxsize=512, typed=True)
def esc(text: str) -> Markup:
    return text if isinstance(text, Markup) else Markup(_MAGIC.sub("\\g<0>\u200b", _MARKUP.sub(r"\\\g<0>", text)))


def bold(name: str) -> Markup:
    return Markup(f"**{esc(name)}**")


def mention(user: int) -> Markup:
    return Markup(f"<@{user}>")


def noted(name: str, notes: Iterable[str]) -> Markup:
    """`Goblin (Club, Bite)`, or the name alone."""
    told = ", ".join(map(esc, filter(None, notes)))
    return Markup(f"{esc(name)} ({told})") if told else esc(name)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def clip(text: str, most: int) -> str:
    """Discord counts UTF-16 units in places, so an emoji is taken for two. A spoiler that is cut short stays one."""
    if size(text) <= most:
        return text
    cut = _cut(text, most)
    for spoiler in SPOILER.finditer(text):
        if spoiler[1] and spoiler.start() < len(cut) - 1 < spoiler.end():
            before = text[: spoiler.start()]
            room = most - size(before) - len("||||")
            return f"{before}||{_cut(spoiler[1], room)}||" if room > 0 else f"{before}…"
    return cut


def _cut(text: str, most: int) -> str:
    return text.encode("utf-16-le")[: 2 * (most - 1)].decode("utf-16-le", "ignore").rstrip("\\") + "…"


def size(text: str) -> int:
    return len(text) if text.isascii() else len(text.encode("utf-16-le")) // 2


def chunks(lines: Iterable[str], most: int) -> list[str]:
    """Lines joined into as few pieces as fit, each of `most` characters at most."""
    pieces: list[list[str]] = []
    room = 0
    for line in lines:
        line = clip(line, most)
        if size(line) + 1 > room:
            pieces.append([])
            room = most + 1
        pieces[-1].append(line)
        room -= size(line) + 1
    return ["\n".join(piece) for piece in pieces]
