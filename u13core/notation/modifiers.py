"""Read the modifiers that follow a group of dice. This is where the dialects differ."""

from collections.abc import Iterator
from itertools import takewhile
from math import inf

from u13core.errors import Phrase
from u13core.notation.groups import Clamp, Explode, Faces, Group, Modifier, Rank, Reroll, Sift, face_range
from u13core.notation.limits import MAX_EXTRA_DICE, MAX_MODIFIERS, MAX_SIDES
from u13core.notation.result import Note
from u13core.notation.tokens import Tokens, is_number

_RANKS = {"k": "kh", "kh": "kh", "kl": "kl", "d": "dl", "dl": "dl", "pl": "dl", "dh": "dh", "ph": "dh"}
_REROLLS = {"r": "r", "rr": "r", "ir": "r", "ro": "ro"}
_EXPLOSIONS = {"!": "!", "e": "!", "ie": "!", "!!": "!!", "!p": "!p", "ra": "ra"}
_SIGNS = {"=": "=", "==": "=", ">": "≥", ">=": "≥", "<": "≤", "<=": "≤"}
MODIFIER_WORDS = frozenset((*_RANKS, *_REROLLS, *_EXPLOSIONS, *_SIGNS, "p", "t", "f", "mi", "ma"))

_STRICT = frozenset(("rr", "ra", "e", "k", "p"))
"""Only Avrae puts < and > after these, so they leave the number out, as they do there."""

_BARE = {"ie": "≥", "t": "≥", "ir": "≤"}
"""After Dice Maiden's own words, a bare number is a threshold."""


class ModifierReader:
    """Reads one group's modifiers, tracking what its dice can show so as to refuse what could never work."""

    def __init__(self, tokens: Tokens, count: int, sides: int) -> None:
        self._tokens = tokens
        self._first = tokens.at
        self._count = count
        self._sides = sides
        self._range = self._low, self._high = face_range(sides)
        self._left = count
        self._may_grow = False
        self._modifiers: list[Modifier] = []
        self._spelled: list[str] = []
        self._explosion = ""
        self._tally: dict[str, tuple[Faces, str, int]] = {}

    def read(self) -> tuple[Group, str, int]:
        """The group, the usual spelling of its modifiers, and the largest size its total can have."""
        tokens = self._tokens
        while tokens.next in MODIFIER_WORDS:
            if self._is_for_total() if tokens.next in _SIGNS else tokens.next == "!" and tokens.bang_opens_comment():
                break
            at = tokens.at
            if len(self._spelled) >= MAX_MODIFIERS:
                raise tokens.error(Phrase("too many modifiers", most=MAX_MODIFIERS))
            word = "" if tokens.next in _SIGNS else tokens.take()
            if tokens.next == "!" and tokens.ahead(1) == "=" and word and word not in _EXPLOSIONS:
                raise tokens.error(Phrase("not-equal not supported"))
            if word == "p" or (word == "k" and tokens.next in _SIGNS):
                self._sift(word, at)
            elif word == "d" and tokens.next in ("%", "f"):
                raise tokens.error(Phrase("sign missing before dice"), at)
            elif word in _RANKS:
                self._rank(_RANKS[word], at)
            elif word in _REROLLS:
                self._reroll(word, at)
            elif word in _EXPLOSIONS:
                self._explode(word, at)
            elif word in ("mi", "ma"):
                self._clamp(word)
            else:
                self._target(word, at)
        successes, failures = self._finish_tally() if self._tally else (None, None)
        if self._explosion and not self._tally:
            self._shorten_explosion()
        group = Group(self._count, self._sides, tuple(self._modifiers), successes, failures)
        reach = (self._count + (MAX_EXTRA_DICE if self._explosion else 0)) * max(self._high, 1)
        return group, "".join(self._spelled), reach

    def _is_for_total(self) -> bool:
        """`2d6>=7` names more than any die shows, so it is the total that is meant."""
        tokens = self._tokens
        bare = tokens.ahead(1).isdecimal() and tokens.ahead(2) not in MODIFIER_WORDS
        return bare and self._explosion != "!!" and int(tokens.ahead(1)) > self._high

    def _rank(self, name: str, at: int) -> None:
        count = self._tokens.whole()
        if self._tokens.all[at] == "d" and (count or 0) > 1 and self._tokens.spaced(at):
            self._tokens.note(Note("dropped", f"d{count}"))
        if count is None:
            count = 1
        keep = name[0] == "k"
        if count == 0:
            raise self._tokens.error(Phrase("keeps no dice"), at)
        if keep and count > self._left and not self._may_grow:
            raise self._tokens.error(Phrase("keeps too many dice", count=count, left=self._left), at)
        if not keep and count >= self._left:
            raise self._tokens.error(Phrase("drops every die"), at)
        self._left = count if keep else self._left - count
        self._may_grow &= not keep
        self._add(Rank(keep, name[1] == "h", count), f"{name}{count}")

    def _sift(self, word: str, at: int) -> None:
        faces, spelled = self._possible_faces(word, at)
        self._add(Sift(word == "k", faces), word + spelled)

    def _reroll(self, word: str, at: int) -> None:
        name = _REROLLS[word]
        once = name == "ro"
        faces, spelled = self._possible_faces(word, at, default=self._range[0])
        last = self._modifiers[-1] if self._modifiers else None
        if isinstance(last, Reroll) and last.once == once:
            faces |= last.faces
            self._modifiers.pop()
        if not once and faces.cover(*self._range):
            raise self._tokens.error(Phrase("rerolls every face"), at)
        self._add(Reroll(faces, once), name + _bare(spelled))

    def _explode(self, word: str, at: int) -> None:
        style = _EXPLOSIONS[word]
        faces, spelled = self._possible_faces(word, at, default=self._range[1])
        if self._explosion:
            last = self._modifiers.pop()
            if not isinstance(last, Explode) or last.style != style:
                raise self._tokens.error(Phrase("explodes twice"), at)
            faces |= last.faces
        if style != "ra" and faces.cover(*self._range):
            raise self._tokens.error(Phrase("explodes on every face"), at)
        self._explosion = style
        self._may_grow = style != "!!"
        self._add(Explode(faces, style), style + _bare(spelled))

    def _shorten_explosion(self) -> None:
        """Write `!6` on a d6 as `!`. Not before a target, which would then read as the face to explode on."""
        usual = f"{self._explosion}{self._range[1]}"
        if self._spelled[-1] == usual:
            self._spelled[-1] = self._explosion
        elif usual in self._spelled and self._spelled[(index := self._spelled.index(usual)) + 1][:2] in _RANKS:
            self._spelled[index] = self._explosion

    def _clamp(self, word: str) -> None:
        at = self._tokens.at
        bound = self._tokens.whole()
        if bound is None or bound > MAX_SIDES:
            raise self._tokens.error(Phrase("bound needs a number", word=word, most=MAX_SIDES), at)
        self._low, self._high = min(self._low, bound), max(self._high, bound)
        self._add(Clamp(bound, word == "mi"), f"{word}{bound}")

    def _target(self, word: str, at: int) -> None:
        kind = "f" if word == "f" else ""
        if kind in self._tally:
            raise self._tokens.error(Phrase("two targets"), at)
        faces, spelled = self._faces(word, "≤" if kind and "t" in self._own_tokens() else _BARE.get(word, "="))
        self._tally[kind] = (faces, kind + _bare(spelled) if kind else spelled, at)

    def _own_tokens(self) -> Iterator[str]:
        """The tokens of this group's modifiers, those not yet read included."""
        return takewhile(lambda token: token in MODIFIER_WORDS or is_number(token), self._tokens.all[self._first :])

    def _finish_tally(self) -> tuple[Faces, Faces | None]:
        """Successes are counted last, wherever the target was written."""
        if "" not in self._tally:
            raise self._tokens.error(Phrase("failures without target"), self._tally["f"][2])
        for _, (faces, spelled, at) in sorted(self._tally.items()):
            if not self._can_show(faces):
                raise self._tokens.error(Phrase("target out of reach"), at)
            self._spelled.append(spelled)
        if self._left == 1 and self._tokens.all[self._tally[""][2]] in _SIGNS:
            self._tokens.note(Note("counted", self._tally[""][1]))
        return self._tally[""][0], self._tally["f"][0] if "f" in self._tally else None

    def _possible_faces(self, word: str, at: int, default: int | None = None) -> tuple[Faces, str]:
        faces, spelled = self._faces(word, _BARE.get(word, "="), default)
        if not self._can_show(faces):
            raise self._tokens.error(Phrase("face never shown"), at)
        return faces, spelled

    def _faces(self, word: str, bare: str, default: int | None = None) -> tuple[Faces, str]:
        """Read `5`, `=5`, `>5` or `<=5`. Spelled with =, ≥ or ≤, which no dialect reads in two ways."""
        tokens = self._tokens
        typed = tokens.take() if tokens.next in _SIGNS else ""
        number = tokens.whole()
        if number is None and typed and tokens.next == "-" and is_number(tokens.ahead(1)):
            tokens.take()
            number = -(tokens.whole() or 0)
        if number is None:
            if typed or default is None:
                raise tokens.error(Phrase("modifier needs a number", word=word, typed=typed))
            number, bare = default, "="
        if word in _STRICT:
            number += (typed == ">") - (typed == "<")
        elif typed in ("<", ">"):
            tokens.note(Note("inclusive", f"{_SIGNS[typed]}{number}"))
        sign = _SIGNS[typed] if typed else bare
        span = (-inf if sign == "≤" else number, inf if sign == "≥" else number)
        return Faces((span,)), f"{sign}{number}"

    def _can_show(self, faces: Faces) -> bool:
        low = self._low - (self._explosion == "!p")
        return faces.meet(low, inf if self._explosion == "!!" else self._high)

    def _add(self, modifier: Modifier, spelled: str) -> None:
        self._modifiers.append(modifier)
        self._spelled.append(spelled)


def _bare(spelled: str) -> str:
    """`r=1` is written `r1`. A Fudge die's -1 keeps its =, or it would read as a subtraction."""
    return spelled if "-" in spelled else spelled.removeprefix("=")
