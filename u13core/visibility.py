"""What players may see: the table and its events, without hidden foes' numbers or others' secret 13s."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeAlias

from u13core.combatant import Combatant, Condition, Side, Status
from u13core.encounter import DeclaredAttack, Encounter, Phase
from u13core.events import Event
from u13core.meter import Look
from u13core.table import Ask, Away, BadThing, HouseRules, Purpose, Question, Table, Who, concerned


@dataclass(frozen=True, slots=True)
class Veiled:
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


Figure: TypeAlias = Combatant | Veiled


@dataclass(frozen=True)
class View:
    """A table as one audience may see it. `others` are characters who have something open here but no seat."""

    figures: tuple[Figure, ...]
    others: tuple[Combatant, ...]
    encounter: Encounter | None
    phase: Phase | None
    contested: bool
    yet_to_attack: frozenset[int]
    questions: tuple[Question, ...]
    bad_things: tuple[BadThing, ...]
    away: tuple[Away, ...]
    rules: HouseRules
    asks: tuple[Ask, ...] = ()
    drawn: tuple[BadThing, ...] = ()
    reserve: tuple[Combatant, ...] = ()

    @cached_property
    def by_id(self) -> dict[int, Figure]:
        return {figure.id: figure for figure in (*self.figures, *self.others)}

    @property
    def attacks(self) -> tuple[DeclaredAttack, ...]:
        return self.encounter.attacks if self.encounter else ()

    @property
    def absent(self) -> set[int]:
        return {away.user for away in self.away}

    def side(self, side: Side) -> list[Figure]:
        return [figure for figure in self.figures if figure.side is side]


def figure(combatant: Combatant, *, gm: bool = False) -> Figure:
    if gm or not combatant.hidden:
        return combatant if gm else combatant.shown()
    c = combatant
    return Veiled(c.id, c.name, c.side, c.status, c.meter.look, c.conditions, c.portrait)


def who(seen: Figure) -> Who:
    return Who(seen.id, seen.name, seen.owner, seen.hidden)


def view(table: Table, *, gm: bool = False, user: int | None = None) -> View:
    """The public view by default. A `user` also sees their own secret rolls, and the GM sees everything."""
    hidden = set() if gm else {npc.id for npc in table.npcs if npc.hidden}
    encounter = table.encounter
    if encounter and hidden:
        encounter = replace(
            encounter,
            roles={
                id_: replace(role, weapon=None, parts=()) if id_ in hidden else role
                for id_, role in encounter.roles.items()
            },
            attacks=tuple(replace(a, weapon=None, part=0) if a.attacker in hidden else a for a in encounter.attacks),
        )

    def shown(item: Question | BadThing) -> bool:
        return gm or not item.secret or (user is not None and item.who.owner == user)

    questions = tuple(_veil_question(q) if q.other in hidden else q for q in table.questions if shown(q))
    bad_things = tuple(filter(shown, table.bad_things))
    unseated = concerned(questions, bad_things).difference(table.party)
    return View(
        figures=tuple(figure(table.in_this_fight(combatant), gm=gm) for combatant in table.present),
        others=tuple(character.shown() for character in table.characters if character.id in unseated),
        encounter=encounter,
        phase=table.phase if encounter else None,
        contested=table.contested,
        yet_to_attack=frozenset(c.id for side in Side for c in table.yet_to_attack(side)) if encounter else frozenset(),
        questions=questions,
        bad_things=bad_things,
        away=table.away,
        rules=table.rules,
        asks=table.asks if gm else tuple(ask.shown() for ask in table.asks),
        drawn=table.drawn,
        reserve=table.reserve if gm else tuple(ally.shown() for ally in table.reserve),
    )


def public(events: Iterable[Event]) -> tuple[Event, ...]:
    """The events as players may see them."""
    return tuple(seen for event in events if not event.gm_only and (seen := event.public()))


def _veil_question(question: Question) -> Question:
    weapon = question.weapon if question.purpose is Purpose.ATTACK else None
    return replace(question, check=question.check.veiled(), weapon=weapon)
