"""From typed text to tokens, and from a token back to the spot where it was typed."""

import re
import unicodedata
from typing import NamedTuple

from u13core.checks import Edge
from u13core.damage import DamageKind
from u13core.errors import Phrase, RuleError
from u13core.names import COMMAS, SEMICOLONS
from u13core.notation.limits import MAX_LENGTH

END = ""
GAME_WORDS = {edge.value: edge.pool for edge in Edge} | {kind.value: kind.pool for kind in DamageKind}
EDGES = {"adv": "kh1", "advantage": "kh1", "dis": "kl1", "disadv": "kl1", "disadvantage": "kl1"}
DIE_LETTERS = frozenset("dwкkt")  # in English, German, Russian, Polish and Swedish
DICE = re.compile(r"(?:\d*(?<![^\W\dx])[dwк]|\d+[kt])(?:\d|%|f\b)")

_LOOKALIKES = {
    typed: plain
    for plain, typings in {
        "-": "‐‑‒–—―−﹣ー➖",
        "+": "﹢➕",
        "*": "×✕✖∗⋅·•﹡",
        "/": "÷∕⁄➗",
        "!": "❗❕",
        "!!": "‼",
        ">=": "≥≧⩾",
        "<=": "≤≦⩽",
        "%": "٪",
        ".": "。",
        ",": COMMAS,
        ";": SEMICOLONS,
        "d": "дД",
        "x": "хХ",
    }.items()
    for typed in typings
}
_EMOJI_JOINTS = "\ufe0e\ufe0f\u20e3"
_FULL_WIDTH_SHIFT = ord("！") - ord("!")

# Letters are split only where a chain of modifiers can really occur, so that "red" is a word and not r, e, d.
_THEN = r"(?=(?:[kdp][hl])*(?![^\W\d_]))"
_TOKEN = re.compile(
    rf"""[0-9]+(?:\.[0-9]+)? | [a-z](?![^\W\d_]|['’][^\W\d_]) | [-+*()] | [a-z]['’][^\W\d_]+
       | d(?=f(?:[kdp][hl]|r[roa]?|i[er]|k|d|p|e|t|x|mi|ma)?{_THEN})
       | (?<=d)f
       | (?:[kdp][hl]|r[roa]|i[er]|[der]|!p){_THEN}
       | x(?=(?:df?|[wкk])(?![a-z])|bonus|normal|penalty|major|greater|standard)
       | rolls\ of | [^\W\d_]+ | [<>=]= | // | !! | \[[^\[\]]*\] | \S""",
    re.VERBOSE,
)
_NOTATION = re.compile(r"[kdp][hl]?|r[roa]?|i[er]|m[ia]|[etfx]|[-+*/%<>=!)#;,\d.]*|\[.*")
_PASTED_COMMAND = re.compile(r"\s*[/!](?:roll|r)\s+(?:dice:)?")


class NotationError(RuleError):
    """Text that cannot be rolled. `position` is the index in `text` of the trouble, or its length if more is needed."""

    def __init__(self, phrase: Phrase, text: str, position: int) -> None:
        self.phrase, self.args = phrase, (phrase.key,)
        self.text = text
        self.position = position


class Doubt(NamedTuple):
    """A spot that can be read in several ways. Each of the `spellings` is the whole text, with that spot made clear."""

    refusal: NotationError
    spellings: tuple[str, ...]


class Tokens:
    """A cursor over the tokens of a text. `next` is the one in view, and END after the last."""

    __slots__ = ("_origins", "_plain", "_start", "_starts", "all", "at", "doubts", "next", "text")

    def __init__(self, text: str) -> None:
        if len(text) > MAX_LENGTH:
            raise NotationError(Phrase("roll-too-long", most=MAX_LENGTH), text, MAX_LENGTH)
        self.text = text
        self._origins: list[int] | None
        plain, self._origins = (text.lower(), None) if text.isascii() else _plain(text)
        self._plain = plain.rstrip().removesuffix(".")  # phones turn two spaces into a full stop
        pasted = _PASTED_COMMAND.match(self._plain)
        self._start = pasted.end() if pasted else 0
        self.all: list[str] = _TOKEN.findall(self._plain, self._start)
        self.all.append(END)
        self._starts: list[int] = []
        self.doubts: list[Doubt] = []
        self.at = 0
        self.next = self.all[0]

    def take(self) -> str:
        """Step past the token in view, which must not be END."""
        token = self.next
        self.at += 1
        self.next = self.all[self.at]
        return token

    def ahead(self, steps: int) -> str:
        return self.all[min(self.at + steps, len(self.all) - 1)]

    def whole(self) -> int | None:
        """Take a whole number, if one is in view."""
        if self.next.isdecimal():
            return int(self.take())
        if "." in self.next and is_number(self.next):
            raise self.error(Phrase("whole-number-needed"))
        return None

    def position(self, index: int) -> int:
        """Where in the typed text a token starts."""
        if index >= len(self.all) - 1:
            return len(self.text.rstrip())
        return self._origins[self._offset(index)] if self._origins else self._offset(index)

    def span(self, start: int, end: int = -1) -> str:
        """The text from one token up to another, as it is read."""
        return self._plain[self._offset(start) : self._offset(end)]

    def spaced(self, index: int) -> bool:
        """Whether a space comes before a token."""
        return " " in self._plain and self._plain[: self._offset(index)][-1:].isspace()

    def _offset(self, index: int) -> int:
        if not self._starts:
            self._starts = [*(match.start() for match in _TOKEN.finditer(self._plain, self._start)), len(self._plain)]
        return self._starts[index]

    def bang_opens_comment(self) -> bool:
        """`2d6 ! fire` has a comment, while `2d6! fire` and `3d6 ! kh2` explode."""
        if self.next != "!" or not self.spaced(self.at):
            return False
        return not (_NOTATION.fullmatch(word := self.ahead(1)) or word in EDGES)

    def before(self, index: int) -> str:
        """The typed text up to a token."""
        return self.text[: self.position(index)]

    def typed(self, start: int, end: int) -> str:
        """The text from one token up to another, as it was typed."""
        return self.text[self.position(start) : self.position(end)].rstrip()

    def respelled(self, start: int, end: int, spelling: str) -> str:
        """The typed text, with a spelling in place of the tokens from `start` up to `end`."""
        before = self.before(start)
        return before + spelling + self.text[len(before) + len(self.typed(start, end)) :]

    def doubt(self, cause: Phrase, index: int, *spellings: str) -> None:
        """Reading goes on, so that a plain mistake further on is reported before any question is asked."""
        self.doubts.append(Doubt(self.error(cause, index), spellings))

    def error(self, phrase: Phrase, index: int | None = None) -> NotationError:
        """An error that points at a token: the one in view, unless another is named."""
        return NotationError(phrase, self.text, self.position(self.at if index is None else index))


def is_number(token: str) -> bool:
    return "0" <= token < ":"


def _plain(text: str) -> tuple[str, list[int]]:
    """Undo what keyboards substitute. Also gives each resulting character's index in the text."""
    pieces = [_plain_character(character) for character in text]
    return "".join(pieces), [index for index, piece in enumerate(pieces) for _ in piece]


def _plain_character(character: str) -> str:
    # Unicode normalization would go too far: it reads 2d6² as 2d62.
    if character in _LOOKALIKES:
        return _LOOKALIKES[character]
    if "！" <= character <= "～":
        return chr(ord(character) - _FULL_WIDTH_SHIFT).lower()
    if character.isdecimal():
        return str(int(character))
    if character in _EMOJI_JOINTS or unicodedata.category(character) == "Cf":
        return ""
    return " " if character.isspace() else character.lower()
