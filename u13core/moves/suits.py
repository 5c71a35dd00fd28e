"""Suits of armor. A second one is carried, not worn, unless its owner chooses to wear both."""

import re
from dataclasses import dataclass, replace
from typing import Literal, TypeVar

from u13core.combatant import Armor, Combatant, Sheet
from u13core.events import Event, Note
from u13core.moves import sheets
from u13core.moves.play import Play
from u13core.names import fold
from u13core.pending import Who

_S = TypeVar("_S", bound=Sheet)
# What goes on beside a suit: shields, helmets and other pieces, then magic and the wearer's own body.
_NO_SUIT = re.compile(
    r"shield|buckler|pavise|targe|escudo|schild|bouclier|helm|yelmo|casco|casque|heaume|elmo|capacete|coif"
    r"|handschuh|stiefel|umhang|armschiene|beinschiene|\b(?:guante|gant|gantelet|luva|bota|botte|capa|manto)s?\b"
    r"|anillo|anneau|bague|\banel\b|amulett"
    r"|gauntlet|glove|bracer|vambrace|greave|boot|pauldron|gorget|\b(?:cap|hat|hood|mask|belt|cloak|cape)s?\b"
    r"|\b(?:ring(?! ?mail)|amulet|charm|talisman|ward|blessing|spell|aura|cover|natural|scales(?! ?mail))\b|skin\b"
)


@dataclass(frozen=True)
class SuitCarried(Event):
    """Someone has gained a `suit`, and keeps on the one that is `worn`."""

    who: Who
    suit: Armor
    worn: Armor
    type: Literal["suit carried"] = "suit carried"

    def public(self) -> Event | None:
        return None if self.who.hidden else self


@dataclass(frozen=True)
class SuitsStacked(Event):
    """Several suits were put on at once. No move tells of this, but stored logs have it."""

    who: Who
    suits: tuple[Armor, ...]
    type: Literal["suits"] = "suits"

    def public(self) -> Event | None:
        return None if self.who.hidden else self


def wearing_one(sheet: _S, before: Sheet | None = None) -> _S:
    """The sheet with its new suits carried. If none of those from `before` is worn, the best new one is."""
    known = _suits(before)
    old = [suit for suit in _worn(sheet) if fold(suit.name) in known and not known[fold(suit.name)].dropped]
    new = [suit for suit in _worn(sheet) if fold(suit.name) not in known]
    if new and not old:
        new.remove(max(new, key=lambda suit: suit.value))
    return replace(sheet, armor=tuple(replace(piece, dropped=True) if piece in new else piece for piece in sheet.armor))


def newly_carried(before: Sheet | None, after: Combatant) -> list[SuitCarried]:
    carried = [suit for name, suit in _suits(after).items() if suit.dropped and name not in _suits(before)]
    return [SuitCarried(Who.of(after), suit, worn) for suit in carried for worn in _worn(after)[:1]]


def gain(play: Play, after: Combatant) -> None:
    """Someone is handed gear."""
    before = play.table.get(after.id)
    sheets.equip(play, wearing_one(after, before))
    _tell_carried(play, before)


def edit(play: Play, after: Combatant) -> None:
    """An edit that may add a suit. If it takes away the one that was worn, the best one that is left goes on."""
    before = play.table.get(after.id)
    sheets.edit(play, wearing_one(after, before))
    after = play.table.get(after.id)
    left = _suits(after)
    if left and not _worn(after) and any(fold(suit.name) not in left for suit in _worn(before)):
        take_up(play, after.id, max(left.values(), key=lambda suit: suit.value).name)
    _tell_carried(play, before)


def take_up(play: Play, bearer_id: int, name: str) -> None:
    """Pick up a piece of gear. A suit goes on in place of any other."""
    bearer = play.table.get(bearer_id)
    pieces = sheets.gear_called(bearer, name)
    suit = next((piece for piece in pieces if isinstance(piece, Armor) and piece.dropped and _is_suit(piece)), None)
    if not (suit and (worn := _worn(bearer))):
        sheets.move_gear(play, bearer_id, name, dropped=False)
        return
    for other in worn:
        play.note(Note.DROPPED, bearer, other.name)
    play.note(Note.TOOK, bearer, suit.name)
    armor = (replace(piece, dropped=not piece.dropped) if piece in (suit, *worn) else piece for piece in bearer.armor)
    weapons = (replace(weapon, dropped=False) if weapon in pieces else weapon for weapon in bearer.weapons)
    sheets.equip(play, replace(bearer, armor=tuple(armor), weapons=tuple(weapons)))


def _is_suit(piece: Armor) -> bool:
    return piece.value > 1 and not _NO_SUIT.search(fold(piece.name))


def _suits(sheet: Sheet | None) -> dict[str, Armor]:
    """By their folded names."""
    return {fold(piece.name): piece for piece in sheet.armor if _is_suit(piece)} if sheet else {}


def _worn(sheet: Sheet) -> list[Armor]:
    return [piece for piece in sheet.armor if _is_suit(piece) and not piece.dropped]


def _tell_carried(play: Play, before: Combatant) -> None:
    for carried in newly_carried(before, play.table.get(before.id)):
        play.tell(carried)
