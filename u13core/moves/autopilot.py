"""The autopilot, which does the GM's part of a fight: the foes' turns, the allies' rolls and the Bad Things."""

from dataclasses import replace

from u13core import awaiting, visibility
from u13core.combatant import Combatant, Side
from u13core.encounter import Phase
from u13core.moves import fighting, foe_turns, powers, thirteens, turns
from u13core.moves.play import Play
from u13core.table import Table


def step(play: Play) -> bool:
    """Do the next thing that needs no player, and say whether there was one."""
    if _draw_a_bad_thing(play):
        return True
    if not play.table.encounter:
        return False
    if _defend_an_ally(play):
        return True
    unattended = play.table.away and awaiting.all_away(visibility.view(play.table, gm=True))
    return not unattended and (_allies_turn(play) or _foes_turn(play))


def finished(table: Table) -> bool:
    """Whether the fight has run its course. A party that had fallen before it began may yet be joined or healed."""
    if not (table.rules.autopilot and table.encounter):
        return False
    if table.standing(Side.PARTY):
        return table.decided
    return bool(table.side(Side.PARTY)) and table.fight.first is not None


def _draw_a_bad_thing(play: Play) -> bool:
    for bad_thing in play.table.bad_things:
        if not (bad_thing.secret or bad_thing.owed):
            thirteens.draw(play, bad_thing)
            return True
    return False


def _defend_an_ally(play: Play) -> bool:
    """An ally also refuses every 13 of the fight."""
    table = play.table
    for thirteen in table.open_thirteens:
        if not table.player_of(thirteen.who) and thirteen.weapon:
            thirteens.answer(play, thirteen, accept=False)
            return True
    for attack in table.attacks:
        if not table.player_of(target := table.get(attack.target)) and not table.thirteen_for(target):
            fighting.defend_all(play, target.id)
            return True
    return False


def _allies_turn(play: Play) -> bool:
    """Allies go after the players, so they never start a fight."""
    table = play.table
    waiting = table.yet_to_attack(Side.PARTY)
    if table.phase is not Phase.ATTACK or not table.contested or any(map(table.player_of, waiting)):
        return False
    for ally in waiting:
        if not (table.thirteen_for(ally) or _waits_to_heal(table, ally)):
            if table.duel:
                turns.take(play, ally.id, turns.Deed.WAIT)
            else:
                take_the_usual_turn(play, ally)
            return True
    return False


def _waits_to_heal(table: Table, ally: Combatant) -> bool:
    """Nobody is healed while a 13 on a wound is open."""
    return any(power.heal for power in ally.powers) and any(thirteen.wounds for thirteen in table.open_thirteens)


def take_the_usual_turn(play: Play, member: Combatant) -> None:
    """What an ally does on autopilot, and what a forecast takes each of the party to do."""
    (turn,) = play.table.turns([member])
    ((_, target, weapon, _),) = turn.attacks
    play.put_role(member.id, replace(play.fight.role(member.id), target=turn.target.id))
    if weapon.power and not weapon.hostile:
        powers.support(play, member.id, weapon.power, target.id)
    else:
        fighting.attack(play, member.id, target.id, weapon if weapon.power else None)


def _foes_turn(play: Play) -> bool:
    """They declare together, as with Foes attack, as far as the table has room for their attacks."""
    table = play.table
    if table.fight.first is Side.FOES or not table.yet_to_attack(Side.PARTY):
        for turn in table.turns(table.yet_to_attack(Side.FOES)):
            if len(play.table.attacks) + len(turn.strikes) <= foe_turns.MAX_ATTACKS:
                foe_turns.declare_turn(play, turn.attacker.id, [turn.target.id])
    return play.table is not table
