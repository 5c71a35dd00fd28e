"""The words around a roll. After `#` or `!` anything goes, but bare words must not hide a part of the roll."""

import re
import unicodedata

from u13core.errors import Phrase
from u13core.names import tidy
from u13core.notation import hints, instructions
from u13core.notation.arithmetic import FUNCTIONS
from u13core.notation.tokens import DICE, END, GAME_WORDS, Tokens

_MISTYPED = re.compile(
    r"^(?:(?!dc|ac|vs|lvl?\b)[a-z]{1,5}[<>=]*\d|(?:k[b-df-hj-np-tv-xz]{1,2}|[hl]k)\b|(?:[bc]|nr|ul)$)"
    r"|(?<![\w'’-])(?:(?:[kdp][hl]|r[roa]|i[er]|m[ia]|[kerft])\d+|k[hl])(?![\w'’-])"
)


def read_opening(tokens: Tokens) -> str:
    """Take the words in brackets that name a roll, as in `(Fireball) 8d6`, if it opens with some."""
    start = tokens.at
    if tokens.next == "(" and ")" in tokens.all[start:]:
        end = tokens.all.index(")", start) + 1
    elif tokens.next.startswith("[") and tokens.next.endswith("]"):
        end = start + 1
    else:
        return ""
    words = tokens.span(start, end).strip()[1:-1]
    is_notation = DICE.search(words) or any(
        token in GAME_WORDS or token in FUNCTIONS for token in tokens.all[start:end]
    )
    if is_notation or not re.search(r"[^\W\d_]{2}|[^\x00-\x7f]", words):
        return ""
    if instructions.found_in(words, several_dice=True):
        raise tokens.error(Phrase("roll-in-an-opening-label"))
    while tokens.at < end:
        tokens.take()
    return tidy(tidy(tokens.typed(start, end))[1:-1])


def read(tokens: Tokens, dice: int, dice_end: int) -> str:
    """Take the comment, if there is one, up to the end or to the separator before the next roll.

    The roll has this many `dice`, and `dice_end` is the token after its last group of them.
    """
    if tokens.next in (END, ";") or _next_roll(tokens, tokens.at, marked=False):
        return ""
    opening = tokens.at
    marked = tokens.next == "#" or tokens.bang_opens_comment()
    if marked or (tokens.next in (",", ":") and tokens.ahead(1).isalpha()):
        tokens.take()
    elif not dice or not _opens_words(tokens):
        raise hints.leftover(tokens)
    start = end = tokens.at
    while tokens.all[end] != END and not _next_roll(tokens, end, marked=marked):
        end += 1
    words = tokens.span(start, end).rstrip("; ")
    if not marked and _MISTYPED.search(words):
        raise tokens.error(Phrase("mistyped-modifier"))
    if not marked and (DICE.search(words) or instructions.found_in(words, several_dice=dice > 1)):
        if not (dice and (obeyed := instructions.obeyed(tokens, opening, end, dice_end))):
            raise tokens.error(Phrase("roll-in-a-comment"))
        as_comment = f"{tokens.before(opening).rstrip()} # {tokens.text[tokens.position(start) :]}"
        tokens.doubt(Phrase("instruction-or-comment", words=tokens.typed(start, end)), start, obeyed, as_comment)
    while tokens.at < end:
        tokens.take()
    return tidy(tokens.text[tokens.position(start) : tokens.position(end)]).rstrip("; ")


def _opens_words(tokens: Tokens) -> bool:
    first = tokens.ahead(tokens.next in ("(", '"', "“", "'", "«", "„", "@"))
    if first in hints.NOTATION or not first or (first == "t" and tokens.ahead(1).isdecimal()):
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
