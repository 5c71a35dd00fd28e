"""The course of an encounter, and the board that shows it."""

from dataclasses import dataclass, replace

from bot.engine import lookup, stale
from bot.engine.context import Context
from bot.engine.request_types import CANCEL, Action, Query
from bot.engine.results import AskShown, Board, Choice, NeedsInput, Notice, Refused, Result, Results, Waiting
from bot.features.fight.actions import foes
from bot.features.fight.actions.acting import require_round
from bot.features.prep.actions import bestiary, plans
from bot.features.table.actions import joining
from u13core.errors import Phrase, RuleError
from u13core.moves import autopilot, rounds
from u13core.names import find, tidy
from u13core.visibility import View


@dataclass(frozen=True)
class Nudged(Result):
    view: View


@dataclass(frozen=True)
class Start(Action):
    name: str = ""
    foe: str | None = None
    count: int | None = None
    hidden: bool | None = None
    plan: str | None = None

    @property
    def private(self) -> bool:
        return self.plan is not None

    async def run(self, ctx: Context) -> Results:
        ctx.require_gm_or_vacancy("start an encounter at this table")
        ctx.play(rounds.start, tidy(self.name))
        told = await self._bring_foes(ctx)
        return *(told if isinstance(told, tuple) else (told,)), *await joining.offer_the_party(ctx)

    async def _bring_foes(self, ctx: Context) -> Results:
        if self.plan is not None:
            if self.foe is not None or self.count is not None:
                raise RuleError("plan-and-foe")
            return await plans.bring_in(ctx, self.plan, hidden=self.hidden)
        if self.foe is None:
            if self.count is not None or self.hidden is not None:
                raise RuleError("count-without-foe")
            return ctx.acted()
        try:
            beast = find(self.foe, await bestiary.available(ctx), "foe in the bestiary")
        except RuleError as error:
            raise RuleError("unknown-first-foe", why=error) from None
        hidden = beast.hidden if self.hidden is None else self.hidden
        return foes.bring_in(ctx, replace(beast, count=self.count or beast.count, hidden=hidden))


@dataclass(frozen=True)
class NextRound(Action):
    round_id: int = 0
    in_turn = True
    button = "next round_id"

    async def run(self, ctx: Context) -> Results:
        if not (_left_to_the_players(ctx) and ctx.table.round_complete):
            ctx.require_gm("end the round")
        require_round(ctx, self)
        ctx.play(rounds.next_round)
        return ctx.acted()


@dataclass(frozen=True)
class GrantAttack(Action):
    who: str

    async def run(self, ctx: Context) -> Results:
        ctx.require_gm("give an extra attack")
        ctx.play(rounds.grant_attack, lookup.among(self.who, ctx.table.present).id)
        return ctx.acted()


@dataclass(frozen=True)
class End(Action):
    """`dropping` is the highest id among the open things that the GM has agreed to drop."""

    encounter_id: int = 0
    dropping: int = 0
    sure: bool = False
    in_turn = True
    button = "end encounter_id dropping sure"

    async def run(self, ctx: Context) -> Results:
        if not (_left_to_the_players(ctx) and autopilot.finished(ctx.table)):
            ctx.require_gm("end the encounter")
        stale.require_encounter(ctx, self.encounter_id)
        table, fight = ctx.table, ctx.table.fight
        open_ = {thirteen.id: Phrase("open-thirteen", who=thirteen.who) for thirteen in table.open_thirteens}
        open_ |= {attack.id: Phrase("open-attack", target=table.get(attack.target)) for attack in table.attacks}
        if open_ and max(open_) > self.dropping:
            things = list({str(thing): thing for thing in open_.values()}.values())
            confirm = Choice(Phrase("end-anyway-button"), End(fight.id, max(open_)), grave=True)
            text = Phrase("still-open", would_be_dropped=bool(rounds.unfinished(table)), things=things)
            raise NeedsInput(Notice(text, (confirm, CANCEL)))
        if self.encounter_id and not (self.sure or self.dropping or table.decided):
            confirm = Choice(Phrase("end-button"), replace(self, sure=True), grave=True)
            raise NeedsInput(Notice(Phrase("end-the-encounter", round=fight.round), (confirm, CANCEL)))
        ctx.play(rounds.end)
        return ctx.acted()


@dataclass(frozen=True)
class Show(Query):
    """Post the board here, and everything that is waiting for an answer."""

    private = False

    async def run(self, ctx: Context) -> Results:
        view, secrets = ctx.view, ctx.secrets_waiting()
        waiting = *(AskShown(ask.id, view) for ask in view.asks if not ask.ended), Waiting.everything(view), secrets
        if view.figures or view.encounter:
            return Board(view, ctx.meta.names), *waiting
        if view.public.open_thirteens or view.public.bad_things or secrets.ids:
            return waiting
        raise RuleError("empty-table")


@dataclass(frozen=True)
class ShowPage(Query):
    """A private copy of the board. The GM's `full` one has the hidden foes' numbers."""

    page: int = 0
    full: bool = False
    button = "page page full"

    async def run(self, ctx: Context) -> Results:
        if self.full:
            ctx.require_gm("see the full view")
        return Board(ctx.view, ctx.meta.names, self.page, private=True, full=self.full)


@dataclass(frozen=True)
class OutdatedButton(Query):
    """What a button becomes when this release no longer knows it."""

    button = "outdated"

    async def run(self, ctx: Context) -> Results:
        refusal = Refused(Phrase("unknown-button"))
        if not (ctx.table.present or ctx.table.encounter):
            return refusal
        theirs = [thirteen.id for thirteen in ctx.table.open_thirteens if ctx.may_answer(thirteen)]
        board = Board(ctx.view, ctx.meta.names, private=True)
        return replace(refusal, view=ctx.view, theirs=ctx.owes()), board, Waiting(ctx.view, theirs, private=True)


@dataclass(frozen=True)
class Nudge(Query):
    encounter_id: int = 0

    private = False
    button = "nudge encounter_id"

    async def run(self, ctx: Context) -> Results:
        ctx.require_gm("nudge the players")
        stale.require_encounter(ctx, self.encounter_id)
        return Nudged(ctx.view)


@dataclass(frozen=True)
class GmControls(Result):
    view: View
    undo: int
    private = True


@dataclass(frozen=True)
class ShowGmControls(Query):
    in_turn = True
    button = "gm"

    async def run(self, ctx: Context) -> Results:
        ctx.require_gm("use those controls")
        return GmControls(ctx.view, ctx.meta.undo)


def _left_to_the_players(ctx: Context) -> bool:
    """On autopilot, whoever has a seat may take a step that there is no choice about."""
    return ctx.table.rules.autopilot and bool(lookup.seated(ctx))
