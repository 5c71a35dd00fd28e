"""The course of an encounter: its start, the end of each round, its end, and what happens by itself in between."""

from collections.abc import Callable
from dataclasses import replace

from u13core.combatant import Combatant, Side, Status, Weapon
from u13core.dice import Dice
from u13core.encounter import Encounter, Role
from u13core.errors import RuleError
from u13core.events import Cause, Ended, Event, MeterChanged, Note, RoundBegan, Standing
from u13core.moves import asking, autopilot, conditions, fighting, foe_turns, loot, powers, recovering, thirteens
from u13core.moves.play import Play, advancing, require_in_the_fight
from u13core.pending import Fate, OpenThirteen, Purpose, Who
from u13core.table import Table

_A_CARDFUL = 16  # events


def start(play: Play, name: str = "") -> None:
    if play.table.encounter:
        raise RuleError("encounter-running")
    encounter_id = play.new_id()
    play.table = replace(play.table, encounter=Encounter(encounter_id, round_id=encounter_id, name=name))
    play.note(Note.BEGAN, detail=name)


def next_round(play: Play) -> None:
    """End the round. Attacks that nobody defended against are dropped, but an open 13 never expires."""
    fight, decided = play.fight, play.table.decided
    play.close((attack.id for attack in fight.attacks), Fate.ROUND_ENDED)
    for combatant in play.table.present:
        if play.table.in_this_fight(combatant).status.in_the_fight:
            conditions.do_harm(play, combatant)
    for combatant in play.table.present:
        if combatant.regenerates and (healed := combatant.meter.regenerated()) != combatant.meter:
            play.put(replace(combatant, wounds=healed.wounds))
            play.tell(MeterChanged(Who.of(combatant), Cause.REGENERATION, combatant.meter, healed))
        conditions.count_down(play, play.table.get(combatant.id))
    roles = {id_: _in_the_next_round(play, id_, role) for id_, role in fight.roles.items()}
    play.fight = replace(play.fight, round_id=play.new_id(), roles=roles)
    if decided or not play.table.decided:  # poison or flight may have just ended it
        play.fight = replace(play.fight, round=fight.round + 1)
        play.tell(RoundBegan(fight.round + 1, len(fight.attacks)))


def _in_the_next_round(play: Play, combatant_id: int, role: Role) -> Role:
    if role.status is Status.RETREATING:
        if fled := play.table.standing_by_id.get(combatant_id):
            play.note(Note.FLED, fled)
        role = replace(role, status=Status.FLED if fled else Status.ACTIVE)
    return role.in_a_new_round


def grant_attack(play: Play, combatant_id: int) -> None:
    """Another turn this round. It also brings back a member of the party who has fled."""
    combatant, role = play.table.get(combatant_id), play.fight.role(combatant_id)
    if combatant.status is not Status.ACTIVE:
        require_in_the_fight(play.table, combatant)
        advancing(play.table, combatant)
    if not role.acted and role.status is Status.ACTIVE:
        raise RuleError("attack-not-used", combatant=combatant)
    play.put_role(combatant_id, replace(role, acted=False, status=Status.ACTIVE))
    play.note(Note.EXTRA_ATTACK, combatant, "" if role.status is Status.ACTIVE else role.status)


def unfinished(table: Table) -> list[int]:
    """The ids of the 13s and attacks that ending the encounter would drop."""
    return [*(q.id for q in table.open_thirteens if q.purpose.in_combat), *(attack.id for attack in table.attacks)]


def end(play: Play) -> None:
    """Foes go. The party and its allies stay for the next encounter, with what is left of their conditions."""
    table, fight = play.table, play.fight
    victor = next((side for side in Side if table.decided and not table.duel and table.standing(side)), None)
    if fight.deaths and table.standing(Side.FOES) and not table.side(Side.PARTY):
        victor = Side.FOES
    standings = tuple(
        Standing(Who.of(c), c.side, c.status, c.meter.look, c.meter, fight.role(c.id).tally)
        for c in (table.in_this_fight(each).seen_by(None) for each in table.present)
    )
    play.close(unfinished(table), Fate.ENCOUNTER_ENDED)
    for combatant in table.side(Side.PARTY):
        conditions.release(play, combatant)
    loot.set_aside(play, table.side(Side.FOES))
    allies = tuple(replace(npc, status=npc.status.after_the_fight) for npc in play.table.npcs if npc.side is Side.PARTY)
    play.table = replace(play.table, encounter=None, npcs=allies, drawn=())
    play.tell(Ended(fight.id, fight.name, fight.round, victor, standings))


def settle(play: Play) -> None:
    """Do what needs nobody's word: drop what has lapsed, act for the absent or the GM, and end a finished round.

    Allies who fight on without the players stop at the end of a round, once there is enough to fill a card.
    """
    drop_what_lapsed(play)
    ended, piloted = False, play.table.rules.autopilot
    while True:
        if not (_act_for_the_absent(play) or (piloted and autopilot.step(play))):
            if not play.table.round_complete or (ended and len(play.events) >= _A_CARDFUL):
                break
            ended = True
            next_round(play)
        drop_what_lapsed(play)
    if play.table.asks:
        asking.end_finished(play)
    if piloted and autopilot.finished(play.table) and not unfinished(play.table):
        end(play)


def drop_what_lapsed(play: Play) -> None:
    """Close whatever waits on someone who has dropped, gone or been deleted."""
    table = play.table
    if any(id_ not in table.by_id for id_ in table.party):
        play.table = replace(play.table, party=tuple(id_ for id_ in table.party if id_ in table.by_id))
    for thirteen in table.open_thirteens:
        if why := _why_lapsed(table, thirteen):
            play.close([thirteen.id], Fate.GONE)
            if not thirteen.secret:
                play.note(Note.LAPSED, thirteen.who, why)
            if thirteen.purpose.in_combat and not table.is_present(thirteen.who.id):
                _walked_out(play, thirteen)
    lapsed = [thing.id for thing in table.bad_things if thing.who.id and thing.who.id not in table.by_id]
    lapsed += [thing.id for thing in table.drawn if not table.is_present(thing.who.id)]
    attacked = {attack.target for attack in table.attacks}
    skipped = {id_ for id_ in attacked if id_ in table.standing_by_id and table.skipped(table.get(id_))}
    for attack in table.attacks:
        foe, target = table.standing_by_id.get(attack.attacker), table.standing_by_id.get(attack.target)
        absent = attack.target in skipped or not table.is_present(attack.target)
        thwarted = not foe or foe.status is not Status.ACTIVE
        if thwarted or not target or absent:
            lapsed.append(attack.id)
        if thwarted and target and attack.attacker in table.by_id:
            play.note(Note.THWARTED, target, table.get(attack.attacker).name)
        if foe and absent:  # stepping away is no way to cost a foe its attack
            _give_back(play, foe, attack.weapon)
    play.close(lapsed, Fate.GONE)
    if play.table.asks:
        asking.drop_those_gone(play)


def _walked_out(play: Play, thirteen: OpenThirteen) -> None:
    """Leaving and coming back is no way out of a 13: the attack is spent, or the foe has its own back."""
    if not play.table.encounter or thirteen.round != play.fight.round:
        return
    if thirteen.purpose is Purpose.ATTACK and thirteen.who.id > 0 and thirteen.who.id in play.table.by_id:
        play.set_acted(thirteen.who.id)
    elif thirteen.purpose is Purpose.DEFENSE and (foe := play.table.standing_by_id.get(thirteen.other or 0)):
        _give_back(play, foe, thirteen.weapon)


def _give_back(play: Play, foe: Combatant, weapon: Weapon | None) -> None:
    if foe.status is Status.ACTIVE and not foe.routine and not (weapon or play.table.weapon_of(foe)).area:
        foe_turns.refund(play, foe.id, weapon)
        play.set_acted(foe.id, False)
        play.note(Note.UNOPPOSED, foe)


def _why_lapsed(table: Table, thirteen: OpenThirteen) -> str | None:
    roller_id, other = thirteen.who.id, table.by_id.get(thirteen.other or 0)
    if roller_id and roller_id not in table.by_id:
        return "roller gone"
    if thirteen.purpose.in_combat and roller_id not in table.standing_by_id:
        return "roller left"
    if thirteen.other and other is None:
        return "other gone"
    if thirteen.purpose is Purpose.ATTACK:
        struck = fighting.still_struck(table, thirteen)
        return None if any(each.id in table.standing_by_id for each in struck) else "target left"
    power = thirteen.weapon.power if thirteen.weapon and thirteen.purpose is Purpose.SKILL else None
    if power and not powers.helped_by(table, table.get(roller_id), power, thirteen.other or 0):
        return "wound changed" if power.heal else "other gone"
    if thirteen.purpose is Purpose.FIRST_AID and roller_id and table.get(roller_id).out:
        return "roller out"
    if other and thirteen.wounds and (other.hidden or not recovering.same_wound(other.meter, thirteen.wounds[0])):
        return "wound changed"
    return None


def _act_for_the_absent(play: Play) -> bool:
    table = play.table
    for thirteen in table.open_thirteens:
        away = table.absence_of(thirteen.who)
        if away and away.accept is not None and (thirteen.ask or not thirteen.secret):
            thirteens.answer(play, thirteen, accept=away.accept, away=True)
            return True
    for attack in table.attacks if play.defenses_left else ():
        target = table.get(attack.target)
        if table.absence_of(target) and not table.thirteen_for(target):
            fighting.defend_all(play, target.id, away=True)
            return True
    return False


def apply(
    table: Table,
    move: Callable[[Play], object],
    dice: Dice,
    *,
    then_settle: bool = True,
    place: int = 1,
    private: bool = False,
) -> tuple[Table, tuple[Event, ...]]:
    """Make a move, then whatever follows by itself. A refused move raises RuleError and leaves `table` as it was."""
    play = Play(table, dice, place, private=private)
    move(play)
    if then_settle:
        settle(play)
    return play.table, tuple(play.events)


def tidied(table: Table, dice: Dice) -> Table:
    """The table without whatever waits on a character who has gone, or dropped, elsewhere. It rolls nothing."""
    return apply(table, drop_what_lapsed, dice, then_settle=False)[0]
