"""Read a text as rolls, or ask what was meant where it can be read in more than one way."""

from collections import deque
from itertools import takewhile

from u13core.errors import Reading, Unclear
from u13core.notation.parser import Plan, parse
from u13core.notation.tokens import NotationError

_MOST_READINGS = 6
_MOST_TRIES = 40
_LONGEST_LABEL = 40
_LABEL_CONTEXT = 10


def read(text: str) -> list[Plan]:
    """The rolls of a list. Raises Unclear with the readings to choose from, or NotationError."""
    plans = parse(text)
    if not (doubts := plans[0].tokens.doubts):
        return plans
    if not (spellings := _settled(doubts[0].spellings)):
        raise doubts[0].refusal
    readings = [Reading(_label(spelling, text, spellings), spelling) for spelling in spellings]
    causes = list({doubt.refusal.phrase.key: doubt.refusal.phrase for doubt in doubts}.values())
    raise Unclear("unclear-roll", typed=text, readings=readings, causes=causes)


def _settled(spellings: tuple[str, ...]) -> list[str]:
    """Those that can be rolled, with their other doubts settled in every way. None, if there are too many to offer."""
    waiting, settled = deque(spellings), dict[str, None]()
    for _ in range(_MOST_TRIES):
        if not waiting:
            return list(settled) if len(settled) <= _MOST_READINGS else []
        spelling = waiting.popleft()
        try:
            doubts = parse(spelling)[0].tokens.doubts
        except NotationError:
            continue
        if doubts:
            waiting += doubts[0].spellings
        else:
            settled[spelling] = None
    return []


def _label(spelling: str, typed: str, spellings: list[str]) -> str:
    """A long spelling is shown from just before the place where the readings differ."""
    same = len(list(takewhile(lambda letters: len(set(letters)) == 1, zip(typed, *spellings, strict=False))))
    if max(map(len, spellings)) <= _LONGEST_LABEL or same <= _LABEL_CONTEXT:
        return spelling
    return "…" + spelling[same - _LABEL_CONTEXT :]
