"""Story text, which keeps its emphasis and its spoilers. All else in it is escaped, like any text of a user's."""

import re

from bot.ui.text import SPOILER, Markup, clip, esc
from bot.ui.words import plain

_BARS = "||"
_MARK = re.compile(r"(\|\||\*{1,3}|_{1,3}|~~)")
_BEFORE_A_TOTAL = re.compile(r"=\W*$")  # a roll's line ends in `= **17**`


def story(text: str, most: int | None = None) -> Markup:
    """A mark without its partner is escaped, so that it cannot reach into the bot's own words."""
    parts = _MARK.split(text)  # words at the even places, and marks at the odd ones
    bars = [place for place, part in enumerate(parts) if part == _BARS]
    spoilers = [(start, end) for start, end in zip(bars[::2], bars[1::2], strict=False) if any(parts[start + 1 : end])]
    kept = {place for spoiler in spoilers for place in spoiler}
    outside = set(range(1, len(parts), 2)) - set(bars)
    for start, end in spoilers:  # emphasis that crossed a spoiler's edge would undo the spoiler
        inside = range(start + 2, end, 2)
        kept |= _paired(parts, list(inside))
        outside -= set(inside)
    kept |= _paired(parts, sorted(outside))
    written = "".join(part if place in kept else esc(part) for place, part in enumerate(parts))
    return Markup(clip(written, most) if most else written)


def folded(markup: str) -> str:
    """For a file. Markdown viewers do not know Discord's spoilers, so each goes inside a fold that they do know."""
    return SPOILER.sub(lambda found: plain("folded-spoiler", spoiler=found[0]) if found[1] else found[0], markup)


def _paired(parts: list[str], marks: list[int]) -> set[int]:
    """Those of the marks that open or close an emphasis."""
    paired: set[int] = set()
    opened: list[int] = []
    for place in marks:
        mark, before, after = parts[place], "".join(parts[:place]), "".join(parts[place + 1 : place + 3])
        in_a_word = mark[0] == "_" and before[-1:].isalnum() and after[:1].isalnum()
        if in_a_word:
            continue
        if before[-1:].strip():
            # `***` may close two at once, as in `**bold and *italic***`.
            count = next((n for n in (1, 2) if "".join(parts[at] for at in opened[-n:]) == mark), 0)
            if count:
                paired.update(opened[-count:], [place])
                del opened[-count:]
                continue
        if after[:1].strip() and not _BEFORE_A_TOTAL.search(before):
            opened.append(place)
    return paired
