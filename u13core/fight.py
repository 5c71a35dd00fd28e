"""A fight for a program to run, by names and lists as people type them."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from u13core import moves, statlists
from u13core.bestiary import BESTIARY
from u13core.checks import Check
from u13core.combatant import Beast, Combatant, Sheet, Status
from u13core.dice import Dice
from u13core.events import Checked
from u13core.meter import Meter
from u13core.moves import fighting, rounds, seating, sheets, thirteens
from u13core.moves.play import Play
from u13core.names import find
from u13core.odds.encounter import at_its_worst, forecast
from u13core.table import Table


class Fight:
    """One encounter. Rounds end by themselves. What the rules refuse raises RuleError, and changes nothing."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._table = moves.apply(Table(), rounds.start, dice)[0]

    def join(self, name: str, *, fighting: int = 0, agility: int = 0, weapons: str = "", armor: str = "") -> None:
        """Add a member of the party."""
        sheet = Sheet(name, fighting, agility, statlists.read_weapons(weapons), statlists.read_armor(armor))
        self._make(lambda play: seating.add(play, Beast(**sheet.stats(), ally=True)))

    def add_foe(
        self,
        name: str,
        *,
        fighting: int | None = None,
        agility: int | None = None,
        weapons: str | None = None,
        armor: str | None = None,
        safe_boxes: int | None = None,
    ) -> None:
        """The name of a built-in foe, such as Scorpion, fills in what is left out."""
        base = next((beast for beast in BESTIARY if beast.name == name), Beast(name))
        if weapons is not None:
            base = replace(base, weapons=statlists.read_weapons(weapons), attacks=())
        beast = replace(
            base,
            fighting=base.fighting if fighting is None else fighting,
            agility=base.agility if agility is None else agility,
            armor=base.armor if armor is None else statlists.read_armor(armor),
            safe_boxes=base.safe_boxes if safe_boxes is None else safe_boxes,
        )
        self._make(lambda play: seating.add(play, beast))

    def attack(self, attacker: str, target: str, *, weapon: str | None = None, accept: bool = False) -> Check:
        """Roll an attack and its damage. `accept` is the answer if it comes up 13."""
        by, on = self._named(attacker), self._named(target)
        used = find(weapon, by.arsenal, "weapon") if weapon else None
        return self._roll(lambda play: fighting.attack(play, by.id, on.id, used), accept)

    def defend(self, defender: str, attacker: str, *, weapon: str | None = None, accept: bool = False) -> Check:
        """Roll a defense against a foe and its `weapon`, and the damage if that fails."""
        on, by = self._named(defender), self._named(attacker)
        used = find(weapon, by.arsenal, "weapon") if weapon else None
        return self._roll(lambda play: fighting.defend(play, on.id, by.id, used), accept)

    def drop(self, name: str, gear: str) -> None:
        """Lose a weapon or a piece of armor."""
        who = self._named(name)
        self._make(lambda play: sheets.set_dropped(play, who.id, find(gear, who.gear, "piece of gear"), dropped=True))

    def retreat(self, name: str) -> None:
        self._make(lambda play: seating.set_status(play, self._named(name).id, Status.RETREATING))

    def meter(self, name: str) -> Meter:
        return self._named(name).meter

    @property
    def round(self) -> int:
        return self._table.fight.round

    @property
    def over(self) -> bool:
        """One side has nobody standing."""
        return self._table.decided

    def chance_to_win(self) -> float:
        """The party's, from a fresh round, refusing every 13, against the foes' most dangerous weapons.

        It is exact for most duels, and else simulated.
        """
        fresh = replace(self._table, encounter=replace(self._table.fight, first=None, roles={}, attacks=()))
        return forecast(at_its_worst(fresh)).win

    def _named(self, name: str) -> Combatant:
        return find(name, self._table.present, "one in this fight")

    def _make(self, move: Callable[[Play], object]) -> Sequence[object]:
        self._table, events = moves.apply(self._table, move, self._dice)
        return events

    def _roll(self, move: Callable[[Play], None], accept: bool) -> Check:
        def answered(play: Play) -> None:
            move(play)
            for thirteen in play.table.open_thirteens:
                thirteens.answer(play, thirteen, accept=accept)

        return [event.check for event in self._make(answered) if isinstance(event, Checked)][-1]
