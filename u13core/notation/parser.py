"""Read a whole text into a plan. All that can be refused without rolling is refused here.

list    = roll {";" roll}
roll    = ["(" comment ")"] [count ["x" | "#" | "rolls of"]] sum [comparison number] ["adv" | "dis"]
          [["#" | "!"] comment]
sum     = product {("+" | "-") product}
product = signed {("*" | "x" | "/" | "//" | "%") signed}
signed  = {"+" | "-"} (dice | number | game word | [function] "(" sum ")" | braces) ["[" label "]"]
braces  = "{" sum "," sum {"," sum} "}" [keep or drop]
dice    = [count] "d" (sides | "(" sides ")" | "%" | "f") {modifier}
"""

import re
from fractions import Fraction
from itertools import takewhile
from typing import NamedTuple

from u13core.dice import SIDES
from u13core.errors import Phrase
from u13core.names import tidy
from u13core.notation import comments, hints
from u13core.notation.arithmetic import DIVISIONS, Number, Size
from u13core.notation.groups import Group, Pick, Rank
from u13core.notation.limits import (
    MAX_DECIMALS,
    MAX_DICE,
    MAX_NESTING,
    MAX_NUMBER,
    MAX_REPEATS,
    MAX_SIDES,
    MAX_TOTAL,
)
from u13core.notation.modifiers import MODIFIER_WORDS, RANKS, ModifierReader, Place
from u13core.notation.result import FUDGE, Target
from u13core.notation.tokens import DIE_LETTERS, EDGES, END, GAME_WORDS, Tokens, is_number

_PRODUCT_SIGNS = {"*": "×", "x": "×", "/": "/", "//": "//", "%": "%"}
_FUNCTIONS = frozenset(("floor", "ceil", "round", "abs"))
_NAMED_SIDES = {"%": 100, "00": 100, "f": FUDGE}
_DIGIT_DICE = {66: (10, 1), 666: (100, 10, 1)}  # many games read these as one d6 for each digit
_ROLLED_SINGLY = ("20", "100", "%")  # dice that are seldom added up
_TARGET_SIGNS = {">=": "≥", "<=": "≤", ">": ">", "<": "<", "=": "=", "==": "="}


class Label(NamedTuple):
    text: str
    of_dice: bool


Step = Group | Pick | Number | Label | str
"""Dice or a number to put on the stack, a label, or a pick, an operator or a function to apply to its top."""


def parse(text: str) -> list["Plan"]:
    """The rolls of a list, which share the limits. Whatever was in doubt is in their tokens' `doubts`."""
    tokens = Tokens(text)
    plans = [Plan(tokens, 0, 0)]
    while tokens.next != END and tokens.ahead(1) != END:
        tokens.take()
        plans.append(Plan(tokens, plans[-1].dice, plans[-1].results))
    return plans


class Plan:
    """One roll, understood. `dice` and `results` are counted from the start of its list.

    `steps` are in postfix order, each with the index of its token. `texts` spell the expression: one up to the end
    of each group of dice or other labelled value, and one for whatever follows the last.
    """

    def __init__(self, tokens: Tokens, dice: int, results: int) -> None:
        opening = comments.read_opening(tokens)
        self.tokens, self.dice, start = tokens, dice, tokens.at
        self.steps: list[tuple[Step, int]] = []
        self.texts = [""]
        self._depth, self._edge = 0, -1
        self._sum_start = self._dice_end = start
        self._letter = ""  # of the latest dice
        self._counts = False  # whether any dice so far count successes
        self.repeats = self._repeats() if is_number(tokens.next) and tokens.all[start + 1] != "d" else 1
        self.results = results + self.repeats
        if not self.repeats or self.results > MAX_REPEATS:
            raise tokens.error(Phrase("too-many-results", most=MAX_REPEATS), start)
        if tokens.next in EDGES:
            self._take_edge()
            if tokens.next == END:
                raise tokens.error(Phrase("edge-alone", word=tokens.all[self._edge]))
        self._sum_start = tokens.at
        self._doubt_opening_sign(start)
        size = self._sum()
        self.target, self.comment = None, ""
        if tokens.next != END:
            self.target = self._target() if tokens.next in _TARGET_SIGNS else None
            self._take_edge()
            self.comment = comments.read(tokens, (self.dice - dice) // self.repeats, self._dice_end)
        self.comment = f"{opening} {self.comment}".strip()
        if self._edge >= 0:
            self._apply_edge()
        if size.denominator != 1:
            self.steps.append(("floor", 0))
            self.texts[0] = f"floor({self.texts[0]}"
            self.texts[-1] += ")"

    def reading(self) -> str:
        text = "".join(self.texts)
        text = f"({text}) {self.target.sign} {self.target.number}" if self.target else text
        return f"{self.repeats} rolls of {text}" if self.repeats > 1 else text

    def _doubt_opening_sign(self, start: int) -> None:
        """In Dice Maiden, `+d20` is advantage, `-d20` is disadvantage, and `3 +d20` is three such rolls."""
        tokens = self.tokens
        counted = tokens.at == start and tokens.next.isdecimal() and 1 < int(tokens.next) <= MAX_REPEATS
        at, sign, sides = tokens.at + counted, tokens.ahead(counted), tokens.ahead(counted + 2)
        if sign not in ("+", "-") or tokens.ahead(counted + 1) != "d":
            return
        if counted and (tokens.spaced(at + 1) or not tokens.spaced(at)):
            return
        repeats, plain = (f"{tokens.next}x ", f"{tokens.next} {sign} d") if counted else ("", f"{sign.strip('+')}1d")
        spellings = [tokens.respelled(tokens.at, at + 2, plain)]
        if sides.isdecimal():
            spellings.append(tokens.respelled(tokens.at, at + 3, f"{repeats}2d{sides}k{'h' if sign == '+' else 'l'}1"))
        tokens.doubt(Phrase("sign-before-a-die"), at, *spellings)

    def _target(self) -> Target:
        tokens = self.tokens
        sign = _TARGET_SIGNS[tokens.take()]
        negative = tokens.next == "-" and bool(tokens.take())
        at, number = tokens.at, tokens.whole()
        if number is None or number > MAX_NUMBER:
            raise tokens.error(Phrase("target-needs-a-number", most=MAX_NUMBER), at)
        return Target(sign, -number if negative else number)

    def _take_edge(self) -> None:
        tokens = self.tokens
        if self._edge < 0 and tokens.ahead(skip := tokens.next in ("with", "at")) in EDGES:
            self._edge = tokens.at + skip
            while tokens.at <= self._edge:
                tokens.take()

    def _apply_edge(self) -> None:
        """The first plain d20 becomes two, of which one is kept."""
        keep = EDGES[self.tokens.all[self._edge]]
        parts = (
            step for step, _ in self.steps if isinstance(step, Group) or (isinstance(step, Label) and not step.of_dice)
        )
        for index, step in enumerate(parts):
            if isinstance(step, Group) and (step.count, step.sides, step.modifiers) == (1, 20, ()):
                step.count, step.modifiers = 2, (Rank(True, keep == "kh1", 1),)
                self.texts[index] = f"2d20{keep}".join(self.texts[index].rsplit("1d20", 1))
                return self._count_dice(1, self._edge)
        raise self.tokens.error(Phrase("edge-needs-a-d20"), self._edge)

    def _is_die(self, ahead: int) -> bool:
        """Another language's letter is a die only with its sides after it, and where it is no modifier or word.

        So `1d12+2 t8` and `4d6+2k3` have modifiers that are out of place, and no second group of dice.
        """
        tokens = self.tokens
        at = tokens.at + ahead
        if (letter := tokens.all[at]) == "d" or letter not in DIE_LETTERS:
            return letter == "d"
        if not (is_number(sides := tokens.ahead(ahead + 1)) or sides == "%"):
            return False
        spaced = (bool(ahead) and tokens.spaced(at)) or tokens.spaced(at + 1)
        if letter in MODIFIER_WORDS:
            return not spaced and (not ahead or self._letter in ("", letter))
        return not spaced or tokens.at == self._sum_start or self._letter == letter

    def _repeats(self) -> int:
        """Take the opening number if it counts repeats, and is not the start of the arithmetic."""
        tokens = self.tokens
        following = tokens.ahead(1)
        marked = following in ("x", "#", "rolls of")
        if not (marked or is_number(following) or following in GAME_WORDS or self._spaced_parenthesis()):
            return 1
        rest = takewhile(lambda token: token != ";", tokens.all[tokens.at :])
        if following != "rolls of" and not any(token in DIE_LETTERS or token in GAME_WORDS for token in rest):
            return 1
        repeats = tokens.whole() or 0
        if marked:
            tokens.take()
        return repeats

    def _spaced_parenthesis(self) -> bool:
        """`3 (1d6 + 2)` is a repeat, but `3(1d6 + 2)` looks like a product."""
        tokens = self.tokens
        return tokens.ahead(1) == "(" and tokens.spaced(tokens.at + 1)

    def _sum(self) -> Size:
        size = self._product()
        while (sign := self.tokens.next) in ("+", "-"):
            at = self._sign(sign)
            size = self._join(size, sign, self._product(), at)
        return size

    def _product(self) -> Size:
        size = self._value()
        while sign := _PRODUCT_SIGNS.get(self.tokens.next):
            at = self._sign(sign)
            size = self._join(size, sign, self._value(), at)
        return size

    def _sign(self, sign: str) -> int:
        self.texts[-1] += f" {sign} "
        self.tokens.take()
        return self.tokens.at - 1

    def _join(self, left: Size, sign: str, right: Size, at: int) -> Size:
        if right.constant == 0 and sign in DIVISIONS:
            raise self.tokens.error(Phrase("divides-by-zero"), at)
        size = left.joined(sign, right)
        if size.reach > MAX_TOTAL:
            raise self.tokens.error(Phrase("total-too-large", most=MAX_TOTAL), at)
        self.steps.append((sign, at))
        return size

    def _signed(self) -> Size:
        tokens = self.tokens
        negative = False
        while tokens.next in ("+", "-"):
            negative ^= tokens.take() == "-"
        if not negative:
            return self._value()
        self.texts[-1] += "-"
        size = self._value()
        self.steps.append(("negate", tokens.at))
        return size.through("negate")

    def _value(self) -> Size:
        tokens = self.tokens
        number = is_number(tokens.next)
        size = self._group() if self._is_die(number) else self._number() if number else self._other_value()
        if len(tokens.next) > 1:
            self._take_edge()
            if tokens.next.startswith("["):
                self._label()
                self._take_edge()
        return size

    def _label(self) -> None:
        tokens, at = self.tokens, self.tokens.at
        if self.steps and isinstance(self.steps[-1][0], Label):
            raise hints.leftover(tokens)
        tokens.take()
        typed = tidy(tokens.text[tokens.position(at) + 1 : tokens.position(at + 1)])
        self.steps.append((Label(re.sub(r"\s*[\]］].*", "", typed), not self.texts[-1]), at))
        if self.texts[-1]:
            self.texts.append("")

    def _other_value(self) -> Size:
        tokens = self.tokens
        token = tokens.next
        if token in GAME_WORDS:
            return self._game_word()
        if token in ("+", "-"):
            return self._signed()
        if token == "(":
            return self._parentheses()
        if token == "{":
            return self._braces()
        if token in _FUNCTIONS:
            self.texts[-1] += tokens.take()
            if tokens.next != "(":
                raise tokens.error(Phrase("function-needs-parentheses", word=token))
            size = self._parentheses()
            self.steps.append((token, tokens.at))
            return size.through(token)
        raise hints.missing_value(tokens)

    def _open(self) -> None:
        self._depth += 1
        if self._depth > MAX_NESTING:
            raise self.tokens.error(Phrase("parentheses-too-deep", most=MAX_NESTING))
        self.texts[-1] += self.tokens.take()

    def _braces(self) -> Size:
        """`{1d6, 1d8}kh1` is the better of two rolls."""
        tokens = self.tokens
        opened, bounds = tokens.at, [len(self.texts) - 1]
        self._open()
        size = self._sum()
        bounds.append(len(self.texts) - 1)
        while tokens.next == ",":
            self.texts[-1] += tokens.take() + " "
            member = self._sum()
            size = Size(size.reach + member.reach, size.denominator * member.denominator)
            bounds.append(len(self.texts) - 1)
        if tokens.next != "}" or len(bounds) < 3:
            raise tokens.error(Phrase("braces-out-of-place"), opened)
        if size.reach > MAX_TOTAL:
            raise tokens.error(Phrase("total-too-large", most=MAX_TOTAL), opened)
        self.texts[-1] += tokens.take()
        self._depth -= 1
        self._dice_end = tokens.at
        pick = self._pick(tuple(bounds))
        if pick.count > 1 and tokens.next in _TARGET_SIGNS:
            raise tokens.error(Phrase("braces-out-of-place"))
        self.steps.append((pick, opened))
        return size

    def _pick(self, bounds: tuple[int, ...]) -> Pick:
        tokens, at, rolls = self.tokens, self.tokens.at, len(bounds) - 1
        if tokens.next not in RANKS or (tokens.next == "d" and tokens.spaced(at)):
            return Pick(bounds, True, rolls)
        name = RANKS[tokens.take()]
        count = 1 if (typed := tokens.whole()) is None else typed
        kept = count if name[0] == "k" else rolls - count
        if not 1 <= kept <= rolls:
            raise tokens.error(Phrase("braces-out-of-place"), at)
        self.texts[-1] += f"{name}{count}"
        return Pick(bounds, name in ("kh", "dl"), kept)

    def _parentheses(self) -> Size:
        tokens = self.tokens
        opened = tokens.at
        self._open()
        size = self._sum()
        if tokens.next == END:
            raise tokens.error(Phrase("parenthesis-never-closed"), opened)
        if tokens.next != ")":
            raise hints.leftover(tokens)
        self.texts[-1] += tokens.take()
        self._depth -= 1
        return size

    def _number(self) -> Size:
        tokens = self.tokens
        whole, _, decimals = tokens.next.partition(".")
        if len(decimals) > MAX_DECIMALS:
            raise tokens.error(Phrase("too-many-decimals", most=MAX_DECIMALS))
        number = Fraction(tokens.next) if decimals else int(whole)
        if number > MAX_NUMBER:
            raise tokens.error(Phrase("number-too-large", most=MAX_NUMBER))
        self.texts[-1] += tokens.take()
        self.steps.append((number, tokens.at))
        return Size.of(number)

    def _group(self) -> Size:
        tokens = self.tokens
        at = tokens.at
        count = 1 if tokens.next in DIE_LETTERS else tokens.whole()
        if not count:
            raise tokens.error(Phrase("no-dice-at-all"), at)
        self._count_dice(count, at)
        letter = tokens.at
        self._letter = tokens.take()
        sides = self._sides()
        self._doubt_dice(at, letter, count, sides)
        spelled = f"{count}d({sides})" if sides in _DIGIT_DICE else f"{count}d{sides or 'F'}"
        if tokens.next not in MODIFIER_WORDS:
            return self._add(Group(count, sides), spelled, count * (sides or 1), at)
        opens_sum = all(token in ("+", "-") for token in tokens.all[self._sum_start : at])
        place = Place(self._sum_start, opens_sum, self._depth > 0, self._counts)
        group, modifiers, reach = ModifierReader(tokens, count, sides, place).read()
        self._counts |= group.successes is not None
        return self._add(group, spelled + modifiers, reach, at)

    def _doubt_dice(self, at: int, letter: int, count: int, sides: int) -> None:
        """Dice, from token `at` to the one in view, that are written as other dice are in some game or bot."""
        tokens = self.tokens

        def ask(cause: Phrase, *spellings: str) -> None:
            tokens.doubt(cause, at, *(tokens.respelled(at, tokens.at, spelling) for spelling in spellings))

        die, typed = tokens.typed(letter, tokens.at), tokens.typed(at, tokens.at)
        if letter > at and tokens.spaced(letter) and not tokens.spaced(letter + 1):
            if self._dice_end > self._sum_start:
                ask(Phrase("count-or-bonus", count=count, die=die), f"{count}{die}", f"{count} + {die}")
            elif at == self._sum_start and self.repeats == 1 < count and tokens.all[letter + 1] in _ROLLED_SINGLY:
                ask(Phrase("summed-or-separate", typed=typed), f"{count}{die}", f"{count}x {die}")
        if sides in _DIGIT_DICE and tokens.all[letter + 1] != "(":
            many = str(count) if count > 1 else ""
            digits = " + ".join(f"{many}d6*{worth}".removesuffix("*1") for worth in _DIGIT_DICE[sides])
            alone = at == self._sum_start and tokens.next == END
            ask(Phrase("digits-or-sides", sides=sides), digits if alone else f"({digits})", f"{many}d({sides})")
        if tokens.all[letter] == "k" and 1 <= sides < count <= 10 and sides not in (4, 6, 8):
            ask(Phrase("sides-or-dice-kept", typed=typed), f"{count}d{sides}", f"{count}d10kh{sides}")

    def _sides(self) -> int:
        tokens = self.tokens
        if tokens.next in _NAMED_SIDES:
            return _NAMED_SIDES[tokens.take()]
        bracketed = tokens.next == "(" and tokens.ahead(1).isdecimal() and tokens.ahead(2) == ")"
        if bracketed:
            tokens.take()
        at = tokens.at
        sides = tokens.whole()
        if sides is None:
            raise tokens.error(Phrase("sides-missing"))
        if not 1 <= sides <= MAX_SIDES:
            raise tokens.error(Phrase("sides-out-of-range", most=MAX_SIDES), at)
        if bracketed:
            tokens.take()
        return sides

    def _game_word(self) -> Size:
        at = self.tokens.at
        pool = GAME_WORDS[self.tokens.take()]
        self._count_dice(pool.size, at)
        spelled = f"{pool.size}d{SIDES}"
        if pool.keep == pool.size:
            return self._add(Group(pool.size, SIDES), spelled, pool.keep * SIDES, at)
        group = Group(pool.size, SIDES, (Rank(True, pool.highest, pool.keep),))
        return self._add(group, f"{spelled}k{'h' if pool.highest else 'l'}{pool.keep}", pool.keep * SIDES, at)

    def _count_dice(self, count: int, at: int) -> None:
        self.dice += count * self.repeats
        if self.dice > MAX_DICE:
            raise self.tokens.error(Phrase("too-many-dice", most=MAX_DICE), at)

    def _add(self, group: Group, spelled: str, reach: int, at: int) -> Size:
        self.steps.append((group, at))
        self.texts[-1] += spelled
        self.texts.append("")
        self._dice_end = self.tokens.at
        return Size(reach)
