"""Read the modifiers that follow a group of dice. This is where the dialects differ."""

from collections.abc import Iterator
from itertools import takewhile
from math import inf
from typing import NamedTuple

from u13core.errors import Phrase
from u13core.notation.groups import Clamp, Explode, Faces, Group, Modifier, Rank, Reroll, Sift, face_range
from u13core.notation.limits import MAX_EXTRA_DICE, MAX_MODIFIERS, MAX_SIDES
from u13core.notation.tokens import EDGES, Tokens, is_number

RANKS = {"k": "kh", "kh": "kh", "kl": "kl", "d": "dl", "dl": "dl", "pl": "dl", "dh": "dh", "ph": "dh"}
_REROLLS = {"r": "r", "rr": "r", "ir": "r", "ro": "ro"}
_EXPLOSIONS = {"!": "!", "e": "!", "ie": "!", "!!": "!!", "!p": "!p", "ra": "ra"}
_SIGNS = {"=": "=", "==": "=", ">": "≥", ">=": "≥", "<": "≤", "<=": "≤"}
MODIFIER_WORDS = frozenset((*RANKS, *_REROLLS, *_EXPLOSIONS, *_SIGNS, "p", "t", "f", "mi", "ma"))

_STRICT = frozenset(("rr", "ra", "e", "k", "p"))
"""Only Avrae puts < and > after these, so they leave the number out, as they do there."""

_BARE = {"ie": "≥", "t": "≥", "ir": "≤"}
"""After Dice Maiden's own words, a bare number is a threshold."""


_ARITHMETIC = frozenset(("+", "-", "*", "x", "/", "//", "%", ")", "}"))


class Place(NamedTuple):
    """Where a group stands in its roll, which decides whether a comparison after it may be meant for the total."""

    sum_start: int
    opens_sum: bool
    bracketed: bool
    after_a_count: bool


class ModifierReader:
    """Reads one group's modifiers, tracking what its dice can show so as to refuse what could never work."""

    def __init__(self, tokens: Tokens, count: int, sides: int, place: Place) -> None:
        self._tokens = tokens
        self._place = place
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
                raise tokens.error(Phrase("too-many-modifiers", most=MAX_MODIFIERS))
            word = "" if tokens.next in _SIGNS else tokens.take()
            if tokens.next == "!" and tokens.ahead(1) == "=" and word and word not in _EXPLOSIONS:
                raise tokens.error(Phrase("not-equal-not-supported"))
            self._doubt_lone_letter(word, at)
            if word == "p" or (word == "k" and tokens.next in _SIGNS):
                self._sift(word, at)
            elif word == "d" and tokens.next in ("%", "f"):
                raise tokens.error(Phrase("sign-missing-before-dice"), at)
            elif word in RANKS:
                self._rank(RANKS[word], at)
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
        """`2d6>=7` names more than any die shows, and `1d20>=15` has only one die, so it is the total that is meant."""
        tokens, place = self._tokens, self._place
        if not tokens.ahead(1).isdecimal() or tokens.ahead(2) in MODIFIER_WORDS:
            return False
        if self._explosion != "!!" and int(tokens.ahead(1)) > self._high:
            return True
        whole_roll = place.opens_sum and not place.bracketed and tokens.ahead(2) not in _ARITHMETIC
        return whole_roll and self._is_one_die() and tokens.next not in ("<", ">") and not self._tally

    def _is_one_die(self) -> bool:
        return self._left == 1 and not self._may_grow

    def _count_is_surprising(self) -> bool:
        """Whether a comparison here would look like one for the total, as in `2d6 + 1d8>=7`."""
        return not self._place.after_a_count and (self._is_one_die() or not self._place.opens_sum)

    def _as_total(self, end: int) -> str:
        """The text, with the comparison from token `end` on made a target for all that comes before it."""
        tokens, start = self._tokens, self._place.sum_start
        return tokens.respelled(start, end, f"({tokens.typed(start, end)})")

    def _doubt_lone_letter(self, word: str, at: int) -> None:
        """In `2d6 e poi fuggo`, the e is a word."""
        tokens = self._tokens
        opens_words = tokens.next.isalpha() and tokens.next not in (*MODIFIER_WORDS, *EDGES, "x")
        if word in ("e", "r", "k", "d") and opens_words and tokens.spaced(at):
            rest = tokens.text[tokens.position(at) :]
            cause = Phrase("instruction-or-comment", words=word)
            tokens.doubt(cause, at, tokens.before(at).rstrip() + rest, f"{tokens.before(at)}# {rest}")

    def _rank(self, name: str, at: int) -> None:
        tokens = self._tokens
        count = tokens.whole()
        if tokens.all[at] == "d" and (count or 0) > 1 and tokens.spaced(at):
            spellings = (tokens.respelled(at, at + 1, "dl"), tokens.respelled(at, at + 1, "+ d"))
            tokens.doubt(Phrase("drop-or-add", count=count), at, *spellings)
        if count is None:
            count = 1
        keep = name[0] == "k"
        if count == 0:
            raise self._tokens.error(Phrase("keeps-no-dice"), at)
        if keep and count > self._left and not self._may_grow:
            raise self._tokens.error(Phrase("keeps-too-many-dice", count=count, left=self._left), at)
        if not keep and count >= self._left:
            raise self._tokens.error(Phrase("drops-every-die"), at)
        last = self._modifiers[-1] if self._modifiers else None
        if keep and count == self._left and isinstance(last, Rank) and last.keep and last.highest != (name == "kh"):
            raise tokens.error(Phrase("keeps-both-ends"), at)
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
        # A bare r2 rerolls the 2s in Roll20, and 2 or less, once, in Dice Maiden. Beside an r1, it is Roll20's.
        contested = name == "r" and spelled.startswith("=") and not any(end in faces for end in self._range)
        if contested and not isinstance(last, Reroll):
            tokens, number = self._tokens, spelled[1:]
            if tokens.all[at : tokens.at] == ["r", number] and tokens.next != "r":
                spellings = (tokens.respelled(at, tokens.at, each + number) for each in ("r=", "ro<="))
                tokens.doubt(Phrase("reroll-one-face-or-several", number=number), at, *spellings)
        else:
            spelled = _bare(spelled)
        if isinstance(last, Reroll) and last.once == once:
            faces |= last.faces
            self._modifiers.pop()
        if not once and faces.cover(*self._range):
            raise self._tokens.error(Phrase("rerolls-every-face"), at)
        self._add(Reroll(faces, once), name + spelled)

    def _explode(self, word: str, at: int) -> None:
        style = _EXPLOSIONS[word]
        faces, spelled = self._possible_faces(word, at, default=self._range[1])
        tokens, number = self._tokens, spelled[1:]
        if tokens.all[at : tokens.at] == ["e", number] and int(number) < self._range[1] and not self._explosion:
            spellings = (tokens.respelled(at, tokens.at, each + number) for each in ("e=", "e>="))
            tokens.doubt(Phrase("explode-on-one-face-or-several", number=number), at, *spellings)
        if self._explosion:
            last = self._modifiers.pop()
            if not isinstance(last, Explode) or last.style != style:
                raise self._tokens.error(Phrase("explodes-twice"), at)
            faces |= last.faces
        if style != "ra" and faces.cover(*self._range):
            raise self._tokens.error(Phrase("explodes-on-every-face"), at)
        self._explosion = style
        self._may_grow = style != "!!"
        self._add(Explode(faces, style), style + _bare(spelled))

    def _shorten_explosion(self) -> None:
        """Write `!6` on a d6 as `!`. Not before a target, which would then read as the face to explode on."""
        usual = f"{self._explosion}{self._range[1]}"
        if self._spelled[-1] == usual:
            self._spelled[-1] = self._explosion
        elif usual in self._spelled and self._spelled[(index := self._spelled.index(usual)) + 1][:2] in RANKS:
            self._spelled[index] = self._explosion

    def _clamp(self, word: str) -> None:
        at = self._tokens.at
        bound = self._tokens.whole()
        if bound is None or bound > MAX_SIDES:
            raise self._tokens.error(Phrase("bound-needs-a-number", word=word, most=MAX_SIDES), at)
        self._low, self._high = min(self._low, bound), max(self._high, bound)
        self._add(Clamp(bound, word == "mi"), f"{word}{bound}")

    def _target(self, word: str, at: int) -> None:
        kind = "f" if word == "f" else ""
        if kind in self._tally:
            raise self._tokens.error(Phrase("two-targets"), at)
        faces, spelled = self._faces(word, "≤" if kind and "t" in self._own_tokens() else _BARE.get(word, "="))
        self._tally[kind] = (faces, spelled, at)

    def _own_tokens(self) -> Iterator[str]:
        """The tokens of this group's modifiers, those not yet read included."""
        return takewhile(lambda token: token in MODIFIER_WORDS or is_number(token), self._tokens.all[self._first :])

    def _finish_tally(self) -> tuple[Faces, Faces | None]:
        """Successes are counted last, wherever the target was written."""
        if "" not in self._tally:
            raise self._tokens.error(Phrase("failures-without-target"), self._tally["f"][2])
        for faces, _, at in self._tally.values():
            if not self._can_show(faces):
                raise self._tokens.error(Phrase("target-out-of-reach"), at)
        tokens, surprising = self._tokens, self._count_is_surprising()
        successes, spelled, at = self._tally[""]
        self._spelled.append("t" + spelled.removeprefix("≥" * ("-" not in spelled)) if surprising else spelled)
        if "f" in self._tally:
            failures, spelled, _ = self._tally["f"]
            self._spelled.append("f" + (spelled if surprising else _bare(spelled)))
            return successes, failures
        if surprising and tokens.all[at] in _SIGNS and not self._place.bracketed:
            count = tokens.respelled(at, at + 1, "t" + tokens.all[at].replace(">=", ""))
            tokens.doubt(Phrase("total-or-each-die"), at, self._as_total(at), count)
        return successes, None

    def _possible_faces(self, word: str, at: int, default: int | None = None) -> tuple[Faces, str]:
        faces, spelled = self._faces(word, _BARE.get(word, "="), default)
        if not self._can_show(faces):
            raise self._tokens.error(Phrase("face-never-shown"), at)
        return faces, spelled

    def _faces(self, word: str, bare: str, default: int | None = None) -> tuple[Faces, str]:
        """Read `5`, `=5`, `>5` or `<=5`. Spelled with =, ≥ or ≤, which no dialect reads in two ways."""
        tokens = self._tokens
        at = tokens.at
        typed = tokens.take() if tokens.next in _SIGNS else ""
        number = tokens.whole()
        if number is None and typed and tokens.next == "-" and is_number(tokens.ahead(1)):
            tokens.take()
            number = -(tokens.whole() or 0)
        if number is None:
            if typed or default is None:
                raise tokens.error(Phrase("modifier-needs-a-number", word=word, typed=typed))
            number, bare = default, "="
        if word in _STRICT:
            number += (typed == ">") - (typed == "<")
        elif typed in ("<", ">"):
            self._doubt_sign(word, at, number)
        sign = _SIGNS[typed] if typed else bare
        span = (-inf if sign == "≤" else number, inf if sign == "≥" else number)
        return Faces((span,)), f"{sign}{number}"

    def _doubt_sign(self, word: str, at: int, number: int) -> None:
        """`>7` includes the 7 in Roll20 and leaves it out in Avrae, where it may also be about the total."""
        tokens = self._tokens
        sign = tokens.all[at]
        beyond = number + 1 if sign == ">" else number - 1
        spellings = [tokens.respelled(at, tokens.at, f"{sign}={number}")]
        if self._can_show(Faces(((beyond, inf) if sign == ">" else (-inf, beyond),))):
            spellings.append(tokens.respelled(at, tokens.at, f"{sign}={beyond}"))
        if word == "" and not self._is_one_die() and not self._place.bracketed:
            spellings.append(self._as_total(at))
        if len(spellings) > 1:
            tokens.doubt(Phrase("number-included-or-not", sign=sign, number=number), at, *spellings)

    def _can_show(self, faces: Faces) -> bool:
        low = self._low - (self._explosion == "!p")
        return faces.meet(low, inf if self._explosion == "!!" else self._high)

    def _add(self, modifier: Modifier, spelled: str) -> None:
        self._modifiers.append(modifier)
        self._spelled.append(spelled)


def _bare(spelled: str) -> str:
    """`r=1` is written `r1`. A Fudge die's -1 keeps its =, or it would read as a subtraction."""
    return spelled if "-" in spelled else spelled.removeprefix("=")
