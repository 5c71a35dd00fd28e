"""The forms behind GM…, so that a GM on a phone need not type commands."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from bot.engine.context import Context
from bot.engine.request_types import Query
from bot.engine.requests import Request
from bot.engine.results import Form, FormField, Results
from bot.features.checks.actions.asking import AskForCheck
from bot.features.fight.actions.encounters import Start
from bot.features.fight.actions.foes import AddFoe, AddPlan
from bot.features.prep.actions import bestiary, plans
from bot.features.sheets.actions.stats import Stats, read_number
from bot.features.story.actions.telling import Narrate, Say
from u13core.bounds import MAX_COUNT, MAX_LABEL, MAX_NAME, MAX_NARRATION
from u13core.errors import Phrase
from u13core.names import tidy

_PLAN, _FOE = "plan:", "foe:"
_MOST_PLANS, _MOST_OPTIONS = 10, 25


class Errand(StrEnum):
    START = "start"
    ADD = "add"
    ASK = "ask"
    NARRATE = "narrate"


@dataclass(frozen=True)
class GmForm(Query):
    """Once filled in, it becomes the request that the command would make."""

    errand: Errand = Errand.START
    button = "errand errand"

    def filled(self, answers: Mapping[str, str]) -> Request:
        if self.errand is Errand.NARRATE:
            speaker = tidy(answers.get("speaker", ""))
            return Say(answers["text"], speaker) if speaker else Narrate(answers["text"])
        if self.errand is Errand.ASK:
            difficulty = read_number(answers.get("difficulty", ""), Phrase("the-difficulty")) or 0
            return AskForCheck(answers["skill"], difficulty=difficulty)
        chosen, count = answers["foes"], read_number(answers.get("count", ""), _label("count"), 1, MAX_COUNT)
        plan, foe = (chosen.removeprefix(kind) if chosen.startswith(kind) else None for kind in (_PLAN, _FOE))
        if self.errand is Errand.START:
            return Start(foe=foe, count=count, plan=plan)
        return AddPlan(plan) if plan else AddFoe(Stats(foe, count=count))

    async def run(self, ctx: Context) -> Results:
        ctx.require_gm("use those controls")
        return Form(Phrase("errand-form", errand=self.errand), self, await self._blanks(ctx))

    async def _blanks(self, ctx: Context) -> tuple[FormField, ...]:
        if self.errand is Errand.NARRATE:
            text = FormField("text", _label("text"), required=True, longest=MAX_NARRATION)
            return text, FormField("speaker", _label("speaker"), longest=MAX_NAME)
        if self.errand is Errand.ASK:
            skill = FormField("skill", _label("skill"), required=True, longest=MAX_LABEL)
            return skill, FormField("difficulty", Phrase("blank", field="difficulty"), longest=12)
        planned = (await plans.names_available(ctx))[:_MOST_PLANS]
        options: list[tuple[str, Phrase | str]] = [(_PLAN + p.name, Phrase("add-plan-button", name=p)) for p in planned]
        options += [(_FOE + beast.name, beast.name) for beast in await bestiary.available(ctx)]
        foes = FormField("foes", _label("foes"), required=True, options=tuple(options[:_MOST_OPTIONS]))
        return foes, FormField("count", _label("count"), longest=2)


def _label(name: str) -> Phrase:
    return Phrase("errand-blank", field=name)
