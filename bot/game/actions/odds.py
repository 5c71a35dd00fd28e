"""The odds of a roll or a fight, and whether the dice have been fair. All of it is private."""

from dataclasses import dataclass

from bot.game import lookup
from bot.game.actions import fighting, transcript
from bot.game.context import Context
from bot.game.request_types import Job, Query
from bot.game.requests import Caller, Ref
from bot.game.results import Response, Result, Results
from bot.game.services import Services
from u13core import odds
from u13core.checks import Check, Terms
from u13core.combatant import Combatant, Side, Weapon, attack_terms, defense_terms
from u13core.damage import DamageKind, Hit
from u13core.dice import SIDES
from u13core.errors import Phrase, RuleError
from u13core.events import Checked, FreeRoll, Hurt, Seemed
from u13core.odds import Forecast, HarmOdds, Luck
from u13core.odds.encounter import sides
from u13core.table import Purpose, Table, Who

LUCK_ENTRIES = 5_000


@dataclass(frozen=True)
class CheckChances(Result):
    terms: Terms


@dataclass(frozen=True)
class FightChances(Result):
    """The odds of one roll in a fight, and for an attack those of a called shot as well."""

    purpose: Purpose
    attacker: Combatant
    target: Combatant
    weapon: Weapon
    kind: DamageKind
    ways: tuple[tuple[Terms, HarmOdds], ...]


@dataclass(frozen=True)
class ForecastShown(Result):
    forecast: Forecast
    skipped: tuple[str, ...]
    pictures: bool
    slow = True


@dataclass(frozen=True)
class LuckShown(Result):
    player: Who | None
    luck: Luck
    entries: int
    pictures: bool
    slow = True


@dataclass(frozen=True)
class ShowCheckOdds(Job):
    level: int = 0
    difficulty: int = 0

    async def run(self, services: Services, caller: Caller) -> Response:
        return Response.of(CheckChances(Terms.of("", self.level, self.difficulty)))


@dataclass(frozen=True)
class FightOdds(Query):
    purpose: Purpose = Purpose.ATTACK
    who: Ref = None
    other: Ref = None
    weapon: Ref = None
    button = "odds purpose who other"

    async def run(self, ctx: Context) -> Results:
        _require_server(ctx.caller)
        table, attacking = ctx.table, self.purpose is Purpose.ATTACK
        party = table.standing(Side.PARTY)
        if self.who is not None:
            roller = lookup.preferring(self.who, party, lookup.known(ctx), "character here")
        else:
            roller = party[0] if len(party) == 1 and not ctx.mine else lookup.character(ctx, None)
        other = self._other(ctx, roller)
        if roller.side is Side.FOES or roller == other:
            raise RuleError("odds need a character and a foe")
        if other.hidden and not ctx.is_gm:
            raise RuleError("odds would reveal", name=other.name)
        attacker, target = (roller, other) if attacking else (other, roller)
        if target.out:
            raise RuleError("odds against someone out", name=target.name)
        declared = table.declared(attacker.id, target.id)
        weapon = (
            lookup.weapon(ctx, attacker, self.weapon) or (declared and declared.weapon) or table.weapon_of(attacker)
        )
        kind = weapon.against(target.armor_value)
        if attacking:
            ways = [attack_terms(table.helped(attacker), target, called_shot=called) for called in (False, True)]
        else:
            ways = [defense_terms(table.helped(target), attacker)]
        harms = (odds.harm_odds(way.edge, target.meter, kind, table.rules, defending=not attacking) for way in ways)
        hit = Hit.of(kind, table.rules, by_party=attacking)
        return FightChances(self.purpose, attacker, target, weapon, hit.kind, tuple(zip(ways, harms, strict=True)))

    def _other(self, ctx: Context, roller: Combatant) -> Combatant:
        if self.other is not None:
            return fighting.opponent(ctx, self.other)
        if self.purpose is Purpose.ATTACK:
            usual = ctx.table.target_of(roller)
            foes = [usual] if usual else ctx.table.targets_for(roller)
        else:
            foes = fighting.likely_attackers(ctx, roller)
        if len(foes) == 1:
            return foes[0]
        if not foes:
            raise RuleError("no foe standing")
        if self.weapon is not None:
            raise RuleError("odds need the foe named", foes=[foe.name for foe in foes])
        raise lookup.ask(Phrase("odds against whom"), foes, lambda foe: FightOdds(self.purpose, roller.id, foe.id))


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
            entries = await transcript.recent(ctx, LUCK_ENTRIES)
        faces: list[int] = []
        checks: list[Check] = []
        for entry in entries:
            roller = entry.user  # damage dice belong to whoever rolled the check before them
            for event in entry.events:
                if isinstance(event, Checked):
                    roller = event.who.owner or entry.user
                if self.player and roller != self.player.owner:
                    continue
                roll = event.roll if isinstance(event, Hurt | Seemed) else None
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
    seen = await services.compute(lambda: odds.forecast(*sides(table), table.rules, seed=seed))
    skipped = tuple(member.name for member in table.standing(Side.PARTY) if table.skipped(member))
    return ForecastShown(seen, skipped, table.rules.pictures)


def _require_server(caller: Caller) -> None:
    if not caller.guild:
        raise RuleError("odds need a server")
