"""What players may see: the table and its events, without hidden foes' numbers or others' secret 13s."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeAlias

from u13core.belongings import EMPTY_STASH, Find
from u13core.combatant import Combatant, Sheet, Side, Status
from u13core.condition import Condition
from u13core.encounter import DeclaredAttack, Encounter, Phase
from u13core.events import Event
from u13core.house_rules import HouseRules
from u13core.meter import Look
from u13core.pending import Ask, Away, BadThing, Loan, OpenThirteen, Purpose, Who, concerned
from u13core.table import Table


@dataclass(frozen=True, slots=True)
class HiddenFoe:
    """A hidden foe as players see it. It has no field for a stat or a wound."""

    id: int
    name: str
    side: Side
    status: Status
    look: Look
    conditions: tuple[Condition, ...]
    portrait: str = ""
    owner: None = None
    hidden: bool = True

    @property
    def out(self) -> bool:
        return self.look is Look.OUT

    @property
    def standing(self) -> bool:
        return self.status.in_the_fight and not self.out


Figure: TypeAlias = Combatant | HiddenFoe


@dataclass(frozen=True)
class View:
    """A table as one audience may see it. `others` are characters who have something open here but no seat."""

    figures: tuple[Figure, ...]
    others: tuple[Combatant, ...]
    encounter: Encounter | None
    phase: Phase | None
    contested: bool
    yet_to_attack: frozenset[int]
    open_thirteens: tuple[OpenThirteen, ...]
    bad_things: tuple[BadThing, ...]
    away: tuple[Away, ...]
    rules: HouseRules
    asks: tuple[Ask, ...] = ()
    drawn: tuple[BadThing, ...] = ()
    reserve: tuple[Combatant, ...] = ()
    stash: Sheet = EMPTY_STASH
    loans: tuple[Loan, ...] = ()
    spoils: tuple[Find, ...] = ()
    loot: tuple[Find, ...] = ()
    gm: bool = True  # nothing has been left out

    @cached_property
    def public(self) -> "View":
        return self.seen_by(None)

    def seen_by(self, player: int | None) -> "View":
        """Without the secrets, except for a `player`'s own."""
        hidden = {figure.id for figure in self.figures if figure.hidden}
        open_thirteens = tuple(
            _veil_thirteen(thirteen) if thirteen.other in hidden else thirteen
            for thirteen in self.open_thirteens
            if may_see(thirteen, player)
        )
        bad_things = tuple(thing for thing in self.bad_things if may_see(thing, player))
        unseated = concerned(open_thirteens, bad_things) if self.others else ()
        return replace(
            self,
            figures=tuple(figure(each, player) for each in self.figures),
            others=tuple(character.seen_by(player) for character in self.others if character.id in unseated),
            encounter=_veil_encounter(self.encounter, hidden) if self.encounter and hidden else self.encounter,
            open_thirteens=open_thirteens,
            bad_things=bad_things,
            asks=tuple(ask.shown() for ask in self.asks),
            reserve=tuple(ally.seen_by(player) for ally in self.reserve),
            stash=replace(self.stash, items=tuple(item for item in self.stash.items if not item.secret)),
            spoils=(),
            gm=False,
        )

    @cached_property
    def by_id(self) -> dict[int, Figure]:
        return {figure.id: figure for figure in (*self.figures, *self.others)}

    @property
    def attacks(self) -> tuple[DeclaredAttack, ...]:
        return self.encounter.attacks if self.encounter else ()

    @property
    def absent(self) -> set[int]:
        return {away.user for away in self.away}

    def player_of(self, who: Figure | Who) -> int | None:
        return next((loan.user for loan in self.loans if loan.combatant == who.id), who.owner)

    def side(self, side: Side) -> list[Figure]:
        return [figure for figure in self.figures if figure.side is side]


def figure(seen: Figure, player: int | None = None) -> Figure:
    """A combatant as that player sees it, or as everyone does."""
    if isinstance(seen, HiddenFoe):
        return seen
    seen = seen.seen_by(player)
    if not seen.hidden:
        return seen
    return HiddenFoe(seen.id, seen.name, seen.side, seen.status, seen.meter.look, seen.conditions, seen.portrait)


def may_see(item: OpenThirteen | BadThing, player: int | None) -> bool:
    return not item.secret or (player is not None and item.who.owner == player)


def who(seen: Figure) -> Who:
    return Who(seen.id, seen.name, seen.owner, seen.hidden)


def view(table: Table, *, gm: bool = False, user: int | None = None) -> View:
    """The public view by default. A `user` also sees their own secret rolls, and the GM sees everything."""
    encounter = table.encounter
    unseated = concerned(table.open_thirteens, table.bad_things).difference(table.party)
    whole = View(
        figures=tuple(map(table.in_this_fight, table.present)),
        others=tuple(character for character in table.characters if character.id in unseated),
        encounter=encounter,
        phase=table.phase if encounter else None,
        contested=table.contested,
        yet_to_attack=frozenset(c.id for side in Side for c in table.yet_to_attack(side)) if encounter else frozenset(),
        open_thirteens=table.open_thirteens,
        bad_things=table.bad_things,
        away=table.away,
        rules=table.rules,
        asks=table.asks,
        drawn=table.drawn,
        reserve=table.reserve,
        stash=table.stash,
        loans=table.loans,
        spoils=table.spoils,
        loot=table.loot,
    )
    return whole if gm else whole.seen_by(user)


def public(events: Iterable[Event], player: int | None = None) -> tuple[Event, ...]:
    """The events as that player may see them, or as everyone may."""
    seen = (event if player and player in event.in_on_it else event.public() for event in events if not event.gm_only)
    return tuple(filter(None, seen))


def _veil_thirteen(thirteen: OpenThirteen) -> OpenThirteen:
    weapon = thirteen.weapon if thirteen.purpose is Purpose.ATTACK else None
    return replace(thirteen, check=thirteen.check.veiled(), weapon=weapon)


def _veil_encounter(encounter: Encounter, hidden: set[int]) -> Encounter:
    roles = {
        id_: replace(role, weapon=None, parts=()) if id_ in hidden else role for id_, role in encounter.roles.items()
    }
    attacks = tuple(replace(a, weapon=None, part=0) if a.attacker in hidden else a for a in encounter.attacks)
    return replace(encounter, roles=roles, attacks=attacks)
