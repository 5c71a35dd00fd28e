"""A turn that is no attack."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from bot.engine import lookup
from bot.engine.context import Context
from bot.engine.request_types import Action, Query
from bot.engine.requests import Ref, Request
from bot.engine.results import Choice, Form, FormField, NeedsInput, Result, Results
from bot.features.checks.actions import asked_checks, skill_names
from bot.features.fight.actions.acting import InTurn
from bot.features.sheets.actions import items
from bot.features.sheets.actions.stats import read_name, read_number
from u13core.bounds import MAX_LABEL, MAX_SAY
from u13core.combatant import Combatant, Side
from u13core.errors import Phrase, RuleError
from u13core.moves import asking, suits, thirteens, turns
from u13core.moves import items as item_moves
from u13core.moves.play import Play
from u13core.moves.turns import Deed
from u13core.names import fold, tidy
from u13core.pending import Who


@dataclass(frozen=True)
class OtherTurns(Result):
    round_id: int
    actor: Combatant
    friends: tuple[Combatant, ...]
    private = True


@dataclass(frozen=True)
class ShowOtherTurns(InTurn, Query):
    again = "other"
    button = "other round_id who"

    async def take(self, ctx: Context, actor: Combatant) -> Results:
        turns.ready(Play(ctx.table, ctx.dice), actor.id)
        return OtherTurns(self.round_id, actor, tuple(c for c in ctx.table.standing(Side.PARTY) if c.id != actor.id))


@dataclass(frozen=True)
class TakeTurn(InTurn, Action):
    """`item` is one to use, and `gear` a piece to pick up. A button for a deed of one's own opens a form."""

    deed: Deed = Deed.WAIT
    friend: Ref = None
    item: Ref = None
    gear: Ref = None
    what: str = ""
    skill: str = ""
    difficulty: int = 0
    plainly: bool = False  # without the power that the item is
    button = "turn round_id who deed friend item gear"

    @property
    def private(self) -> bool:
        return isinstance(self.item, str)  # it may be a secret

    def filled(self, answers: Mapping[str, str]) -> Request:
        difficulty = read_number(answers.get("difficulty", ""), Phrase("the-difficulty")) or 0
        what = read_name(answers.get("what", ""), MAX_SAY)
        return replace(self, what=what, skill=tidy(answers.get("skill", "")), difficulty=difficulty)

    async def take(self, ctx: Context, actor: Combatant) -> Results:
        if self.difficulty and not self.skill:
            raise RuleError("difficulty-without-skill")
        if self.deed is Deed.ACT and not (self.what or self.skill):
            raise NeedsInput(Form(Phrase("turn-form", actor=actor), self, _FORM))
        friends = [member for member in ctx.table.standing(Side.PARTY) if member.id != actor.id]
        friend = (
            0
            if self.friend is None
            else lookup.preferring(self.friend, friends, ctx.table.present, "one in this fight").id
        )
        skill = skill_names.read([actor, asked_checks.skills(ctx, actor)], self.skill) if self.skill else ""
        asks = asking.awaiting(ctx.table, actor, skill) if skill else []
        ask = next((ask for ask in asks if self.difficulty in (0, ask.shown().difficulty)), None)

        spent = [] if self.item is None else items.to_spend(ctx.readable(actor), self.item)
        if not self.plainly:
            named = [item for item in ctx.readable(actor).items if fold(item.name) in fold(self.what)]
            label = Phrase("only-spend-button") if spent else Phrase("only-act-button")
            for item in spent or named:
                items.ask_about_its_power(ctx, actor, item, Choice(label, replace(self, plainly=True)))
        deed = Deed.ACT if self.deed is Deed.WAIT and (spent or self.gear is not None) else self.deed

        def turn(play: Play) -> None:
            turns.take(play, actor.id, deed, tidy(self.what), friend, ctx.writer_for(actor))
            for item in spent:
                item_moves.use(play, actor.id, item)
            if self.gear is not None:
                suits.take_up(play, actor.id, lookup.keyed(self.gear, actor.gear, "piece of gear").name)
            if ask:
                asking.roll(play, actor.id, ask)
            elif skill:
                thirteens.check(play, Who.of(actor), skill, self.difficulty)

        ctx.play(turn)
        told = asked_checks.results(ctx, ask) if ask else ctx.acted(private_copy=any(item.secret for item in spent))
        return *told, *(() if spent else items.offer_to_spend(ctx.readable(actor), self.what))


_FORM = (
    FormField("what", Phrase("blank", field="what"), required=True, longest=MAX_SAY),
    FormField("skill", Phrase("blank", field="skill"), longest=MAX_LABEL),
    FormField("difficulty", Phrase("blank", field="difficulty"), longest=12),
)
