"""A checked table document made into a table, refusing any that play could not have brought about."""

from collections.abc import Iterator
from itertools import count

from bot.exchange import models as m
from bot.exchange import sheets
from bot.exchange.parcels import TableParcel
from bot.exchange.refusals import quoted, require, within
from u13core.checks import Check, Step, Terms
from u13core.combatant import Combatant, Side, Status
from u13core.encounter import DeclaredAttack, Encounter, Role, Tally
from u13core.table import MAX_PARTY, Away, BadThing, HouseRules, Purpose, Question, Table, Who


class _Cast:
    """Everyone in the file, by the file's ids. Their own ids are their places in it, negative for the GM's."""

    def __init__(self, document: m.TableDocument) -> None:
        self._by_id: dict[int, Combatant] = {}
        for place, entry in enumerate((*document.combatants, *document.bystanders), 1):
            require(entry.id not in self._by_id, f"Two combatants have the id {entry.id}")
            self._by_id[entry.id] = _combatant(entry, place)
        self.everyone = list(self._by_id.values())
        self.seated = self.everyone[: len(document.combatants)]
        self.bystanders = self.everyone[len(document.combatants) :]

    def get(self, id_: int) -> Combatant:
        require(id_ in self._by_id, f"No combatant has the id {id_}")
        return self._by_id[id_]

    def who(self, entry: m.WaitingEntry) -> Who:
        require((entry.combatant is None) != (entry.guest is None), "It needs either a combatant or a guest")
        if entry.guest:
            require(entry.purpose is Purpose.SKILL, "A guest can roll only a skill check")
            return Who(0, entry.guest.name, int(entry.guest.player))
        return Who.of(self.get(entry.combatant or 0))


def restore_table(document: m.TableDocument) -> TableParcel:
    cast = _Cast(document)
    ids = count(len(cast.everyone) + 1)
    encounter = _encounter(document.encounter, cast, ids) if document.encounter else None
    questions, bad_things = [], []
    for place, thirteen in enumerate(document.thirteens, 1):
        with within(f"Open 13 number {place}"):
            questions.append(_question(thirteen, cast, encounter, next(ids)))
    for place, entry in enumerate(document.bad_things, 1):
        with within(f"Bad Thing number {place}"):
            bad_things.append(BadThing(next(ids), cast.who(entry), entry.purpose, entry.owed, entry.secret))
    rules = document.house_rules
    table = Table(
        characters=tuple(combatant for combatant in cast.everyone if combatant.id > 0),
        party=tuple(combatant.id for combatant in cast.seated if combatant.id > 0),
        npcs=tuple(combatant for combatant in cast.seated if combatant.id < 0),
        encounter=encounter,
        questions=tuple(questions),
        bad_things=tuple(bad_things),
        away=tuple(Away(int(away.player), away.defend, away.accept) for away in document.away),
        rules=HouseRules(rules.real_dice, rules.doubles, rules.hide_foes, rules.pictures),
        next_id=next(ids),
    )
    _require_playable(table, cast)
    return TableParcel(table)


def _require_playable(table: Table, cast: _Cast) -> None:
    require(len(table.side(Side.PARTY)) <= MAX_PARTY, f"A party holds {MAX_PARTY}, allies included")
    require(table.encounter or not table.side(Side.FOES), "There are foes, but no encounter")
    rollers = {(question.who.id, question.who.owner) for question in table.questions}
    require(len(rollers) == len(table.questions), "Someone has two open 13s")
    require(len({away.user for away in table.away}) == len(table.away), "A player is listed as away twice")
    concerned = table.character_ids
    for bystander in cast.bystanders:
        require(
            bystander.id in concerned,
            f"The bystander {quoted(bystander.name)} must be a player's character with a part in a 13 or a Bad Thing",
        )
    # Two players' characters can come to share a name, when one is renamed at another table.
    for owner in dict.fromkeys(combatant.owner for combatant in cast.everyone):
        sheets.require_distinct(combatant for combatant in cast.everyone if combatant.owner == owner)


def _combatant(entry: m.CombatantEntry, place: int) -> Combatant:
    if entry.player is None:
        return sheets.combatant(entry, id=-place, side=entry.side, status=entry.status, hidden=entry.hidden)
    require(
        (entry.side, entry.status, entry.hidden) == (Side.PARTY, Status.ACTIVE, False),
        f"{quoted(entry.name)} has a player, and so must be in the party, active and not hidden",
    )
    return sheets.combatant(entry, id=place, owner=int(entry.player))


def _encounter(entry: m.EncounterEntry, cast: _Cast, ids: Iterator[int]) -> Encounter:
    roles: dict[int, Role] = {}
    for place, role in enumerate(entry.roles, 1):
        with within(f"Role number {place}"):
            actor = cast.get(role.combatant)
            require(actor.id not in roles, f"{quoted(actor.name)} has two roles")
            target = None if role.target is None else _target(actor, cast.get(role.target))
            tally = Tally(role.tally.hits, role.tally.felled, role.tally.dodges, role.tally.thirteens)
            roles[actor.id] = Role(role.acted, target, role.weapon, tally)
    attacks = []
    for place, attack in enumerate(entry.attacks, 1):
        with within(f"Attack number {place}"):
            foe = cast.get(attack.attacker)
            require(foe.side is Side.FOES, "Only a foe declares an attack")
            require(attack.weapon, "It needs a weapon")
            weapon = sheets.weapon(attack.weapon) if attack.weapon else None
            attacks.append(DeclaredAttack(next(ids), foe.id, _target(foe, cast.get(attack.target)), weapon))
    id_ = next(ids)
    return Encounter(id_, id_, entry.name, entry.round, entry.first, roles, tuple(attacks), entry.group_numbers)


def _target(attacker: Combatant, target: Combatant) -> int:
    require(
        attacker.id != target.id and Side.PARTY in (attacker.side, target.side),
        f"{quoted(attacker.name)} cannot attack {quoted(target.name)}",
    )
    return target.id


def _question(entry: m.ThirteenEntry, cast: _Cast, encounter: Encounter | None, id_: int) -> Question:
    purpose, who = entry.purpose, cast.who(entry)
    healing = purpose in (Purpose.FIRST_AID, Purpose.REST)
    needed = {"other": purpose is not Purpose.SKILL, "weapon": purpose.in_combat, "wounds": healing}
    allowed = needed | {
        "damage_dice": purpose.in_combat,
        "round": purpose.in_combat,
        "resume": purpose is Purpose.DEFENSE,
        "secret": purpose is Purpose.SKILL,
    }
    for key, may in allowed.items():
        require(may or not getattr(entry, key), f"A 13 on {purpose} takes no “{key}”")
        require(getattr(entry, key) or not needed.get(key), f"A 13 on {purpose} needs “{key}”")
    require(all(wound.value <= wound.box for wound in entry.wounds), "A wound sits in a box below its value")

    other = None if entry.other is None else cast.get(entry.other)
    if other and purpose.in_combat:
        roller = cast.get(entry.combatant or 0)
        require(encounter, f"A 13 on {purpose} needs an encounter")
        require(encounter and entry.round <= encounter.round, "Its round has not been played yet")
        require(roller.side is Side.PARTY, "Foes do not roll")
        require(purpose is Purpose.ATTACK or other.side is Side.FOES, "A defense is against a foe")
        _target(roller, other)
    require(purpose is not Purpose.REST or entry.other == entry.combatant, "Rest heals only the one who rolls")
    return Question(
        id_,
        purpose,
        who,
        _check(entry.check),
        other=other.id if other else None,
        weapon=sheets.weapon(entry.weapon) if entry.weapon else None,
        damage_dice=tuple(entry.damage_dice),
        round=entry.round,
        wounds=tuple(sheets.wound(wound) for wound in entry.wounds),
        resume=entry.resume,
        secret=entry.secret,
    )


def _check(entry: m.CheckEntry) -> Check:
    require(None not in (entry.level, entry.difficulty), "Its check needs a level and a difficulty")
    steps = tuple(Step(step.cause, step.steps) for step in entry.steps)
    terms = Terms(entry.skill, entry.edge, entry.level, entry.difficulty, steps, entry.edge_chosen, entry.called_shot)
    check = Check(terms, entry.edge.pool.read(entry.dice, by_hand=entry.real_dice))
    require(check.open, f"Its dice make {check.total}, not 13")
    return check
