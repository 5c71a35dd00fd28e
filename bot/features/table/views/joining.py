"""Characters who come to a table, or change hands."""

from discord import ButtonStyle

from bot.features.cards.views import narration
from bot.features.sheets.actions.giving import AnswerOffer, OfferMade
from bot.features.table.actions.joining import How, Join, KitsOffered
from bot.ui import meters, voice
from bot.ui.drawing import draw, line
from bot.ui.message import Button, Color, Embed, Message, in_rows
from bot.ui.text import mention
from bot.ui.words import marked
from u13core import statlists
from u13core.events import Lent
from u13core.moves.giving import Giving
from u13core.ready_made import KITS, translated


@draw.register
def kits(result: KitsOffered) -> Message:
    offered = [translated(kit, voice.current().language) for kit in KITS]
    lines = [
        marked(
            "kit",
            kit=kit,
            skills=meters.written(tuple(skill for skill in kit.all_skills if skill.level)),
            gear=", ".join([statlists.write(kit.gear), *(power.name for power in kit.powers)]),
        )
        for kit in offered
    ]
    buttons = [
        Button(kit.name, Join(kit=place, newest=result.newest), ButtonStyle.success)
        for place, kit in enumerate(offered)
    ]
    rows = [*in_rows(buttons, 3), [Button.saying("own-character-button", Join(how=How.FORM, newest=result.newest))]]
    embed = Embed(lines=lines, color=Color.BOARD, footer=marked("kits-are-suggestions"))
    return Message(marked("choose-a-kit"), [embed], rows, transient=True, once=True)


@draw.register
def offer_made(result: OfferMade) -> Message:
    number = result.entry.number
    row = [
        Button.saying("accept-offer-button", AnswerOffer(number, accept=True), ButtonStyle.success),
        Button.saying("call-it-off-button", AnswerOffer(number)),
    ]
    told = "\n".join([*narration.lines(result.entry.events), f"-# #{number}"])
    return Message(f"{mention(result.to)} {told}", rows=[row], pings=frozenset({result.to}))


@line.register
def _giving(event: Giving) -> str:
    return marked("giving", stage=event.stage if event.to.name else "nameless", who=event.who, to=event.to)


@line.register
def _lent(event: Lent) -> str:
    return marked("lent", over=event.to is None, who=event.who, to=event.to)
