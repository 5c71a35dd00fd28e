"""Who is at the table: joining and leaving, foes and allies, absent players."""

from dataclasses import asdict, replace

from u13core import costs, tree
from u13core.bounds import MAX_COMBATANTS, MAX_PARTY
from u13core.combatant import Beast, Combatant, Side, Status
from u13core.encounter import Role
from u13core.errors import RuleError
from u13core.events import AwaySet, Checked, Lent, Note, RulesSet
from u13core.house_rules import HouseRules
from u13core.moves import conditions, loot, sheets, travel
from u13core.moves.play import Play, living
from u13core.moves.turns import TookTurn
from u13core.names import fold, kind_of
from u13core.pending import Away, Fate, Who
from u13core.table import Table


def join(play: Play, joiner_id: int) -> None:
    """A character, or an ally who left earlier."""
    table = play.table
    joiner = next((ally for ally in table.reserve if ally.id == joiner_id), None) or table.get(joiner_id)
    if table.is_present(joiner_id):
        raise RuleError("already-seated", character=joiner)
    sheets.require_free_name(table, living(joiner))
    _require_room(table, Side.PARTY, 1)
    if joiner.owner:
        play.table = travel.returned(table, joiner_id)
    else:
        reserve = tuple(ally for ally in table.reserve if ally.id != joiner_id)
        play.table = replace(table, npcs=(*table.npcs, joiner), reserve=reserve)
    play.note(Note.JOINED, joiner)


def leave(play: Play, leaver_id: int) -> None:
    """A character or an ally keeps their sheet and wounds, and can join again. A foe is removed."""
    leaver = play.table.get(leaver_id)
    if not play.table.is_present(leaver_id):
        raise RuleError("nothing-to-leave", character=leaver)
    if leaver.side is Side.FOES:
        remove(play, leaver_id)
        return
    conditions.release(play, leaver)
    table, leaver = play.table, play.table.get(leaver_id)
    if leaver.owner:
        play.table = replace(table, party=tuple(id_ for id_ in table.party if id_ != leaver_id))
    else:
        if len(table.reserve) >= MAX_PARTY:
            raise RuleError("reserve-full", most=MAX_PARTY)
        if any(fold(ally.name) == fold(leaver.name) for ally in table.reserve):
            raise RuleError("name-in-reserve", ally=leaver)
        npcs = tuple(npc for npc in table.npcs if npc.id != leaver_id)
        play.table = replace(table, npcs=npcs, reserve=(*table.reserve, leaver))
    play.note(Note.LEFT, leaver)


def delete(play: Play, character_id: int) -> None:
    play.note(Note.DELETED, play.table.get(character_id))
    play.table = replace(play.table, characters=tuple(c for c in play.table.characters if c.id != character_id))


def add(play: Play, beast: Beast) -> list[Combatant]:
    """Bring in foes or allies. A group is numbered, and no number is given out twice in an encounter."""
    beast.validate()
    side = Side.PARTY if beast.ally else Side.FOES
    # One that is shown would give away the stats of its hidden kin.
    usually = play.table.rules.hide_foes or any(n.hidden and kind_of(n) == kind_of(beast) for n in play.table.npcs)
    hidden = not beast.ally and (usually if beast.hidden is None else beast.hidden)
    _require_room(play.table, side, beast.count)
    arrived = [
        Combatant(**replace(costs.supplied(beast), name=name).stats(), id=-play.new_id(), side=side, hidden=hidden)
        for name in _give_names(play, beast)
    ]
    play.table = replace(play.table, npcs=(*play.table.npcs, *arrived))
    for npc in arrived:
        play.note(Note.ALLY_ARRIVED if beast.ally else Note.FOE_ARRIVED, npc)
    return arrived


def remove(play: Play, *npc_ids: int) -> None:
    loot.set_aside(play, [foe for foe in play.table.side(Side.FOES) if foe.id in npc_ids])
    for npc_id in npc_ids:
        play.note(Note.REMOVED, play.table.get(npc_id))
    play.table = replace(play.table, npcs=tuple(npc for npc in play.table.npcs if npc.id not in npc_ids))
    play.table = play.table.without_loans_of(*npc_ids)
    if fight := play.table.encounter:  # a role names a weapon, which nothing would veil once a hidden foe is gone
        play.fight = replace(play.fight, roles={id_: role for id_, role in fight.roles.items() if id_ not in npc_ids})


def set_status(play: Play, npc_id: int, status: Status) -> None:
    npc = play.table.get(npc_id)
    if play.table.in_this_fight(npc).status is status:
        raise RuleError("same-status", npc=npc, status=status)
    if play.table.in_this_fight(npc) != npc:
        play.put_role(npc_id, replace(play.fight.role(npc_id), status=Status.ACTIVE))
    play.note(Note.STATUS, play.put(replace(npc, status=status)), status)


def change_sides(play: Play, npc_id: int) -> None:
    """It keeps its wounds and its turn. Whatever was aimed at it, or by it, is called off."""
    table, npc = play.table, play.table.get(npc_id)
    side, fight = Side.FOES if npc.side is Side.PARTY else Side.PARTY, table.fight
    if side is Side.PARTY and len(table.side(side)) >= MAX_PARTY:
        raise RuleError("party-full", most=MAX_PARTY)
    open_ = [q.id for q in table.open_thirteens if npc_id in (q.who.id, q.other)]
    play.close([*open_, *(a.id for a in table.attacks if npc_id in (a.attacker, a.target))], Fate.GONE)
    play.fight = tree.replaced(play.fight, (Role,), lambda role: _not_aimed_at(role, npc_id))
    play.put_role(npc_id, Role(acted=fight.role(npc_id).acted))
    play.table = play.table.without_loans_of(npc_id)
    changed = play.put(replace(npc, side=side, hidden=False, status=Status.ACTIVE))
    play.note(Note.CHANGED_SIDES, changed, side)


def _not_aimed_at(role: Role, target_id: int) -> Role:
    parts = tuple(replace(part, target=None) if part.target == target_id else part for part in role.parts)
    return replace(role, target=None if role.target == target_id else role.target, parts=parts)


def set_away(play: Play, player: Who, away: Away | None) -> None:
    if play.table.absence(player.owner) == away:
        raise RuleError("away-unchanged", away=bool(away), player=player)
    others = tuple(other for other in play.table.away if other.user != player.owner)
    play.table = replace(play.table, away=(*others, away) if away else others)
    play.tell(AwaySet(player, away))


def back_if_rolling(play: Play, player: Who) -> None:
    """Whoever makes a roll of their own is no longer away, so no standing answer takes its 13 from them.

    For the same reason, they take back a character whose borrower is away.
    """
    first = next((event for event in play.events if isinstance(event, Checked | TookTurn)), None)
    if not first or getattr(first, "answer", False):
        return
    table, who = play.table, first.who
    if who.owner == player.owner != table.player_of(who) and table.absence_of(who):
        play.table = table.without_loans_of(who.id)
        play.tell(Lent(who))
    if play.table.player_of(who) == player.owner and table.absence(player.owner):
        set_away(play, player, None)


def set_rules(play: Play, rules: HouseRules) -> None:
    rules.validate()
    changed = tuple(name for name, value in asdict(rules).items() if value != getattr(play.table.rules, name))
    play.table = replace(play.table, rules=rules)
    play.tell(RulesSet(rules, changed))


def _give_names(play: Play, beast: Beast) -> list[str]:
    group, numbers = fold(beast.name), play.fight.numbers
    taken = {fold(combatant.name) for combatant in play.table.present}
    number = numbers.get(group, 1 if group in taken else 0)
    names = []
    if beast.count == 1 and number == 0:
        number, names = 1, [beast.name]
    while len(names) < beast.count:
        number += 1
        if fold(name := f"{beast.name} {number}") not in taken:
            names.append(name)
    play.fight = replace(play.fight, numbers={**numbers, group: number})
    return names


def _require_room(table: Table, side: Side, count: int) -> None:
    if len(table.present) + count > MAX_COMBATANTS:
        raise RuleError("table-full", most=MAX_COMBATANTS, count=len(table.present))
    if side is Side.PARTY and len(table.side(side)) + count > MAX_PARTY:
        raise RuleError("party-full", most=MAX_PARTY)
