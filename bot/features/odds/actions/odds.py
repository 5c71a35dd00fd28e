"""The odds of a roll or a fight, and whether the dice have been fair. All of it is private."""

from dataclasses import dataclass, field
from typing import TypeAlias

from bot.engine import lookup
from bot.engine.context import Context
from bot.engine.request_types import Job
from bot.engine.requests import Caller, Ref
from bot.engine.results import Response, Result
from bot.engine.services import Services
from bot.features.fight.actions import attacks
from bot.features.history.actions import history
from u13core import odds, tree
from u13core.checks import Check, Terms
from u13core.combatant import UNARMED, Combatant, Side, Status, Weapon
from u13core.damage import DamageKind, Hit
from u13core.dice import SIDES
from u13core.errors import Phrase, RuleError
from u13core.events import Checked, FreeRoll, HiddenHurt, Hurt
from u13core.odds import Forecast, HarmOdds, Luck, policy
from u13core.odds.clock import Clock, OutOfTime
from u13core.odds.duel import harm_of_all
from u13core.odds.encounter import SECONDS, at_its_worst
from u13core.pending import Purpose, Who
from u13core.table import Table
from u13core.terms import attack_terms, defense_terms

LUCK_ENTRIES = 5_000
_MUCH_WORSE = 2  # points of the party's chance to win
_DEFENSE_SECONDS = 8


@dataclass(frozen=True)
class CheckChances(Result):
    terms: Terms
    private = True


@dataclass(frozen=True)
class FightChances(Result):
    """The odds of one roll in a fight, and for an attack those of a called shot as well."""

    purpose: Purpose
    attacker: Combatant
    target: Combatant
    weapon: Weapon
    kind: DamageKind
    ways: tuple[tuple[Terms, HarmOdds], ...]
    private = True


@dataclass(frozen=True)
class DefenseChances(Result):
    """The odds of several defenses in a row, and of what they leave on the meter together."""

    defender: Combatant
    attacks: tuple[tuple[Combatant, Weapon, Terms], ...]
    harm: HarmOdds
    private = True


Arms: TypeAlias = dict[tuple[str, ...], list[Combatant]]
"""The names of some weapons, and who attacks with them."""


@dataclass(frozen=True)
class ForecastShown(Result):
    """`worse` is the forecast with the foes' `worse_arms`, where that is much worse for the party."""

    forecast: Forecast
    skipped: tuple[str, ...]
    pictures: bool
    defending: tuple[str, ...] = ()
    arms: Arms = field(default_factory=dict)
    worse: Forecast | None = None
    worse_arms: Arms = field(default_factory=dict)
    with_powers: bool = False
    private = True


@dataclass(frozen=True)
class LuckShown(Result):
    player: Who | None
    luck: Luck
    entries: int
    pictures: bool
    private = True


@dataclass(frozen=True)
class ShowCheckOdds(Job):
    level: int = 0
    difficulty: int = 0

    async def run(self, services: Services, caller: Caller) -> Response:
        return Response.of(CheckChances(Terms.of("", self.level, self.difficulty)))


@dataclass(frozen=True)
class FightOdds(Job):
    """A defense's odds cover all the attacks that are waiting, as one Defend does, unless a weapon is named."""

    purpose: Purpose = Purpose.ATTACK
    who: Ref = None
    other: Ref = None
    weapon: Ref = None
    button = "odds purpose who other"

    async def run(self, services: Services, caller: Caller) -> Response:
        _require_server(caller)
        async with services.look(caller) as ctx:
            ctx.table = tree.replaced(ctx.table, (Combatant,), ctx.readable)  # or the odds would tell of a secret
            table, roller = ctx.table, self._roller(ctx)
            against = self._against(ctx, roller)
        if against[1:]:
            return Response.of(await services.compute(lambda: _of_all(table, roller, against)))
        return Response.of(_of_one(table, self.purpose, roller, *against[0]))

    def _roller(self, ctx: Context) -> Combatant:
        party = ctx.table.standing(Side.PARTY)
        if self.who is not None:
            return lookup.preferring(self.who, party, lookup.known(ctx), "character here")
        return party[0] if len(party) == 1 and not ctx.mine else lookup.character(ctx, None)

    def _against(self, ctx: Context, roller: Combatant) -> list[tuple[Combatant, Weapon]]:
        """The opponent and the weapon of each roll."""
        table, attacking = ctx.table, self.purpose is Purpose.ATTACK
        waiting = [] if attacking else table.attacks_on(roller.id)
        if waiting and self.other is None and self.weapon is None:
            others = [table.get(attack.attacker) for attack in waiting]
        else:
            others = [self._other(ctx, roller)]
        for other in others:
            if roller.side is Side.FOES or roller == other:
                raise RuleError("odds-need-a-character-and-a-foe")
            if other.hidden and not ctx.is_gm:
                raise RuleError("odds-would-reveal", name=other.name)
        attacker, target = (roller, other) if attacking else (other, roller)
        if target.out:
            raise RuleError("odds-against-someone-out", name=target.name)
        if named := lookup.weapon(ctx, attacker, self.weapon):
            if not named.hostile:
                raise RuleError("power-is-no-attack", power=named)
            return [(other, named)]
        declared = [(table.get(attack.attacker), attack.weapon or UNARMED) for attack in waiting]
        strikes = [] if attacking else table.turn_against(attacker, target).strikes
        return (
            [(foe, weapon) for foe, weapon in declared if foe in others]
            or [(other, weapon) for struck, weapon in strikes if struck.id == target.id]
            or [(other, table.weapon_of(attacker))]
        )

    def _other(self, ctx: Context, roller: Combatant) -> Combatant:
        if self.other is not None:
            return attacks.opponent(ctx, self.other)
        if self.purpose is Purpose.ATTACK:
            usual = ctx.table.target_of(roller)
            foes = [usual] if usual else ctx.table.targets_for(roller)
        else:
            foes = attacks.likely_attackers(ctx, roller)
        if len(foes) == 1:
            return foes[0]
        if not foes:
            raise RuleError("no-foe-standing")
        if self.weapon is not None:
            raise RuleError("odds-need-the-foe-named", foes=[foe.name for foe in foes])
        raise lookup.ask(Phrase("odds-against-whom"), foes, lambda foe: FightOdds(self.purpose, roller.id, foe.id))


@dataclass(frozen=True)
class EncounterOdds(Job):
    async def run(self, services: Services, caller: Caller) -> Response:
        _require_server(caller)
        async with services.look(caller) as ctx:
            ctx.require_gm("see the odds of the encounter")
        return Response.of(await forecast(services, ctx.table, ctx.table.fight.round_id))


@dataclass(frozen=True)
class LuckOdds(Job):
    """`player` None weighs the whole table. Undone rolls count, since they were rolled all the same."""

    player: Who | None = None

    async def run(self, services: Services, caller: Caller) -> Response:
        async with services.look(caller) as ctx:
            entries = await history.read(ctx, ctx.audience, LUCK_ENTRIES)
        faces: list[int] = []
        checks: list[Check] = []
        for entry in entries:
            roller = entry.user  # damage dice belong to whoever rolled the check before them
            for event in entry.events:
                if isinstance(event, Checked):
                    by_itself = event.who.id < 0 and entry.user not in ctx.campaign.gms  # an ally on autopilot
                    roller = 0 if by_itself else event.who.owner or entry.user
                if self.player and roller != self.player.owner:
                    continue
                roll = event.roll if isinstance(event, Hurt | HiddenHurt) else None
                if isinstance(event, Checked) and not event.answer:
                    checks.append(event.check)
                    roll = event.check.roll
                if roll and not roll.by_hand:
                    faces += roll.faces
                if isinstance(event, FreeRoll):
                    faces += event.rolled.faces(SIDES)
        luck = await services.compute(lambda: odds.luck(faces, checks))
        return Response.of(LuckShown(self.player, luck, len(entries), ctx.table.rules.pictures))


async def forecast(services: Services, table: Table, seed: int) -> ForecastShown:
    return await services.compute(lambda: _forecast(table, seed))


def _forecast(table: Table, seed: int) -> ForecastShown:
    worst = at_its_worst(table)
    rearmed = [foe for foe in table.standing(Side.FOES) if worst.weapon_of(foe) != table.weapon_of(foe)]
    spare = SECONDS / 3 if rearmed else 0
    seen = odds.forecast(table, seed=seed, seconds=SECONDS - spare)
    worse = odds.forecast(worst, seed=seed, seconds=spare) if rearmed else seen
    party = table.standing(Side.PARTY)
    return ForecastShown(
        seen,
        skipped=tuple(member.name for member in party if table.skipped(member)),
        pictures=table.rules.pictures,
        defending=tuple(member.name for member in party if table.absence_of(member) and not table.skipped(member)),
        arms=arms(table),
        worse=worse if worse.win < seen.win and worse.differs(seen, _MUCH_WORSE) else None,
        worse_arms=_arms(worst, rearmed),
        with_powers=any(each.powers for each in table.standing_by_id.values()),
    )


def arms(table: Table) -> Arms:
    """The weapons that a forecast is for: the foes', and the party's where there is a choice."""
    foes = [foe for foe in table.standing(Side.FOES) if foe.status is Status.ACTIVE]
    party = [
        member
        for member in table.standing(Side.PARTY)
        if (member.carried[1:] or member.powers) and not table.absence_of(member)
    ]
    return _arms(table, foes + party)


def _arms(table: Table, fighters: list[Combatant]) -> Arms:
    found: Arms = {}
    for fighter in fighters:
        (turn,) = table.turns([fighter])
        names = [attack.weapon.name for attack in turn.attacks if attack.part] or [table.weapon_of(fighter).name]
        names += [power.name for power in fighter.powers if power.name not in names]
        found.setdefault(tuple(names), []).append(fighter)
    return found


def _of_one(table: Table, purpose: Purpose, roller: Combatant, other: Combatant, weapon: Weapon) -> FightChances:
    attacking = purpose is Purpose.ATTACK
    attacker, target = (roller, other) if attacking else (other, roller)
    kind = weapon.against(target.armor_value)
    if attacking:
        ways = [attack_terms(table.helped(attacker), target, None, called, weapon) for called in (False, True)]
    else:
        ways = [defense_terms(table.helped(target), attacker)]
    harms = (
        odds.harm_odds(way.edge, target.meter, kind, table.rules, defending=not attacking)
        if weapon.damages
        else HarmOdds(1, 0, 0)
        for way in ways
    )
    hit = Hit.of(kind, table.rules, by_party=attacking)
    return FightChances(purpose, attacker, target, weapon, hit.kind, tuple(zip(ways, harms, strict=True)))


def _of_all(table: Table, defender: Combatant, against: list[tuple[Combatant, Weapon]]) -> DefenseChances:
    attacks, chances = [], []
    for number, (foe, weapon) in enumerate(against):
        roller = defender if number else table.helped(defender)  # help is good for one check
        attacks.append((foe, weapon, defense_terms(roller, foe)))
        chances.append(policy.attack(foe, roller, weapon, table.rules))
    try:
        return DefenseChances(defender, tuple(attacks), harm_of_all(defender, chances, Clock(_DEFENSE_SECONDS)))
    except OutOfTime:
        raise RuleError("too-many-attacks-for-odds") from None


def _require_server(caller: Caller) -> None:
    if not caller.guild:
        raise RuleError("odds-need-a-server")
