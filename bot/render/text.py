"""Users' text stays text: no markup, no mention, no link."""

import functools
import re
from collections.abc import Iterable, Sequence

_MARKUP = re.compile(
    r"[\\*_~|`\[\]]|^[>#]|^[-+](?=[\s#])|(?<=^\d)\.(?= )|(?<=^\d\d)\.(?= )|:(?=[\w+-]+:)", re.MULTILINE
)
# Discord finds these whether or not they are escaped, so they are broken with a zero-width space.
_MAGIC = re.compile(r"[@<]|:(?=//)|\.(?=(?:gg|com|gift|new)/)|(?<=www)\.", re.IGNORECASE)


@functools.lru_cache(maxsize=2048)
def esc(text: str) -> str:
    return _MAGIC.sub("\\g<0>\u200b", _MARKUP.sub(r"\\\g<0>", text))


def bold(name: str) -> str:
    return f"**{esc(name)}**"


def mention(user: int) -> str:
    return f"<@{user}>"


def clip(text: str, most: int) -> str:
    """Discord counts UTF-16 units in places, so an emoji is taken for two."""
    if size(text) <= most:
        return text
    return text.encode("utf-16-le")[: 2 * (most - 1)].decode("utf-16-le", "ignore").rstrip("\\") + "…"


def size(text: str) -> int:
    return len(text) if text.isascii() else len(text.encode("utf-16-le")) // 2


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def series(words: Sequence[str], most: int, conjunction: str) -> str:
    shown = [*words[:most], f"{len(words) - most} more"] if len(words) > most + 1 else list(words)
    return f" {conjunction} ".join(filter(None, (", ".join(shown[:-1]), *shown[-1:])))


def listed(words: Sequence[str], most: int = 12) -> str:
    return series(words, most, "and")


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
