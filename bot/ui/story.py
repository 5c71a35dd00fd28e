"""Story text, which keeps its emphasis, its spoilers and its plain links. All else in it is escaped."""

import re

from bot.ui.text import SPOILER, Markup, clip, esc, size
from bot.ui.words import plain

_BARS = "||"
# A link has no user name, which could pass for its host.
_HOST = r"https?://[\w-]+(?:\.[\w-]+)+(?::\d+)?"
_IN_BRACKETS = r"\([\w.,%-]+\)"  # as in Wikipedia's addresses
_PATH = rf"[/?#](?:[\w./?#=&%+:,~!@-]|{_IN_BRACKETS})*(?:[\w/=]|{_IN_BRACKETS})"
_MARK = re.compile(rf"((?a:{_HOST})(?:{_PATH})?(?![\w@:]|\.\w)|\|\||\*{{1,3}}|_{{1,3}}|~~)")
_BEFORE_A_TOTAL = re.compile(r"=\W*$")  # a roll's line ends in `= **17**`


def story(text: str, most: int | None = None) -> Markup:
    """A mark without its partner is escaped, so that it cannot reach into the bot's own words."""
    parts = _MARK.split(text)  # words at the even places, and marks and links at the odd ones
    links = {place for place in range(1, len(parts), 2) if parts[place].startswith("http")}
    bars = [place for place, part in enumerate(parts) if part == _BARS]
    spoilers = [(start, end) for start, end in zip(bars[::2], bars[1::2], strict=False) if any(parts[start + 1 : end])]
    kept = {place for spoiler in spoilers for place in spoiler}
    outside = set(range(1, len(parts), 2)) - set(bars) - links
    for start, end in spoilers:  # emphasis that crossed a spoiler's edge would undo the spoiler
        inside = [place for place in range(start + 2, end, 2) if place not in links]
        kept |= _paired(parts, inside)
        outside -= set(inside)
    kept |= _paired(parts, sorted(outside))
    linked = {place: f"<{parts[place]}>" for place in links}  # so that it is shown as it is, and gets no preview
    written = "".join(linked.get(at) or (part if at in kept else esc(part)) for at, part in enumerate(parts))
    if most and size(written) > most:  # a cut could fall between two marks, so only the spoilers stay
        spoiled = {place for spoiler in spoilers for place in spoiler}
        bare = (part if at in spoiled else "" if at in kept else esc(part) for at, part in enumerate(parts))
        return Markup(clip("".join(bare), most))
    return Markup(written)


def unspoiled(text: str) -> str:
    """For a place that cannot hide a spoiler, such as a menu or a picture's description."""
    return re.sub(r"\|\|.+?\|\|", "…", text)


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
