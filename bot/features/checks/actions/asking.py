"""/ask: the GM's request for a check, and the buttons on its card."""

from dataclasses import dataclass, replace

from bot.engine import lookup
from bot.engine.context import Context
from bot.engine.request_types import Action, Query
from bot.engine.results import AskShown, Results
from bot.features.checks.actions import skill_names
from bot.features.checks.actions.thirteens import opponent
from u13core.combatant import Side
from u13core.damage import DamageKind
from u13core.errors import Phrase, RuleError
from u13core.events import Checked, Hurt, RoundBegan
from u13core.moves import asking
from u13core.names import tidy
from u13core.pending import Ask, Asked, Who


@dataclass(frozen=True)
class AskForCheck(Action):
    skill: str
    who: str | None = None
    difficulty: int = 0
    against: str | None = None
    against_skill: str = ""
    damage: DamageKind | None = None
    secret: bool = False
    say: str = ""

    @property
    def private(self) -> bool:
        return bool(self.against_skill)

    async def run(self, ctx: Context) -> Results:
        ctx.require_gm("ask for a check")
        other, their_skill = await opponent(ctx, self.against, self.against_skill, self.difficulty)
        party = [member for member in ctx.table.standing(Side.PARTY) if member != other]
        rollers = lookup.several(ctx, self.who, party) if self.who else party
        sheets = [roller for roller in rollers if not roller.hidden]
        skill = skill_names.read(sheets, self.skill)
        wanted = Ask(
            id=0,
            skill=skill,
            asked=tuple(Asked(Who.of(roller)) for roller in rollers),
            difficulty=self.difficulty,
            against=Who.of(other) if other else None,
            against_skill=their_skill,
            damage=self.damage,
            secret=self.secret,
            say=tidy(self.say),
            by=ctx.caller.user if self.say else None,
        )
        if other and not other.id:
            wanted = replace(wanted, against=None, stranger=other.name, difficulty=other.level(their_skill or skill))
        ctx.play(asking.begin, wanted)
        card = AskShown(ctx.table.asks[-1].id, ctx.view, ctx.pings())
        if other and other.hidden and their_skill:  # a public reply would show everyone the options that were typed
            return AskShown(card.id, ctx.view, private=True), card
        return card


@dataclass(frozen=True)
class RollAsked(Action):
    """For the presser's own characters. The GM rolls for `who`, or for all the `rest`."""

    ask: int = 0
    who: int | None = None
    rest: bool = False
    button = "asked ask who rest"

    async def run(self, ctx: Context) -> Results:
        ask = _open(ctx, self.ask)
        if self.rest:
            ctx.require_gm("roll for the others")
        pending = [ctx.table.get(who.id) for who in ask.pending if self.who in (None, who.id)]
        own = [c for c in pending if c in lookup.seated(ctx) and not self.rest]
        if not own and ctx.is_gm and pending[1:] and not self.rest:
            raise lookup.ask(Phrase("roll-for-whom"), pending, lambda roller: RollAsked(ask.id, roller.id))
        if not (rollers := own or (pending if ctx.is_gm else [])):
            rolled = any(each.who.owner == ctx.caller.user for each in ask.asked)
            raise (
                RuleError("not-asked", has_rolled=rolled, names=ask.pending)
                if ask.pending
                else RuleError("ask-waits-for-a-13")
            )
        rollers = [roller for roller in rollers if not ctx.table.thirteen_for(roller)] or rollers
        ctx.play_each(asking.roll, ((roller.id, ask) for roller in rollers))

        # The Ask's own card shows the dice. Only a 13 or a wound needs another.
        more = any(
            isinstance(e, Hurt | RoundBegan) or (isinstance(e, Checked) and e.thirteen and not e.gm_only)
            for e in ctx.events
        )
        unseen = ctx.secrets_waiting(lambda item: getattr(item, "ask", None) == ask.id)
        return *([ctx.card()] if more else []), *([unseen] if unseen.open_thirteens else [])


@dataclass(frozen=True)
class CloseAsk(Action):
    ask: int = 0
    button = "close ask"

    async def run(self, ctx: Context) -> Results:
        ctx.require_gm("close a check")
        ctx.play(asking.close, _open(ctx, self.ask))
        return ()


@dataclass(frozen=True)
class ShowResults(Query):
    ask: int = 0
    button = "results ask"

    async def run(self, ctx: Context) -> Results:
        ctx.require_gm("see the results of a secret check")
        for ask in ctx.table.asks:
            if ask.id == self.ask:
                return AskShown(ask.id, ctx.view, private=True), ctx.secrets_waiting()
        raise RuleError("ask-is-over")


def _open(ctx: Context, ask_id: int) -> Ask:
    for ask in ctx.table.asks:
        if ask.id == ask_id and not ask.ended:
            return ask
    raise RuleError("ask-is-over")
