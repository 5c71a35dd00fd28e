"""A file's table put together, refusing any that play could not have brought about, and given the ids of its home."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import count
from typing import Any

from bot.exchange.layout import UNNUMBERED, TableFile
from bot.exchange.limits import MAX_GROUP_NUMBER
from bot.exchange.refusals import quoted, require, within
from u13core import tree
from u13core.bounds import MAX_PARTY
from u13core.combatant import Combatant, Side, Status
from u13core.dice import SIDES
from u13core.encounter import Encounter
from u13core.errors import Phrase, RuleError
from u13core.ids import Id
from u13core.moves.asking import MAX_ASKS
from u13core.names import fold
from u13core.pending import BadThing, OpenThirteen, Purpose, Who
from u13core.power import Targets
from u13core.table import Table


def restored(file: TableFile) -> Table:
    roles = file.table.encounter.roles if file.table.encounter else {}
    everyone = [  # one who flees is written with the status of their role, which is not their own
        replace(c, status=Status.ACTIVE) if c.id in roles and roles[c.id].status is c.status else c
        for c in (*file.combatants, *file.bystanders)
    ]
    roster = _Roster()
    for combatant in (*everyone, *file.table.reserve):
        require(combatant.id not in roster, Phrase("id-given-twice", id=combatant.id))
        roster[combatant.id] = combatant
    _require_playable(file, roster)
    ids = {c.id: place if c.owner else -place for place, c in enumerate(roster.values(), 1)}
    table = replace(
        file.table,
        characters=tuple(combatant for combatant in everyone if combatant.owner),
        party=tuple(combatant.id for combatant in file.combatants if combatant.owner),
        npcs=tuple(combatant for combatant in everyone if not combatant.owner),
    )
    table = tree.replaced(table, Id.COMBATANT, lambda id_: id_ and ids[roster[id_].id])
    require(len(table.side(Side.PARTY)) <= MAX_PARTY, Phrase("party-too-large-in-a-file", most=MAX_PARTY))
    concerned = table.character_ids
    for bystander in file.bystanders:
        require(ids[bystander.id] in concerned, Phrase("idle-bystander", name=quoted(bystander.name)))
    table = _with_serials(_named(table), len(roster) + 1)
    if hasattr(table, "validate"):
        table.validate()
    return table


def renumbered(table: Table, character_ids: Mapping[int, int], first_id: int) -> Table:
    """Map each character's id, and draw every other id afresh from `first_id` up, so that no old button fits.

    What is open takes its character's name and owner from `table.characters`, so rename those first.
    """
    npcs = (*table.npcs, *table.reserve)
    ids = {**character_ids, **{npc.id: -number for number, npc in enumerate(npcs, first_id)}}
    table = tree.replaced(_named(table), Id.COMBATANT, lambda id_: ids.get(id_, 0))
    return _with_serials(table, first_id + len(npcs))


def _with_serials(table: Table, first: int) -> Table:
    fresh = count(first)
    serials = defaultdict(fresh.__next__, {0: 0})
    table = tree.replaced(
        replace(table, closed=()), Id.SERIAL, lambda old: next(fresh) if old == UNNUMBERED else serials[old]
    )
    return replace(table, next_id=next(fresh))


def _named(table: Table) -> Table:
    """The table with every `Who` as it now knows them."""
    return tree.replaced(table, (Who,), lambda who: Who.of(table.by_id[who.id]) if who.id in table.by_id else who)


def require_distinct(named: Iterable[Any]) -> None:
    seen = set()
    for each in named:
        if fold(each.name) in seen:
            raise RuleError("name-in-the-file-twice", name=quoted(each.name))
        seen.add(fold(each.name))


def require_human(characters: Iterable[Combatant]) -> None:
    for character in characters:
        require(character.has_human_meter, Phrase("character-with-a-foes-meter", name=quoted(character.name)))


class _Roster(dict[int, Combatant]):
    """Everyone in the file, by the file's ids."""

    def __missing__(self, id_: int) -> Combatant:
        raise RuleError("faulty-export", cause=Phrase("unknown-combatant-id", id=id_))


def _require_playable(file: TableFile, roster: _Roster) -> None:
    table, characters = file.table, [combatant for combatant in roster.values() if combatant.owner]
    require_human(characters)
    for c in characters:
        open_and_active = (c.side, c.hidden) == (Side.PARTY, False) and c.status is Status.ACTIVE
        require(open_and_active, Phrase("character-out-of-the-party", name=quoted(c.name)))
    for ally in table.reserve:
        require((ally.owner, ally.side) == (None, Side.PARTY), Phrase("no-ally-in-reserve", name=quoted(ally.name)))
    require_distinct(table.reserve)
    require(all(roster[loan.combatant].side is Side.PARTY for loan in table.loans), Phrase("foe-on-loan"))
    # In earlier releases, two players' characters could come to share a name.
    listed = (*file.combatants, *file.bystanders)
    for owner in dict.fromkeys(combatant.owner for combatant in listed):
        require_distinct(combatant for combatant in listed if combatant.owner == owner)
    if table.encounter:
        _require_encounter(table.encounter, roster)
    for place, thirteen in enumerate(table.open_thirteens, 1):
        with within(Phrase("place-of-a-13", number=place)):
            _require_roller(thirteen)
            require(thirteen.ask in (None, *(ask.id for ask in table.asks)), Phrase("thirteen-of-an-unknown-ask"))
            _require_thirteen(thirteen, table.encounter, roster)
    for place, bad_thing in enumerate(table.bad_things, 1):
        with within(Phrase("place-of-a-bad-thing", number=place)):
            _require_roller(bad_thing)
    require(table.encounter or all(c.side is Side.PARTY for c in roster.values()), Phrase("foes-without-an-encounter"))
    rollers = {(thirteen.who.id, thirteen.who.owner) for thirteen in table.open_thirteens}
    require(len(rollers) == len(table.open_thirteens), Phrase("two-open-13s-in-a-file"))
    require(len({ask.id for ask in table.asks}) == len(table.asks), Phrase("two-asks-with-one-id"))
    require(sum(not ask.ended for ask in table.asks) <= MAX_ASKS, Phrase("list-too-long", key="asks", most=MAX_ASKS))
    for ask in table.asks:
        require(len({each.who for each in ask.asked}) == len(ask.asked), Phrase("asked-twice"))
    require(len({away.user for away in table.away}) == len(table.away), Phrase("away-twice"))


def _require_encounter(encounter: Encounter, roster: _Roster) -> None:
    numbered = all(0 <= number <= MAX_GROUP_NUMBER for number in encounter.numbers.values())
    require(numbered, Phrase("not-a-number-in-range", key="group_numbers", low=0, high=MAX_GROUP_NUMBER))
    for place, (id_, role) in enumerate(encounter.roles.items(), 1):
        with within(Phrase("place-of-a-role", number=place)):
            if role.target is not None:
                _require_target(roster[id_], roster[role.target])
    for place, attack in enumerate(encounter.attacks, 1):
        with within(Phrase("place-of-an-attack", number=place)):
            require(roster[attack.attacker].side is Side.FOES, Phrase("attack-declared-by-the-party"))
            require(attack.weapon, Phrase("attack-without-a-weapon"))
            _require_target(roster[attack.attacker], roster[attack.target])


def _require_target(attacker: Combatant, target: Combatant) -> None:
    possible = attacker.id != target.id and Side.PARTY in (attacker.side, target.side)
    require(possible, Phrase("impossible-target", attacker=quoted(attacker.name), target=quoted(target.name)))


def _require_roller(waiting: OpenThirteen | BadThing) -> None:
    require(waiting.who.id or waiting.purpose in (Purpose.SKILL, Purpose.FIRST_AID), Phrase("guest-in-a-fight"))


def _require_thirteen(thirteen: OpenThirteen, encounter: Encounter | None, roster: _Roster) -> None:
    purpose, check = thirteen.purpose, thirteen.check
    healing = purpose in (Purpose.FIRST_AID, Purpose.REST)
    power = thirteen.weapon.power if thirteen.weapon else None
    for_all = bool(purpose is Purpose.ATTACK and power and power.targets is Targets.ALL_FOES)
    needed = {"other": purpose is not Purpose.SKILL and not for_all, "weapon": purpose.in_combat, "wounds": healing}
    allowed = needed | {
        "other": True,
        "weapon": purpose.in_combat or bool(power and not power.hostile),
        "ask": purpose is Purpose.SKILL,
        "damage_dice": purpose.in_combat,
        "round": purpose.in_combat,
        "resume": purpose is Purpose.DEFENSE,
        "secret": purpose is Purpose.SKILL,
        "wounds_done": healing,
        "wounds_before": healing,
    }
    for key, may in allowed.items():
        require(may or not getattr(thirteen, key), Phrase("thirteen-with-a-stray-key", purpose=purpose, key=key))
        require(getattr(thirteen, key) or not needed.get(key), Phrase("thirteen-lacks-a-key", purpose=purpose, key=key))
    wounds = (*thirteen.wounds, *thirteen.wounds_before)
    require(all(wound.value <= wound.box for wound in wounds), Phrase("wound-below-its-value"))
    faces = all(1 <= face <= SIDES for face in thirteen.damage_dice)
    require(faces, Phrase("not-a-number-in-range", key="damage_dice", low=1, high=SIDES))
    require(check.terms.level is not None, Phrase("check-without-its-numbers"))
    require(check.open, Phrase("check-is-no-open-13", total=check.total))
    require(purpose is not Purpose.REST or thirteen.other == thirteen.who.id, Phrase("rest-for-another"))
    if purpose.in_combat:
        roller = roster[thirteen.who.id]
        require(encounter, Phrase("thirteen-without-its-encounter", purpose=purpose))
        require(encounter and thirteen.round <= encounter.round, Phrase("thirteen-from-a-later-round"))
        require(roller.side is Side.PARTY, Phrase("thirteen-of-a-foe"))
    if purpose.in_combat and thirteen.other:
        other = roster[thirteen.other]
        require(purpose is Purpose.ATTACK or other.side is Side.FOES, Phrase("defense-against-a-friend"))
        _require_target(roller, other)
