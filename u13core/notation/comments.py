"""The words after a roll. After `#` or `!` anything goes, but bare words must not hide a part of the roll."""

import re
import unicodedata

from u13core.errors import Phrase
from u13core.names import tidy
from u13core.notation import hints
from u13core.notation.tokens import DICE, END, GAME_WORDS, Tokens

_MISTYPED = re.compile(r"(?!dc|ac|vs|lvl?\b)[a-z]{1,5}[<>=]*\d|(?:k[b-df-hj-np-tv-xz]{1,2}|[hl]k)\b")
_MORE_ROLL = re.compile(
    r"^(?:keep|drop|re-?roll|explod|highest|lowest|best\b|worst\b|twice|times\b|half\b|halved|doubled?\b|divided)"
    r"|(?:[+*/<>=]| -|\bx|\bplus|\bminus|\b[kd][hl]) ?\d|\b(?:adv|dis|disadv|(?:dis)?adva(?!nc)\w*)\b"
)


def read(tokens: Tokens, *, has_dice: bool) -> str:
    """Take the comment, if there is one, up to the end or to the separator before the next roll."""
    if tokens.next in (END, ";") or _next_roll(tokens, tokens.at, marked=False):
        return ""
    if (marked := tokens.next == "#" or tokens.bang_opens_comment()) or (
        tokens.next in (",", ":") and tokens.ahead(1).isalpha()
    ):
        tokens.take()
    elif not has_dice or not _opens_words(tokens):
        raise hints.leftover(tokens)
    start = end = tokens.at
    while tokens.all[end] != END and not _next_roll(tokens, end, marked=marked):
        end += 1
    words = tokens.span(start, end)
    if not marked and _MISTYPED.match(words):
        raise tokens.error(Phrase("mistyped modifier"))
    if not marked and (DICE.search(words) or _MORE_ROLL.search(words)):
        raise tokens.error(Phrase("roll in a comment"))
    while tokens.at < end:
        tokens.take()
    return tidy(tokens.text[tokens.position(start) : tokens.position(end)]).rstrip("; ")


def _opens_words(tokens: Tokens) -> bool:
    first = tokens.ahead(tokens.next in ("(", '"', "“", "'", "«", "„", "@"))
    if first in hints.NOTATION or not first:
        return False
    if first in GAME_WORDS:  # `2d4 greater healing` has a comment, but `2d12 bonus attack` may want a third die
        return tokens.ahead(1).isalpha() and "12" not in tokens.all
    if first.isascii():
        return first[0].isalpha() and (tokens.spaced(tokens.at) or first != tokens.next)
    return first[0].isalpha() or unicodedata.category(first[0]) == "So"


def _next_roll(tokens: Tokens, at: int, *, marked: bool) -> bool:
    """Whether this is a semicolon with dice before the next one, or a comma with dice straight after it."""
    if tokens.all[at] == ",":
        return not marked and bool(DICE.match(tokens.span(at + 1)))
    if tokens.all[at] != ";":
        return False
    return tokens.all[at + 1] in GAME_WORDS or bool(DICE.search(tokens.span(at + 1).partition(";")[0]))
