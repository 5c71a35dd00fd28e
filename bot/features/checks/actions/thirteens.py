"""Plain checks, the answer to a 13, and the GM's naming of the Bad Thing."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from bot.engine import lookup, secrecy, stale
from bot.engine.context import Context
from bot.engine.request_types import Action, Query
from bot.engine.requests import Ref, Request, key
from bot.engine.results import Form, FormField, NeedsInput, Notice, Results, Waiting
from bot.features.checks.actions import asked_checks, skill_names
from bot.features.prep.actions import bestiary
from bot.features.sheets.actions.stats import read_name, read_number
from u13core.bounds import MAX_LABEL, MAX_ROUNDS
from u13core.checks import Edge
from u13core.combatant import SUGGESTED_SKILLS, Combatant, Side, Skill
from u13core.condition import Condition
from u13core.errors import Phrase, RuleError
from u13core.events import Hurt, Note
from u13core.moves import asking, thirteens
from u13core.names import fold, kind_of, tidy
from u13core.pending import Ask, BadThing, Who

MAX_TEXT = 200


@dataclass(frozen=True)
class RollCheck(Action):
    """`ask` is the GM's request that this answers, or 0 for none. Left out, it is worked out from the skill."""

    skill: str = ""
    difficulty: int = 0
    who: Ref = None
    level: int | None = None
    edge: Edge | None = None
    dice: tuple[int, ...] = ()
    secret: bool = False
    against: str | None = None
    against_skill: str = ""
    say: str = ""
    ask: int | None = None

    @property
    def private(self) -> bool:
        return self.secret or bool(self.against_skill)

    async def run(self, ctx: Context) -> Results:
        needs_sheet = self.who is not None or ((ctx.in_play or lookup.seated(ctx)) and self.level is None)
        roller = lookup.character(ctx, self.who) if needs_sheet else lookup.active(ctx)
        sheets = [roller, asked_checks.skills(ctx, roller)] if roller else []
        skill = skill_names.read(sheets, self.skill) if self.level is None else tidy(self.skill)
        who, before = Who.of(roller) if roller else ctx.me, ctx.table
        against, against_skill = await opponent(ctx, self.against, self.against_skill, self.difficulty)
        if roller and (ask := self._answered(ctx, roller, skill, against, against_skill)):
            ctx.say(who, self.say)
            ctx.play(asking.roll, roller.id, ask, self.edge, self.dice)
            return asked_checks.results(ctx, ask)
        if against and not (against_skill or skill_names.is_quoted(self.skill)) and (ctx.is_gm or not against.hidden):
            skill_names.require_no_similar([against], skill, lambda _, name: replace(self, against_skill=f'"{name}"'))
        ctx.secret = self.secret
        hidden = bool(against and against.hidden)
        if hidden and not ctx.is_gm:  # the edges of a few rolls at levels of one's choice would give the foe's level
            if not (roller and ctx.table.is_present(roller.id)):
                raise RuleError("hidden-opponent-needs-a-seat", foe=against)
            if self.level not in (None, roller.level(skill)):
                raise RuleError("hidden-opponent-needs-own-level", foe=against)
        ctx.say(who, self.say)
        ctx.play(
            thirteens.check,
            who,
            skill,
            self.difficulty,
            level=self.level,
            edge=self.edge,
            dice=self.dice,
            secret=self.secret,
            against=against,
            against_skill=against_skill,
        )
        # A bystander's check that leaves nothing open is no step, or anyone could get in the way of an undo.
        ctx.step = ctx.table.is_present(who.id) or ctx.table != before
        return ctx.acted(private_copy=hidden and ctx.is_gm and bool(against_skill))

    def _answered(
        self, ctx: Context, roller: Combatant, skill: str, against: Combatant | None, against_skill: str
    ) -> Ask | None:
        if self.ask is not None:
            return asked_checks.chosen(ctx, roller, self.ask) if self.ask else None

        def agrees(ask: Ask) -> bool:
            """Whatever was given is as the GM asked. Guessing a hidden foe's skill must not be told from missing it."""
            their_skill = not against_skill or (
                against and not against.hidden and fold(against_skill) == fold(ask.against_skill or ask.skill)
            )
            return bool(
                self.difficulty in (0, ask.shown().difficulty)
                and self.level in (None, roller.level(skill))
                and (ask.secret or not self.secret)
                and (against is None or against.name == (ask.against.name if ask.against else ask.stranger))
                and their_skill
            )

        others = [mine for mine in ctx.mine if mine != roller and self.who is None]
        return asked_checks.answered(
            ctx, [roller, *others], skill, agrees, lambda who, ask: replace(self, who=who, ask=ask)
        )


async def opponent(ctx: Context, name: str | None, skill: str, difficulty: int) -> tuple[Combatant | None, str]:
    """The other side of an opposed check, and its skill. Nothing is suggested to a player from a hidden foe's sheet."""
    if name is None:
        if skill:
            raise RuleError("skill-without-opponent")
        return None, ""
    if difficulty:
        raise RuleError("difficulty-and-opponent")
    other = await _stranger(ctx, name) or lookup.among(name, ctx.table.present)
    return other, skill_names.read([Combatant("") if other.hidden and not ctx.is_gm else other], skill) if skill else ""


async def _stranger(ctx: Context, name: str) -> Combatant | None:
    """A bestiary entry, by its whole name. Of the GM's own, a player can name only those who have spoken."""
    if any(fold(name) in (fold(each.name), kind_of(each)) for each in ctx.table.present):
        return None
    entries = await bestiary.available(ctx)
    if not ctx.is_gm:
        entries = [*await bestiary.introduced(ctx, name), *entries]
    entry = next((each for each in entries if fold(each.name) == fold(name)), None)
    return Combatant(**entry.stats(), side=Side.FOES, hidden=True) if entry else None


def skills_of(roller: Combatant | None) -> list[Skill]:
    """The skills to offer: those on the sheet, and those that the game suggests."""
    return [*(roller or Combatant("")).all_skills, *(Skill(name, 0) for name in SUGGESTED_SKILLS)]


@dataclass(frozen=True)
class Answer(Action):
    thirteen: int = 0
    accept: bool = False

    spends = in_turn = True
    button = "answer thirteen accept"

    async def run(self, ctx: Context) -> Results:
        thirteen = next((q for q in ctx.table.open_thirteens if q.id == self.thirteen), None)
        if thirteen is None:
            raise stale.closed(ctx, self.thirteen, "thirteen")
        if not ctx.may_answer(thirteen) and thirteen.wounds and not thirteen.who.id:
            raise RuleError("healers-thirteen")
        if not ctx.may_answer(thirteen):
            raise RuleError("not-your-thirteen", secret=thirteen.secret, who=None if thirteen.secret else thirteen.who)
        ctx.secret = thirteen.secret and thirteen.ask is None
        ctx.play(thirteens.answer, thirteen, accept=self.accept)
        if secrecy.leaves_no_trace(ctx.entry):
            ctx.number = ctx.meta.answer_numbers.get(thirteen.id, ctx.number)
        if thirteen.secret and thirteen.ask:
            hurt = [ctx.card()] if any(isinstance(event, Hurt) for event in ctx.events) else []
            return Notice(Phrase("answered-unseen")), *hurt, *([ctx.secrets_waiting()] if ctx.is_gm else [])
        return ctx.acted()


@dataclass(frozen=True)
class ShowWaiting(Query):
    """The 13s and Bad Things that the caller can settle."""

    in_turn = True
    button = "waiting"

    async def run(self, ctx: Context) -> Results:
        ids = [thirteen.id for thirteen in ctx.table.open_thirteens if ctx.may_answer(thirteen)]
        ids += [thing.id for thing in (*ctx.table.bad_things, *ctx.table.drawn) if ctx.is_gm]
        if not ids:
            raise RuleError("nothing-to-answer")
        return Waiting(ctx.view, ids, private=True)


@dataclass(frozen=True)
class ShowBadThing(Query):
    bad_thing: int = 0
    button = "bad bad_thing"

    async def run(self, ctx: Context) -> Results:
        return Waiting(ctx.view, [_bad_thing(ctx, self.bad_thing).id], private=True)


class Naming(StrEnum):
    ARMOR = "armor"
    WEAPON = "weapon"
    CONDITION = "condition"
    TROUBLE = "trouble"
    OWN_CONDITION = "own"
    TEXT = "text"
    OWE = "owe"
    WAIVE = "waive"


@dataclass(frozen=True)
class NameBadThing(Action):
    """`which` is the key of a piece of gear, or the place of a suggestion in its list."""

    bad_thing: int = 0
    how: Naming = Naming.TEXT
    which: int = 0
    text: str | None = None
    step: int = 0
    rounds: int | None = None

    spends = True
    button = "name bad_thing how which"

    def filled(self, answers: Mapping[str, str]) -> Request:
        step = read_number(answers.get("step", ""), Phrase("the-edge-step"), -1, 1) or 0
        rounds = read_number(answers.get("rounds", ""), Phrase("the-rounds"), 1, MAX_ROUNDS)
        return replace(self, text=answers.get("text", ""), step=step, rounds=rounds)

    async def run(self, ctx: Context) -> Results:
        bad_thing = _bad_thing(ctx, self.bad_thing)
        if self.text is None and self.how in _FORMS:
            raise NeedsInput(Form(Phrase("bad-thing-form"), self, _FORMS[self.how]))
        # A named one is there for all to see.
        ctx.secret = bad_thing.secret and self.how in (Naming.OWE, Naming.WAIVE)
        conditions = thirteens.SUGGESTED_CONDITIONS[bad_thing.purpose]
        troubles = thirteens.SUGGESTED_TROUBLE[bad_thing.purpose]
        match self.how:
            case Naming.ARMOR | Naming.WEAPON:
                victim = ctx.table.get(bad_thing.who.id)
                gear = victim.armor if self.how is Naming.ARMOR else victim.weapons
                if not (item := next((item for item in gear if key(item) == self.which), None)):
                    raise RuleError("gear-is-gone", victim=victim)
                ctx.play(thirteens.name_loss, bad_thing, item)
            case Naming.CONDITION:
                ctx.play(thirteens.name_condition, bad_thing, conditions[self.which % len(conditions)])
            case Naming.TROUBLE:
                ctx.play(thirteens.name, bad_thing, troubles[self.which % len(troubles)], Note.TROUBLE)
            case Naming.OWN_CONDITION:
                condition = Condition(read_name(self.text or "", MAX_LABEL), self.step, rounds=self.rounds)
                ctx.play(thirteens.name_condition, bad_thing, condition)
            case Naming.TEXT:
                ctx.play(thirteens.name, bad_thing, read_name(self.text or "", MAX_TEXT))
            case Naming.OWE:
                ctx.play(thirteens.owe, bad_thing)
            case Naming.WAIVE:
                ctx.play(thirteens.waive, bad_thing)
        return ctx.acted()


_FORMS = {
    Naming.TEXT: (
        FormField(
            "text",
            Phrase("blank", field="trouble"),
            example=Phrase("blank", field="trouble example"),
            required=True,
            longest=MAX_TEXT,
        ),
    ),
    Naming.OWN_CONDITION: (
        FormField(
            "text",
            Phrase("blank", field="condition"),
            example=Phrase("blank", field="condition example"),
            required=True,
            longest=MAX_LABEL,
        ),
        FormField("step", Phrase("blank", field="step"), default="-1", longest=4),
        FormField("rounds", Phrase("blank", field="rounds"), longest=4),
    ),
}


def _bad_thing(ctx: Context, bad_thing_id: int) -> BadThing:
    bad_thing = next((open_ for open_ in (*ctx.table.bad_things, *ctx.table.drawn) if open_.id == bad_thing_id), None)
    if ctx.campaign.gms or (bad_thing and bad_thing.who.owner != ctx.caller.user):  # with no GM, each names their own
        ctx.require_gm("name a Bad Thing")
    if bad_thing is None:
        raise stale.closed(ctx, bad_thing_id, "Bad Thing")
    return bad_thing
